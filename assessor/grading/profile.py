"""Everything measured in one file. No rubric is involved, so a profile can be cached and rescored."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import pairwise

import numpy as np

from assessor.grading.descriptors.catalogue import BOTH_HANDS, COLUMN, EACH_HAND, NAMES, SIDES
from assessor.grading.descriptors.figures.occurrences import OCCURRENCE, occurrences
from assessor.grading.descriptors.measure import Measure
from assessor.grading.descriptors.papers import length_seconds
from assessor.grading.descriptors.printed.reading import ByBar, read_page
from assessor.grading.descriptors.strikes import Reading, Strikes, Texture
from assessor.music.assumptions import Assumption
from assessor.music.bars import BarRange, cut_to_bars
from assessor.music.hands import undivided
from assessor.music.heading import composer_of, key_of, metre_of, title_of, told_apart
from assessor.music.passage import Passage
from assessor.music.performance import Performance

SHORTEST_PASSAGE_SECONDS = 1.0  # shorter bars are joined
UNBARRED_SECONDS = 2.0  # stands for a bar in a recording
MOST_PASSAGES = 400
FEWEST_STRIKES = 4  # a passage with fewer is made up with the piece's average, so one chord is not hard
FEW_NOTES = 16


@dataclass(frozen=True, eq=False)
class Profile:
    file: str
    title: str
    assumptions: tuple[Assumption, ...]
    note_count: int
    seconds: float
    tempo_bpm: float | None
    values: np.ndarray  # one for each of catalogue.NAMES; NaN if it could not be measured
    passages: tuple[Passage, ...]  # a second or more each, in playing order: whole bars, where there are bars
    printed: tuple[int, ...]  # each one's first bar, by its position in the file; empty without bars
    local: np.ndarray  # passages by NAMES, float16; NaN but for the descriptors that have a `demand`
    composer: str = ""
    key: str = ""  # such as "G minor"
    metre: str = ""  # such as "3/4"
    bars: str = ""  # the part that was measured, such as "9-16"; empty for the whole piece
    bars_tempo_bpm: float | None = None  # where that part begins
    bar_labels: tuple[str, ...] = ()  # as they are played
    bar_places: tuple[int, ...] = ()  # their positions in the file
    occurrences: np.ndarray = field(default_factory=lambda: np.zeros(0, OCCURRENCE))  # of the figures
    by_bar: ByBar = field(default_factory=ByBar)  # where the things that rules ask about are printed

    def value(self, name: str) -> float | None:
        value = float(self.values[COLUMN[name]])
        return None if np.isnan(value) else value


def profile(whole: Performance, bars: BarRange | None = None) -> Profile:
    """Measure every descriptor of the catalogue, in the whole piece or in some of its bars."""
    piece = cut_to_bars(whole, bars) if bars else whole
    if piece.recorded and piece.hands_inferred:  # so that its octave changes no level
        piece = replace(piece, notes=undivided(piece.notes))
    texture = Texture(piece)
    passages, printed = _passages(texture)
    starts = np.array([passage.start for passage in passages])
    table = np.full((1 + len(passages), len(NAMES)), np.nan)  # the whole piece, then each passage
    for scope, hand in texture.hands.items():
        _fill(table, scope, hand, EACH_HAND, starts)
    _fill(table, "both", texture, BOTH_HANDS, starts)
    for measure in EACH_HAND:
        right, left, either = (COLUMN[f"{scope}.{measure.key}"] for scope in SIDES)
        table[:, either] = (np.fmin if measure.direction < 0 else np.fmax)(table[:, right], table[:, left])
    values, (on_the_page, by_bar) = table[0].round(6), read_page(texture)
    values[[COLUMN[name] for name in on_the_page]] = list(on_the_page.values())
    return Profile(
        file=piece.file,
        title=told_apart(title_of(piece), piece.file),
        assumptions=(*piece.assumptions, *_cautions(texture, bars)),
        note_count=len(piece.notes),
        seconds=length_seconds(texture),
        tempo_bpm=piece.tempo_bpm,
        values=values,
        by_bar=by_bar,
        passages=passages,
        printed=printed,
        local=np.minimum(table[1:], np.finfo(np.float16).max).astype(np.float16),
        composer=composer_of(piece),
        key=key_of(whole),
        metre=metre_of(piece),
        bars=str(bars or ""),
        bars_tempo_bpm=_opening_tempo(piece) if bars else None,
        bar_labels=tuple(bar.label for bar in piece.bars),
        bar_places=tuple(bar.printed for bar in piece.bars),
        occurrences=occurrences(texture),
    )


def _opening_tempo(piece: Performance) -> float | None:
    note = piece.notes[piece.notes["duration_seconds"] > 0][:1]
    return float(60 * note["duration_beats"][0] / note["duration_seconds"][0]) if len(note) else None


def _fill(
    table: np.ndarray, scope: str, part: Strikes, measures: tuple[Measure, ...], starts: np.ndarray
) -> None:
    passage_of_strike = np.maximum(np.searchsorted(starts, part.seconds + 1e-6, side="right") - 1, 0)
    played, firsts, counts = np.unique(passage_of_strike, return_index=True, return_counts=True)
    lacking = np.maximum(FEWEST_STRIKES - counts, 0)
    strikes = np.arange(len(part))
    for measure in measures:
        column, reading = COLUMN[f"{scope}.{measure.key}"], measure.compute(part)
        if reading is None:
            continue
        table[0, column] = reading.value if isinstance(reading, Reading) else reading
        if measure.demand:
            assert isinstance(reading, Reading)
            centred = reading.along.take(strikes + measure.window // 2, mode="clip")
            totals = np.add.reduceat(centred, firsts) + lacking * centred.mean()
            table[1 + played, column] = totals / (counts + lacking)


def _passages(texture: Texture) -> tuple[tuple[Passage, ...], tuple[int, ...]]:
    """The piece cut into bars or seconds, and where in the file each one's first bar is printed."""
    begin, seconds = float(texture.seconds[0]), length_seconds(texture)
    bars = texture.piece.bars
    shortest = max(SHORTEST_PASSAGE_SECONDS if bars else UNBARRED_SECONDS, seconds / MOST_PASSAGES)
    if not bars:
        edges = np.linspace(begin, begin + seconds, max(1, int(seconds / shortest)) + 1).tolist()
        return tuple(Passage(start, end, None, None) for start, end in pairwise(edges)), ()
    ends = [*(bar.start_seconds for bar in bars[1:]), max(begin + seconds, bars[-1].start_seconds)]
    passages: list[Passage] = []
    printed, first = [], 0
    for index, (bar, end) in enumerate(zip(bars, ends, strict=True)):
        last = index + 1 == len(bars)
        jumps = not last and bars[index + 1].printed != bar.printed + 1 and len(passages) < MOST_PASSAGES
        if last or jumps or end - bars[first].start_seconds >= shortest:
            passages.append(Passage(bars[first].start_seconds, end, bars[first].label, bar.label))
            printed.append(bars[first].printed)
            first = index + 1
    return tuple(passages), tuple(printed)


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
