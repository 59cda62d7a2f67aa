"""How likely each note is after the notes before it in its voice.

The alphabet pairs a length class with an interval folded into the octave. A table holds the count of each
n-gram; shorter histories are summed from it and mixed in by Witten-Bell smoothing.
"""

import io
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, Self
from zipfile import BadZipFile
from zlib import error as ZlibError

import numpy as np

from assessor.errors import InputError
from assessor.listening.settings import Positive
from assessor.specs.builtin import data_folder
from assessor.specs.constraints import Field, model_validator
from assessor.specs.document import Table
from assessor.specs.fields import Strict
from assessor.specs.problems import suggestion

LENGTH_CLASSES = ("simultaneous", "short", "medium", "long")
INTERVALS = 25  # up to an octave each way
START = len(LENGTH_CLASSES) * INTERVALS  # what comes before a voice's first note
SYMBOLS = START + 1


@dataclass(frozen=True, eq=False)
class NgramTable:
    order: int
    codes: np.ndarray  # sorted; each is an n-gram in base SYMBOLS, with the newest note last
    counts: np.ndarray

    def chances(self, symbols: np.ndarray, before: np.ndarray, order: int) -> np.ndarray:
        """The probability of each symbol, given the `order - 1` before it."""
        asked = ngram_codes(symbols, before, order)
        chance = np.full(len(asked), 1 / START)
        for length in range(1, order + 1):
            grams, counts, histories, totals, kinds = _level(self, length)
            gram = asked % SYMBOLS**length
            total, variety = (_look_up(histories, column, gram // SYMBOLS) for column in (totals, kinds))
            mixed = (_look_up(grams, counts, gram) + variety * chance) / np.maximum(total + variety, 1)
            chance = np.where(total > 0, mixed, chance)
        return chance

    def to_bytes(self) -> bytes:
        out = io.BytesIO()
        np.savez_compressed(out, order=self.order, codes=self.codes, counts=self.counts)
        return out.getvalue()


def spell(
    notes: np.ndarray, before: np.ndarray, beat_seconds: float, bounds: tuple[float, float, float]
) -> np.ndarray:
    """Each note's symbol. `bounds` are the seconds of a chord, and the beats at which medium and long begin.

    The first note of a voice is measured from the note played before it.
    """
    origin = np.where(before >= 0, before, np.maximum(np.arange(len(notes)) - 1, 0))
    wait = notes["onset_seconds"] - notes["onset_seconds"][origin]
    length = np.where(wait <= bounds[0], 0, 1 + np.searchsorted(bounds[1:], wait / beat_seconds))
    interval = (notes["pitch"] - notes["pitch"][origin]).astype(np.int64)
    return length * INTERVALS + np.sign(interval) * ((abs(interval) - 1) % 12 + 1) + 12


def ngram_codes(symbols: np.ndarray, before: np.ndarray, order: int) -> np.ndarray:
    codes, rows = np.zeros(len(symbols), np.int64), np.arange(len(symbols))
    for age in range(order):
        codes += np.where(rows >= 0, symbols[rows], START) * SYMBOLS**age
        rows = np.where(rows >= 0, before[rows], -1)
    return codes


def load_table(path: Path) -> NgramTable:
    return _load_table(path, path.stat().st_mtime_ns)


@lru_cache(maxsize=8)
def _load_table(path: Path, modified: int) -> NgramTable:
    refusal = InputError(path, "is not a table made by `assess grammar fit`")
    try:
        with np.load(path) as stored:
            table = NgramTable(int(stored["order"]), stored["codes"].astype(np.int64), stored["counts"])
    except (ValueError, KeyError, TypeError, EOFError, BadZipFile, ZlibError) as error:
        raise refusal from error
    if table.codes.ndim != 1 or table.codes.shape != table.counts.shape or not len(table.codes):
        raise refusal
    return table


@lru_cache(maxsize=16)
def _level(table: NgramTable, length: int) -> tuple[np.ndarray, ...]:
    """The n-grams of one length with their counts, and their histories with totals and numbers of sequels."""
    grams, gram_of = np.unique(table.codes % SYMBOLS**length, return_inverse=True)
    counts = np.bincount(gram_of, table.counts)
    histories, firsts, kinds = np.unique(grams // SYMBOLS, return_index=True, return_counts=True)
    return grams, counts, histories, np.add.reduceat(counts, firsts), kinds


def _look_up(keys: np.ndarray, values: np.ndarray, asked: np.ndarray) -> np.ndarray:
    rows = np.minimum(np.searchsorted(keys, asked), len(keys) - 1)
    return np.where(keys[rows] == asked, values[rows], 0)


@cache
def _shipped_tables() -> dict[str, Path]:
    return {path.stem: path for path in sorted((data_folder("corpora") / "ngrams").glob("*.npz"))}


class Pitch(Strict):
    table: str = Field(description="The n-gram counts: a built-in style, or a file from `grammar fit`.")
    order: int = Field(ge=1, le=5, description="The n of the n-grams.")
    threshold: float = Field(ge=0, le=1, description="A note less likely than this is a pitch error.")
    medium_from: Positive = Field(description="A gap of this many beats is medium, not short.")
    long_from: Positive = Field(description="A gap of this many beats is long.")

    @property
    def table_path(self) -> Path:
        return _shipped_tables().get(self.table) or Path(self.table)

    @model_validator(mode="before")
    @classmethod
    def _find_table(cls, data: Any) -> Any:
        """A path is relative to the file that names it."""
        name = data.get("table") if isinstance(data, Table) else None
        if not isinstance(name, str) or name in _shipped_tables():
            return data
        return {**data, "table": str((Path(data.places["table"][0]).parent / name).absolute())}

    @model_validator(mode="after")
    def _fits_table(self) -> Self:
        if not self.table_path.is_file():
            hint = suggestion(self.table_path.name, _shipped_tables())
            raise ValueError(f"table {self.table} is no file or built-in style{hint}")
        try:
            counted = load_table(self.table_path).order
        except InputError as error:
            raise ValueError(f"table {error}") from error
        if self.order > counted:
            raise ValueError(f"order is {self.order}, but the table counts up to {counted}; fit it again")
        if self.long_from < self.medium_from:
            raise ValueError("long_from must not be below medium_from")
        return self
