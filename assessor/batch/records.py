"""A file's profile as bytes: what a worker returns and the cache keeps.

A record is made from the content alone. It never holds a name, so it serves every copy of the file.
"""

import json
from collections.abc import Collection
from functools import cache
from itertools import starmap

import numpy as np

from assessor.batch.versions import versions_of
from assessor.grading.descriptors.catalogue import NAMES
from assessor.grading.profile import Profile, profile
from assessor.music.assumptions import Assumption
from assessor.music.bars import BarRange
from assessor.music.heading import told_apart
from assessor.music.reading import read_bytes

_EVERYTHING = b"*"


def measure(
    data: bytes,
    *,
    tempo: float | None,
    hands: str,
    bars: BarRange | None = None,
    only: Collection[str] | None = None,
) -> bytes:
    """The record of a file's content. A refusal makes none, since it may come from a lack of memory."""
    measured = profile(read_bytes(data, "", tempo=tempo, hands=hands), bars, only)
    return (_EVERYTHING if only is None else " ".join(only).encode()) + b"\n" + content_of(measured)


def covers(record: bytes, only: Collection[str] | None) -> bool:
    """Whether a record holds these descriptors or, for None, the whole profile."""
    held = record[: record.index(b"\n")]
    return held == _EVERYTHING or (only is not None and set(held.decode().split()).issuperset(only))


def content_of(measured: Profile) -> bytes:
    """All of a profile but its file's name and its piece."""
    head = dict(vars(measured))
    del head["file"], head["values"], head["packed"], head["piece"]
    return b"".join(
        (json.dumps(head).encode(), b"\n", measured.values.astype("<f8").tobytes(), measured.packed)
    )


def restore(record: bytes, file: str) -> Profile:
    """A record's profile, under a file's name."""
    _, text, arrays = record.split(b"\n", 2)
    head = json.loads(text.decode())
    head["assumptions"] = tuple(starmap(Assumption, head["assumptions"]))
    head["title"] = told_apart(head["title"], file)
    values = np.frombuffer(arrays, "<f8", len(NAMES))
    return Profile(file=file, values=values.copy(), packed=arrays[values.nbytes :], **head)


@cache
def versions() -> dict[str, str]:
    """Everything besides content and options that a record depends on."""
    return versions_of()
