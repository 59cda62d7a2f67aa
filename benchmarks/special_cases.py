"""The verdict's two special cases, on and off: python -m benchmarks.special_cases ../shared/data

A single phrase is judged whole, by `phrase_errors`. A run through a piece gains on practice that never got so far.
Neither is tried here on a player or a piece that it was set on.
"""

import argparse
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

import numpy as np

from assessor.listening.grammar import Grammar, load_grammar
from assessor.listening.practice.run_through import run_through
from assessor.music.performance import Performance
from assessor.training.listening.simulation import Faults, add_faults, go_back, perform
from benchmarks.lessons import shares, verdict
from refit.recordings import Research

_SLIPS = Faults(wrong=0.02, hesitations=0.01)
_TRIES = 8
_NOTES = range(300, 900)


def phrases(data: Research, grammar: Grammar) -> None:
    """Novices' last tries should be better than their first. Off, a phrase is judged as any piece is."""
    shortest = grammar.shortest.model_copy(update={"notes": grammar.shortest.cases, "recognised": 0})
    for said, one in (("on", grammar), ("off", grammar.model_copy(update={"shortest": shortest}))):
        verdicts = (verdict(pair.old, pair.new, one, pair.score) for pair in data.learners(test=True))
        print(f"single phrases, {said}: {shares(verdicts)}")


def drills(data: Research, grammar: Grammar) -> Iterator[tuple[Performance, Performance, Performance]]:
    """Simulated: the best of some tries at the first quarter of a piece, a run through it all, and its score."""
    rng = np.random.default_rng(0)
    for score in (score for score in data.easy_scores() if len(score.notes) in _NOTES):
        whole = perform(score, rng)
        practice = replace(whole, notes=whole.notes[: len(whole.notes) // 4 + 1])
        size = len(practice.notes) - 1
        for done in range(_TRIES - 1):
            practice = go_back(practice, done * size, (done + 1) * size, pause_seconds=3)
        practice, run = (add_faults(take, _SLIPS, rng)[0] for take in (practice, whole))
        yield run_through(practice, score, grammar), run, score


def further(data: Research, grammar: Grammar) -> None:
    """The run has slips as often as the practice has, and four times the music, so it should be better."""
    never = grammar.practice.recordings.model_copy(update={"further": np.inf})
    off = grammar.model_copy(update={"practice": grammar.practice.model_copy(update={"recordings": never})})
    cases = list(drills(data, grammar))
    for said, one in (("on", grammar), ("off", off)):
        print(
            f"simulated practice, {said}: {shares(verdict(old, new, one, score) for old, new, score in cases)}"
        )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    research = Research(parser.parse_args().data)
    phrases(research, load_grammar())
    further(research, load_grammar())
