"""The key that the notes are really in, whatever the signature says, and how far they stray from it."""

from functools import cache, lru_cache

import numpy as np

from assessor.grading.descriptors.measure import Measure
from assessor.grading.descriptors.sequences import entropy_bits, running
from assessor.grading.descriptors.strikes import Reading, Strikes
from assessor.music.heading import KEY_DEGREES
from assessor.music.notes import MAJOR_SCALE
from assessor.music.windows import running_sum

_AROUND = 16  # strikes on either side that settle the key of the moment
_HARMONIC_MINOR, _MELODIC_MINOR = (0, 2, 3, 5, 7, 8, 11), (0, 2, 3, 5, 7, 9, 11)
_KEYS = np.array(
    [np.roll((mode - mode.mean()) / mode.std(), tonic) for mode in KEY_DEGREES for tonic in range(12)]
).T


@cache
def foreign_notes(scales: tuple[tuple[int, ...], ...]) -> np.ndarray:
    """For each set of pitch classes, the fewest of them that lie outside one of some scales, on any tonic."""
    keys = [sum(1 << (tonic + step) % 12 for step in scale) for scale in scales for tonic in range(12)]
    outside = np.arange(4096, dtype=np.uint16) & ~np.array(keys, np.uint16)[:, None]
    return np.bitwise_count(outside).min(axis=0).astype(float)


@lru_cache(maxsize=1)
def _suitability(part: Strikes) -> np.ndarray:
    """Strikes by keys: the twelve major ones, then the minor."""
    classes = part.pitch_classes.astype("<u2")[:, None].view(np.uint8)
    return np.unpackbits(classes, axis=1, count=12, bitorder="little").astype(float) @ _KEYS


def remote_key(part: Strikes) -> float:
    minor, tonic = divmod(int(_suitability(part)[part.fresh].sum(axis=0).argmax()), 12)
    sharps = (tonic + 3 * minor) * 7 % 12
    return float(min(sharps, 12 - sharps))


def modulation(part: Strikes) -> float:
    return entropy_bits(running_sum(_suitability(part), _AROUND).argmax(axis=1)[part.fresh])


def _foreign_notes(part: Strikes) -> np.ndarray:
    return foreign_notes((MAJOR_SCALE, _HARMONIC_MINOR, _MELODIC_MINOR))[
        running(np.bitwise_or, part.pitch_classes, 4)
    ]


def foreign_speed(part: Strikes) -> Reading:
    return part.usual(60 * _foreign_notes(part) * part.speed)


BOTH_HANDS = (
    Measure("remote_key", "sharps or flats of the key", "signs", "In the signature of the key that the notes are really in.",
            remote_key, log=False),
    Measure("modulation", "changes of key", "bits", "How widely the music passes through other keys (entropy).",
            modulation, log=False),
    Measure("foreign_notes", "chromatic notes", "%", "Groups of four notes or chords that fit no major or minor scale.",
            lambda texture: texture.percent(_foreign_notes(texture) > 0)),
    Measure("foreign_speed", "chromatic notes at speed", "per min", "Rate of notes foreign to major and minor scales.",
            foreign_speed, demand="chromatic notes", window=4),
)  # fmt: skip
