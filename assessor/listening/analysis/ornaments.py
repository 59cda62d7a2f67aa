"""Trills, turns, mordents and grace notes, by the shapes that a grammar lists."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from itertools import cycle
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from assessor.listening.results import Evaluation, Metric
from assessor.listening.settings import OrnamentRule, Ornaments
from assessor.music.windows import running_median

if TYPE_CHECKING:
    from assessor.listening.analysis.hearing import Hearing
    from assessor.listening.grammar import Grammar

METRICS = {"ornament_rate": Metric("Ornaments, by complexity", "per 100 notes", 100, 1)}

_LOOK_AHEAD = 8  # notes of the other hand that may come between two notes of an ornament


class Figure(NamedTuple):
    name: str
    notes: tuple[int, ...]
    complexity: float
    main_note: int  # the held note that it decorates, or else its own first note


def evaluate(hearing: Hearing, grammar: Grammar) -> Evaluation:
    """`ornament_rate` is the ornaments' summed complexity for each note played."""
    findings = tuple(
        replace(
            hearing.at_notes("ornament", figure.notes, detail=figure.name, strength=figure.complexity),
            start=float(hearing.take.notes["onset_seconds"][figure.main_note]),
        )
        for figure in hearing.ornaments
    )
    rate = sum(figure.complexity for figure in hearing.ornaments) / len(hearing.notes)
    return Evaluation({"ornament_rate": rate}, findings)


def find_ornaments(notes: np.ndarray, settings: Ornaments) -> list[Figure]:
    """Rules are tried in the grammar's order, and a note belongs to one ornament at most."""
    onset = notes["onset_seconds"]
    taken = np.zeros(len(notes), bool)
    following = _following(notes, settings)
    wait = np.where(following >= 0, onset[following] - onset, np.inf)
    steps = np.sign(notes["pitch"][following] - notes["pitch"])
    pace = _pace(notes, settings)
    leading = np.arange(len(notes))
    held = np.flatnonzero(wait <= settings.held_seconds)
    leading[following[held]] = held
    figures = []
    for name, rule in settings.rules.items():
        moves = np.where(wait <= rule.slowest_seconds, steps, 0)
        for rows in _matches(rule, moves, following, notes["pitch"], taken):
            each = (onset[rows[-1]] - onset[rows[0]]) / (len(rows) - 1)
            if each * rule.quicker_by <= pace[rows[0]]:
                taken[rows] = True
                lead = int(leading[rows[0]])
                decorates = len(rows) > 2 and notes["pitch"][lead] == notes["pitch"][rows[1]]
                main_note = lead if decorates else rows[0]
                figures.append(Figure(name, tuple(rows), rule.complexity * len(rows), main_note))
    return sorted(figures, key=lambda figure: figure.notes)


def _following(notes: np.ndarray, settings: Ornaments) -> np.ndarray:
    """The next note a step away from each note, struck as that one is let go, or -1."""
    onset, pitch = notes["onset_seconds"], notes["pitch"]
    following = np.full(len(notes), -1)
    for ahead in range(min(_LOOK_AHEAD, len(notes) - 1), 0, -1):
        size, wait = abs(pitch[ahead:] - pitch[:-ahead]), onset[ahead:] - onset[:-ahead]
        let_go = notes["duration_seconds"][:-ahead] <= wait + settings.overlap_seconds
        rows = np.flatnonzero(
            (size > 0) & (size <= settings.widest_step) & (wait >= settings.fastest_seconds) & let_go
        )
        following[rows] = rows + ahead
    return following


def _pace(notes: np.ndarray, settings: Ornaments) -> np.ndarray:
    """The usual time from one note to the next in the music around each note."""
    steps = np.diff(notes["onset_seconds"])
    rows = np.flatnonzero(steps > settings.chord_seconds)
    if not len(rows):
        return np.zeros(len(notes))
    return np.interp(np.arange(len(notes)), rows, running_median(steps[rows], settings.context_notes))


def _matches(
    rule: OrnamentRule, moves: np.ndarray, following: np.ndarray, pitch: np.ndarray, taken: np.ndarray
) -> Iterator[list[int]]:
    """The notes of each figure with one of a rule's shapes, left to right, skipping those taken meanwhile."""
    shapes = rule.directions
    shape_at = np.full(len(moves), -1)
    for index, shape in reversed(list(enumerate(shapes))):
        rows, fits = np.arange(len(moves)), np.ones(len(moves), bool)
        for direction in shape:
            fits &= moves[rows] == direction
            rows = following[rows]
        shape_at[fits] = index
    seen = np.zeros(len(moves), bool)
    for first in np.flatnonzero(shape_at >= 0).tolist():
        if taken[first] or seen[first]:
            continue
        figure, shape = [first], shapes[shape_at[first]]
        for direction in cycle(shape) if rule.repeats else shape:
            ahead = int(following[figure[-1]])
            wanders = len(figure) > len(shape) and pitch[ahead] != pitch[figure[-len(shape)]]
            if moves[figure[-1]] != direction or taken[ahead] or wanders:
                break
            figure.append(ahead)
        if len(figure) >= max(rule.fewest_notes, len(shape) + 1):
            seen[figure[:-1]] = rule.repeats
            yield figure
