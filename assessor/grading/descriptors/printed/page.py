"""A piece as it is printed: each bar once, whatever the repeats. Times are quarter notes from the start."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property, reduce
from operator import or_
from typing import Any, NamedTuple

import numpy as np

from assessor.grading.descriptors.measure import Measure
from assessor.grading.descriptors.notations import COUNT
from assessor.grading.descriptors.strikes import Strikes, Texture
from assessor.music.marks.kinds import Meaning
from assessor.music.marks.pairing import understood
from assessor.music.notes import HAND_NAMES
from assessor.music.score import SLACK_BEATS, Score
from assessor.scoring.notation import Notation


class Found(NamedTuple):
    """Some amounts, and the bar of each."""

    bars: np.ndarray  # indices into Page.labels
    amounts: np.ndarray


@dataclass(frozen=True)
class Printed(Measure):
    """Its `compute` takes a Hand or the Page and gives what is Found, which `combine` makes one number of."""

    compute: Callable[[Any], Any]
    needs: str = ""  # what `Score.tells` must say that the file can show; nothing if the notes alone tell
    combine: np.ufunc = np.add
    notation: Notation = COUNT
    also: str = ""  # other words by which it may be looked up
    blank: float = 0.0  # where nothing is found
    log: bool = False
    portable: bool = False


class Page:
    def __init__(self, texture: Texture) -> None:
        self.texture, self.piece = texture, texture.piece

    @cached_property
    def _labels(self) -> dict[int, str]:
        """By each bar's position in the file."""
        return dict(sorted({bar.printed: bar.label for bar in self.piece.bars}.items()))

    @cached_property
    def labels(self) -> tuple[str, ...]:
        return tuple(self._labels.values())

    @cached_property
    def _bar_of_played(self) -> np.ndarray:
        return np.searchsorted(np.array(list(self._labels), int), [bar.printed for bar in self.piece.bars])

    def tells(self, what: str) -> bool:
        score = self.piece.score
        return not what or (score is not None and bool(self.labels) and score.tells(what))

    def bars_of(self, notes: np.ndarray) -> np.ndarray:
        """The bar of each played note. A piece with no bars is taken as one."""
        return self._bar_of_played[notes["bar"]] if self.labels else np.zeros(len(notes), int)

    @property
    def score(self) -> Score:
        assert self.piece.score is not None
        return self.piece.score

    @cached_property
    def bar_of_measure(self) -> np.ndarray:
        """-1 for a measure that is not played, as when only some bars are graded."""
        bars = np.full(len(self.score.measures), -1)
        bars[list(self.score.order)] = self._bar_of_played
        return bars

    @cached_property
    def measures(self) -> np.ndarray:
        return np.flatnonzero(self.bar_of_measure >= 0)

    @cached_property
    def edges(self) -> tuple[np.ndarray, np.ndarray]:
        """Where each bar starts and ends."""
        bars, starts = self.bar_of_measure[self.measures], self.score.measure_starts
        begins, ends = np.full(len(self.labels), np.inf), np.zeros(len(self.labels))
        np.minimum.at(begins, bars, starts[self.measures])
        np.maximum.at(ends, bars, starts[self.measures + 1])
        return begins, ends

    @cached_property
    def metres(self) -> np.ndarray:
        """Each bar's count and unit. Where no time signature is printed, that is 0 crotchets."""
        changes = self.score.metres
        in_force = np.searchsorted(self.score.measure_starts[list(changes)], self.edges[0] + SLACK_BEATS)
        return np.array([(0, 4), *changes.values()])[in_force]

    @cached_property
    def compound(self) -> np.ndarray:
        return (self.metres[:, 0] % 3 == 0) & (self.metres[:, 0] > 3)

    @cached_property
    def lacking(self) -> float:
        """How far the first bar is short of a full one, if it is an upbeat."""
        short = 4 * self.metres[0, 0] / self.metres[0, 1] - (self.edges[1][0] - self.edges[0][0])
        return float(short) if short > SLACK_BEATS and len(self.labels) > 1 else 0.0

    @cached_property
    def rows(self) -> np.ndarray:
        """Those of the score's notes that are in the played bars."""
        return np.flatnonzero(self.bar_of_measure[self.score.notes["measure"]] >= 0)

    @cached_property
    def notes(self) -> np.ndarray:
        return self.score.notes.take(self.rows)

    @cached_property
    def bars(self) -> np.ndarray:
        return self.bar_of_measure[self.notes["measure"]]

    @cached_property
    def onsets(self) -> np.ndarray:
        return self.score.measure_starts[self.notes["measure"]] + self.notes["offset_beats"]

    @cached_property
    def hands(self) -> np.ndarray:
        """The hand of each note. One that is not struck, as at the end of a tie, goes with most of its staff."""
        struck, staves = self.piece.notes, self.score.notes["hand_staff"]
        lean = np.bincount(staves[struck["written"]], struck["hand"] - 0.5, staves.max() + 1)
        hands = (lean > 0).astype(np.int8)[staves]
        hands[struck["written"]] = struck["hand"]
        return hands[self.rows]

    @cached_property
    def shapes(self) -> tuple[np.ndarray, np.ndarray]:
        """Each note's shape in quarter notes, and its dots. Where the file gives no shape, its length does."""
        notes = self.notes
        shape, dots = notes["value"].astype(float), notes["dots"].copy()
        if (unsaid := shape == 0).any():
            length = np.maximum(notes["duration_beats"] / self.tuplet_ratio, 1e-3)[unsaid]
            shape[unsaid] = 2.0 ** np.floor(np.log2(length) + SLACK_BEATS)
            dots[unsaid] = np.digitize(length / shape[unsaid], (1.45, 1.7))
        return shape, dots

    @cached_property
    def tuplet_ratio(self) -> np.ndarray:
        return np.maximum(self.notes["tuplet_of"], 1) / np.maximum(self.notes["tuplet"], 1)

    @cached_property
    def signs(self) -> "Signs":
        """Pairing the signs into `Score.marks` would take longer than all the descriptors together."""
        meanings, numbers = list(self.score.note_signs), {}
        beside = [sign for sign in dict.fromkeys(self.score.signs) if sign.measure < len(self.bar_of_measure)]
        for *_, meaning in beside:
            if meaning not in numbers:
                numbers[meaning] = len(meanings)
                meanings.append(understood(meaning.text) if meaning.kind == "words" else (meaning,))
        table = np.array([(*sign[:3], numbers[sign.meaning]) for sign in beside]).reshape(-1, 4)
        measures, staves, which = table[:, [0, 2, 3]].astype(int).T
        signed = np.flatnonzero(self.notes["signs"])
        columns = (
            (self.bar_of_measure[measures], self.bars),
            (self.score.measure_starts[measures] + table[:, 1], self.onsets),
            (staves, self.notes["staff"]),
            (which, self.notes["signs"]),
        )
        played = self.bar_of_measure[measures] >= 0
        bars, onsets, staves, which = (np.concatenate((own[played], notes[signed])) for own, notes in columns)
        return Signs(
            [[one for one in some if not one.stops] for some in meanings], bars, onsets, staves, which
        )


class Signs(NamedTuple):
    """Every place at which marks begin, beside the staves or on a note."""

    meanings: list[list[Meaning]]
    bars: np.ndarray
    onsets: np.ndarray
    staves: np.ndarray
    which: np.ndarray  # index into `meanings`

    def bits(self, of: Callable[[Meaning], float]) -> np.ndarray:
        """For each place, the bits that its signs stand for."""
        return np.array([reduce(or_, (int(of(one)) for one in some), 0) for some in self.meanings], int)[
            self.which
        ]


class Hand:
    """One hand's part of the page."""

    def __init__(self, page: Page, name: str) -> None:
        self.page, self.name = page, name
        self.strikes: Strikes = page.texture.hands[name]

    @cached_property
    def strike_bars(self) -> np.ndarray:
        return self.page.bars_of(self.strikes.notes)[self.strikes.starts]

    @cached_property
    def own(self) -> np.ndarray:
        """Which of the page's notes are this hand's."""
        return self.page.hands == HAND_NAMES.index(self.name)

    @cached_property
    def timed(self) -> np.ndarray:
        """Its notes that are not grace notes."""
        return self.own & ~self.page.notes["grace"]

    def count(self, chosen: np.ndarray) -> Found:
        """Its share of some of the page's notes."""
        return ones(self.page.bars[chosen & self.own])


def ones(bars: np.ndarray) -> Found:
    return Found(bars, np.ones(len(bars)))
