"""Plain shares of a take's gaps: those far from their written length, and those that break the flow."""

import numpy as np

from assessor.listening.analysis.events import shifted
from assessor.listening.declarations import Merit, share
from assessor.listening.evaluators.against_score.expected import ExpectedGaps, expected_gaps
from assessor.listening.evaluators.against_score.room import room_kept
from assessor.listening.evaluators.against_score.settings import ScoreSettings
from assessor.listening.evaluators.against_take import timing
from assessor.listening.evaluators.by_ear.continuity import Continuity
from assessor.listening.evaluators.comparison import Comparison
from assessor.listening.evaluators.evaluator import Context, Evaluation, Evaluator, Needs, unmeasured
from assessor.music.windows import ramp

METRICS = (
    *timing.METRICS,
    share(
        "off_tempo",
        "Notes away from the overall tempo",
        shown="never",
        merit=Merit("It keeps better to one tempo", "It strays more from its tempo"),
        meaning="Gaps far from their written length at the take's overall tempo, not the tempo around them.",
    ),
)


def evaluate(context: Context) -> Evaluation:
    hearing, settings = context.hearing, context.settings(Comparison)
    gaps, cases = expected_gaps(context), context.grammar.shortest.cases
    if len(gaps.start) < cases or not len(hearing.gaps):
        return Evaluation(unmeasured(METRICS))
    here = timing.gap_at(hearing, gaps.start, gaps.end)
    beyond, out_seconds = _out(context, gaps, here)
    faults = ramp(beyond, *np.log(settings.differs)) * ramp(out_seconds, *settings.differ_seconds)
    astray = ramp(_out(context, gaps.at_overall_pace(), here)[0], *np.log(settings.differs))
    # A performer slows into a long gap, whereas a learner stops dead.
    slowing = shifted(gaps.stretch, -1, 1).clip(1, context.settings(ScoreSettings).breath_ratio)
    waits = ramp(beyond - np.log(slowing), *np.log(settings.waits)) * ramp(
        out_seconds, *settings.wait_seconds
    )
    stopped = ramp(out_seconds, *context.settings(Continuity).silent_seconds)
    jumps = len(timing.retries(context.alignment, cases))
    jumps += sum(jump.kind == "skip" for jump in context.alignment.jumps)
    breaks = (waits * (gaps.stretch > 1)) @ (1 + (settings.stop_counts - 1) * stopped)
    return Evaluation(
        {
            "rhythm_faults": float((faults * ~hearing.ornamented[here]).mean()),
            "off_tempo": float((astray * ~hearing.ornamented[here]).mean()),
            "breaks": float(breaks + settings.stop_counts * jumps) / len(waits),
        }
    )


def _out(context: Context, gaps: ExpectedGaps, here: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """How far out each gap is: as a log ratio, less the room for rubato and a closing slowing, and in seconds."""
    hearing, grammar, longer = context.hearing, context.grammar, np.log(gaps.stretch)
    closing = (len(hearing.gaps) - here <= context.settings(Comparison).closing_gaps) & (longer > 0)
    leeway = grammar.rubato.leeway(hearing.timing.shaped * room_kept(context), float(np.median(abs(longer))))
    beyond = abs(longer) - leeway[here] - closing * np.log1p(grammar.phrases.final_slack)
    return beyond, gaps.out_seconds


EVALUATOR = Evaluator(evaluate, Needs.SCORE, METRICS)
