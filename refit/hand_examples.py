"""Pieces whose hands are known, split so that no held-out music is fitted on in any copy."""

import re
from pathlib import Path
from typing import NamedTuple

import numpy as np

from assessor.errors import InputError
from assessor.music.hand_context import line_up
from assessor.music.notes import LEFT
from assessor.music.reading import read

RUN_NOTES = 8
SAME_MUSIC_SHARE, SAME_MUSIC_RUNS = 0.1, 20  # five-finger exercises share a few runs by chance


class Example(NamedTuple):
    source: str  # the data set's folder
    name: str
    role: str  # fit, tune or test
    notes: np.ndarray


def load_examples(data: Path) -> list[Example]:
    """The examples in `hannds`, `mikrokosmos`, `graded` and `asap` under a data folder."""
    recordings = sorted(data.glob("hannds/midi/*.mid"))
    if not recordings:
        raise InputError(data, "has no hannds/midi folder of recordings")
    works = sorted({_work(path) for path in recordings})
    roles = [(path, _role(works.index(_work(path)))) for path in recordings]
    roles += [(path, _role(int(path.stem))) for path in sorted(data.glob("mikrokosmos/*.mxl"))]
    roles += [(path, "test") for path in sorted(data.glob("asap/*/score.mxl"))]
    roles += [(path, "fit") for path in sorted(data.glob("graded/scores/*/*")) if path.parent.name != "asap"]
    examples = []
    for path, role in roles:
        piece = read(path)
        if not piece.hands_inferred and not (role == "fit" and _upside_down(piece.notes)):
            source, *name = path.relative_to(data).parts
            examples.append(Example(source, "/".join(name), role, piece.notes))
    return without_copies(examples)


def without_copies(examples: list[Example]) -> list[Example]:
    """Drop each fitting example that shares music with a held-out one, whatever its name or format."""
    runs = [_runs(example.notes) for example in examples]
    held = [mine for mine, example in zip(runs, examples, strict=True) if example.role != "fit"]
    owners = np.repeat(np.arange(len(held)), [len(mine) for mine in held])
    sizes = np.bincount(owners, minlength=len(held))
    distinct, place = np.unique(np.concatenate(held), return_inverse=True)

    def is_copy(mine: np.ndarray) -> bool:
        found = np.zeros(len(distinct), bool)
        at = np.searchsorted(distinct, mine).clip(0, len(distinct) - 1)
        found[at[distinct[at] == mine]] = True
        shared = np.bincount(owners[found[place]], minlength=len(held))
        return bool((shared > (SAME_MUSIC_SHARE * np.minimum(sizes, len(mine))).clip(SAME_MUSIC_RUNS)).any())

    return [one for one, mine in zip(examples, runs, strict=True) if one.role != "fit" or not is_copy(mine)]


def replayed(notes: np.ndarray, random: np.random.Generator, *, loosen: bool) -> np.ndarray:
    """The same music in another key and touch; if `loosen`, with a simulated player's uneven timing."""
    notes = notes.copy()
    count = len(notes)
    notes["pitch"] += random.integers(-4, 5)
    if loosen:
        moments, moment = np.unique(notes["onset_seconds"], return_inverse=True)
        gaps = np.diff(moments, prepend=moments[0]) * random.lognormal(
            0, random.uniform(0, 0.2), len(moments)
        )
        played = np.cumsum(gaps)
        ends = notes["onset_seconds"] + notes["duration_seconds"]
        lengths = np.interp(ends, moments, played) + (ends - moments[-1]).clip(0) - played[moment]
        lengths = np.minimum(lengths, random.lognormal(np.log(random.uniform(0.3, 4)), 0.5, count))
        lengths *= random.uniform(0.5, 1.1) * random.lognormal(0, random.uniform(0.05, 0.35), count)
        spread_seconds = random.uniform(0.003, 0.018)
        notes["onset_seconds"] = played[moment] + random.normal(0, spread_seconds, count)
        notes["onset_seconds"] -= notes["grace"] * random.uniform(0.04, 0.12, count)
        notes["duration_seconds"] = np.maximum(lengths, random.uniform(0.03, 0.08, count))
    elif random.random() < 0.5:
        notes["duration_seconds"] *= random.uniform(0.8, 1.05)
    return notes


def _upside_down(notes: np.ndarray) -> bool:
    """Whether the left hand lies mostly above the right, which means that the file has them swapped."""
    return bool(np.cov(notes["pitch"], notes["hand"] == LEFT)[0, 1] > 0)


def _work(path: Path) -> str:
    """A recording's name without its movement."""
    return re.sub(r"Satz.*|(?<=Suite\d).*|(?<=Op12)_\d|(?<=Op11)_.*|(?<=Op22)_.*", "", path.stem)


def _role(number: int) -> str:
    return "test" if number % 4 == 0 else "tune" if number % 8 == 2 else "fit"


def _runs(notes: np.ndarray) -> np.ndarray:
    """Every distinct run of consecutive pitches, each packed into one number."""
    pitch = line_up(notes).pitch
    return np.unique(np.convolve(pitch, 128 ** np.arange(RUN_NOTES), "valid"))
