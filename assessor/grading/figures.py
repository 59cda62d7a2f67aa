"""A profile's figures as a musician names them: with their note values, their hand and their bars."""

import math
from collections import defaultdict
from collections.abc import Callable, Container
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Any, TypeVar

from assessor.grading.descriptors.figures.occurrences import HANDS, OCCURRENCE
from assessor.grading.descriptors.figures.table import figure_table
from assessor.grading.profile import Profile
from assessor.music.note_values import value_name
from assessor.music.passage import Passage, ScorePassage

_JOINED_SECONDS = (
    3.0  # runs this close are one place in a recording, as those in neighbouring bars are in a score
)
_PART_OF_PASSAGE = 0.2  # of a passage's time, for a figure to be named in it
_MOMENTS = 2  # or so many separate times, for one such as a trill that takes no time of its own

Name = TypeVar("Name")
_Run = tuple[Any, ...]  # a row of OCCURRENCE: there are too few at a time for arrays to pay
_START, _END, _FIRST_BAR, _, _STRIKES, _SPEED, _BEATS, _FIGURE, _SHAPE, _HAND = range(
    len(OCCURRENCE.names or ())
)


@dataclass(frozen=True, slots=True)
class FoundFigure:
    """One figure, in a piece or in a passage of it."""

    figure: str  # a key of the figure table
    name: str  # of the shape that it mostly takes
    hand: str  # right, left, each, or both for a figure of the hands together
    beats: float  # its usual note value in quarter notes; 0 if it has none
    speed: float  # notes a second; 0 if it is named without a note value
    strikes: int  # not counting the bars that come round again
    places: tuple[Passage, ...]  # the longest first
    share: float  # of the piece that they cover

    @property
    def value(self) -> str | None:
        name = value_name(self.beats) if self.beats else None
        # A cadenza that is squeezed into its bar may come out at a dotted length, in which nothing is printed.
        return None if name and "dotted" in name and self.beats < 0.5 else name

    @property
    def pace(self) -> str:
        """Such as "in semiquavers" or, where no note is that long, "at 7 notes a second"."""
        if self.value:
            return f"in {self.value}s"
        return f"at {speed_text(self.speed)}" if self.speed else ""

    @property
    def phrase(self) -> str:
        return f"{self.name} {self.pace}".strip()


def speed_text(notes_a_second: float) -> str:
    if notes_a_second < 0.75:
        return "under a note a second"
    return "a note a second" if notes_a_second < 1.5 else f"{notes_a_second:.0f} notes a second"


@lru_cache(maxsize=32)
def figure_in(profile: Profile, code: str) -> FoundFigure | None:
    """A figure over the whole piece."""
    rows = profile.along.occurrences
    runs = rows.compress(rows["figure"] == _codes().index(code)).tolist()
    return _summed(profile, code, runs) if runs else None


def figures_within(profile: Profile, passage: Passage, hand: str, among: Container[str]) -> list[FoundFigure]:
    """Which of some figures fill a passage, in `hand` or in the hands together. Those with most notes come first."""
    rows, begin, close = profile.along.occurrences, passage.start, passage.end
    codes, other_hand = _codes(), None if hand == "both" else 1 - HANDS.index(hand)
    runs: defaultdict[int, list[_Run]] = defaultdict(list)
    seconds: defaultdict[int, float] = defaultdict(float)
    for run in rows.compress((rows["start"] < close - 1e-6) & (rows["end"] > begin - 1e-6)).tolist():
        if run[_HAND] != other_hand and codes[run[_FIGURE]] in among:
            inside = length = run[_END] - run[_START]
            if run[_START] < begin or run[_END] > close:
                inside = min(run[_END], close) - max(run[_START], begin)
            strikes = math.ceil(run[_STRIKES] * (inside + 1e-9) / (length + 1e-9))
            runs[run[_FIGURE]].append((*run[:_STRIKES], strikes, *run[_STRIKES + 1 :]))
            seconds[run[_FIGURE]] += inside
    found = [
        _summed(profile, codes[number], runs[number])
        for number in sorted(runs)
        if seconds[number] >= _PART_OF_PASSAGE * (close - begin) or len(runs[number]) >= _MOMENTS
    ]
    return sorted(found, key=lambda one: -one.strikes)


@cache
def _codes() -> tuple[str, ...]:
    return tuple(figure_table().figures)


def _summed(profile: Profile, code: str, runs: list[_Run]) -> FoundFigure:
    if printed := profile.along.bar_places:
        first_time: dict[tuple[int, int], int] = {}
        runs = [
            run
            for run in runs
            if first_time.setdefault((printed[run[_FIRST_BAR]], run[_HAND]), run[_FIRST_BAR])
            == run[_FIRST_BAR]
        ]
    by_hand = [0] * len(HANDS)
    for run in runs:
        by_hand[run[_HAND]] += run[_STRIKES]
    busiest = by_hand.index(max(by_hand))
    hand = HANDS[busiest]
    if hand != "both" and 3 * min(by_hand[:2]) >= by_hand[busiest]:
        hand = "each"
    elif hand != "both":
        runs = [run for run in runs if run[_HAND] == busiest]
    figure = figure_table().figures[code]
    name = _commonest(runs, _SHAPE, lambda shape: figure.shapes[shape].name or figure.name)
    beats = _commonest(runs, _BEATS, lambda beats: round(beats, 3))
    usual = [run for run in runs if abs(run[_BEATS] - beats) < 1e-3]
    weights = [run[_STRIKES] + 1e-9 for run in usual]
    speed = sum(run[_SPEED] * weight for run, weight in zip(usual, weights, strict=True)) / sum(weights)
    strikes = sum(run[_STRIKES] for run in runs)
    return FoundFigure(code, name, hand, beats, speed, strikes, *_places(profile, usual))


def _commonest(runs: list[_Run], field: int, called: Callable[[Any], Name]) -> Name:
    """What a field is called in most of the strikes. Quick ones count for more, since they are what is practised."""
    by_value: defaultdict[Any, float] = defaultdict(float)
    for run in runs:
        by_value[run[field]] += run[_STRIKES] * (run[_SPEED] or 1)
    by_name: defaultdict[Name, float] = defaultdict(float)
    for value, strikes in by_value.items():
        by_name[called(value)] += strikes
    return max(by_name, key=by_name.__getitem__)


def _places(profile: Profile, runs: list[_Run]) -> tuple[tuple[Passage, ...], float]:
    """Runs in neighbouring bars are joined. A place ends where the music jumps back, and names no bar twice."""
    labels, printed = profile.along.bar_labels, profile.along.bar_places
    joined: list[list] = []  # start, end, first bar, last bar and strikes
    covered: set[int] = set()
    for start, end, first, last, strikes, *_ in runs:
        covered.update(printed[first : last + 1])
        if labels and last > first:
            last = next((bar for bar in range(first, last) if printed[bar + 1] < printed[bar]), last)
        before = joined[-1] if joined else None
        if before and (
            first - before[3] <= 1 and printed[first] >= printed[before[2]]
            if labels
            else start - before[1] <= _JOINED_SECONDS
        ):
            before[1], before[3], before[4] = max(before[1], end), max(before[3], last), before[4] + strikes
        else:
            joined.append([start, end, first, last, strikes])
    joined.sort(key=lambda place: -place[4])
    if not labels:
        timed = tuple(Passage(start, end, None, None) for start, end, *_ in joined)
        return timed, sum(place.end - place.start for place in timed) / max(profile.seconds, 1e-9)
    places: list[Passage] = []
    named: set[tuple[int, str]] = set()
    for start, end, first, last, _ in joined:
        section = profile.along.sections[printed[first]]
        if named.isdisjoint(own := [(section, label) for label in labels[first : last + 1]]):
            named.update(own)
            places.append(ScorePassage(start, end, labels[first], labels[last], section=section))
    return tuple(places), len(covered) / len(set(printed))
