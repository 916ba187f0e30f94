"""What an audience is shown. Polls are passed in, since a page that lags shows those of a while ago."""

from msgspec.structs import replace

from reverie.audience.clerk import Polls
from reverie.audience.roll import Spectator, name_of
from reverie.audience.standings import Standings
from reverie.audience.tally import SETTLED_KEPT, Tally
from reverie.audience.words import words
from reverie.games.contract import Poll
from reverie_protocol.audience import AudienceView, ChatView, Fan, PollView, Quiz


class Board:
    def __init__(self) -> None:
        self.tally = Tally()
        self.standings = Standings({})
        self.places: dict[str, int] = {}
        self.seated: frozenset[str] = frozenset()
        """The hashes of the participants' tokens."""
        self.watching = 0
        self.chat: ChatView | None = None
        self.language = "en"

    def audience(self, polls: Polls) -> AudienceView:
        return AudienceView(
            watching=self.watching,
            polls=[self._poll(poll) for poll in polls.values() if poll.kind != "quiz"],
            reactions=dict(self.tally.reactions),
            leaders=self.standings.leaders,
            ranked=self.standings.ranked,
            queue=len(self.places),
            chat=self.chat,
        )

    def quiz(self, polls: Polls) -> Quiz:
        return Quiz([self._poll(poll) for poll in polls.values() if poll.kind == "quiz"])

    def fan(self, spectator: Spectator, polls: Polls) -> Fan:
        fan, boxes = spectator.id, self.tally.boxes
        standing = self.tally.standings.get(fan)
        return Fan(
            id=fan,
            name=name_of(fan),
            votes={
                poll: box.ballots[fan] for poll in polls if (box := boxes.get(poll)) and fan in box.ballots
            },
            score=standing.score if standing else 0,
            streak=standing.streak if standing else 0,
            rank=self.standings.rank_by_score.get(standing.score) if standing else None,
            queued=self.places.get(fan),
            called=spectator.token_hash in self.seated,
        )

    def _poll(self, poll: Poll) -> PollView:
        box, size = self.tally.boxes.get(poll.id), len(poll.choices)
        counts = list(box.counts) if box else [0] * size
        chatted = box and self.chat and self.chat.state != "off"
        return PollView(
            id=poll.id,
            kind=poll.kind,
            topic=poll.topic,
            about=dict(poll.about),
            choices=list(poll.choices),
            open=poll.open,
            closes_ms=poll.closes_ms,
            voters=sum(counts),
            counts=None if poll.kind == "quiz" and poll.answer is None else counts,
            words=words(poll.kind, size, box.turn, self.language) if box and chatted else [],
            answer=poll.answer,
            void=poll.void,
        )


def shown(polls: Polls) -> Polls:
    """Without the earlier questions, which are long and may be many."""
    questions = [poll for poll in polls.values() if poll.kind == "quiz"]
    if len(questions) <= 1:
        return polls
    kept = SETTLED_KEPT["quiz"] if questions[-1].void or questions[-1].answer is not None else 1
    earlier = {poll.id for poll in questions[:-kept]}
    return {key: poll for key, poll in polls.items() if key not in earlier}


def is_idle(view: AudienceView | None, quiz: Quiz | None = None) -> bool:
    """Whether the audience has done nothing but watch."""
    if view is None:
        return True
    voted = any(poll.voters for poll in (*view.polls, *(quiz.questions if quiz else ())))
    return not (voted or view.reactions or view.ranked or view.queue or view.chat)


def only_recounted(old: AudienceView | None, new: AudienceView) -> bool:
    return old is not None and replace(old, watching=new.watching) == new
