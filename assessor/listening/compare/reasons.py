"""The grounds of a verdict, and how sure it is."""

from assessor.listening.catalogue import METRICS
from assessor.listening.compare.verdict import Judgement, verdict_of
from assessor.listening.facts import Certainty, Reason, ReasonCode
from assessor.listening.results import Measures
from assessor.listening.verdict_settings import PAPER_METRICS, SPEED, VerdictSettings

_WORTH_SAYING = 0.15  # as a share of the points that make a verdict
_NOTICED_TEMPO = 0.05  # as a share of the old one


def certainty(judgement: Judgement, settings: VerdictSettings) -> Certainty:
    fairly_sure, sure = settings.sure
    leaning = verdict_of(judgement.change, settings.same_within / 2)
    if judgement.confidence < fairly_sure:
        return Certainty("close", leaning)
    return Certainty("fairly_sure" if judgement.confidence < sure else "sure", leaning)


def grounds(
    judgement: Judgement, old: Measures, new: Measures, settings: VerdictSettings
) -> tuple[Reason, ...]:
    """What earned or lost the points, weightiest first."""
    if settings.model == "tree":
        return _of_tree(judgement, old, new)
    least = _WORTH_SAYING * settings.same_within
    found = [
        _of_term(name, points, old, new)
        for name, points in judgement.points.items()
        if name not in SPEED and abs(points) >= least
    ]
    before, after = old.get("pace"), new.get("pace")
    if before and after and abs(after / before - 1) >= _NOTICED_TEMPO:
        points = sum(judgement.points.get(name, 0.0) for name in SPEED)
        code: ReasonCode = "tempo"
        if abs(points) < least:
            code = "tempo_counts_little"
        elif judgement.verdict == "same" and not found:
            code = "tempo_alone"
        found.append(Reason(code, METRICS["pace"], before, after, points))
    return tuple(sorted(found, key=lambda reason: -abs(reason.points))) or (Reason("unchanged"),)


def _of_term(name: str, points: float, old: Measures, new: Measures) -> Reason:
    """Timing is held against the other take, so its own figure is only a difference."""
    if name == "breaks":
        before, after = (
            sum(take.get(kind) or 0 for kind in ("stops", "restarts", "hesitations")) for take in (old, new)
        )
        return Reason(
            "count" if (before - after) * points > 0 else "length", METRICS[name], before, after, points
        )
    code: ReasonCode = "difference" if name == "rhythm_faults" else "value"
    return Reason(code, METRICS[name], old.get(name), new.get(name), points)


def _of_tree(judgement: Judgement, old: Measures, new: Measures) -> tuple[Reason, ...]:
    rule = Reason("rule", conditions=tuple(judgement.rule.when)) if judgement.rule else Reason("averaged")
    return (
        *(Reason("measured", METRICS[name], old.get(name), new.get(name)) for name in PAPER_METRICS),
        rule,
    )
