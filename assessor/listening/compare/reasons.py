"""The grounds of a verdict, and how sure it is."""

from assessor.listening.catalogue import METRICS
from assessor.listening.compare.verdict import Judgement, verdict_of
from assessor.listening.facts import Certainty, Reason
from assessor.listening.results import Measures
from assessor.listening.verdict_settings import PAPER_METRICS, VerdictSettings

_WORTH_SAYING = 0.15  # as a share of the points that make a verdict
_MOST = 4  # reasons, of which one is kept for the tempo
_OF_TEMPO = ("plodding", "rushing")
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
    """What earned or lost the points, weightiest first. The table has the figures of each."""
    if settings.model == "tree":
        return _of_tree(judgement, old, new)
    least = _WORTH_SAYING * settings.same_within
    found = [reason for reason in _changes(judgement, old, new) if abs(reason.points) >= least]
    found = sorted(found, key=lambda reason: -abs(reason.points))[: _MOST - 1]
    before, after = old.get("pace"), new.get("pace")
    if before and after and abs(after / before - 1) >= _NOTICED_TEMPO:
        counts = any(reason.metric and reason.metric.name in _OF_TEMPO for reason in found)
        found.append(Reason("tempo" if counts else "tempo_counts_little", METRICS["pace"], before, after))
    # What carried the verdict comes first, and then what told against it.
    way = 0 if judgement.verdict == "same" else judgement.change
    found.sort(key=lambda reason: (reason.points * way <= 0, -abs(reason.points)))
    if found and found[0].points * way > 0:
        found = [reason._replace(against=reason.points * way < 0) for reason in found]
    return tuple(found) or (Reason("unchanged"),)


def _changes(judgement: Judgement, old: Measures, new: Measures) -> list[Reason]:
    """Metrics that are praised in the same words make one reason, which goes by the weightiest."""
    alike: dict[object, Reason] = {}
    for name, points in sorted(judgement.points.items(), key=lambda row: -abs(row[1])):
        metric = METRICS[name]
        if points and metric.text(old[name]) != metric.text(new[name]):
            first = alike.get(said := metric.merit or name, Reason("value", metric, old[name], new[name]))
            alike[said] = first._replace(points=first.points + points)
    return list(alike.values())


def _of_tree(judgement: Judgement, old: Measures, new: Measures) -> tuple[Reason, ...]:
    rule = Reason("rule", conditions=tuple(judgement.rule.when)) if judgement.rule else Reason("averaged")
    return (
        *(Reason("measured", METRICS[name], old.get(name), new.get(name)) for name in PAPER_METRICS),
        rule,
    )
