"""Wrong notes without a score: unlikely n-grams, and slips judged from several cues together."""

import numpy as np

from assessor.listening.declarations import Kind, Merit, Sign, share
from assessor.listening.evaluators.evaluator import Context, Evaluation, Evaluator, Needs
from assessor.listening.facts import Facts
from assessor.listening.results import Measures
from assessor.music.windows import chance, ramp

METRICS = (
    share("pitch_error_rate", "Unlikely intervals", shown="never"),
    share(
        "slip_rate",
        "Notes that sound wrong",
        shown="without_score",
        followed=True,
        merit=Merit("Fewer notes sound wrong", "More notes sound wrong"),
    ),
)
UNLIKELY = Kind(
    "pitch",
    "an unlikely note",
    "unlikely notes",
    "notes",
    Sign("unlikely note", "square"),
    "A move that the style's n-grams hardly ever make.",
)
SLIP = Kind(
    "slip",
    "a doubtful note",
    "doubtful notes",
    "notes",
    Sign("doubtful note", "cross", "?"),
    "A note that is rare, out of key, clashing, or unlike the same place elsewhere.",
)


def evaluate(context: Context) -> Evaluation:
    """Both rates are per note, and a slip counts by its chance of being wrong. An ornament's notes are never errors."""
    hearing, grammar = context.hearing, context.grammar
    plain, pitch = ~hearing.in_ornament, hearing.notes["pitch"]
    unlikely = np.flatnonzero(plain & (hearing.note_chances < grammar.pitch.threshold)).tolist()
    doubt = chance(hearing.slip_odds)
    slips = np.flatnonzero(plain & (doubt >= grammar.slips.least_chance)).tolist()
    held = ramp(hearing.notes["duration_seconds"], 0, grammar.slips.plain_seconds)
    strength = ramp(doubt, 0, grammar.slips.plain_chance) * held
    strength *= 1 - grammar.rubato.trust * hearing.shaped
    findings = [
        context.at_notes(UNLIKELY, (note,), Facts(played_pitch=int(pitch[note]))) for note in unlikely
    ]
    findings += [
        context.at_notes(SLIP, (note,), Facts(played_pitch=int(pitch[note])), strength[note])
        for note in slips
    ]
    rates: Measures = {
        "pitch_error_rate": len(unlikely) / len(pitch),
        "slip_rate": float(doubt[slips].sum()) / len(pitch),
    }
    return Evaluation(rates, findings)


EVALUATOR = Evaluator(evaluate, Needs.NOTHING, METRICS, (UNLIKELY, SLIP))
