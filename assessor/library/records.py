"""A file's profile as bytes: what a worker returns and the cache keeps.

A record is made from the content alone. It never holds a name, so it serves every copy of the file.
"""

import hashlib
import json
import zlib
from dataclasses import fields
from functools import cache
from importlib.metadata import version
from pathlib import Path

import numpy as np

from assessor.errors import InputError
from assessor.grading.profile import Profile, Span, profile
from assessor.music.reading import read_bytes
from assessor.specs.builtin import data_folder

_LIBRARIES = ("numpy", "lxml", "mido", "music21")


def measure(data: bytes, *, tempo: float | None, hands: str) -> bytes:
    """The record of a file's content: its profile, or why it is refused."""
    try:
        measured = profile(read_bytes(data, "", tempo=tempo, hands=hands))
    except InputError as refusal:
        return zlib.compress(json.dumps({"refused": refusal.cause}).encode())
    head = {field.name: getattr(measured, field.name) for field in fields(Profile) if field.name != "file"}
    arrays = head.pop("values").astype("<f8").tobytes() + head.pop("local").astype("<f2").tobytes()
    head["columns"] = len(measured.values)
    return zlib.compress(json.dumps(head).encode() + b"\n" + arrays, 1)


def restore(record: bytes, file: str) -> Profile | InputError:
    """What a record says, under a file's name."""
    text, _, arrays = zlib.decompress(record).partition(b"\n")
    head = json.loads(text)
    if "refused" in head:
        return InputError(file, head["refused"])
    values = np.frombuffer(arrays, "<f8", head.pop("columns"))
    head["spans"] = map(Span._make, head["spans"])
    return Profile(
        file=file,
        values=values.copy(),
        local=np.frombuffer(arrays, "<f2", offset=values.nbytes).reshape(-1, len(values)),
        **{key: tuple(value) if isinstance(value, list | map) else value for key, value in head.items()},
    )


@cache
def versions() -> dict[str, str]:
    """Everything besides content and options that a record depends on."""
    package = Path(__file__).resolve().parent.parent
    sources = [path for layer in ("music", "grading") for path in (package / layer).rglob("*.py")]
    tables = [path for path in data_folder("corpora").glob("[!.]*") if path.is_file()]
    digests = sorted(
        hashlib.sha256(path.read_bytes().replace(b"\r\n", b"\n")).digest()
        for path in (Path(__file__), *sources, *tables)
    )
    code = hashlib.sha256(b"".join(digests)).hexdigest()[:16]
    return {"assess": code} | {name: version(name) for name in _LIBRARIES}
