"""Hands together, legato, pedal, balance and dynamics, as far as the take recorded keys and pedal."""

import numpy as np

from assessor.listening.analysis.expression.sound import Sound, by_ear
from assessor.listening.declarations import Merit, Metric, share
from assessor.listening.evaluators.evaluator import Context, Evaluation, Evaluator, Needs
from assessor.listening.results import Measures
from assessor.music.assumptions import Assumption
from assessor.music.windows import running_mean

_SINGS_OUT = Merit("The tune sings out more", "The accompaniment covers the tune more")

# A score tells the hands and the wanted pedal better than the ear, so with one these are measured again.
BALANCE = (
    Metric(
        "balance",
        "Tune louder than accompaniment by",
        "loudness steps",
        shown="never",
        merit=_SINGS_OUT,
    ),
    share(
        "drowned_tune",
        "Tune covered by the accompaniment",
        digits=0,
        shown="never",
        merit=_SINGS_OUT,
    ),
)
HANDS_APART = Metric(
    "hands_apart",
    "Gap between the hands",
    "ms",
    1000,
    merit=Merit("The hands are better together", "The hands are less well together"),
)
PEDAL_BLUR = share(
    "pedal_blur",
    "Blurred by the pedal",
    digits=0,
    merit=Merit("The pedal is cleaner", "The pedal blurs more"),
)
METRICS = (
    HANDS_APART,
    Metric(
        "dynamic_range",
        "Range from soft to loud",
        "loudness steps",
        shown="never",
        merit=Merit("More contrast of soft and loud", "Less contrast of soft and loud"),
    ),
    Metric(
        "tune_shaping",
        "Rise and fall of the tune",
        "loudness steps",
        digits=1,
        shown="never",
        merit=Merit("The tune has more shape", "The tune is flatter"),
    ),
    *BALANCE,
    share(
        "detached_tune",
        "Tune not joined",
        digits=0,
        shown="without_score",
        merit=Merit("The tune is better joined", "The tune is choppier"),
    ),
    Metric("note_seconds", "A typical note sounds for", "s", digits=2, shown="never"),
    share("pedalled", "Time on the pedal", digits=0, shown="never"),
    PEDAL_BLUR,
)
_FLAT = Assumption("flat_velocity", "Every note is about equally loud, so dynamics are not judged.")


def evaluate(context: Context) -> Evaluation:
    """Loudness is MIDI velocity. A note lasts as long as it sounds, by finger or by pedal."""
    hearing, cases = context.hearing, context.grammar.shortest.cases
    sound = by_ear(hearing)
    line = running_mean(hearing.skeleton_notes["velocity"], context.grammar.rubato.swell_notes)
    metrics: Measures = {
        "hands_apart": sound.apart.mean(cases),
        "dynamic_range": float(np.ptp(np.quantile(line, [0.05, 0.95]))) if sound.has_velocity else None,
        "tune_shaping": sound.shaping,
        **balance(sound),
        "detached_tune": sound.detached.mean(cases),
        "note_seconds": sound.note_seconds,
        "pedalled": sound.pedalled,
        "pedal_blur": sound.blurred.mean(cases),
    }
    return Evaluation(metrics, assumptions=() if sound.touch_sensitive else (_FLAT,))


def balance(sound: Sound) -> Measures:
    cases = sound.hearing.grammar.shortest.cases
    return {"balance": sound.balance.mean(cases), "drowned_tune": sound.drowned.mean(cases)}


EVALUATOR = Evaluator(evaluate, Needs.NOTHING, METRICS)
