"""What only the printed page tells, as candidate rows for the trial in `benchmarks.levels --notation`."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from assessor.music.score import Score

_TOP_LINES = {"G": 38, "F": 26, "C": 32}  # in steps from C0
_STAFF_STEPS = 8  # from the bottom line to the top


class Aspect(NamedTuple):
    needs: str  # what `Score.tells` must say that the file can show
    measure: Callable[[Score], float]


def _percent(chosen: np.ndarray) -> float:
    return 100 * float(chosen.mean())


def _marks(*kinds: str) -> Callable[[Score], float]:
    """So many in 100 bars."""
    return lambda score: 100 * sum(mark.kind in kinds for mark in score.marks) / len(score.measures)


def _different(score: Score, *fields: str) -> float:
    return len(np.unique(score.notes[list(fields)][~score.notes["grace"]]))


def _voices(score: Score) -> float:
    """In a bar of one hand."""
    return _different(score, "measure", "hand_staff", "voice") / _different(score, "measure", "hand_staff")


def _ledger_lines(score: Score) -> float:
    """Notes that need two or more."""
    notes, tops = score.notes, np.full(len(score.notes), _TOP_LINES["G"])
    for clef in score.clefs:
        tops[(notes["staff"] == clef.staff) & (notes["measure"] >= clef.measure)] = _TOP_LINES.get(
            clef.sign, 0
        )
    above = 7 * ((notes["pitch"] - notes["alter"]) // 12 - 1) + notes["step"] - tops
    return _percent(((above >= 4) | (above <= -_STAFF_STEPS - 4)) & ~score.under("ottava"))


def _ornaments(score: Score) -> float:
    return _percent((score.notes["ornament"] > 0) | score.notes["grace"])


def _clef_changes(score: Score) -> float:
    return 100 * sum(clef.measure > 0 for clef in score.clefs) / len(score.measures)


OF_THE_MUSIC = {
    "key signature": Aspect("keys", lambda score: max((abs(key.fifths) for key in score.keys), default=0)),
    "key changes": Aspect("keys", lambda score: max(len(score.keys) - 1, 0)),
    "time changes": Aspect("metres", lambda score: max(len(score.metres) - 1, 0)),
    "accidentals": Aspect("spelling", lambda score: _percent(score.notes["accidental"])),
    "double accidentals": Aspect("spelling", lambda score: _percent(abs(score.notes["alter"]) > 1)),
    "note values": Aspect("values", lambda score: _different(score, "duration_beats")),
    "short notes": Aspect("values", lambda score: _percent(score.notes["duration_beats"] <= 0.25)),
    "dotted notes": Aspect("values", lambda score: _percent(score.notes["dots"] > 0)),
    "tuplets": Aspect("values", lambda score: _percent(score.notes["tuplet"] > 0)),
    "odd tuplets": Aspect("values", lambda score: _percent(score.notes["tuplet"] % 3 > 0)),
    "ties": Aspect("ties", lambda score: _percent(score.notes["tie_start"])),
    "ornaments": Aspect("ornaments", _ornaments),
    "voices": Aspect("voices", _voices),
    "ledger lines": Aspect("clefs", _ledger_lines),
    "clef changes": Aspect("clefs", _clef_changes),
}
# An editor or a typist decides how much of these is printed.
OF_THE_EDITION = {
    "slurs": Aspect("slur", _marks("slur", "phrase")),
    "articulation": Aspect("staccato", _marks("staccato", "staccatissimo", "accent", "marcato", "tenuto")),
    "dynamics": Aspect("dynamic", _marks("dynamic", "sforzando", "crescendo", "diminuendo")),
    "pedal marks": Aspect("pedal", _marks("pedal", "soft_pedal")),
    "tempo changes": Aspect("tempo", _marks("tempo", "a_tempo", "ritardando", "accelerando")),
    "fingering": Aspect("fingering", lambda score: _percent(score.notes["finger"] > 0)),
}
ASPECTS = OF_THE_MUSIC | OF_THE_EDITION


def notation_of(score: Score | None) -> np.ndarray:
    """A value for each of ASPECTS; NaN where the file cannot tell."""
    return np.array(
        [one.measure(score) if score and score.tells(one.needs) else np.nan for one in ASPECTS.values()]
    )
