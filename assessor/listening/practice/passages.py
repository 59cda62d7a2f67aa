"""The passages that a piece was practised in, and whether repeating each one helped."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from statistics import median, mode

import numpy as np

from assessor.listening.practice.cuts import cut_points
from assessor.listening.practice.groups import letter
from assessor.listening.practice.results import TALLY, Attempt, Change, PractisedPassage, accuracy
from assessor.listening.practice_settings import PassageSettings, PracticeSettings


def by_bar(attempts: Sequence[Attempt]) -> np.ndarray:
    """A TALLY for each bar, up to the last that was played."""
    totals = np.zeros(max(one.bars.stop for one in attempts), TALLY)
    bars = np.concatenate([one.bars for one in attempts])
    tallies = np.concatenate([one.tallies for one in attempts])
    for name in TALLY.names or ():
        totals[name] = np.bincount(bars, tallies[name], len(totals))
    return totals


def stretches(chosen: np.ndarray) -> Iterator[range]:
    """The runs of true values."""
    return (
        range(*ends) for ends in np.flatnonzero(np.diff(chosen, prepend=False, append=False)).reshape(-1, 2)
    )


def passages_of(
    attempts: Sequence[Attempt], labels: dict[int, str], settings: PracticeSettings
) -> list[PractisedPassage]:
    """For the attempts at one score, or those at none. Each bar that was played is in one passage."""
    parts = _divided(attempts, settings.passages)
    part_of = np.searchsorted([part.stop for part in parts], np.arange(parts[-1].stop), "right")
    touching: list[list[Attempt]] = [[] for _ in parts]
    for one in attempts:
        for at in range(part_of[one.bars[0]], part_of[one.bars[-1]] + 1):
            touching[at].append(one)
    return [_passage(part, some, labels, settings) for part, some in zip(parts, touching, strict=True)]


def _divided(attempts: Sequence[Attempt], settings: PassageSettings) -> list[range]:
    spans = np.array([(one.bars.start, one.bars.stop) for one in attempts])
    if attempts[0].score is None:
        return [range(group, group + 1) for group in np.unique(spans[:, 0])]
    played = np.cumsum(np.bincount(spans[:, 0], minlength=spans.max() + 1) - np.bincount(spans[:, 1])) > 0
    parts = []
    for whole in stretches(played):
        inside = spans[(spans[:, 0] >= whole.start) & (spans[:, 0] < whole.stop)] - whole.start
        cuts = cut_points(inside, len(whole), apart=settings.fewest_bars, share=settings.cut_share)
        parts += [range(*ends) for ends in pairwise(cuts + whole.start)]
    return parts


def _passage(
    bars: range, touching: list[Attempt], labels: dict[int, str], settings: PracticeSettings
) -> PractisedPassage:
    """An attempt that only brushes the passage adds its time, but is no try at it."""
    notes = [float(one.within(bars)["written"].sum()) for one in touching]
    fullest: dict[str, float] = {}
    for one, count in zip(touching, notes, strict=True):
        fullest[one.hands] = max(fullest.get(one.hands, 0), count)
    whole = [
        one
        for one, count in zip(touching, notes, strict=True)
        if 2 * count >= fullest[one.hands] and 2 * len(one.within(bars)) >= len(bars)
    ]
    is_whole = set(map(id, whole))
    tries = [one for one in touching if id(one) in is_whole or one.lies_in(bars)] or touching
    usual = mode(one.hands for one in whole or tries)
    compared = [one for one in whole if one.hands == usual]
    score = tries[0].score
    return PractisedPassage(
        start=tries[0].start,
        end=tries[0].end,
        first_bar=labels.get(bars[0]),
        last_bar=labels.get(bars[-1]),
        score=score,
        group=None if score else letter(bars[0]),
        seconds=sum(float(one.within(bars)["seconds"].sum()) for one in touching),
        bars=bars,
        tries=tuple(tries),
        change=_change(compared, bars, settings) if len(compared) >= settings.passages.fewest_tries else None,
    )


def _change(tries: list[Attempt], bars: range, settings: PracticeSettings) -> Change:
    """The last third of the tries against the first. Speed that is bought with wrong notes is no gain."""
    limits, some = settings.passages, max(len(tries) // 3, min(3, len(tries) // 2))
    parts = tries[:some], tries[-some:]
    tallies = [[one.within(bars) for one in part] for part in parts]
    early, late = (median(map(accuracy, part)) for part in tallies)
    stopping = [
        median(float(one["stops"].sum() / max(one["right"].sum(), 1)) for one in part) for part in tallies
    ]
    before, after = (
        1 - early + settings.runs.stop_notes * stopping[0],
        1 - late + settings.runs.stop_notes * stopping[1],
    )
    old_pace, new_pace = (median(one.pace(bars) for one in part) for part in parts)
    faster = new_pace / old_pace if old_pace and new_pace else 1.0
    noticed = max(limits.least_change, limits.change_share * max(before, after))
    cleaner = (before - after >= noticed) - (after - before >= noticed)
    quicker = (faster >= limits.faster) - (faster <= 1 / limits.faster)
    gained = cleaner > 0 or (quicker > 0 and after - before < limits.least_change)
    return Change(
        trend="improving" if gained else "slipping" if cleaner < 0 and quicker <= 0 else "steady",
        cleaner=cleaner,
        by_stops=2 * (late - early) * cleaner < abs(before - after),
        quicker=quicker,
        accuracies=(early, late),
        tempo_ratio=faster,
    )
