"""Recordings of practice, taken apart from end to end."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from pathlib import Path

import numpy as np

from assessor.listening.grammar import Grammar
from assessor.listening.practice.advice import advise, strengths
from assessor.listening.practice.attempts import bar_labels, printed_bars
from assessor.listening.practice.groups import Stretch, attempts_by_ear
from assessor.listening.practice.passages import by_bar, passages_of, stretches
from assessor.listening.practice.pieces import Shelved, find_attempts
from assessor.listening.practice.repeats import find_repeats
from assessor.listening.practice.results import Attempt, Practice, PractisedPiece, Recording, RunThrough
from assessor.listening.practice.run_through import playing_seconds
from assessor.listening.practice.runs import best_of, runs_by_ear, runs_by_score
from assessor.listening.practice.wording import lasting
from assessor.listening.practice_settings import PracticeSettings
from assessor.music.alignment.events import chord_keys
from assessor.music.assumptions import Assumption
from assessor.music.performance import Performance


def take_apart(takes: Iterable[Performance], scores: Sequence[Shelved], grammar: Grammar) -> Practice:
    """The takes are one stretch of practice, in the order given. Any of the scores may be played, or none."""
    settings = grammar.practice
    recordings, assumed = [], list[Assumption]()
    attempts: list[Attempt] = []
    others: list[Stretch] = []
    runs: list[RunThrough] = []
    for take, found in (find_attempts(take, scores, grammar) for take in takes):
        attempts += found
        others += _other_music(take, found, settings)
        if not found:
            chords = chord_keys(take)
            runs += runs_by_ear(take, chords, find_repeats(chords, settings), settings)
        start, end = take.notes["onset_seconds"][[0, -1]].tolist()
        recordings.append(Recording(take.file, start, end, playing_seconds(take, grammar)))
        assumed += [one for one in take.assumptions if one.code != "hands_inferred" and one.option is None]
    order = {one.file: at for at, one in enumerate(recordings)}
    attempts += attempts_by_ear(others, settings)
    attempts.sort(key=lambda one: (order[one.file], one.start))
    runs += runs_by_score(attempts, settings.runs)
    score_of = {score.file: score.read for score in scores}
    pieces = [
        _piece(
            score_of[file]() if file else None,
            [one for one in attempts if one.score == file],
            [run for run in runs if run.score == file],
            grammar,
        )
        for file in dict.fromkeys(one.score for one in attempts)
    ]
    names = Counter(piece.name for piece in pieces)
    pieces = [
        replace(one, name=Path(one.score.file).name) if one.score and names[one.name] > 1 else one
        for one in pieces
    ]
    pieces.sort(key=lambda piece: (piece.score is None, -piece.seconds))
    return Practice(
        recordings=tuple(recordings),
        attempts=tuple(attempts),
        pieces=tuple(pieces),
        advice=advise(pieces, settings.habits),
        strengths=strengths(pieces, settings.habits),
        assumptions=(*_assumptions(pieces, scores), *assumed),
    )


def _other_music(
    take: Performance, found: Sequence[Attempt], settings: PracticeSettings
) -> Iterator[Stretch]:
    """The stretches between attempts that are more than a fumble."""
    chord, onsets = chord_keys(take).of_note, take.notes["onset_seconds"]
    edges = [0, *(end for one in found for end in (one.notes.start, one.notes.stop)), len(take.notes)]
    for first, stop in list(pairwise(edges))[::2]:
        if not found or (
            stop > first
            and chord[stop - 1] - chord[first] >= settings.repeats.group_chords
            and onsets[stop - 1] - onsets[first] >= settings.pieces.fumble_seconds
        ):
            yield take, range(first, stop)


def _piece(
    score: Performance | None, attempts: list[Attempt], runs: list[RunThrough], grammar: Grammar
) -> PractisedPiece:
    labels = bar_labels(score) if score else {}
    passages = passages_of(attempts, labels, grammar.practice)
    written = np.unique(printed_bars(score)) if score else np.arange(len(passages))
    played = np.isin(written, np.flatnonzero(by_bar(attempts)["written"]))
    for before, after in pairwise(attempts):
        fumbled = before.file == after.file and after.notes.start > before.notes.stop
        if fumbled and after.bars.start - before.bars.stop <= grammar.practice.runs.back_bars:
            played[slice(*np.searchsorted(written, [before.bars.stop, after.bars.start]))] = True
    return PractisedPiece(
        score=score,
        name=(score.title or Path(score.file).stem) if score else "music with no score",
        bars=range(written[0], written[-1] + 1),
        labels=labels,
        attempts=tuple(attempts),
        passages=tuple(passages),
        best=best_of(runs, grammar.practice.runs),
        untouched=tuple(range(written[run[0]], written[run[-1]] + 1) for run in stretches(~played) if labels),
    )


def _assumptions(pieces: Sequence[PractisedPiece], scores: Sequence[Shelved]) -> Iterator[Assumption]:
    if not scores:
        yield Assumption(
            "no_score",
            "Without a score, attempts that share their music share a letter, and notes are not checked.",
        )
    elif not any(piece.score for piece in pieces):
        which = Path(scores[0].file).name if len(scores) == 1 else f"any of the {len(scores)} scores"
        yield Assumption("not_in_score", f"Nothing that was played follows {which}, so it is grouped by ear.")
    elif pieces[-1].score is None:
        yield Assumption(
            "other_music",
            f"Not placed in a score, and lettered by ear: {lasting(pieces[-1].seconds)}.",
        )
    for piece in pieces:
        if any("/" in label for label in piece.labels.values()):
            yield Assumption(
                "bars_afresh",
                f"The bar numbers of {piece.name} start afresh, so 3/5 is bar 5 of the third part.",
            )
