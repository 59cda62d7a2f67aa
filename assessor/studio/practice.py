"""A stretch of practice, from the paths of its recordings and scores."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import cache, partial
from itertools import chain
from os import fspath
from pathlib import Path

import numpy as np

from assessor.batch.folders import Found, find_music
from assessor.cache import Cache
from assessor.errors import InputError, UsageError
from assessor.listening.assignment import File
from assessor.listening.grammar import Grammar
from assessor.listening.practice.pieces import Shelved, shelved
from assessor.listening.practice.results import Practice
from assessor.listening.practice.session import take_apart
from assessor.music.alignment.likeness import all_figures
from assessor.music.performance import Performance
from assessor.music.readers.formats import is_midi
from assessor.music.reading import TAKE_SUFFIXES, load_bytes, read, read_bytes

Track = Callable[[list[Found], str], Iterable[Found]]  # shows progress through files, under a label

_FIGURES = "figures of a score, 1"  # they only shortlist scores, so they outlive changes to the readers


def practice_of(
    takes: Sequence[File], score: File | None, grammar: Grammar, *, track: Track = lambda files, _: files
) -> Practice:
    """`takes` are files or folders, and `score` is one. A file that is refused costs only itself."""
    if not takes:
        raise UsageError("there is no recording to take apart")
    refused: list[InputError] = []
    named = [fspath(path) for path in takes]
    found = find_music(named, TAKE_SUFFIXES)
    scores = [] if score is None else _scores(fspath(score), named, refused, track)
    recordings = _recordings(track(found, "Listening"), named, {one.file for one in scores}, refused)
    first = next(recordings, None)
    if first is None:
        raise refused[-1] if refused else InputError(fspath(takes[0]), "holds scores but no recordings")
    return replace(take_apart(chain([first], recordings), scores, grammar), refused=tuple(refused))


def _scores(path: str, takes: list[str], refused: list[InputError], track: Track) -> list[Shelved]:
    """In a folder, recordings are passed over, so that it may be the pupil's own."""
    files = find_music([path])
    if files == [path]:
        return [shelved(read(path))]
    shelf, kept = [], Cache(_FIGURES)
    for file in track(files, "Reading scores"):
        with _noting(refused):
            if not _among(name := _name(file), takes) and len(found := _figures(name, kept)):
                shelf.append(Shelved(name, found, cache(partial(read, name))))
    if not shelf:
        raise refused[-1] if refused else InputError(path, "holds recordings but no scores")
    return shelf


def _figures(file: str, kept: Cache) -> np.ndarray:
    """A score's figures, or none for a recording. They are kept, so that a library is read only once."""
    content = load_bytes(file)
    if (record := kept.get(key := kept.key(content))) is None:
        piece = read_bytes(content, file)
        kept.put(key, record := b"" if piece.recorded else all_figures(piece).astype("<i8").tobytes())
    return np.frombuffer(record, "<i8")


def _recordings(
    files: Iterable[Found], named: list[str], scores: set[str], refused: list[InputError]
) -> Iterator[Performance]:
    """One at a time, so that a term's recordings need not fit in memory. Scores in a folder are passed over."""
    for file in files:
        with _noting(refused):
            content = load_bytes(name := _name(file))
            take = read_bytes(content, name)
            if name in named and not is_midi(content):
                raise InputError(name, "is a score, not a recording; give it with --score")
            if is_midi(content) and (name in named or take.recorded or not _among(name, scores)):
                yield take


@contextmanager
def _noting(refused: list[InputError]) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        refused += [error] * all(str(error) != str(other) for other in refused)


def _name(file: Found) -> str:
    if isinstance(file, InputError):
        raise file
    return file


def _among(file: str, others: Iterable[str]) -> bool:
    with suppress(OSError):
        return any(map(Path(file).samefile, others))
    return False
