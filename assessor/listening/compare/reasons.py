"""A verdict in a teacher's words."""

from assessor.listening.compare.verdict import SPEED, Judgement, Measures, verdict_of
from assessor.listening.compare.verdict_settings import PAPER_METRICS, VerdictSettings
from assessor.listening.metrics import METRICS

# What is said when a term earns points, and when it loses them.
_WORDS = {
    "wrong_notes": ("Fewer wrong or added notes", "More wrong or added notes"),
    "missed_notes": ("Fewer notes left out", "More notes left out"),
    "rhythm_faults": ("Fewer notes are out of time", "More notes are out of time"),
    "breaks": ("Fewer hesitations, stops and restarts", "More hesitations, stops and restarts"),
    "trouble_rate": ("Less trouble stands out to the ear", "More trouble stands out to the ear"),
    "slip_rate": ("Fewer notes sound wrong", "More notes sound wrong"),
    "wrong_octave": ("Fewer hands are in the wrong octave", "More hands are in the wrong octave"),
    "phrase_errors": ("Fewer notes of the phrase are wrong", "More notes of the phrase are wrong"),
    "unsteadiness": ("The pulse wavers less", "The pulse wavers more"),
    "unevenness": ("Runs are less uneven", "Runs are more uneven"),
    "hands_apart": ("The hands are better together", "The hands are less well together"),
    "balance": ("The tune sings out more", "The accompaniment covers the tune more"),
    "dynamic_range": ("More contrast of soft and loud", "Less contrast of soft and loud"),
}
_WORTH_SAYING = 0.15  # as a share of the points that make a verdict


def summary(judgement: Judgement, settings: VerdictSettings) -> str:
    answer = {"better": "Better", "worse": "Worse", "same": "About the same"}[judgement.verdict]
    sureness = ("a close call", "fairly sure", "sure")[
        sum(judgement.confidence >= low for low in settings.sure)
    ]
    percent = f"{min(judgement.confidence, 0.99):.0%}"
    if judgement.verdict == "same" and judgement.confidence < settings.sure[0]:
        leaning = verdict_of(judgement.change, settings.same_within / 2)
        return f"{answer} ({'no lean either way' if leaning == 'same' else f'leaning {leaning}'}, {percent} sure)."
    return f"{answer} ({sureness}, {percent})."


def reasons(judgement: Judgement, old: Measures, new: Measures, settings: VerdictSettings) -> tuple[str, ...]:
    """What earned or lost the points, weightiest first."""
    if settings.model == "tree":
        return _tree_reasons(judgement, old, new)
    least = _WORTH_SAYING * settings.same_within
    said = [
        (abs(points), f"{_WORDS[name][points < 0]}{_how_much(name, points, old, new)}.")
        for name, points in judgement.points.items()
        if name not in SPEED and abs(points) >= least
    ]
    before, after = old.get("pace"), new.get("pace")
    if before and after and abs(after / before - 1) >= 0.05:
        points = abs(sum(judgement.points.get(name, 0.0) for name in SPEED))
        how = f"{abs(after / before - 1):.0%} {'faster' if after > before else 'slower'}"
        remark = ""
        if points < least:
            remark = ", which counts for little here"
        elif judgement.verdict == "same" and not said:
            remark = ", but speed alone is not progress once the playing flows"
        said.append((points, f"The tempo is {how}{remark}."))
    ranked = tuple(sentence for _, sentence in sorted(said, key=lambda pair: -pair[0]))
    return ranked or ("Notes, rhythm, flow and tempo have hardly changed.",)


def _how_much(name: str, points: float, old: Measures, new: Measures) -> str:
    """Timing is held against the other take, so its own figure is only a difference."""
    if name == "rhythm_faults":
        return f", by {abs((new[name] or 0) - (old[name] or 0)):.1%} of the notes"
    if name == "breaks":
        before, after = (
            sum(take.get(kind) or 0 for kind in ("stops", "restarts", "hesitations")) for take in (old, new)
        )
        return f": from {before} to {after}" if (before - after) * points > 0 else ", by their length"
    return f": {_from_to(name, old, new)}"


def _tree_reasons(judgement: Judgement, old: Measures, new: Measures) -> tuple[str, ...]:
    rule = "The tree answers differently with the takes swapped, so both answers are averaged."
    if judgement.rule:
        rule = f"The rule that holds, on new minus old: {' and '.join(judgement.rule.when) or 'always'}."
    return (*(f"{METRICS[name].label}: {_from_to(name, old, new)}." for name in PAPER_METRICS), rule)


def _from_to(name: str, old: Measures, new: Measures) -> str:
    metric = METRICS[name]
    before = (metric if metric.unit == "%" else metric._replace(unit="")).text(old.get(name))
    return f"from {before or 'not measured'} to {metric.text(new.get(name)) or 'not measured'}"
