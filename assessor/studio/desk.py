"""Where one process works on files' content: it reads each once, and keeps what it works out."""

import hashlib
import zlib
from collections.abc import Callable
from dataclasses import replace
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

import numpy as np
from pydantic import ConfigDict, TypeAdapter

from assessor.batch.versions import versions_of
from assessor.cache import Cache, cache_folder
from assessor.errors import InputError
from assessor.music.alignment import fingerprint
from assessor.music.assumptions import Assumption
from assessor.music.heading import title_of
from assessor.music.note_values import is_american
from assessor.music.notes import NOTE
from assessor.music.performance import PEDAL, Performance, Trust
from assessor.music.readers.formats import is_midi
from assessor.music.reading import read_bytes
from assessor.specs.builtin import data_folder
from assessor.studio.records import FIGURE, Survey

Record = TypeVar("Record")

_JSON = ConfigDict(ser_json_bytes="base64", val_json_bytes="base64", ser_json_inf_nan="constants")


class Source(NamedTuple):
    """A file's content, without its name."""

    digest: str
    data: bytes

    @classmethod
    def of(cls, data: bytes) -> "Source":
        return cls(hashlib.sha256(data).hexdigest(), data)


class _Played(NamedTuple):
    """A recording as it was read, since telling its hands apart is slow."""

    arrays: tuple[bytes, bytes, bytes]
    title: str
    heard: bool
    trust: Trust
    key_fifths: int | None
    hands_inferred: bool
    assumptions: tuple[Assumption, ...]


class Desk:
    def __init__(self, context: str, *, cache: bool) -> None:
        """`context` is all that records depend on besides the files."""
        self._store = Cache(f"{context} {is_american()}") if cache else None  # records hold advice in words

    def find(self, *key: object) -> bytes | None:
        return self._store.get(self._store.key(repr(key).encode())) if self._store else None

    def keep(self, key: tuple[object, ...], record: bytes) -> None:
        if self._store:
            self._store.put(self._store.key(repr(key).encode()), record)

    def kept(self, kind: Any, key: tuple[object, ...], work: Callable[[], Record]) -> Record:
        """The record under a key, which is worked out only if no run has done so."""
        if record := self.find(*key):
            found: Record = unpacked(kind, record)
            return found
        found = work()
        self.keep(key, packed(kind, found))
        return found

    def read(self, source: Source) -> Performance:
        if not (record := self.find("played", source.digest)):
            return _read(source.data)
        played: _Played = unpacked(_Played, record)
        notes, pedal, soft = (
            np.frombuffer(data, kind).copy()
            for data, kind in zip(played.arrays, (NOTE, PEDAL, PEDAL), strict=True)
        )
        return Performance(
            "The recording",
            notes,
            played.title,
            pedal=pedal,
            soft_pedal=soft,
            source="audio" if played.heard else "keyboard",
            trust=played.trust,
            key_fifths=played.key_fifths,
            hands_inferred=played.hands_inferred,
            assumptions=played.assumptions,
        )

    def survey(self, source: Source) -> Survey:
        piece = _read(source.data)
        if piece.recorded and not piece.bars and piece.score is None and self._store:
            played = _Played(
                (piece.notes.tobytes(), piece.pedal.tobytes(), piece.soft_pedal.tobytes()),
                piece.title,
                piece.source == "audio",
                piece.trust,
                piece.key_fifths,
                piece.hands_inferred,
                piece.assumptions,
            )
            self.keep(("played", source.digest), packed(_Played, played))
        figures = fingerprint(piece).astype(FIGURE).tobytes()
        return Survey(not is_midi(source.data), piece.recorded, title_of(piece), len(piece.notes), figures)


@lru_cache(maxsize=32)
def _read(data: bytes) -> Performance:
    piece = read_bytes(data, "")
    return replace(piece, file="The recording" if piece.recorded else "the score")


def work_at_desk(
    code: str, context: str, cache: bool, kind: Any, job: Callable[..., Any], *given: Any
) -> bytes:
    """What a worker is asked for: the record that `job(desk, *given)` returns."""
    if code != code_version():
        raise InputError("", "went to a worker with another version of assess; install the same on both")
    return packed(kind, job(_desk(context, cache), *given))


@lru_cache(maxsize=1)
def _open(context: str, cache: bool, _folder: Path) -> Desk:
    return Desk(context, cache=cache)


def _desk(context: str, cache: bool) -> Desk:
    """The same one from task to task, since a new cache must measure its folders again."""
    return _open(context, cache, cache_folder())


def packed(kind: Any, record: object) -> bytes:
    return zlib.compress(_adapter(kind).dump_json(record, warnings=False), 1)


def unpacked(kind: Any, record: bytes) -> Any:
    return _adapter(kind).validate_json(zlib.decompress(record))


@cache
def _adapter(kind: Any) -> TypeAdapter[Any]:
    return TypeAdapter(kind, config=_JSON)


@cache
def code_version() -> str:
    tables = [data_folder("grammars") / "classical.yaml", *(data_folder("corpora") / "scales").glob("*.yaml")]
    return repr(versions_of(("listening", "studio"), tables))
