"""A profile's figures as a musician names them: with their note values, their hand and their bars."""

from collections import Counter
from collections.abc import Container
from dataclasses import dataclass

import numpy as np

from assessor.grading.descriptors.figures.occurrences import HANDS
from assessor.grading.descriptors.figures.table import figure_table
from assessor.grading.profile import Profile
from assessor.music.note_values import value_name
from assessor.music.passage import Passage

_JOINED_SECONDS = (
    3.0  # runs this close are one place in a recording, as those in neighbouring bars are in a score
)
_PART_OF_PASSAGE = 0.2  # of a passage's time, for a figure to be named in it
_MOMENTS = 2  # or so many separate times, for one such as a trill that takes no time of its own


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
        return value_name(self.beats) if self.beats else None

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


def figure_in(profile: Profile, code: str) -> FoundFigure | None:
    """A figure over the whole piece."""
    rows = profile.occurrences
    return _summed(profile, code, rows[rows["figure"] == list(figure_table().figures).index(code)])


def figures_within(profile: Profile, passage: Passage, hand: str, among: Container[str]) -> list[FoundFigure]:
    """Which of some figures fill a passage, in `hand` or in the hands together. Those with most notes come first."""
    rows = profile.occurrences
    rows = rows[(rows["start"] < passage.end - 1e-6) & (rows["end"] > passage.start - 1e-6)]
    if hand != "both":
        rows = rows[rows["hand"] != 1 - HANDS.index(hand)]
    inside = np.minimum(rows["end"], passage.end) - np.maximum(rows["start"], passage.start)
    lengths = rows["end"] - rows["start"]
    rows["strikes"] = np.ceil(rows["strikes"] * (inside + 1e-9) / (lengths + 1e-9))
    found = []
    for number, code in enumerate(figure_table().figures):
        if code not in among:
            continue
        own = rows["figure"] == number
        lasts = inside[own].sum() >= _PART_OF_PASSAGE * (passage.end - passage.start)
        if (lasts or np.count_nonzero(own) >= _MOMENTS) and (one := _summed(profile, code, rows[own])):
            found.append(one)
    return sorted(found, key=lambda one: -one.strikes)


def _summed(profile: Profile, code: str, rows: np.ndarray) -> FoundFigure | None:
    if not len(rows):
        return None
    if profile.bar_labels:
        printed = np.array(profile.bar_places)[rows["first_bar"]]
        _, firsts, which = np.unique(
            printed * len(HANDS) + rows["hand"], return_index=True, return_inverse=True
        )
        rows = rows[rows["first_bar"] == rows["first_bar"][firsts][which]]
    by_hand = np.bincount(rows["hand"], rows["strikes"], len(HANDS))
    hand = HANDS[int(by_hand.argmax())]
    if hand != "both" and 3 * by_hand[:2].min() >= by_hand.max():
        hand = "each"
    elif hand != "both":
        rows = rows[rows["hand"] == by_hand.argmax()]
    figure = figure_table().figures[code]
    names, values = Counter[str](), Counter[float]()
    for shape, beats, strikes in zip(
        *(rows[field].tolist() for field in ("shape", "beats", "strikes")), strict=True
    ):
        names[figure.shapes[shape].name or figure.name] += strikes
        values[round(beats, 3)] += strikes
    beats = values.most_common(1)[0][0]
    usual = rows[np.abs(rows["beats"] - beats) < 1e-3]
    speed = float(np.average(usual["speed"], weights=usual["strikes"] + 1e-9))
    name = names.most_common(1)[0][0]
    return FoundFigure(code, name, hand, beats, speed, int(rows["strikes"].sum()), *_places(profile, usual))


def _places(profile: Profile, rows: np.ndarray) -> tuple[tuple[Passage, ...], float]:
    """Runs in neighbouring bars are joined. A place ends where the music jumps back."""
    labels, printed = profile.bar_labels, profile.bar_places
    joined: list[list] = []  # start, end, first bar, last bar and strikes
    for start, end, first, last, strikes, *_ in rows.tolist():
        if labels:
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
    places = tuple(
        Passage(start, end, *((labels[first], labels[last]) if labels else (None, None)))
        for start, end, first, last, _ in sorted(joined, key=lambda place: -place[4])
    )
    if not labels:
        return places, sum(place.end - place.start for place in places) / max(profile.seconds, 1e-9)
    covered = {
        bar for first, last in rows[["first_bar", "last_bar"]].tolist() for bar in printed[first : last + 1]
    }
    return places, len(covered) / len(set(printed))
