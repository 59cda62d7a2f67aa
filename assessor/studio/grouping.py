"""Which files hold the same piece, told from their notes without aligning every pair."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property, lru_cache, partial

import numpy as np

from assessor.music.alignment import align, in_key_of
from assessor.music.alignment.candidates import figures
from assessor.music.alignment.events import chord_keys
from assessor.music.alignment.transposition import shapes
from assessor.music.notes import LEFT, RIGHT
from assessor.music.performance import Performance
from assessor.studio.desk import Desk, Source
from assessor.studio.records import FIGURE

_TRIES = 6  # files that one file is aligned with, likeliest first
_MEMBERS = 3  # takes that stand for a group
_LEAST_SHARED = 0.18  # of the smaller fingerprint; files that share less are not aligned at all
_SAMPLES, _SAMPLE_NOTES = 4, 120  # stretches that stand for a long file
_MANY_FIGURES = 300  # shared. Aligning such files is slow, and their likeness mostly settles it:
_SURELY = 0.45  # of the mean of the two fingerprints; long files of unrelated music reach 0.28
_LEAST_PHRASES = 0.02  # of the fewer; long files share short figures by chance, but seldom seven chords
_SURE_PHRASES = 0.2  # unrelated music that is full of scales reaches 0.1
_MIXER = 1_000_003
_EDITIONS = 0.5  # of the smaller fingerprint, which two scores of one piece share


class Index:
    """Finds the files that share most of some figures."""

    def __init__(self, fingerprints: Sequence[np.ndarray]) -> None:
        self._sizes = np.array([len(one) for one in fingerprints], int)
        every = np.concatenate([np.zeros(0, int), *fingerprints])
        order = every.argsort()
        self._figures = every[order]
        self._holders = np.repeat(np.arange(len(fingerprints)), self._sizes)[order]

    def likeliest(
        self, own: np.ndarray, among: np.ndarray | bool = True, least: float = _LEAST_SHARED
    ) -> list[int]:
        first, stop = (np.searchsorted(self._figures, own, side) for side in ("left", "right"))
        counts = stop - first
        rows = np.repeat(stop - counts.cumsum(), counts) + np.arange(counts.sum())
        shared = np.bincount(self._holders[rows], minlength=len(self._sizes))
        enough = shared >= np.maximum(least * np.minimum(len(own), self._sizes), 1)
        likely = np.flatnonzero(enough & among)
        order = np.argsort(-shared[likely] / self._sizes[likely] ** 0.5, kind="stable")
        return list(likely[order][:_TRIES].tolist())


def group_by_piece(
    desk: Desk, files: Sequence[Source], prints: Sequence[bytes], scores: int
) -> list[list[int]]:
    """The first `scores` of the files are scores.

    They go first and then the fullest takes, so that a whole piece is there for its parts to join. A take that fits
    no group as it sounds is tried in other keys.
    """
    search = _Search(desk, files, [np.frombuffer(one, FIGURE) for one in prints])
    founder: dict[int, int] = {}
    groups: defaultdict[int, list[int]] = defaultdict(list)
    for file in (*range(scores), *sorted(range(scores, len(files)), key=lambda take: -len(prints[take]))):
        like = search.in_key(file, _EDITIONS if file < scores else _LEAST_SHARED)
        if like is None and file >= scores:
            like = search.in_any_key(file)
        founder[file] = file if like is None else founder[like]
        groups[founder[file]].append(file)
        search.standing[file] = file < scores or len(groups[founder[file]]) <= _MEMBERS
    return list(groups.values())


class _Search:
    """For the file that holds the same music as another, among those that stand for a group."""

    def __init__(self, desk: Desk, files: Sequence[Source], prints: list[np.ndarray]) -> None:
        self._desk, self._files, self._prints, self._index = desk, files, prints, Index(prints)
        self._read = lru_cache(_TRIES * _MEMBERS)(lambda file: desk.read(files[file]))
        self._phrases = lru_cache(_TRIES * _MEMBERS)(lambda file: _phrases(self._read(file)))
        self.standing = np.zeros(len(files), bool)

    @cached_property
    def _shapes(self) -> tuple[Index, list[np.ndarray]]:
        found = [np.unique(shapes(one)) for one in self._prints]
        return Index(found), found

    def in_key(self, file: int, least: float) -> int | None:
        own = self._prints[file]
        others = self._index.likeliest(own, self.standing, least)
        for other in others[:1]:
            shared = np.isin(own, theirs := self._prints[other]).sum()
            if shared >= max(_MANY_FIGURES, _SURELY * (len(own) * len(theirs)) ** 0.5):
                return other
        return self._first(file, others, moved=False)

    def in_any_key(self, file: int) -> int | None:
        index, found = self._shapes
        return self._first(file, index.likeliest(found[file], self.standing), moved=True)

    def _first(self, file: int, others: list[int], *, moved: bool) -> int | None:
        def fits(other: int) -> bool:
            piece, whole = _sample(self._read(file)), self._read(other)
            if _is_long(self._read(file)) and _is_long(whole):
                own, theirs = self._phrases(file), self._phrases(other)
                share = np.isin(own, theirs, assume_unique=True).sum() / max(min(len(own), len(theirs)), 1)
                if not _LEAST_PHRASES <= share < _SURE_PHRASES:
                    return bool(share >= _SURE_PHRASES)
            return in_key_of(piece, whole) is not piece if moved else align(piece, whole).same_piece

        for other in others:
            key = ("fits", self._files[file].digest, self._files[other].digest, moved)
            if self._desk.kept(bool, key, partial(fits, other)):
                return other
        return None


def _is_long(piece: Performance) -> bool:
    return len(piece.notes) > 2 * _SAMPLES * _SAMPLE_NOTES


def _phrases(piece: Performance) -> np.ndarray:
    """A number for each run of three figures, of both hands and of each, in any key."""
    found = []
    for notes in (piece.notes, *(piece.notes[piece.notes["hand"] == hand] for hand in (RIGHT, LEFT))):
        if len(notes):
            each = shapes(figures(chord_keys(replace(piece, notes=notes)).keys)).astype(np.int64)
            found.append(((each[:-4] * _MIXER + each[2:-2]) * _MIXER + each[4:]).ravel())
    return np.unique(np.concatenate(found))


def _sample(piece: Performance) -> Performance:
    if not _is_long(piece):
        return piece
    parts = np.array_split(piece.notes, _SAMPLES)
    return replace(piece, notes=np.concatenate([part[len(part) // 4 :][:_SAMPLE_NOTES] for part in parts]))
