"""A stretch of practice, from the paths of its recordings and scores."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import chain
from os import fspath
from pathlib import Path

from assessor.batch.folders import Found, find_music
from assessor.errors import InputError, UsageError
from assessor.listening.assignment import File
from assessor.listening.grammar import Grammar
from assessor.listening.practice.results import Practice
from assessor.listening.practice.session import take_apart
from assessor.music.performance import Performance
from assessor.music.readers.formats import is_midi
from assessor.music.reading import TAKE_SUFFIXES, load_bytes, read_bytes

Track = Callable[[list[Found], str], Iterable[Found]]  # shows progress through files, under a label


def practice_of(
    takes: Sequence[File], score: File | None, grammar: Grammar, *, track: Track = lambda files, _: files
) -> Practice:
    """`takes` are files or folders, and `score` is one. A file that is refused costs only itself."""
    if not takes:
        raise UsageError("there is no recording to take apart")
    refused: list[InputError] = []
    found = find_music(map(fspath, takes), TAKE_SUFFIXES)
    named = {fspath(path) for path in takes}
    scores = [] if score is None else _scores(fspath(score), named, refused, track)
    recordings = _recordings(track(found, "Listening"), named, scores, refused)
    first = next(recordings, None)
    if first is None:
        raise refused[-1] if refused else InputError(fspath(takes[0]), "holds scores but no recordings")
    return replace(take_apart(chain([first], recordings), scores, grammar), refused=tuple(refused))


def _read(files: Iterable[Found], refused: list[InputError]) -> Iterator[tuple[Performance, bool]]:
    """Each file that can be read, and whether it is MIDI."""
    for file in files:
        try:
            if isinstance(file, InputError):
                raise file
            content = load_bytes(file)
            yield read_bytes(content, file), is_midi(content)
        except InputError as error:
            refused.append(error)


def _scores(path: str, takes: set[str], refused: list[InputError], track: Track) -> list[Performance]:
    """In a folder, recordings are passed over, so that it may be the pupil's own."""
    files = find_music([path])
    scores = [piece for piece, _ in _read(track(files, "Reading scores"), refused)]
    if files != [path]:
        scores = [one for one in scores if not one.recorded and not _among(one.file, takes)]
    if not scores:
        raise refused[-1] if refused else InputError(path, "holds recordings but no scores")
    return scores


def _recordings(
    files: Iterable[Found], named: set[str], scores: list[Performance], refused: list[InputError]
) -> Iterator[Performance]:
    """One at a time, so that a term's recordings need not fit in memory. Scores in a folder are passed over."""
    score_files = {one.file for one in scores}
    for take, midi in _read(files, refused):
        if take.file in named and not midi:
            refused.append(InputError(take.file, "is a score, not a recording; give it with --score"))
        elif midi and (take.file in named or take.recorded or not _among(take.file, score_files)):
            yield take


def _among(file: str, others: Iterable[str]) -> bool:
    with suppress(OSError):
        return any(map(Path(file).samefile, others))
    return False
