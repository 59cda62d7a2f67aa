"""Two plain shares of a take's gaps: those far from their written length, and those that break the flow."""

import numpy as np

from assessor.listening.evaluators.against_score.expected import expected_gaps
from assessor.listening.evaluators.against_take.timing import METRICS, gap_at, retries
from assessor.listening.evaluators.by_ear.continuity import Continuity
from assessor.listening.evaluators.comparison import Comparison
from assessor.listening.evaluators.evaluator import Context, Evaluation, Evaluator, Needs, unmeasured
from assessor.music.windows import ramp


def evaluate(context: Context) -> Evaluation:
    """A gap counts by how far out it is, once the score's marks, rubato and a closing slowing are allowed for."""
    hearing, grammar, settings = context.hearing, context.grammar, context.settings(Comparison)
    gaps = expected_gaps(context)
    if len(gaps.start) < grammar.shortest.cases or not len(hearing.gaps):
        return Evaluation(unmeasured(METRICS))
    here, longer = gap_at(hearing, gaps.start, gaps.end), np.log(gaps.stretch)
    closing = (len(hearing.gaps) - here <= settings.closing_gaps) & (longer > 0)
    leeway = grammar.rubato.leeway(hearing.timing.shaped, float(np.median(abs(longer))))
    beyond = abs(longer) - leeway[here] - closing * np.log1p(grammar.phrases.final_slack)
    out_seconds = gaps.played * abs(1 - 1 / gaps.stretch)
    faults = ramp(beyond, *np.log(settings.differs)) * ramp(out_seconds, *settings.differ_seconds)
    waits = ramp(beyond, *np.log(settings.waits)) * ramp(out_seconds, *settings.wait_seconds) * (longer > 0)
    stopped = ramp(out_seconds, *context.settings(Continuity).silent_seconds)
    jumps = len(retries(context.alignment, grammar.shortest.cases))
    jumps += sum(jump.kind == "skip" for jump in context.alignment.jumps)
    breaks = waits @ (1 + (settings.stop_counts - 1) * stopped) + settings.stop_counts * jumps
    return Evaluation(
        {
            "rhythm_faults": float((faults * ~hearing.ornamented[here]).mean()),
            "breaks": float(breaks) / len(waits),
        }
    )


EVALUATOR = Evaluator(evaluate, Needs.SCORE, METRICS)
