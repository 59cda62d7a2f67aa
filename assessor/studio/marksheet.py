"""The marks of one take or of a whole class."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from os import fspath
from pathlib import Path
from typing import NamedTuple

from assessor.batch.crew import HEAVIER, Crew, Means
from assessor.batch.folders import Found, name_of
from assessor.batch.workers import Task
from assessor.errors import InputError
from assessor.listening.assignment import Assignment, File
from assessor.listening.award import Award
from assessor.listening.grammar import Grammar
from assessor.listening.results import Advice, Review
from assessor.listening.review import review
from assessor.music.readers.formats import is_midi
from assessor.music.reading import read_bytes
from assessor.studio.transcripts import find_takes
from assessor.words import counted


class MarkedTake(NamedTuple):
    review: Review
    mark: Award

    @property
    def file(self) -> str:
        return self.review.file

    @property
    def advice(self) -> tuple[Advice, ...]:
        return self.review.advice


@dataclass(frozen=True)
class MarkSheet:
    entries: tuple[MarkedTake | InputError, ...]  # in the order given

    @property
    def takes(self) -> tuple[MarkedTake, ...]:
        return tuple(entry for entry in self.entries if isinstance(entry, MarkedTake))

    @property
    def refused(self) -> tuple[InputError, ...]:
        return tuple(entry for entry in self.entries if isinstance(entry, InputError))

    def marked_again(self, grammar: Grammar) -> "MarkSheet":
        """By another marking rubric, without listening again."""
        return MarkSheet(
            tuple(
                one if isinstance(one, InputError) else _marked(one.review, grammar) for one in self.entries
            )
        )


def mark_takes(paths: Sequence[File], task: Assignment, means: Means | None = None) -> MarkSheet:
    """Files, and the recordings in folders. A score that lies in such a folder is passed over."""
    named = [fspath(path) for path in paths]
    found = find_takes(named)
    _ = task.score  # cut to its bars once, and refused here if it has no such bars
    with Crew(means) as crew:
        load = crew.loader(found)

        def marking(file: Found) -> Task:
            if isinstance(data := load(file), InputError):
                return Task(data.file, result=data)
            work = partial(_mark, str(file), data, task, named=file in named)
            return Task(str(file), work, HEAVIER * len(data))

        outcomes = list(crew.outcomes("Marking", map(marking, found), len(found)))
    scores = (
        InputError(name_of(file), "is a score, not a recording; give it with --score") for file in found
    )
    return MarkSheet(tuple(filter(None, outcomes)) or tuple(scores))


def _mark(file: str, data: bytes, task: Assignment, *, named: bool) -> MarkedTake | InputError | None:
    take = read_bytes(data, file)
    if not named and _is_score(file, task, midi=is_midi(data)):
        return None
    heard = review(task.take(take), grammar=task.grammar, score=task.score, tempo=task.tempo)
    return _marked(heard, task.grammar)


def _is_score(file: str, task: Assignment, *, midi: bool) -> bool:
    """A quantised take reads as a MIDI score, so only the very file of the score is taken for one."""
    with suppress(OSError):
        if task.piece and Path(file).samefile(task.piece.file):
            return True
    return not midi


def _marked(heard: Review, grammar: Grammar) -> MarkedTake | InputError:
    if short := heard.shortfall:
        return InputError(heard.file, f"is too short to mark, with only {counted(*short)}")
    if any(one.code == "scales" for one in heard.assumptions):
        return InputError(heard.file, "is scale practice, which gets no mark; use assess scales")
    if mark := grammar.marker(with_score=heard.score is not None).award(heard.metrics):
        return MarkedTake(heard, mark)
    hint = "" if heard.score else "; give the score with --score"
    return InputError(
        heard.file, f"has nothing that the marking rubric {grammar.marking.name} measures{hint}"
    )
