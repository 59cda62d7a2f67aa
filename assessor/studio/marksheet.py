"""The marks of one take or of a whole class."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from os import fspath
from pathlib import Path
from typing import NamedTuple

from assessor.batch.folders import Found, find_music
from assessor.errors import InputError
from assessor.listening.assignment import Assignment, File
from assessor.listening.award import Award
from assessor.listening.grammar import Grammar
from assessor.listening.results import Advice, Review
from assessor.listening.review import review
from assessor.music.reading import TAKE_SUFFIXES, read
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


def mark_takes(
    paths: Sequence[File], task: Assignment, *, track: Callable[[list[Found]], Iterable[Found]] = iter
) -> MarkSheet:
    """Files, and the recordings in folders. A score that lies in such a folder is passed over."""
    named = {fspath(path) for path in paths}
    entries: list[MarkedTake | InputError] = []
    scores: list[InputError] = []
    for file in track(find_music([fspath(path) for path in paths], TAKE_SUFFIXES)):
        try:
            if isinstance(file, InputError):
                raise file
            take = read(file)
            if file not in named and _is_score(file, task, recorded=take.recorded):
                scores.append(InputError(file, "is a score, not a recording; give it with --score"))
                continue
            heard = review(task.take(take), grammar=task.grammar, score=task.score, tempo=task.tempo)
            entries.append(_marked(heard, task.grammar))
        except InputError as error:
            entries.append(error)
    return MarkSheet(tuple(entries or scores))


def _is_score(file: str, task: Assignment, *, recorded: bool) -> bool:
    """A quantised take reads as a MIDI score, so only the very file of the score is taken for one."""
    with suppress(OSError):
        if task.piece and Path(file).samefile(task.piece.file):
            return True
    return not recorded and not file.lower().endswith((".mid", ".midi"))


def _marked(heard: Review, grammar: Grammar) -> MarkedTake | InputError:
    if short := heard.shortfall:
        return InputError(
            heard.file,
            f"is too short to mark, with only {counted(*short)}",
        )
    if mark := grammar.marker(with_score=heard.score is not None).award(heard.metrics):
        return MarkedTake(heard, mark)
    hint = "" if heard.score else "; give the score with --score"
    return InputError(
        heard.file, f"has nothing that the marking rubric {grammar.marking.name} measures{hint}"
    )
