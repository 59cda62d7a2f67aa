"""Labelled performances, altered so that the right alignment is still known."""

from dataclasses import replace

import numpy as np

from benchmarks.aligned_sets import UNMATCHED, Case


def with_jumps(case: Case, seed: int) -> Case:
    """A simulated practice take: about every 20 s the player goes back 1 to 12 s or skips 2 to 12 s.

    It starts up to 10 s late and stops up to 10 s early. A quarter of the jumps have no pause.
    """
    random, notes = np.random.default_rng(seed), case.take.notes
    onsets = notes["onset_seconds"]
    cuts = np.flatnonzero(np.diff(onsets, prepend=-1) > 0.05)
    now, end, clock = onsets[0] + random.uniform(0, 10), onsets[-1] - random.uniform(0, 10), 0.0
    parts, rows = [], []
    while now < end - 3:
        until = min(now + random.uniform(5, 35), end)
        first, stop = cuts[np.searchsorted(onsets[cuts], [now, until]).clip(max=len(cuts) - 1)]
        if stop > first:
            part = notes[first:stop].copy()
            part["onset_seconds"] += clock - onsets[first]
            clock += onsets[stop] - onsets[first] + random.uniform(0.3, 3) * (random.random() > 0.25)
            parts.append(part)
            rows.append(np.arange(first, stop))
        back = until < end and random.random() < 0.65
        now = until - random.uniform(1, 12) if back else until + random.uniform(2, 12)
    take = replace(case.take, notes=np.concatenate(parts))
    return case._replace(take=take, truth=case.truth[np.concatenate(rows)])


def with_slips(case: Case, seed: int) -> Case:
    """A simulated learner: 8% wrong, 5% missed and 5% extra notes, uneven, with a stop every 20 chords."""
    random, notes = np.random.default_rng(seed), case.take.notes.copy()
    count, truth = len(notes), case.truth.copy()
    gaps = np.diff(notes["onset_seconds"], prepend=0)
    stops = (gaps > 0.05) * (random.random(count) < 1 / 20) * random.uniform(0.5, 3, count)
    notes["onset_seconds"] = np.cumsum(gaps * 1.5 * random.lognormal(0, 0.2, count) + stops)
    fate = random.random(count)
    slipped = notes.copy()
    slipped["pitch"] += random.choice([-2, -1, 1, 2], count).astype(np.int16)
    slipped["onset_seconds"] += random.normal(0, 0.02, count)
    kept, added = fate > 0.13, (fate < 0.08) | (fate > 0.95)
    notes = np.concatenate([notes[kept], slipped[added]])
    truth = np.concatenate([truth[kept], np.full(added.sum(), UNMATCHED)])
    order = np.argsort(notes["onset_seconds"], kind="stable")
    return case._replace(take=replace(case.take, notes=notes[order]), truth=truth[order])


def against_take(case: Case, other: Case) -> Case:
    """One performance against another. Two notes are partners if they play the same printed note."""
    truth = np.where(np.isin(case.truth, other.truth), case.truth, UNMATCHED)
    return Case(case.take, other.take, truth, other.truth)
