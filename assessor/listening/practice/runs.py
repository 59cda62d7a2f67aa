"""Run-throughs, and the best of them."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import log2

import numpy as np

from assessor.listening.facts import Hands
from assessor.listening.practice.repeats import Repeats
from assessor.listening.practice.results import Attempt, RunThrough, accuracy
from assessor.listening.practice_settings import PracticeSettings, RunSettings
from assessor.music.alignment.events import ChordKeys
from assessor.music.notes import LEFT
from assessor.music.performance import Performance


def runs_by_score(
    attempts: Sequence[Attempt], settings: RunSettings, set_bars: Sequence[int] | None = None
) -> list[RunThrough]:
    """Every attempt at a score is in one, if only by itself. With `set_bars`, only those are measured."""
    chains: list[list[Attempt]] = []
    reached = tries = 0
    for attempt in attempts:
        if chains and _carries_on(chains[-1][-1], attempt, reached, settings) and tries < settings.tries:
            chains[-1].append(attempt)
            tries = 0 if attempt.bars[-1] > reached + 1 else tries + 1
            reached = max(reached, attempt.bars[-1])
        else:
            chains.append([attempt])
            reached, tries = attempt.bars[-1], 0
    return [_joined(part, set_bars) for chain in chains if chain[0].score for part in _without_tail(chain)]


def _carries_on(before: Attempt, after: Attempt, reached: int, settings: RunSettings) -> bool:
    """Whether an attempt picks up about where the last left off, which a written repeat may have put back."""
    near = min(abs(after.bars.start - bar) for bar in (reached, before.left_off)) <= settings.back_bars
    soon = after.start - before.end <= settings.wait_seconds
    return near and soon and (before.file, before.score) == (after.file, after.score)


def _without_tail(chain: list[Attempt]) -> Iterator[list[Attempt]]:
    """Going over the last bars again is no part of the run."""
    last = max(range(len(chain)), key=lambda at: chain[at].bars[-1])
    yield chain[: last + 1]
    yield from ([attempt] for attempt in chain[last + 1 :])


def _joined(chain: Sequence[Attempt], set_bars: Sequence[int] | None) -> RunThrough:
    first, last = min(chain, key=lambda one: one.bars.start), chain[-1]
    longest = max(chain, key=lambda one: len(one.notes))
    tallies, bars = (
        np.concatenate([one.tallies for one in chain]),
        np.concatenate([one.bars for one in chain]),
    )
    if set_bars is not None:
        tallies[~np.isin(bars, set_bars)] = 0
    covered = np.zeros(len(range(first.bars.start, last.bars.stop)))
    np.maximum.at(covered, bars - first.bars.start, tallies["written"])
    return RunThrough(
        start=chain[0].start,
        end=last.end,
        first_bar=first.first_bar,
        last_bar=last.last_bar,
        file=last.file,
        score=last.score,
        hands=longest.hands,
        tempo=longest.tempo,
        accuracy=accuracy(tallies),
        stops=int(tallies["stops"].sum()) + len(chain) - 1,
        restarts=sum(after.bars.start <= before.left_off for before, after in pairwise(chain)),
        notes=range(chain[0].notes.start, last.notes.stop),
        extent=float(covered.sum()),
    )


def runs_by_ear(
    take: Performance, chords: ChordKeys, repeats: Repeats, settings: PracticeSettings
) -> list[RunThrough]:
    """The stretches between restarts, drills and long waits."""
    waits = np.flatnonzero(np.diff(chords.seconds) > settings.runs.wait_seconds) + 1
    edges = np.unique(
        np.concatenate([[0, len(chords.seconds)], repeats.restarts(), repeats.drills(), waits])
    ).tolist()
    sizes, runs = chords.keys.sum(axis=1), []
    for first, stop in pairwise(edges):
        if stop - first >= settings.attempts.fewest_chords:
            rows = chords.notes_of(first, stop)
            run = RunThrough(
                start=float(chords.seconds[first]),
                end=float(chords.seconds[stop - 1]),
                first_bar=None,
                last_bar=None,
                file=take.file,
                score=None,
                hands=hands_by_ear(take, rows, settings),
                tempo=None,
                accuracy=None,
                stops=int(repeats.stopped[first + 1 : stop].sum()),
                restarts=0,
                notes=rows,
                extent=float(sizes[np.unique(repeats.origin[first:stop])].sum()),
            )
            runs.append(run)
    return runs


def hands_by_ear(take: Performance, rows: range, settings: PracticeSettings) -> Hands:
    left = float((take.notes["hand"][rows.start : rows.stop] == LEFT).mean())
    if min(left, 1 - left) > settings.attempts.resting_hand * max(left, 1 - left):
        return "both"
    return "left" if left > 1 - left else "right"


def best_of(runs: Sequence[RunThrough], settings: RunSettings) -> RunThrough | None:
    """The cleanest and most fluent of those that hold about as much of the music as any."""

    def merit(run: RunThrough) -> float:
        pace = run.tempo or len(run.notes) / max(run.end - run.start, 1)
        broken = (settings.stop_notes * run.stops + settings.restart_notes * run.restarts) / len(run.notes)
        return (run.accuracy or 0) - broken + settings.half_speed * log2(pace)

    widest = max((run.extent for run in runs), default=0)
    return max((run for run in runs if run.extent >= settings.nearly_all * widest), key=merit, default=None)
