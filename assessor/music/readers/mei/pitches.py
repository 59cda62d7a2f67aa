"""The notes as they sound. MEI writes what is printed, and may leave the key, ties and octave signs to the reader."""

from itertools import chain

import numpy as np

from assessor.music.notes import MAJOR_SCALE
from assessor.music.readers.builder import ACCIDENTAL, TIE_START, TIE_STOP, ScoreBuilder, written_notes
from assessor.music.readers.mei import layers as row
from assessor.music.readers.mei.controls import Controls
from assessor.music.readers.mei.events import NOT_GIVEN
from assessor.music.score import SLACK_BEATS

_FORGOTTEN = 0.1  # sounding accidentals that a file lacks, for each that it gives


def sounding_notes(controls: Controls, score: ScoreBuilder) -> np.ndarray:
    """A WRITTEN_NOTE for each row, on the file's own staves."""
    layers = controls.layers
    count = len(layers.rows)
    table = (
        np.fromiter(chain.from_iterable(layers.rows), float, count * row.COLUMNS).reshape(-1, row.COLUMNS).T
    )
    flags, (signs, fingers) = np.array(layers.flags, np.int32), np.zeros((2, count), np.int32)
    signs[list(layers.signs)] = [score.number_of(meanings) for meanings in layers.signs.values()]
    fingers[list(controls.fingers)] = list(controls.fingers.values())
    for copy, source in layers.copies:
        flags[copy], signs[copy] = flags[source], signs[source]
    starts = np.cumsum([0.0, *(measure.length_beats for measure in score.measures)])
    beats = starts[table[row.MEASURE].astype(np.intp)] + table[row.OFFSET]
    steps = table[row.STEP].astype(np.intp)
    octaves = _octaves(table, beats, starts, controls)
    heights = 7 * octaves + steps
    _end_ties(controls.open_ties, beats, beats + table[row.DURATION], heights, flags)
    alters = _alters(table, beats, flags, heights)
    return written_notes(
        flags | ACCIDENTAL * (table[row.PRINTED_ALTER] != NOT_GIVEN),
        id=np.arange(count),
        measure=table[row.MEASURE],
        offset_beats=table[row.OFFSET],
        duration_beats=table[row.DURATION],
        value=table[row.VALUE],
        dots=table[row.DOTS],
        tuplet=table[row.TUPLET],
        tuplet_of=table[row.TUPLET_OF],
        pitch=12 * (octaves + 1) + np.take(MAJOR_SCALE, steps) + alters + table[row.SEMITONES],
        step=steps,
        alter=alters,
        staff=table[row.STAFF],
        hand_staff=table[row.HOME],
        voice=table[row.VOICE],
        finger=fingers,
        signs=signs,
    )


def _octaves(table: np.ndarray, beats: np.ndarray, starts: np.ndarray, controls: Controls) -> np.ndarray:
    """Octave signs are applied, unless the file gives the sounding octaves of notes under them."""
    given = table[row.SOUNDING_OCTAVE] != NOT_GIVEN
    octaves: np.ndarray = np.where(given, table[row.SOUNDING_OCTAVE], table[row.OCTAVE])
    if not controls.octave_lines:
        return octaves
    span = starts[-1] + beats.max() + 1  # so that the staves lie end to end
    places = table[row.STAFF] * span + beats
    order = np.argsort(places, kind="stable")
    in_order, shifts = places[order], np.zeros(len(places) + 1)
    given_before = np.concatenate(([0], np.cumsum(given[order])))
    for staff, first, last, shift in controls.octave_lines:
        begin, end = (staff * span + starts[event.measure] + event.offset for event in (first, last))
        low, high = np.searchsorted(in_order, (begin - SLACK_BEATS, max(begin, end) + SLACK_BEATS))
        if given_before[low] < given_before[high]:
            return octaves
        shifts[low] += shift
        shifts[high] -= shift
    octaves[order] += np.cumsum(shifts[:-1])
    return octaves


def _end_ties(
    rows: list[int], beats: np.ndarray, ends: np.ndarray, heights: np.ndarray, flags: np.ndarray
) -> None:
    """A tie that names no second note leads to the one that follows at its height."""
    if rows:
        starting = dict(
            zip(zip(beats.round(2).tolist(), heights.tolist(), strict=True), range(len(beats)), strict=True)
        )
        for first in rows:
            if (second := starting.get((ends[first].round(2), heights[first]), first)) != first:
                flags[second] |= TIE_STOP


def _alters(table: np.ndarray, beats: np.ndarray, flags: np.ndarray, heights: np.ndarray) -> np.ndarray:
    """A note with no accidental, printed or sounding, follows its tie, the bar's accidentals, or the key."""
    printed, sounding = table[row.PRINTED_ALTER], table[row.SOUNDING_ALTER]
    given = np.where(sounding != NOT_GIVEN, sounding, printed)
    lines = (table[row.MEASURE] * 256 + table[row.STAFF]) * 256 + 7 * table[row.OCTAVE] + table[row.STEP]
    implied = _implied(table, beats, lines)
    unsaid = (implied != 0) & (given == NOT_GIVEN)
    if 0 < unsaid.sum() < _FORGOTTEN * (sounding != NOT_GIVEN).sum():
        # A file that says what nearly every note sounds would have said so if an accidental reached another layer.
        in_layer = _implied(table, beats, (lines * 256 + table[row.HOME]) * 1024 + table[row.VOICE])
        implied[implied != in_layer] = 0
    alters = np.where(given != NOT_GIVEN, given, implied)
    tied = np.flatnonzero(flags & (TIE_START | TIE_STOP))
    tied = tied[np.argsort(beats[tied], kind="stable")]
    held: dict[float, int] = {}
    for index, flag, height in zip(tied.tolist(), flags[tied].tolist(), heights[tied].tolist(), strict=True):
        if flag & TIE_STOP and height in held and given[index] == NOT_GIVEN:
            alters[index] = alters[held[height]]
        if flag & TIE_START:
            held[height] = index
    return alters


def _implied(table: np.ndarray, beats: np.ndarray, lines: np.ndarray) -> np.ndarray:
    """The last accidental that is printed on each note's line, or else the key's."""
    printed, main = table[row.PRINTED_ALTER], table[row.DURATION] > 0
    order = np.lexsort((main & (printed == NOT_GIVEN), main, beats.round(4), lines))
    latest = order[np.maximum.accumulate(np.where(printed[order] != NOT_GIVEN, np.arange(len(order)), 0))]
    holds = (lines[latest] == lines[order]) & (printed[latest] != NOT_GIVEN)
    implied: np.ndarray = table[row.KEY_ALTER].copy()
    implied[order[holds]] = printed[latest[holds]]
    return implied
