"""The few settings that decide which places are trouble spots without a score, fitted to marked mistakes."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import product
from typing import Any, NamedTuple

import numpy as np

from assessor.listening.analysis.hearing import Hearing
from assessor.listening.evaluators.by_ear import continuity, pitch, rhythm
from assessor.listening.evaluators.evaluator import Context, run
from assessor.listening.grammar import Grammar
from assessor.listening.trouble import error_groups, find_trouble
from refit.recordings import Research

Span = tuple[float, float]

TOLERANCE_SECONDS = 2.0
LONGEST_SECONDS = 10.0  # a longer spot locates nothing
MOST_FALSE_ALARMS = 1.0  # spots in two minutes of professionals' playing


class Choice(NamedTuple):
    local_gaps: int
    tolerance: float
    least_seconds: float
    plain_seconds: float
    slip: float
    gap_seconds: float
    longest_seconds: float

    def rhythm(self) -> dict[str, Any]:
        seconds = [self.least_seconds, self.plain_seconds]
        return {"local_gaps": self.local_gaps, "tolerance": self.tolerance, "error_seconds": seconds}

    def grouping(self) -> dict[str, Any]:
        return {"gap_seconds": self.gap_seconds, "longest_seconds": self.longest_seconds}


_RHYTHMS = list(product((6, 10, 20), (0.12, 0.09), (0.09, 0.05), (0.16, 0.12, 0.1)))
_GROUPINGS = list(product((1.1, 0.8, 0.55), (1.5, 2.5, 3.5), (6.0, 8.0)))

Counts = dict[str, np.ndarray]
"""By piece: the marked mistakes that were found, the spots, and the marked mistakes."""


def marked_mistakes(data: Research) -> dict[str, list[Span]]:
    marked = defaultdict(list)
    for row in data.rows("expert_novice", "mistakes.csv"):
        marked[row["file"]].append((float(row["start_s"]), float(row["end_s"])))
    return marked


def tally(spots: Sequence[Span], marked: Sequence[Span]) -> np.ndarray:
    """A spot finds one marked mistake at most."""
    left = [(start, end) for start, end in spots if end - start < LONGEST_SECONDS]
    count = len(left)
    for start, end in marked:
        near = [
            one for one in left if one[0] < end + TOLERANCE_SECONDS and one[1] > start - TOLERANCE_SECONDS
        ]
        if near:
            left.remove(near[0])
    return np.array([count - len(left), len(spots), len(marked)])


def f_measure(counts: np.ndarray) -> float:
    return float(2 * counts[0] / counts[1:].sum())


def trials(data: Research, grammar: Grammar) -> dict[Choice, Counts]:
    """The counts under every choice that leaves the development half of the professionals in peace."""
    marked, found = marked_mistakes(data), {}
    rows = [("expert_novice", row) for row in data.rows("expert_novice")]
    rows += [("vienna4x22", row) for row in data.half("vienna4x22", test=False)]
    takes = [data.piece(source, row["file"]) for source, row in rows]
    slips = [pitch.evaluate(Context(Hearing(take, grammar))).findings for take in takes]
    for timing in _RHYTHMS:
        update = Choice(*timing, *_GROUPINGS[0]).rhythm()
        trial = grammar.model_copy(update={"rhythm": grammar.rhythm.model_copy(update=update)})
        heard = [
            [*own, *run((continuity.EVALUATOR, rhythm.EVALUATOR), Context(Hearing(take, trial))).findings]
            for take, own in zip(takes, slips, strict=True)
        ]
        for choice in (Choice(*timing, *grouping) for grouping in _GROUPINGS):
            weights = grammar.trouble.weights | {"slip": choice.slip}
            settings = grammar.trouble.model_copy(update=choice.grouping() | {"weights": weights})
            counts: Counts = defaultdict(lambda: np.zeros(3, int))
            alarms, seconds = 0, 0.0
            for (source, row), take, findings in zip(rows, takes, heard, strict=True):
                spots = [
                    (one.start, one.end) for one in find_trouble(error_groups(findings, settings), settings)
                ]
                if source == "expert_novice":
                    counts[row["piece"]] += tally(spots, marked[row["file"]])
                else:
                    alarms, seconds = alarms + len(spots), seconds + np.ptp(take.notes["onset_seconds"])
            if 120 * alarms / seconds <= MOST_FALSE_ALARMS:
                found[choice] = counts
    return found


def best(tried: dict[Choice, Counts], *, without: str = "") -> Choice:
    return max(
        tried,
        key=lambda one: f_measure(np.sum([own for piece, own in tried[one].items() if piece != without], 0)),
    )


def held_out(tried: dict[Choice, Counts]) -> Counts:
    """Each piece's counts under the choice that is best for the others."""
    return {piece: tried[best(tried, without=piece)][piece] for piece in next(iter(tried.values()))}
