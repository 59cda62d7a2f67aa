"""Pairs of takes whose verdict is known without a judge. The faults and the plain performances are simulated."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

import numpy as np

from assessor.listening.compare.pairing import pair_up
from assessor.listening.grammar import Grammar
from assessor.listening.review import HeardTake
from assessor.music.performance import Performance
from assessor.music.reading import read
from assessor.training.listening.pairs import SAME_RATING, Measurer
from assessor.training.listening.simulation import CLEAR_FAULTS, Faults, add_faults, perform
from assessor.training.listening.verdict_fit import Example
from refit.advice_cases import PLANTS
from refit.recordings import Research, played_tempo

CLEAR_BANDS = 2  # what a clear fault costs, in times the change that makes a verdict
CLEAR, SLIGHT = CLEAR_BANDS * SAME_RATING, SAME_RATING / CLEAR_BANDS  # in rating points
_CLEAR_HABITS = {
    *("key signature", "right hand high", "left hand low", "slurs detached", "too slow", "too fast"),
    *("wrong notes", "stops", "restarts", "uneven", "pedal held down", "all detached"),
}
# Each step is clearly worse than the one before.
_LADDERS = {
    "wrong": [Faults(wrong=share) for share in (0.03, 0.09, 0.27)],
    "missed": [Faults(missed=share) for share in (0.1, 0.3)],
    "hesitations": [Faults(hesitations=share) for share in (0.025, 0.075, 0.225)],
    "uneven": [Faults(uneven=spread) for spread in (0.15, 0.3, 0.6)],
    **{name: [CLEAR_FAULTS[name]] for name in ("extra notes", "stops", "restarts")},
}
# No teacher would call these a change.
_TRIFLES = {
    "a slip": Faults(wrong=0.002, missed=0.002),
    "a little slower": Faults(speed=0.85),
    "a little faster": Faults(speed=1.1),
}
_GHOSTS, _LOST = 0.015, 0.01  # the shares of notes that a poor transcription adds, and loses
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
    alike = [pair._replace(group="repeated") for pair in data.repeated_takes(test=False)[::25]]
    alike += [pair._replace(group="professionals") for pair in data.professionals(test=False)[::2]]
    first_tries = [
        pair._replace(old=pair.new, new=pair.old, gap=-CLEAR) for pair in data.learners(test=False)
    ]
    measurer = Measurer(grammar)
    return [
        *spoilt,
        *(one for way in _BOTH_WAYS for one in measurer.examples(alike, with_score=way)),
        *(
            _alone(pair.group, HeardTake(pair.old, grammar), HeardTake(pair.new, grammar), 0)
            for pair in alike
        ),
        *measurer.examples(first_tries, with_score=True),
    ]


def _spoilt(
    take: Performance, score: Performance, grammar: Grammar, rng: np.random.Generator
) -> Iterator[Example]:
    """The take is asked for at its own tempo."""
    tempo = played_tempo(take, score)
    score, good = read(score.file, tempo=tempo), HeardTake(take, grammar, tempo)

    def pairs(
        name: str, old: HeardTake, new: HeardTake, cost: float, by_ear: bool = True
    ) -> Iterator[Example]:
        for way in _BOTH_WAYS[: 1 + by_ear]:
            before, after = pair_up(old, new, score if way else None)
            yield Example(before.measures, after.measures, -(cost > 0), name, -cost, way)
        if by_ear and "missed" not in name:  # in a take by itself, no note can be missed
            yield _alone(name, old, new, cost)

    def heard(changed: Performance) -> HeardTake:
        return HeardTake(changed, grammar, tempo)

    alignment = good.review(score).alignment
    assert alignment
    for name, habit in PLANTS.items():
        if planted := habit.plant(alignment):
            yield from pairs(
                name, good, heard(planted), CLEAR if name in _CLEAR_HABITS else SLIGHT, habit.by_ear
            )
    for name, ladder in _LADDERS.items():
        takes = [heard(add_faults(take, faults, rng)[0]) for faults in ladder]
        for step, (old, new) in enumerate(pairwise([good, *takes]), 1):
            yield from pairs(f"{name} {step}", old, new, CLEAR)
    for name, faults in _TRIFLES.items():
        yield from pairs(name, good, heard(add_faults(take, faults, rng)[0]), 0)
    yield from pairs("transcribed", good, heard(_transcribed(take, rng)), 0)


def _alone(name: str, old: HeardTake, new: HeardTake, cost: float) -> Example:
    """Two takes as `mark` hears them with no score: each by itself."""
    return Example(
        old.review(None).metrics, new.review(None).metrics, -(cost > 0), f"{name}, alone", -cost, False
    )


def _transcribed(take: Performance, rng: np.random.Generator) -> Performance:
    """The take as a poor transcription has it: with overtones for notes, soft notes lost, and vaguer touch."""
    notes = take.notes.copy()
    notes["velocity"] = (notes["velocity"] + rng.normal(0, 4, len(notes))).clip(1, 127)
    notes["duration_seconds"] *= rng.lognormal(0, 0.2, len(notes))
    ghosts = notes[rng.random(len(notes)) < _GHOSTS]
    ghosts["pitch"] = (ghosts["pitch"] + rng.choice([12, 12, 19], len(ghosts))).clip(max=127)
    ghosts["velocity"] = (0.7 * ghosts["velocity"]).clip(min=1)
    lost = (notes["velocity"] < np.median(notes["velocity"])) & (rng.random(len(notes)) < 2 * _LOST)
    notes = np.concatenate([notes[~lost], ghosts])
    return replace(take, notes=notes[np.lexsort((notes["pitch"], notes["onset_seconds"]))])
