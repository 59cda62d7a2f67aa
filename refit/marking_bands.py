"""The bands of a marking rubric, and the rules that cap them, from professionals and simulated faults."""

from collections.abc import Iterator, Sequence

import numpy as np

from assessor.listening.grammar import Grammar
from assessor.listening.marking.rubric import Marking
from assessor.listening.results import Measures
from assessor.scoring.spec import Rule
from assessor.training.listening.verdict_fit import Example
from refit.marking_rows import WEAKEST, values_of
from refit.spoilt_pairs import CLEAR_BANDS

# For each measure, the simulated faults that it answers for, each clearly worse than the last, and their reasons.
_STEPS = {
    "wrong_notes": {
        "wrong 1": "wrong notes stand out",
        "wrong 2": "wrong notes are frequent",
        "wrong 3": "many of the notes are wrong",
    },
    "missed_notes": {"missed 1": "missing notes stand out", "missed 2": "many of the notes are missing"},
    "octave_rate": {"right hand high": "much of it is in the wrong octave"},
    "rhythm_faults": {
        "uneven 1": "wrong rhythms stand out",
        "uneven 2": "wrong rhythms are frequent",
        "uneven 3": "much of the rhythm is astray",
    },
    "breaks": {
        "hesitations 1": "breaks in the flow stand out",
        "hesitations 2": "the flow is often broken",
        "hesitations 3": "it hardly gets going",
    },
    "trouble_rate": {
        "hesitations 1": "stumbles stand out",
        "hesitations 2": "stumbles are frequent",
        "hesitations 3": "it stumbles throughout",
    },
    "tempo_of_mark": {"too slow": "it is far under tempo"},  # with no tempo to go by, slowness is a guess
    "rushing": {"too fast": "it is far over tempo"},
    "broken_slurs": {"slurs detached": "many slurs are broken"},
    "pedal_blur": {"pedal held down": "the pedal blurs much of it"},
}
_THROUGHOUT = ("right hand high", "slurs detached", "pedal held down")  # half as much of these is enough
_CAUGHT = 0.9  # the share of a fault's cases that its rule caps


def banded(grammar: Grammar, professionals: Sequence[Measures]) -> Marking:
    """The top band holds nearly all professionals, and each below it is as wide as a clear fault."""
    marker, spec = grammar.marker(with_score=True), grammar.marking.spec
    top = np.quantile([mark.total for take in professionals if (mark := marker.award(take))], WEAKEST)
    lowest, *names = spec.bands
    starts = int(top) - round(CLEAR_BANDS * spec.same_within) * np.arange(len(names))[::-1]
    return grammar.marking.changed(bands={lowest: 0} | dict(zip(names, starts.tolist(), strict=True)))


def capped(marking: Marking, known: Sequence[Example], professionals: Sequence[Measures]) -> Marking:
    """A sum lets strengths hide a gross fault, so each clear step of one also costs a band.

    There is no rule that would cap a professional. The harshest come first, so that a take is given one reason.
    """

    def rules() -> Iterator[Rule]:
        for name, steps in _STEPS.items():
            for (fault, because), band in zip(steps.items(), bands[-2::-1], strict=False):
                cases = [one for one in known if one.group == fault and one.with_score]
                if not (spoilt := values_of(name, (one.new for one in cases))):
                    continue
                way = 1 if np.median(spoilt) > np.median(values_of(name, (one.old for one in cases))) else -1
                limit = way * np.quantile(way * np.array(spoilt), 1 - _CAUGHT) / (1 + (fault in _THROUGHOUT))
                if all(way * (limit - value) > 0 for value in values_of(name, professionals)):
                    bound = {"above" if way > 0 else "below": float(f"{limit:.2g}")}
                    yield Rule.model_validate({"when": name, **bound, "at_most": band, "because": because})

    bands = list(marking.spec.bands)
    return marking.changed(rules=sorted(rules(), key=lambda rule: bands.index(rule.level)))
