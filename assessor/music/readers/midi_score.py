"""The little that a sequenced MIDI file tells of the printed page."""

from bisect import bisect_right
from typing import NamedTuple

import numpy as np

from assessor.music.marks.kinds import ALL_STAVES, KINDS, PEDAL_DOWN, Meaning, Sign
from assessor.music.metre import Metre
from assessor.music.performance import Bar
from assessor.music.readers.builder import ScoreBuilder
from assessor.music.score import ASPECTS, NO_STEP, WRITTEN_NOTE, Key, Measure

_SLACK_BEATS = 1e-6


class Sequenced(NamedTuple):
    """What the file holds, by beats from its start."""

    notes: np.ndarray  # NOTE
    staves: np.ndarray  # each note's track or channel, from the highest
    bars: tuple[Bar, ...]
    metres: dict[float, Metre]
    keys: list[tuple[float, int, bool]]  # beat, fifths, minor
    tempos: dict[float, float]
    sustain: np.ndarray  # rows of beat and depth
    soft: np.ndarray


def midi_score(midi: Sequenced, score: ScoreBuilder) -> ScoreBuilder:
    starts = [bar.start_beats for bar in midi.bars]

    def place(beat: float) -> tuple[int, float]:
        measure = max(bisect_right(starts, beat + _SLACK_BEATS) - 1, 0)
        return measure, max(beat - starts[measure], 0.0)

    score.measures = [Measure(bar.label, bar.printed, bar.length_beats) for bar in midi.bars]
    score.order = list(range(len(starts)))
    score.notes = _written(midi, np.array(starts))
    for beat, metre in midi.metres.items():
        score.measures[place(beat)[0]].metre = metre
    # Programs write "major" where nobody chose a mode, so only "minor" says anything.
    score.keys = [Key(*place(beat), fifths, "minor" if minor else None) for beat, fifths, minor in midi.keys]
    score.signs = [
        Sign(*place(beat), ALL_STAVES, Meaning("playback_tempo", False, bpm))
        for beat, bpm in midi.tempos.items()
    ]
    told = {"playback_tempo": True, "keys": bool(midi.keys), "metres": bool(midi.metres)}
    for kind, moves in (("pedal", midi.sustain), ("soft_pedal", midi.soft)):
        told[kind] = len(moves) > 0
        if told[kind]:
            meanings = Meaning(kind, stops=True), Meaning(kind)
            down = moves[:, 1] > PEDAL_DOWN / 2
            changed = np.diff(down, prepend=False)
            turns = zip(moves[changed, 0].tolist(), down[changed].tolist(), strict=True)
            score.signs += [Sign(*place(beat), ALL_STAVES, meanings[pressed]) for beat, pressed in turns]
    score.untold = {what for what in (*ASPECTS, *KINDS) if not told.get(what)}
    return score


def _written(midi: Sequenced, bar_starts: np.ndarray) -> np.ndarray:
    notes = np.zeros(len(midi.notes), WRITTEN_NOTE)
    for name in ("duration_beats", "pitch", "velocity", "grace"):
        notes[name] = midi.notes[name]
    notes["id"], notes["measure"], notes["step"] = midi.notes["written"], midi.notes["bar"], NO_STEP
    notes["offset_beats"] = midi.notes["onset_beats"] - bar_starts[midi.notes["bar"]]
    notes["staff"] = notes["hand_staff"] = midi.staves
    return notes
