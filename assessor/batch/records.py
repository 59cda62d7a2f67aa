"""A file's profile as bytes: what a worker returns and the cache keeps.

A record is made from the content alone. It never holds a name, so it serves every copy of the file.
"""

import json
import zlib
from base64 import b64decode, b64encode
from dataclasses import fields
from functools import cache
from itertools import starmap
from typing import Any

import numpy as np

from assessor.batch.versions import versions_of
from assessor.grading.descriptors.figures.occurrences import OCCURRENCE
from assessor.grading.descriptors.printed.reading import ByBar
from assessor.grading.profile import Profile, profile
from assessor.music.assumptions import Assumption
from assessor.music.bars import BarRange
from assessor.music.heading import told_apart
from assessor.music.passage import Passage
from assessor.music.reading import read_bytes


def measure(data: bytes, *, tempo: float | None, hands: str, bars: BarRange | None = None) -> bytes:
    """The record of a file's content. A refusal makes none, since it may come from a lack of memory."""
    measured = profile(read_bytes(data, "", tempo=tempo, hands=hands), bars)
    head = {field.name: getattr(measured, field.name) for field in fields(Profile) if field.name != "file"}
    arrays = head.pop("values").astype("<f8").tobytes() + measured.occurrences.tobytes()
    arrays += head.pop("local").astype("<f2").tobytes()
    head["passages"] = [(one.start, one.end, one.first_bar, one.last_bar) for one in measured.passages]
    head["columns"], head["occurrences"] = len(measured.values), len(measured.occurrences)
    head["by_bar"] = measured.by_bar.labels, b64encode(measured.by_bar.packed).decode()
    return zlib.compress(json.dumps(head).encode() + b"\n" + arrays, 1)


def restore(record: bytes, file: str) -> Profile:
    """A record's profile, under a file's name."""
    text, _, arrays = zlib.decompress(record).partition(b"\n")
    head: dict[str, Any] = {
        key: tuple(value) if isinstance(value, list) else value for key, value in json.loads(text).items()
    }
    head["passages"] = tuple(starmap(Passage, head["passages"]))
    head["assumptions"] = tuple(starmap(Assumption, head["assumptions"]))
    head["by_bar"] = ByBar(tuple(head["by_bar"][0]), b64decode(head["by_bar"][1]))
    values = np.frombuffer(arrays, "<f8", head.pop("columns"))
    head["occurrences"] = figures = np.frombuffer(arrays, OCCURRENCE, head["occurrences"], values.nbytes)
    head["title"] = told_apart(head["title"], file)
    local = np.frombuffer(arrays, "<f2", offset=values.nbytes + figures.nbytes).reshape(-1, len(values))
    return Profile(file=file, values=values.copy(), local=local, **head)


@cache
def versions() -> dict[str, str]:
    """Everything besides content and options that a record depends on."""
    return versions_of()
