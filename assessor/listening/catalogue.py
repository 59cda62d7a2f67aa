"""The evaluators, and the tables of metrics and of finding kinds that are collected from them."""

from assessor.listening.declarations import Kind, Metric
from assessor.listening.evaluators import in_time, pace, weighed
from assessor.listening.evaluators.against_score import expression, extent
from assessor.listening.evaluators.against_score import notes as written_notes
from assessor.listening.evaluators.against_score import timing as written_timing
from assessor.listening.evaluators.against_take import notes, speed, timing
from assessor.listening.evaluators.by_ear import continuity, ornaments, pitch, rhythm, tempo, touch
from assessor.listening.evaluators.evaluator import Evaluator, Needs

# No evaluator measures these two. They count the findings of all, once those are reconciled.
TROUBLE_SPOTS = Metric("trouble_spots", "Trouble spots", shown_at_zero=True, followed=True)
ERROR_GROUP_RATE = Metric("error_group_rate", "Groups of errors", "per 100 notes", 100, 1, shown="never")

# In the order in which reports show their metrics.
_ENTRIES: tuple[Evaluator | Metric, ...] = (
    TROUBLE_SPOTS,
    continuity.EVALUATOR,
    notes.EVALUATOR,
    timing.EVALUATOR,
    in_time.EVALUATOR,
    *weighed.METRICS,
    written_notes.EVALUATOR,
    written_timing.EVALUATOR,
    extent.EVALUATOR,
    speed.EVALUATOR,
    pace.BY_EAR,
    pace.AGAINST_SCORE,
    pitch.EVALUATOR,
    rhythm.EVALUATOR,
    touch.EVALUATOR,
    expression.EVALUATOR,
    ornaments.EVALUATOR,
    ERROR_GROUP_RATE,
    tempo.EVALUATOR,
)

EVALUATORS = tuple(entry for entry in _ENTRIES if isinstance(entry, Evaluator))
BY_EAR = tuple(one for one in EVALUATORS if one.needs == Needs.NOTHING)
AGAINST_SCORE = tuple(one for one in EVALUATORS if one.needs == Needs.SCORE)
AGAINST_TAKE = tuple(one for one in EVALUATORS if Needs.OTHER_TAKE in one.needs)


def _metrics(entry: Evaluator | Metric) -> list[Metric]:
    if isinstance(entry, Metric):
        return [entry]
    return [metric._replace(of_two_takes=entry in AGAINST_TAKE) for metric in entry.metrics]


METRICS: dict[str, Metric] = {metric.name: metric for entry in _ENTRIES for metric in _metrics(entry)}
KINDS: dict[str, Kind] = {kind.name: kind for evaluator in EVALUATORS for kind in evaluator.kinds}
