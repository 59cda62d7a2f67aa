"""The kinds of YAML that the UI can switch and edit. Their heavy modules load on first use."""

from collections.abc import Callable, Mapping
from pathlib import Path
from types import MappingProxyType
from typing import TYPE_CHECKING, Any, NamedTuple

from assessor.specs.builtin import builtin_names, data_folder
from assessor.specs.problems import Problem, SpecError

if TYPE_CHECKING:
    from assessor.scoring.notation import Notation
    from assessor.specs.loading import Kind


class Parts(NamedTuple):
    kind: "Kind[Any]"
    default: str
    compile: Callable[[Any, str], Any]  # from a checked model and its name to what grading or listening takes
    known: "Mapping[str, Notation]" = MappingProxyType({})  # the names that its rows and rules may use


class InUse(NamedTuple):
    """A Rubric, a Marking or a Grammar, and the file that it came from."""

    value: Any
    path: Path

    @property
    def name(self) -> str:
        return self.path.stem


class Format(NamedTuple):
    name: str  # also the attribute of the app that holds the one in use
    folder: str  # of its built-in files
    parts: Callable[[], Parts]

    def builtins(self) -> list[str]:
        return builtin_names(self.folder)

    def is_builtin(self, path: Path) -> bool:
        return path.resolve().is_relative_to(data_folder(self.folder).resolve())

    def load(self, name_or_path: str | Path | None) -> InUse:
        """The default, if nothing is named."""
        from assessor.specs.loading import find, load

        kind, default, compile_model, _ = self.parts()
        path = find(kind, name_or_path or default)
        return InUse(compile_model(load(kind, path), path.stem), path)

    def parse(self, text: str, path: Path) -> InUse:
        from assessor.specs.loading import parse

        kind, _, compile_model, _ = self.parts()
        return InUse(compile_model(parse(kind, text, path), path.stem), path)

    def doubts(self, text: str, path: Path) -> list[Problem]:
        """What `check` would report of a text that parses."""
        from assessor.specs.loading import parse

        try:
            parse(self.parts().kind, text, path, strict=True)
        except SpecError as error:
            return error.problems
        return []


def _rubric_parts() -> Parts:
    from assessor.grading.descriptors.catalogue import NOTATIONS
    from assessor.grading.rubric import DEFAULT_RUBRIC, RUBRIC, Rubric

    return Parts(RUBRIC, DEFAULT_RUBRIC, Rubric, NOTATIONS)


def _grammar_parts() -> Parts:
    from assessor.listening.grammar import DEFAULT_GRAMMAR, GRAMMAR, Grammar

    return Parts(GRAMMAR, DEFAULT_GRAMMAR, Grammar.named)


def _marking_parts() -> Parts:
    from assessor.listening.marking.rubric import Marking
    from assessor.listening.marking.spec import DEFAULT_MARKING, MARKING, MEASURES

    return Parts(MARKING, DEFAULT_MARKING, Marking, MEASURES)


MARKINGS = Format("marking", "rubrics/marking", _marking_parts)
RUBRICS = Format("rubric", "rubrics", _rubric_parts)
GRAMMARS = Format("grammar", "grammars", _grammar_parts)
