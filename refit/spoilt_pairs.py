"""Pairs of takes whose verdict is known without a judge. The faults and the plain performances are simulated."""

from collections.abc import Iterator
from itertools import pairwise

import numpy as np

from assessor.listening.compare.pairing import pair_up
from assessor.listening.grammar import Grammar
from assessor.listening.review import HeardTake
from assessor.music.performance import Performance
from assessor.music.reading import read
from assessor.training.listening.pairs import Measurer
from assessor.training.listening.simulation import CLEAR_FAULTS, Faults, add_faults, perform
from assessor.training.listening.verdict_fit import Example
from refit.advice_cases import PLANTS
from refit.recordings import Research, played_tempo

# Habits that must lower the mark, but need not decide a verdict.
SLIGHT = PLANTS.keys() - {
    *("key signature", "right hand high", "left hand low", "slurs detached", "too slow", "too fast"),
    *("wrong notes", "stops", "restarts", "uneven"),
}

# Each step is clearly worse than the one before.
_LADDERS = {
    "wrong": [Faults(wrong=share) for share in (0.03, 0.09, 0.27)],
    "missed": [Faults(missed=share) for share in (0.1, 0.3)],
    "hesitations": [Faults(hesitations=share) for share in (0.025, 0.075, 0.225)],
    "uneven": [Faults(uneven=spread) for spread in (0.15, 0.3, 0.6)],
    **{name: [CLEAR_FAULTS[name]] for name in ("extra notes", "stops", "restarts")},
}
_GOOD_TAKES = 7  # by professionals, and as many plain performances of easy pieces
_EASY_NOTES = range(150, 500)
_BOTH_WAYS = (True, False)


def known_pairs(data: Research, grammar: Grammar) -> list[Example]:
    """The new take is never the better. Pairs are grouped by kind, and use no rated take and no test half."""
    rng = np.random.default_rng(0)
    rows = data.half("vienna4x22", test=False)
    played = [(data.piece("vienna4x22", row["file"]), data.piece("vienna4x22", row["score"])) for row in rows]
    easy = [(perform(score, rng), score) for score in data.easy_scores() if len(score.notes) in _EASY_NOTES]
    good = [takes[int(at)] for takes in (played, easy) for at in np.linspace(0, len(takes) - 1, _GOOD_TAKES)]
    spoilt = [one for take, score in good for one in _spoilt(take, score, grammar, rng)]
    alike = [pair._replace(group="repeated") for pair in data.repeated_takes(test=False)[::100]]
    alike += [pair._replace(group="professionals") for pair in data.professionals(test=False)[::2]]
    first_tries = [pair._replace(old=pair.new, new=pair.old, gap=-1) for pair in data.learners(test=False)]
    measurer = Measurer(grammar)
    return [
        *spoilt,
        *(one for way in _BOTH_WAYS for one in measurer.examples(alike, with_score=way)),
        *measurer.examples(first_tries, with_score=True),
    ]


def _spoilt(
    take: Performance, score: Performance, grammar: Grammar, rng: np.random.Generator
) -> Iterator[Example]:
    """The take is asked for at its own tempo."""
    tempo = played_tempo(take, score)
    score, good = read(score.file, tempo=tempo), HeardTake(take, grammar, tempo)

    def worse(name: str, old: HeardTake, new: HeardTake, ways: tuple[bool, ...]) -> Iterator[Example]:
        for way in ways:
            before, after = pair_up(old, new, score if way else None)
            yield Example(before.measures, after.measures, -1, name, -1, way)

    alignment = good.review(score).alignment
    assert alignment
    for name, habit in PLANTS.items():
        if planted := habit.plant(alignment):
            yield from worse(name, good, HeardTake(planted, grammar, tempo), _BOTH_WAYS[: 1 + habit.by_ear])
    for name, ladder in _LADDERS.items():
        takes = [HeardTake(add_faults(take, faults, rng)[0], grammar, tempo) for faults in ladder]
        for step, (old, new) in enumerate(pairwise([good, *takes]), 1):
            yield from worse(f"{name} {step}", old, new, _BOTH_WAYS)
