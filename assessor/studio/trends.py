"""One piece over time: each take against the one before, the trend, and the passages that stay in trouble."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import fields
from functools import cache, partial
from typing import NamedTuple

import numpy as np

from assessor.errors import InputError
from assessor.listening.compare.progress import progress
from assessor.listening.grammar import Grammar
from assessor.listening.results import Progress, TroublePassage
from assessor.listening.review import review
from assessor.music.alignment import align
from assessor.music.performance import Performance
from assessor.studio.dates import Dated
from assessor.studio.term import PieceHistory, StubbornPassage, Take

_TRIES = 4  # earlier takes that are tried when a take shares no music with the one before it
_SLACK_SECONDS = 0.5


class Recording(NamedTuple):
    name: str
    dated: Dated
    piece: Performance


def follow(
    name: str,
    recordings: Sequence[Recording],
    *,
    grammar: Grammar,
    score: Performance | None,
    on_take: Callable[[], None],
) -> PieceHistory:
    """The history of one piece, from its recordings in order of time."""

    judged = cache(partial(progress, grammar=grammar, score=score))

    def compare(earlier: Sequence[Take], piece: Performance) -> tuple[Take, Progress] | None:
        for old in earlier[:_TRIES]:
            # Takes of one piece may be too short to judge, or hold different parts or hands of it.
            with suppress(InputError):
                step = judged(old.review.take, piece)
                if not step.too_short:
                    return old, step
        return None

    takes: list[Take] = []
    for file, dated, piece in recordings:
        if found := compare(takes[::-1], piece):
            old, step = found
            takes.append(Take(file, dated, step.new, step, old.name, old.level + step.change))
        else:
            takes.append(Take(file, dated, review(piece, grammar=grammar, score=score), None, None, 0.0))
        on_take()
    end = max((index for index, take in enumerate(takes) if take.progress), default=0)
    latest = takes[end]
    found = compare(takes[:end], latest.review.take) or compare(takes[:end][::-1], latest.review.take)
    if found is None:
        return PieceHistory(name, score, tuple(takes), latest)
    earliest, overall = found
    return PieceHistory(name, score, tuple(takes), latest, earliest, overall, _stubborn(takes[: end + 1]))


def _stubborn(takes: Sequence[Take]) -> tuple[StubbornPassage, ...]:
    """The latest take's trouble spots that were also trouble in at least half of the takes that reach them."""
    latest = takes[-1]
    spots = latest.review.trouble
    if not spots:
        return ()
    onsets = latest.review.take.notes["onset_seconds"]
    spot_notes = [_within(onsets, [spot]) for spot in spots]
    played: list[list[Take]] = [[] for _ in spots]
    troubled: list[list[Take]] = [[] for _ in spots]
    for take in takes[:-1]:
        pairs = align(latest.review.take, take.review.take).pairs
        was_trouble = _within(take.review.take.notes["onset_seconds"], take.review.trouble)
        for index, inside in enumerate(spot_notes):
            there = pairs[inside[pairs[:, 0]], 1]
            played[index] += [take] * bool(len(there))
            troubled[index] += [take] * bool(was_trouble[there].any())
    found = [
        StubbornPassage(
            **{field.name: getattr(spot, field.name) for field in fields(spot)},
            troubled_takes=len(bad) + 1,
            played_takes=len(every) + 1,
            since=bad[0].date,
        )
        for spot, every, bad in zip(spots, played, troubled, strict=True)
        if bad and 2 * (len(bad) + 1) >= len(every) + 1
    ]
    distinct: dict[object, StubbornPassage] = {}  # Bars that are played twice in the take are one passage.
    for one in sorted(found, key=lambda one: (-one.troubled_takes, -one.severity)):
        distinct.setdefault((one.first_bar, one.last_bar) if one.first_bar else one.start, one)
    return tuple(distinct.values())


def _within(onsets: np.ndarray, spots: Sequence[TroublePassage]) -> np.ndarray:
    inside = np.zeros(len(onsets), bool)
    for spot in spots:
        inside |= (onsets >= spot.start - _SLACK_SECONDS) & (onsets <= spot.end + _SLACK_SECONDS)
    return inside
