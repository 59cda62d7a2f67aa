"""A run through much of a piece, against practice that never got so far.

On the few bars that they share, the best of many tries may well be the cleaner. It is not the better playing.
"""

from dataclasses import replace

import numpy as np

from assessor.listening.compare.reasons import certainty
from assessor.listening.compare.verdict import Judgement, chances, verdict_of
from assessor.listening.declarations import Merit, Metric
from assessor.listening.facts import VERDICTS, Reason
from assessor.listening.grammar import Grammar
from assessor.listening.practice.run_through import is_picked
from assessor.listening.results import Progress
from assessor.music.assumptions import Assumption

_WHY = (
    "The practice never got as far as the other take. Its mark is that of its best short run, "
    "so the longer take is given credit that the marks do not show."
)
IN_ONE_GO = Metric(
    "in_one_go",
    "Played in one go",
    "notes",
    merit=Merit("Far more is played in one go", "Far less is played in one go"),
)


def crediting_further(judged: Progress, grammar: Grammar) -> Progress:
    """The take that goes far further, and not much more slowly, gains on the practice and cannot lose to it."""
    limits, verdicts = grammar.practice.recordings, grammar.verdict
    old, new = len(judged.old.take.notes), len(judged.new.take.notes)
    way, shorter = (1, judged.old) if new > old else (-1, judged.new)
    if (
        not is_picked(shorter.take)
        or max(old, new) < limits.further * min(old, new)
        or (judged.tempo_ratio or 1) ** way < limits.further_speed
    ):
        return judged
    credit = way * max(limits.further_credit * verdicts.same_within, -way * judged.change)
    change, points = judged.change + credit, judged.points | {IN_ONE_GO.name: credit}
    verdict = verdict_of(change, verdicts.same_within)
    noise = verdicts.judging(with_score=shorter.score is not None).noise
    confidence = float(chances(np.array(change), verdicts.same_within, noise)[VERDICTS.index(verdict)])
    others = (one for one in judged.grounds if one.code != "unchanged")
    return replace(
        judged,
        verdict=verdict,
        change=change,
        confidence=confidence,
        certainty=certainty(Judgement(verdict, change, confidence, points), verdicts),
        grounds=(Reason("value", IN_ONE_GO, old, new, credit), *others),
        points=points,
        assumptions=(Assumption("goes_further", _WHY), *judged.assumptions),
    )
