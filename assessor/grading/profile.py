"""Everything measured in one file. No rubric is involved, so a profile can be cached and rescored."""

import math
import zlib
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache
from itertools import chain, pairwise
from typing import NamedTuple

import numpy as np

from assessor.grading.along import Along, unpacked
from assessor.grading.descriptors.catalogue import BOTH_HANDS, CATALOGUE, COLUMN, EACH_HAND, NAMES, SIDES
from assessor.grading.descriptors.figures.occurrences import occurrences
from assessor.grading.descriptors.measure import Measure
from assessor.grading.descriptors.papers import length_seconds
from assessor.grading.descriptors.printed.page import Page, Printed
from assessor.grading.descriptors.printed.reading import located, read_page
from assessor.grading.descriptors.strikes import Reading, Strikes, Texture
from assessor.music.assumptions import Assumption
from assessor.music.bars import BarRange, cut_to_bars
from assessor.music.hands import undivided
from assessor.music.heading import composer_of, key_of, metre_of, title_of, told_apart
from assessor.music.notes import HAND_NAMES
from assessor.music.passage import Passage
from assessor.music.performance import Bar, Performance

SHORTEST_PASSAGE_SECONDS = 1.0  # shorter bars are joined
UNBARRED_SECONDS = 2.0  # stands for a bar in a recording
MOST_PASSAGES = 400
FEWEST_STRIKES = 4  # a passage with fewer is made up with the piece's average, so one chord is not hard
FEW_NOTES = 16

_RIGHT, _LEFT, _EITHER = (np.array([COLUMN[f"{side}.{one.key}"] for one in EACH_HAND]) for side in SIDES)
_LESS_IS_HARDER = np.array([one.direction < 0 for one in EACH_HAND])


@dataclass(frozen=True, eq=False)
class Profile:
    file: str
    title: str
    assumptions: tuple[Assumption, ...]
    note_count: int
    checksum: int  # of the notes, by which copies are known
    seconds: float
    tempo_bpm: float | None
    values: np.ndarray  # one for each of catalogue.NAMES; NaN if it could not be measured
    composer: str = ""
    key: str = ""  # such as "G minor"
    metre: str = ""  # such as "3/4"
    bars: str = ""  # the part that was measured, such as "9-16"; empty for the whole piece
    bars_tempo_bpm: float | None = None  # where that part begins
    packed: bytes = b""  # its Along; empty if only some descriptors were measured
    piece: Performance | None = None  # all of what was measured, to engrave; the cache does not keep it

    @property
    def is_whole(self) -> bool:
        """Whether all was measured, as an explanation needs."""
        return bool(self.packed)

    @property
    def passages(self) -> tuple[Passage, ...]:
        return self.along.passages

    @property
    def printed(self) -> tuple[int, ...]:
        return self.along.printed

    @property
    def local(self) -> np.ndarray:
        return self.along.local

    @property
    def bar_labels(self) -> tuple[str, ...]:
        return self.along.bar_labels

    @property
    def along(self) -> Along:
        return unpacked(self.packed)

    def value(self, name: str) -> float | None:
        value: float = self.values.item(COLUMN[name])
        return None if math.isnan(value) else value


def profile(whole: Performance, bars: BarRange | None = None, only: Collection[str] | None = None) -> Profile:
    """Measure every descriptor of the catalogue, in the whole piece or in some of its bars.

    With `only`, just those descriptors are measured, which is enough for a level but not for its explanation.
    """
    piece = cut_to_bars(whole, bars) if bars else whole
    if piece.recorded and piece.hands_inferred:  # so that its octave changes no level
        piece = replace(piece, notes=undivided(piece.notes))
    texture, plan = Texture(piece), _plan(NAMES if only is None else tuple(only))
    parts = {**texture.hands, "both": texture}
    readings = {
        scope: [(column, measure, measure.compute(part)) for column, measure in plan.measures[scope]]
        for scope, part in parts.items()
    }
    values = np.full(len(NAMES), np.nan)
    for column, _, reading in chain.from_iterable(readings.values()):
        values[column] = reading.value if isinstance(reading, Reading) else reading
    values = _with_either(values).round(6)
    page = Page(texture)
    on_the_page, by_bar = read_page(page, plan.printed)
    values[[COLUMN[name] for name in on_the_page]] = list(on_the_page.values())
    brief = Profile(
        file=piece.file,
        title=told_apart(title_of(piece), piece.file),
        assumptions=(*piece.assumptions, *_cautions(texture, bars)),
        note_count=len(piece.notes),
        checksum=zlib.crc32(piece.notes.tobytes()),
        seconds=length_seconds(texture),
        tempo_bpm=piece.tempo_bpm,
        values=values,
        composer=composer_of(piece),
        metre=metre_of(piece),
        bars=str(bars or ""),
        bars_tempo_bpm=_opening_tempo(piece) if bars else None,
        piece=whole,
    )
    if only is not None:
        return brief
    passages, printed = _passages(texture)
    starts = np.array([passage.start for passage in passages])
    local = np.full((len(passages), len(NAMES)), np.nan)
    for scope, part in parts.items():
        _follow(local, part, readings[scope], starts)
    courses = {NAMES[column]: reading for column, _, reading in chain.from_iterable(readings.values())}
    along = Along(
        passages,
        printed,
        local=np.minimum(_with_either(local), np.finfo(np.float16).max),
        bar_labels=tuple(bar.label for bar in piece.bars),
        bar_places=tuple(bar.printed for bar in piece.bars),
        occurrences=occurrences(texture),
        by_bar=located(page, by_bar, courses),
    )
    return replace(brief, key=key_of(whole), packed=along.packed())


class _Plan(NamedTuple):
    """What must be measured to know some descriptors."""

    measures: dict[str, list[tuple[int, Measure]]]  # for right, left and both, each with its column
    printed: frozenset[str]  # keys


@cache
def _plan(names: tuple[str, ...]) -> _Plan:
    def of(scope: str, measures: tuple[Measure, ...], asked_as: str) -> list[tuple[int, Measure]]:
        return [
            (COLUMN[f"{scope}.{one.key}"], one)
            for one in measures
            if not wanted.isdisjoint((f"{scope}.{one.key}", f"{asked_as}.{one.key}"))
        ]

    wanted = set(names)
    measures = {hand: of(hand, EACH_HAND, "either") for hand in HAND_NAMES}
    printed = (CATALOGUE[name].measure for name in names)
    return _Plan(
        measures | {"both": of("both", BOTH_HANDS, "both")},
        frozenset(one.key for one in printed if isinstance(one, Printed)),
    )


def _with_either(table: np.ndarray) -> np.ndarray:
    """Fill in the columns of the harder hand."""
    right, left = table[..., _RIGHT], table[..., _LEFT]
    table[..., _EITHER] = np.where(_LESS_IS_HARDER, np.fmin(right, left), np.fmax(right, left))
    return table


def _opening_tempo(piece: Performance) -> float | None:
    note = piece.notes[piece.notes["duration_seconds"] > 0][:1]
    return float(60 * note["duration_beats"][0] / note["duration_seconds"][0]) if len(note) else None


def _follow(
    local: np.ndarray,
    part: Strikes,
    readings: list[tuple[int, Measure, Reading | float | None]],
    starts: np.ndarray,
) -> None:
    """Fill in each passage's mean of the descriptors that have a `demand`."""
    passage_of_strike = np.maximum(np.searchsorted(starts, part.seconds + 1e-6, side="right") - 1, 0)
    played, firsts, counts = np.unique(passage_of_strike, return_index=True, return_counts=True)
    lacking = np.maximum(FEWEST_STRIKES - counts, 0)
    followed = [one for one in readings if one[1].demand]
    centred = np.empty((len(followed), len(part)))
    for row, (_, measure, reading) in zip(centred, followed, strict=True):
        assert isinstance(reading, Reading)
        ahead = reading.along[measure.window // 2 :]
        row[: len(ahead)], row[len(ahead) :] = ahead, reading.along[-1]
    totals = np.add.reduceat(centred, firsts, axis=1) + lacking * centred.mean(axis=1, keepdims=True)
    local[played[:, None], [column for column, _, _ in followed]] = (totals / (counts + lacking)).T


def _passages(texture: Texture) -> tuple[tuple[Passage, ...], tuple[int, ...]]:
    """The piece cut into bars or seconds, and where in the file each one's first bar is printed."""
    begin, seconds = float(texture.seconds[0]), length_seconds(texture)
    bars = texture.piece.bars
    shortest = max(SHORTEST_PASSAGE_SECONDS if bars else UNBARRED_SECONDS, seconds / MOST_PASSAGES)
    if not bars:
        edges = np.linspace(begin, begin + seconds, max(1, int(seconds / shortest)) + 1).tolist()
        return tuple(Passage(start, end, None, None) for start, end in pairwise(edges)), ()
    ends = [*(bar.start_seconds for bar in bars[1:]), max(begin + seconds, bars[-1].start_seconds)]
    firsts = _first_bars(bars, shortest)
    passages = (
        Passage(bars[first].start_seconds, ends[stop - 1], bars[first].label, bars[stop - 1].label)
        for first, stop in pairwise([*firsts, len(bars)])
    )
    return tuple(passages), tuple(bars[first].printed for first in firsts)


def _first_bars(bars: Sequence[Bar], shortest: float) -> list[int]:
    """The bars that begin a passage. A repeat is cut as it was the first time, so that it can be known again."""
    steps = ((one.printed + 1, then.printed) for one, then in pairwise(bars))
    jumps = [(skipped, landing) for skipped, landing in steps if skipped != landing]
    starts = {bars[0].printed, *chain(*jumps)}
    firsts, played = [0], {bars[0].printed}
    for index, bar in enumerate(bars[1:], 1):
        if len(firsts) <= MOST_PASSAGES and (bar.printed in starts or bar.printed in played):
            begins = bar.printed in starts
        else:
            begins = bar.start_seconds - bars[firsts[-1]].start_seconds >= shortest
        if begins:
            firsts.append(index)
            starts.add(bar.printed)
        played.add(bar.printed)
    return firsts


def _cautions(texture: Texture, bars: BarRange | None) -> Iterator[Assumption]:
    if bars:
        yield Assumption(
            "some_bars", "Length counts, so a few bars grade lower than a whole piece like them."
        )
    if len(texture.hands) == 1:
        hand = next(iter(texture.hands))
        yield Assumption("one_hand", f"Only the {hand} hand plays, so the other earns no points.")
    if len(texture.notes) < FEW_NOTES:
        yield Assumption("few_notes", "There are very few notes to grade by.")
