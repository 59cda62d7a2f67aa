"""The pulse without a score: the commonest gap between notes, and the pulse from moment to moment."""

import re
from fractions import Fraction
from typing import Annotated, Self

import numpy as np

from assessor.listening.settings import Positive, Span
from assessor.music.windows import in_blocks, running_sum
from assessor.specs.constraints import AfterValidator, Field, model_validator
from assessor.specs.defaults import DefaultedSection
from assessor.specs.fields import Strict, Text

_STEP = 0.01  # gaps are compared to the nearest 1%, which keeps long takes as quick as short ones


class Tempo(Strict):
    cluster_width: float = Field(gt=0, le=1, description="Clusters of gaps this close, as a share, merge.")
    fastest_seconds: float = Field(ge=0.01, description="The shortest gap that can be the pulse.")
    slowest_seconds: float = Field(gt=0, le=10, description="The longest.")
    simplicity: float = Field(ge=0, le=1, description="How much the pulse prefers simple ratios.")
    worst_misfit: float = Field(gt=0, le=2, description="One gap sways the pulse by no more than this.")

    @model_validator(mode="after")
    def _ordered(self) -> Self:
        if self.slowest_seconds <= self.fastest_seconds:
            raise ValueError("slowest_seconds must be above fastest_seconds")
        return self


def _ratio(text: str) -> str:
    if not re.fullmatch(r"[1-9]\d{0,3}( *[:/] *[1-9]\d{0,3})?", text):
        raise ValueError(f'expected a ratio of whole numbers such as 3:2, found "{text[:40]}"')
    return text


class Rhythm(DefaultedSection):
    section = "rhythm"

    ratios: list[Annotated[Text, AfterValidator(_ratio)]] = Field(
        min_length=1, max_length=200, description="The lengths that a gap may have, as ratios to the pulse."
    )
    powers: int = Field(ge=0, le=8, description="Also allow 2^i * 3^j, with i and j from minus this to this.")
    dotted: bool = Field(description="With phrasing allowed, any such length may be split three to one.")
    tolerance: float = Field(gt=0, description="A gap further than this share from every ratio is an error.")
    error_seconds: Span = Field(description="With phrasing allowed, it must also be out by this long.")
    plain_error: float = Field(gt=0, description="An error of this share counts in full.")
    local_gaps: int = Field(
        ge=0, le=200, description="Gaps on each side that set the pulse; 0 for one tempo."
    )
    run_ratio: float = Field(gt=1, description="Gaps within this ratio of each other make a run.")
    long_values: list[Positive] = Field(
        max_length=50, description="The pulses that a long written note or rest may last."
    )
    long_tolerance: Span = Field(description="The share by which a rest may miss one, and a held note.")
    bar_pulses: list[Positive] = Field(max_length=50, description="The pulses that a bar may have.")

    def _typed(self) -> list[list[int]]:
        return [[*map(int, re.split("[:/]", ratio)), 1][:2] for ratio in self.ratios]

    @property
    def splits(self) -> list[float]:
        """The longer parts of unequal pairs of ratios that add up to one, as 2:3 and 1:3 do in swing."""
        typed = {Fraction(*ratio) for ratio in self._typed()}
        return sorted(float(part) for part in typed if 2 * part > 1 and 1 - part in typed)

    def _fractions(self) -> np.ndarray:
        powers = range(-self.powers, self.powers + 1) if self.powers else ()
        made = [
            [2 ** max(i, 0) * 3 ** max(j, 0), 2 ** max(-i, 0) * 3 ** max(-j, 0)]
            for i in powers
            for j in powers
        ]
        fractions = np.array(self._typed() + made)
        fractions //= np.gcd(*fractions.T)[:, None]
        return fractions[np.argsort(fractions[:, 0] / fractions[:, 1])]

    @property
    def values(self) -> np.ndarray:
        """The ratios as numbers, from short to long."""
        return np.divide(*self._fractions().T)

    @property
    def complexities(self) -> np.ndarray:
        """0 for 1:1, 1 for 2:1, and more as the numbers grow."""
        return np.log2(self._fractions().prod(axis=1))


def commonest_gap(gaps: np.ndarray, settings: Tempo) -> float:
    """The centre of the largest cluster of gaps. The two nearest clusters merge until none are near."""
    if not len(gaps):
        return settings.slowest_seconds
    usable = gaps[(gaps >= settings.fastest_seconds) & (gaps <= settings.slowest_seconds)]
    logs = np.log(usable if len(usable) else gaps)
    _, cluster, sizes = np.unique(np.round(logs / _STEP), return_inverse=True, return_counts=True)
    counts, centres = sizes.tolist(), (np.bincount(cluster, logs) / sizes).tolist()
    apart = np.diff(centres).tolist()
    while apart and (nearest := min(apart)) <= np.log1p(settings.cluster_width):
        low = apart.index(nearest)
        count, centre = counts.pop(low + 1), centres.pop(low + 1)
        counts[low] += count
        centres[low] += (centre - centres[low]) * count / counts[low]
        del apart[low]
        for side in (low - 1, low):
            if 0 <= side < len(apart):
                apart[side] = centres[side + 1] - centres[side]
    return float(np.exp(centres[counts.index(max(counts))]))


def local_pulse(gaps: np.ndarray, beat_seconds: float, tempo: Tempo, rhythm: Rhythm) -> np.ndarray:
    """For each gap, the pulse in seconds that makes the simplest rhythm of the gaps around it."""
    if not rhythm.local_gaps or not len(gaps):
        return np.full(len(gaps), beat_seconds)
    ratios, complexity = np.log(rhythm.values), tempo.simplicity * rhythm.complexities
    logs = np.log(gaps)
    centre = np.median(logs)  # the grid moves with the take, so playing faster changes nothing else
    bounds = np.log([tempo.fastest_seconds, tempo.slowest_seconds])
    low, high = np.round((bounds - centre) / _STEP).astype(int)
    pulses = np.arange(low, high + 1, dtype=np.int32)
    pulses = pulses[pulses % 2 == 0] if len(pulses) > 1 else pulses
    reach = 500
    misfit = (abs(_STEP * np.arange(-reach, reach + 1)[:, None] - ratios) + complexity).min(axis=1)
    misfit = np.round(1000 * np.minimum(misfit, tempo.worst_misfit))  # whole numbers add up exactly
    steps = np.round((logs - centre) / _STEP).astype(np.int32)

    def simplest(some: np.ndarray) -> np.ndarray:
        costs = misfit[np.clip(some[:, None] - pulses + reach, 0, 2 * reach)]
        return pulses[running_sum(costs, rhythm.local_gaps).argmin(axis=1)]

    return np.exp(centre + _STEP * in_blocks(simplest, steps, rhythm.local_gaps))


def off_ratio(gaps: np.ndarray, pulse_seconds: np.ndarray | float, ratios: np.ndarray) -> np.ndarray:
    """The log of each gap over the nearest of the sorted ratios to the pulse: positive if it is too long."""
    logs, allowed = np.log(gaps / pulse_seconds), np.log(ratios)
    return logs - allowed[np.searchsorted((allowed[1:] + allowed[:-1]) / 2, logs)]


def off_pulse(gaps: np.ndarray, pulse_seconds: np.ndarray, rhythm: Rhythm) -> np.ndarray:
    """`off_ratio`, or less where two gaps split an allowed length in a way that the ratios allow."""
    off, both = off_ratio(gaps, pulse_seconds, rhythm.values), gaps[:-1] + gaps[1:]
    for part in rhythm.splits:
        whole = both / np.exp(off_ratio(both, pulse_seconds[:-1], rhythm.values))
        pair = np.log([gaps[:-1] / part / whole, gaps[1:] / (1 - part) / whole])
        first = np.flatnonzero(abs(pair).sum(axis=0) < abs(off[:-1]) + abs(off[1:]))
        off[first], off[first + 1] = pair[:, first]
    return off


def counted_out(
    gaps: np.ndarray, pulse_seconds: np.ndarray, held: np.ndarray, tempo: Tempo, rhythm: Rhythm
) -> np.ndarray:
    """Which gaps are long written notes or rests. `held` is the share of each in which a key is down.

    A stop may last as long by chance. So none is excused if another long wait is off the count, and after
    a rest the music must go on a whole number of bars from where it began.
    """
    if not rhythm.long_values or not len(gaps):
        return np.zeros(len(gaps), bool)
    values, pulses = np.sort(rhythm.long_values), gaps / pulse_seconds
    fits = abs(off_ratio(pulses, 1.0, values)) <= np.interp(held, [0, 1], rhythm.long_tolerance)
    if np.any(((gaps > tempo.slowest_seconds) & ~fits & (pulses > values[0]))[:-1]):
        return np.zeros(len(gaps), bool)

    def nearest(lengths: np.ndarray, among: np.ndarray) -> np.ndarray:
        return lengths / np.exp(off_ratio(lengths, 1.0, among))

    written = np.where(fits, nearest(pulses, values), nearest(pulses, rhythm.values))
    counts = np.cumsum(written * nearest(pulse_seconds / np.median(pulse_seconds), rhythm.values))
    on_barline = (np.round(counts[:, None], 3) % rhythm.bar_pulses == 0).any(axis=1)
    return fits & (on_barline | (held > 0.5))
