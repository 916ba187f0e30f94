from reverie.store.redis.clock import Clock


class Stopwatch:
    seconds = 100.0

    def __call__(self) -> float:
        return self.seconds


def test_the_clock_runs_on_from_redis_time() -> None:
    stopwatch = Stopwatch()
    clock = Clock(stopwatch)
    clock.correct(5000.0, asked_at_s=100.0)
    stopwatch.seconds += 2.5
    assert clock.now_ms() == 5_002_500


def test_a_slow_answer_does_not_move_the_clock() -> None:
    stopwatch = Stopwatch()
    clock = Clock(stopwatch)
    clock.correct(5000.0, asked_at_s=100.0)
    stopwatch.seconds = 103.0
    clock.correct(5001.0, asked_at_s=101.0)
    assert clock.now_ms() == 5_003_000


def test_the_clock_follows_a_redis_that_is_set_back() -> None:
    clock = Clock(Stopwatch())
    clock.correct(5000.0, asked_at_s=100.0)
    clock.correct(4000.0, asked_at_s=100.0)
    assert clock.now_ms() == 4_000_000
