"""A studio for its teacher, and each pupil for their family."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from assessor.listening.facts import Trend
from assessor.listening.wording import TOPIC_NAMES, in_hand
from assessor.reports.views.highlights import named
from assessor.reports.views.history import PieceView, duration, period, piece_view, shown_mark
from assessor.reports.views.levels import level_text
from assessor.reports.views.names import file_name
from assessor.studio.habits import LastingHabit, mended
from assessor.studio.pupils import Concern, Pupil, Studio, played_well
from assessor.studio.term import PieceHistory, latest_first
from assessor.words import counted, listed, sentence_case, some_of

PUPIL_HEADERS = ("Pupil", "Level", "Pieces", "Takes", "Practice", "Latest", "Trend")
PIECE_HEADERS = ("Piece", "Takes", "Practice", "Latest", "Mark", "Trend")

_MOST_PRAISED, _MOST_STEPS = 6, 3


class PupilRow(NamedTuple):
    name: str
    level: str | None
    pieces: int
    takes: int
    practice: str | None
    latest: str | None
    trend: Trend | None


class PieceRow(NamedTuple):
    name: str
    takes: int
    practice: str
    latest: str
    mark: str | None
    trend: Trend | None


@dataclass(frozen=True, eq=False)
class PupilView:
    row: PupilRow
    level: str  # a sentence, or none
    attention: tuple[str, ...]
    habits: tuple[str, ...]
    pieces: tuple[PieceRow, ...]  # the last played first


@dataclass(frozen=True, eq=False)
class StudioView:
    title: str
    facts: tuple[str, ...]
    answer: str
    pupils: tuple[PupilView, ...]  # those who need attention first
    assumed: tuple[str, ...]

    @property
    def attention(self) -> list[str]:
        return [f"{one.row.name}: {' '.join(one.attention)}" for one in self.pupils if one.attention]


@dataclass(frozen=True, eq=False)
class FamilyView:
    """Made from one pupil alone. It names no file, and does not say how they stand beside others."""

    title: str
    facts: tuple[str, ...]
    went_well: tuple[str, ...]
    note: tuple[str, ...]  # the teacher's own paragraphs
    next_steps: tuple[str, ...]
    level: str
    rows: tuple[PieceRow, ...]
    pieces: tuple[PieceView, ...]  # the current ones that have marks to chart


def studio_view(studio: Studio) -> StudioView:
    pupils = sorted(studio.pupils, key=lambda pupil: not pupil.attention)
    needy = [pupil.name for pupil in pupils if pupil.attention]
    improving = sum(pupil.trend == "improving" for pupil in pupils)
    answer = (
        f"{some_of(needy)} need{'s' * (len(needy) == 1)} attention." if needy else "Nobody needs attention."
    )
    if improving:
        of = f"{improving} of {len(pupils)} pupils" if len(pupils) > 1 else pupils[0].name
        answer += f" {of} {'is' if improving == 1 else 'are'} improving."
    return StudioView(
        title=file_name(studio.folder),
        facts=(counted(len(pupils), "pupil"), *_facts([piece for pupil in pupils for piece in pupil.pieces])),
        answer=answer,
        pupils=tuple(map(pupil_view, pupils)),
        assumed=studio.assumed,
    )


def pupil_view(pupil: Pupil) -> PupilView:
    level = pupil.level
    row = PupilRow(
        pupil.name,
        level and f"{'' if level.secure else 'towards '}{level.grade.level}",
        len(pupil.pieces),
        sum(len(piece.takes) for piece in pupil.pieces),
        duration(pupil.history.practice_seconds) if pupil.pieces else None,
        pupil.last_played.isoformat() if pupil.last_played else None,
        pupil.trend,
    )
    return PupilView(
        row,
        _level(pupil),
        tuple(map(concern_text, pupil.attention)),
        tuple(map(habit_text, pupil.habits)),
        tuple(map(_piece_row, latest_first(pupil.pieces))),
    )


def family_view(pupil: Pupil) -> FamilyView:
    view = pupil_view(pupil)
    return FamilyView(
        title=pupil.name,
        facts=_facts(list(pupil.pieces)),
        went_well=went_well(pupil),
        note=pupil.note,
        next_steps=tuple(_next_steps(pupil))[:_MOST_STEPS],
        level=view.level,
        rows=view.pieces,
        pieces=tuple(one for one in map(piece_view, pupil.current) if len(one.marks.known) > 1),
    )


def concern_text(concern: Concern) -> str:
    piece, weeks = concern.piece, counted((concern.days or 0) // 7, "week")
    if concern.code == "unusable":
        return "No recording could be used."
    if piece is None:
        return f"No recording for {weeks}." if concern.code == "quiet" else "No recordings yet."
    if concern.code == "stuck":
        stuck = f"{piece.name} has gained nothing in {weeks}: {piece.change}"
        return (
            f"{stuck}, and trouble keeps coming back in {named(piece.stubborn[0])}."
            if piece.stubborn
            else f"{stuck}."
        )
    return f"{piece.name} is slipping: {piece.change}."


def habit_text(habit: LastingHabit) -> str:
    return f"{sentence_case(habit.remedy.name)}{in_hand(habit.hand)}, in {some_of(habit.pieces)}."


def went_well(pupil: Pupil) -> tuple[str, ...]:
    """The greatest gains first. There is always something, if anything was recorded."""
    pieces = [*pupil.current, *(piece for piece in pupil.pieces[::-1] if piece not in pupil.current)]
    said = [sentence for piece in pieces if (sentence := _gain(piece))][: _MOST_PRAISED // 2]
    if well := [piece.name for piece in pieces if played_well(piece, pupil.settings)]:
        said.append(f"{some_of(well)} {'is' if len(well) == 1 else 'are'} played well.")
    # Nothing is praised in one piece that is still to be worked on in another.
    raised = {one.topic for piece in pupil.current for one in piece.latest.entry.hearing.advice}
    raised |= {habit.topic for habit in pupil.habits}
    if topics := [topic for piece in pupil.current for topic in mended(piece) if topic not in raised]:
        said.append(f"No longer a worry: {listed([TOPIC_NAMES[topic] for topic in dict.fromkeys(topics)])}.")
    praised: set[str] = set()
    for piece in pupil.current:
        if new := {
            topic: text for topic, text in piece.latest.entry.hearing.strengths if topic not in praised
        }:
            praised |= new.keys()
            said.append(f"{piece.name}: {' '.join(new.values())}")
    if takes := sum(len(piece.takes) for piece in pieces):
        days = len({take.date for piece in pieces for take in piece.takes})
        said = said or [
            f"{pupil.name} has put in the work: {counted(takes, 'recording')}, on {counted(days, 'day')}."
        ]
    return tuple(said[:_MOST_PRAISED])


def _gain(piece: PieceHistory) -> str:
    reached = {take.entry.milestone: take.milestone for take in piece.milestones}
    if "hands_together" in reached:
        return f"{piece.name} is now played hands together."
    if piece.overall and piece.overall.verdict == "better":
        return f"{piece.name} has come on: {piece.change}."
    if more := reached.get("more_of_the_piece"):
        return f"{piece.name} has grown: {more} is now played."
    return ""


def _next_steps(pupil: Pupil) -> Iterator[str]:
    topics = set()
    for habit in pupil.habits:
        topics.add(habit.topic)
        yield (
            f"In more than one piece: {habit.remedy.name}{in_hand(habit.hand)}. "
            f"{habit.pieces[0]}: {habit.remark.heard} {habit.remark.practise}"
        )
    for piece in pupil.current:
        remark = next((one for one in piece.latest.entry.hearing.advice if one.topic not in topics), None)
        if remark:
            topics.add(remark.topic)
            yield f"{piece.name}: {remark.heard} {remark.practise}"
        elif piece.stubborn and piece.stubborn[0].first_bar:
            yield f"{piece.name}: a few slow minutes each day on {named(piece.stubborn[0])}."


def _level(pupil: Pupil) -> str:
    if (level := pupil.level) is None:
        return ""
    if level.secure:
        return f"Working level: {level_text(level.grade)}, that of {level.piece.name}, the hardest piece played well."
    return f"Working towards {level_text(level.grade)}, that of {level.piece.name}."


def _piece_row(piece: PieceHistory) -> PieceRow:
    practice = duration(piece.practice_seconds)
    return PieceRow(
        piece.name, len(piece.takes), practice, piece.takes[-1].date, shown_mark(piece.latest), piece.trend
    )


def _facts(pieces: list[PieceHistory]) -> tuple[str, ...]:
    dates = sorted(take.date for piece in pieces for take in piece.takes)
    if not dates:
        return ("No recordings yet",)
    practice = duration(sum(piece.practice_seconds for piece in pieces))
    return (
        counted(len(dates), "recording"),
        f"{practice} of playing",
        period(dates),
    )
