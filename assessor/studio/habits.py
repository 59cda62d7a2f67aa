"""What a pupil does in piece after piece, from the advice on recent takes."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from assessor.listening.facts import Topic
from assessor.listening.term_settings import TermSettings
from assessor.specs.builtin import data_folder
from assessor.specs.constraints import Field
from assessor.specs.fields import Strict
from assessor.specs.loading import Kind, load
from assessor.studio.records import Remark
from assessor.studio.term import PieceHistory, Take, latest_first


class Remedy(Strict):
    name: str = Field(description="Of the habit.")
    more: str | None = None
    less: str | None = None
    marks: list[str] = Field(default_factory=list)
    says: str = Field(description="Why a piece that has them suits the habit.")


class _Remedies(Strict):
    habits: dict[str, Remedy]


@cache
def remedies() -> dict[str, Remedy]:
    return load(Kind("habit table", "corpora", _Remedies), data_folder("corpora") / "habits.yaml").habits


class LastingHabit(NamedTuple):
    topic: Topic
    cause: str | None  # if enough pieces share one
    hand: str | None  # if it is always the same
    pieces: tuple[str, ...]  # the last played first
    times: int  # that it was raised in recent takes
    remark: Remark  # on the first of those pieces

    @property
    def remedy(self) -> Remedy:
        return remedies().get(self.cause or "") or remedies()[self.topic]


def recent(piece: PieceHistory, settings: TermSettings) -> list[Take]:
    """The last few takes that stand for a piece."""
    hands = piece.latest.entry.hands
    return [take for take in piece.takes if take.mark and take.entry.hands == hands][-settings.recent_takes :]


def lasting_habits(pieces: Sequence[PieceHistory], settings: TermSettings) -> tuple[LastingHabit, ...]:
    """Topics that several pieces keep: raised in half of a piece's recent takes, and not clear of in the last."""
    seen: defaultdict[Topic, dict[str, list[Remark]]] = defaultdict(dict)
    for piece in latest_first(pieces):
        takes = recent(piece, settings)
        raised: defaultdict[Topic, list[Remark]] = defaultdict(list)
        times = Counter[Topic]()
        for take in takes[::-1]:
            times.update({one.topic for one in take.entry.hearing.advice})
            for remark in take.entry.hearing.advice:
                raised[remark.topic].append(remark)
        for topic, remarks in raised.items():
            if 2 * times[topic] >= len(takes) and topic in takes[-1].entry.hearing.doubted:
                seen[topic][piece.name] = remarks
    habits = [
        _habit(topic, found, settings) for topic, found in seen.items() if len(found) >= settings.habit_pieces
    ]
    return tuple(sorted(habits, key=lambda habit: (-len(habit.pieces), -habit.times)))


def _habit(topic: Topic, found: dict[str, list[Remark]], settings: TermSettings) -> LastingHabit:
    causes = Counter(
        cause for remarks in found.values() for cause in dict.fromkeys(one.cause for one in remarks) if cause
    )
    cause = next((one for one, pieces in causes.most_common(1) if pieces >= settings.habit_pieces), None)
    own = {name: [one for one in remarks if cause in (None, one.cause)] for name, remarks in found.items()}
    every = [one for remarks in own.values() for one in remarks]
    hands = {one.hand for one in every}
    pieces = tuple(name for name, remarks in own.items() if remarks)
    return LastingHabit(topic, cause, hands.pop() if len(hands) == 1 else None, pieces, len(every), every[0])


def mended(piece: PieceHistory) -> list[Topic]:
    """Topics that were raised in most of the earlier comparable takes, and of which all the later are clear."""
    hearings = [take.entry.hearing for take in piece.comparable]
    earlier, later = hearings[: len(hearings) // 2], hearings[-max(len(hearings) // 3, 1) :]
    raised = Counter(
        topic for one in earlier for topic in dict.fromkeys(remark.topic for remark in one.advice)
    )
    return [
        topic
        for topic, takes in raised.items()
        if 2 * takes >= len(earlier) and not any(topic in one.doubted for one in later)
    ]
