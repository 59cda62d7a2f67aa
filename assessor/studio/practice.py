"""A stretch of practice, from the paths of its recordings and scores."""

from collections.abc import Callable, Generator, Iterable, Sequence
from contextlib import closing, suppress
from dataclasses import replace
from functools import cache, partial
from itertools import chain
from os import fspath
from pathlib import Path

import numpy as np

from assessor.audio.watching import WATCHER
from assessor.batch.crew import Crew, Means, loaded
from assessor.batch.folders import Found, find_music, name_of
from assessor.batch.workers import Task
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
from assessor.music.reading import read, read_bytes
from assessor.studio.dates import Dated, date_takes
from assessor.studio.naming import in_order
from assessor.studio.records import FIGURE
from assessor.studio.transcripts import find_takes

_FIGURES = "figures of a score, 1"  # they only shortlist scores, so they outlive changes to the readers


def practice_of(
    takes: Sequence[File], score: File | None, grammar: Grammar, means: Means | None = None
) -> Practice:
    """`takes` are files or folders, and `score` is one. A file that is refused costs only itself."""
    if not takes:
        raise UsageError("there is no recording to take apart")
    refused: list[InputError] = []
    named = [fspath(path) for path in takes]
    found = _by_date(find_takes(named), named)
    with Crew(means) as crew:
        scores = [] if score is None else _scores(crew, fspath(score), named, refused)
        load = crew.loader(found)
    with closing(_recordings(found, load, named, {one.file for one in scores}, refused)) as recordings:
        first = next(recordings, None)
        if first is None:
            raise refused[-1] if refused else InputError(named[0], "holds scores but no recordings")
        return replace(take_apart(chain([first], recordings), scores, grammar), refused=tuple(refused))


def _by_date(found: list[Found], named: list[str]) -> list[Found]:
    """A folder's recordings in the order of playing, as `history` has it. Files that are named keep their order."""
    if len(named) > 1 or not Path(named[0]).is_dir():
        return found
    files = {Path(file): file for file in found if isinstance(file, str)}
    dates, _ = date_takes(list(files), Path(named[0]))
    known = {path: one for path, one in dates.items() if isinstance(one, Dated)}
    if len(known) < len(files):  # a date can be read in two ways
        return found
    return [*(files[path] for path in in_order(known)), *(one for one in found if not isinstance(one, str))]


def _scores(crew: Crew, path: str, takes: list[str], refused: list[InputError]) -> list[Shelved]:
    """In a folder, recordings are passed over, so that it may be the pupil's own."""
    files = find_music([path])
    if files == [path]:
        return [shelved(read(path))]
    files = [file for file in files if not _among(name_of(file), takes)]
    store = Cache(_FIGURES) if crew.means.cache else None  # so that a library is read only once

    def task(file: Found) -> Task:
        data = loaded(file)
        if isinstance(data, InputError):
            return Task(data.file, result=data)
        if store and (record := store.get(store.key(data))) is not None:
            return Task(str(file), result=record)
        keep = partial(store.put, store.key(data)) if store else None
        return Task(str(file), partial(_figures, data), len(data), may_travel=True, keep=keep)

    shelf, records = [], list(crew.outcomes("Reading scores", map(task, files), len(files)))
    for file, record in zip(map(name_of, files), records, strict=True):
        if isinstance(record, InputError):
            refused.append(record)
        elif record:
            shelf.append(Shelved(file, np.frombuffer(record, FIGURE), cache(partial(read, file))))
    if not shelf:
        raise refused[-1] if refused else InputError(path, "holds recordings but no scores")
    return shelf


def _figures(content: bytes) -> bytes:
    """A score's figures, or none for a recording."""
    piece = read_bytes(content, "")
    return b"" if piece.recorded else all_figures(piece).astype(FIGURE).tobytes()


def _recordings(
    files: list[Found],
    load: Callable[[Found], bytes | InputError],
    named: list[str],
    scores: set[str],
    refused: list[InputError],
) -> Generator[Performance, None, None]:
    """One at a time, so that a term's recordings need not fit in memory. Scores in a folder are passed over."""
    with WATCHER.get()("Listening", len(files)) as advance:
        for file in files:
            advance()
            try:
                if isinstance(content := load(file), InputError):
                    raise content
                take = read_bytes(content, name := name_of(file))
                if name in named and not is_midi(content):
                    raise InputError(name, "is a score, not a recording; give it with --score")
            except InputError as error:
                refused += [error] * (str(error) not in map(str, refused))
                continue
            if is_midi(content) and (name in named or take.recorded or not _among(name, scores)):
                yield take


def _among(file: str, others: Iterable[str]) -> bool:
    with suppress(OSError):
        return any(map(Path(file).samefile, others))
    return False
