"""Which notes are joined and which are short, by their own signs or by words such as legato, stacc. and simile.

"Legato" joins notes that have no sign of their own, and "stacc." shortens those no longer than the ones that
it is written over. "Simile" repeats the slurs and dots of the bar before, wherever the rhythm is the same.
"""

from collections.abc import Iterator

import numpy as np

from assessor.music.marks.kinds import ALL_STAVES
from assessor.music.score import SLACK_BEATS, Score

_TICKS = 48  # to a quarter note, for telling whether two times are the same


def written_touch(score: Score) -> tuple[np.ndarray, np.ndarray]:
    """Which written notes are joined to the next of their voice, and which are staccato."""
    joined, short = score.under("slur", to_the_end=False), score.under("staccato", "staccatissimo")
    said = {mark.kind for mark in score.marks} & {"legato", "sempre_staccato", "simile"}
    if not said:
        return joined, short
    notes = score.notes
    onsets = score.measure_starts[notes["measure"]] + notes["offset_beats"]
    signed = score.under("slur", "staccato", "staccatissimo", "tenuto")
    open_to_words = ~(signed | notes["grace"] | notes["tie_start"] | notes["tie_stop"])
    if "legato" in said:
        lines = (notes["hand_staff"].astype(np.int64) << 16 | notes["voice"]) << 40
        starts, ends = (
            lines + np.rint(at * _TICKS).astype(np.int64) for at in (onsets, onsets + notes["duration_beats"])
        )
        joined |= open_to_words & score.under("legato", to_the_end=False) & np.isin(ends, starts)
    for kind, before, after in _spans(score, onsets):
        if kind == "sempre_staccato":  # not a longer note than those that it is written over, as at a cadence
            lengths = notes["duration_beats"][after]
            longest = lengths[notes["measure"][after] == notes["measure"][after[0]]].max()
            short[after] |= open_to_words[after] & (lengths <= longest + SLACK_BEATS)
            continue
        # The pattern goes on until the signs come back, which they may do for the rest of its first bar.
        measures = notes["measure"][after]
        after = after[
            measures < measures[signed[after] & (measures > measures[0])].min(initial=measures[-1] + 1)
        ]
        after = after[open_to_words[after]]
        pattern = dict(zip(_rhythm(notes[before]), before.tolist(), strict=True))
        for row, place in zip(after.tolist(), _rhythm(notes[after]), strict=True):
            if (model := pattern.get(place)) is not None:
                joined[row], short[row] = joined[model], short[model]
    return joined, short


def _spans(score: Score, onsets: np.ndarray) -> Iterator[tuple[str, np.ndarray, np.ndarray]]:
    """For each stacc. and simile and each of its staves: the notes of the bar up to it, and those that it covers."""
    starts, staves = score.measure_starts, score.notes["staff"]
    marks = {
        (mark.kind, mark.staff, *mark[1:5])
        for mark in score.marks
        if mark.kind in ("sempre_staccato", "simile")
    }
    for staff in np.unique(staves).tolist() if marks else ():
        rows = np.flatnonzero(staves == staff)
        rows = rows[np.argsort(onsets[rows], kind="stable")]
        times = onsets[rows] + SLACK_BEATS
        for kind, own, measure, offset, end_measure, end_offset in sorted(marks):
            if own in (staff, ALL_STAVES):
                begin = starts[measure] + offset
                bounds = (
                    begin - score.measures[measure].length_beats,
                    begin,
                    starts[end_measure] + end_offset,
                )
                earlier, first, stop = np.searchsorted(times, bounds)
                if first < stop:
                    yield kind, rows[earlier:first], rows[first:stop]


def _rhythm(notes: np.ndarray) -> Iterator[tuple[int, int]]:
    """Each note's place in its bar and its length."""
    return zip(
        *(
            np.rint(notes[field] * _TICKS).astype(int).tolist()
            for field in ("offset_beats", "duration_beats")
        ),
        strict=True,
    )
