"""How the tests are shared between workers, so that no core is idle."""

import pytest

LONGEST = (
    "tests/browser/test_thirteen.py",
    "tests/project/test_install.py",
    "tests/browser/test_sixteen.py",
    "tests/deployment/test_proxy.py",
    "tests/browser/hall/test_lesson.py",
    "tests/soak/test_soak.py",
    "tests/browser/sky_of_memories/test_game.py",
)


@pytest.hookimpl(wrapper=True, optionalhook=True)
def pytest_xdist_auto_num_workers():
    """One more than there are cores, since tests often wait for a timer or for another process."""
    return (yield) + 1


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(config, items):
    """Each worker begins with long tests, or the run might end with one of them alone.

    xdist gives each worker an equal stretch of the list, and an idle one steals from the end of another's.
    """
    workers = getattr(config, "workerinput", {}).get("workercount")
    if not workers:
        return
    files = [[item for item in items if item.nodeid.startswith(f"{path}::")] for path in LONGEST]
    rest, ordered = [item for item in items if not item.nodeid.startswith(LONGEST)], []
    for worker in range(workers):
        share = (len(items) - len(ordered)) // (workers - worker)
        long = [item for file in files[worker::workers] for item in file]
        filling = max(0, share - len(long))
        ordered += long + rest[:filling]
        del rest[:filling]
    items[:] = ordered + rest
