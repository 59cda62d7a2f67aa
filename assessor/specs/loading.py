"""From a name or a path to a checked model, following `extends`."""

import os
from collections.abc import Callable, Iterable
from copy import copy, deepcopy
from itertools import islice
from pathlib import Path
from typing import Generic, NamedTuple, TypeVar

from assessor.specs.builtin import Builtin, builtin_names, builtin_of, data_folder, editions, latest_edition
from assessor.specs.compiled import compiled
from assessor.specs.document import MAX_BYTES, Location, Table, overlay
from assessor.specs.fields import Strict, as_typed
from assessor.specs.problems import MAX_PROBLEMS, Problem, SpecError, suggestion
from assessor.specs.validation import explain, located
from assessor.specs.versions import Migration, latest_version, migrate

MAX_ANCESTORS = 16

Model = TypeVar("Model", bound=Strict)


class Kind(NamedTuple, Generic[Model]):
    """A YAML format. `version` and `extends` are handled here, so the model has neither."""

    name: str  # "rubric"
    folder: str  # "rubrics"
    model: type[Model]
    # Checks across entries. They get the unvalidated data, so that every problem is found in one pass.
    check: Callable[[Table], Iterable[tuple[Location, str]]] = lambda data: ()
    # What cannot have been meant, in a file that loads. Only a strict reading reports it.
    doubts: Callable[[Table, Model], Iterable[tuple[Location, str]]] = lambda data, model: ()
    merge: Callable[[Table, Table], Table] = overlay
    refine_schema: Callable[[dict], None] = lambda schema: None  # adds what only `check` knows
    migrations: tuple[Migration, ...] = ()  # from version 1 to 2, from 2 to 3, and so on
    has_editions: bool = False  # whether a new file names the edition of the built-in that it extends
    ignores_editions: bool = False

    @property
    def version(self) -> int:
        """The version that this release writes."""
        return latest_version(self.migrations)


def find(kind: Kind[Model], name_or_path: str | Path, *, beside: Path = Path()) -> Path:
    """The file for a built-in name, or for a path relative to a folder."""
    names = builtin_names(kind.folder)
    if isinstance(name_or_path, str) and (name := builtin_of(kind.folder, name_or_path)):
        _check_unambiguous(kind, name_or_path, beside)
        return _builtin(kind, name, name_or_path)
    typed = str(name_or_path).replace("\\", "/")
    for spelling in (name_or_path, typed, f"{typed}.yaml", f"{typed}.yml"):
        if os.path.isfile(beside / spelling):  # noqa: PTH113 (Path.is_file raises on a long name)
            return beside / spelling
    stem = Path(typed).stem
    hint = suggestion(stem, names) if stem == typed or stem in names else ""
    raise SpecError([Problem(str(name_or_path), None, f"no such file or built-in {kind.name}{hint}")])


def _check_unambiguous(kind: Kind[Model], typed: str, folder: Path, child: Path | None = None) -> None:
    """A file called syllabus.yaml may itself extend the built-in `syllabus`."""
    if isinstance(typed, Builtin) or (name := typed.lower()) not in builtin_names(kind.folder):
        return
    innocent = {_builtin(kind, name, name).resolve(), child and child.resolve()}
    for own in (folder / f"{stem}{ending}" for stem in (typed, name) for ending in (".yaml", ".yml")):
        if own.is_file() and own.resolve() not in innocent:
            choices = (
                f"write {own.name} for your own file, or {latest_edition(kind.folder, name)} for the built-in"
            )
            raise SpecError([Problem(typed, None, f"is ambiguous; {choices}")])


def _builtin(kind: Kind[Model], name: str, typed: str) -> Path:
    if "@" not in typed:
        return data_folder(kind.folder) / f"{name}.yaml"
    known = editions(kind.folder, name)
    if typed.lower() not in known:
        cause = f"no such edition; this release has {', '.join(known)}, so upgrade assess or name one of them"
        raise SpecError([Problem(typed, None, cause)])
    return known[typed.lower()]


def parent_name(kind: Kind[Model], name_or_path: str, *, folder: Path) -> str:
    """What a file in `folder` gives as its `extends` to name a built-in or another file."""
    if name := builtin_of(kind.folder, name_or_path):
        pins = kind.has_editions and "@" not in name_or_path
        return latest_edition(kind.folder, name) if pins else name_or_path.lower()
    return Path(os.path.relpath(find(kind, name_or_path), folder)).as_posix()


def load(kind: Kind[Model], name_or_path: str | Path) -> Model:
    """A built-in or a user's file. Raises SpecError with every problem found."""
    path = find(kind, name_or_path)
    shipped = data_folder(kind.folder)
    if path.parent in (shipped, shipped / "editions") and not kind.ignores_editions:
        return compiled(path, lambda: parse(kind, _content(path), path), part=kind.model.__name__)
    return parse(kind, _content(path), path)


def upgraded(kind: Kind[Model]) -> Kind[Model]:
    """The format in which every file extends today's edition of a built-in, whichever it names."""
    return kind._replace(ignores_editions=True)


def problems_of(kind: Kind[Model], name_or_path: str | Path) -> list[Problem]:
    """Everything that would stop a file from loading or, failing that, cannot have been meant."""
    try:
        path = find(kind, name_or_path)
        parse(kind, _content(path), path, strict=True)
    except SpecError as error:
        return error.problems
    return []


def parse(kind: Kind[Model], content: str | bytes, path: Path, *, strict: bool = False) -> Model:
    """Like `load`, for text that is not saved yet. `path` names it and anchors a relative `extends`."""
    from pydantic_core import ValidationError

    problems: list[Problem] = []
    try:
        data = _resolve(kind, content, [path], problems)
    except SpecError as error:
        raise SpecError([*problems, *error.problems]) from error
    found = list(islice(kind.check(data), MAX_PROBLEMS))
    problems += [located(data, location, message, str(path)) for location, message in found]
    try:
        model = kind.model.model_validate(data)
    except ValidationError as error:
        explained = {tuple(location) for location, _ in found}
        rest = [one for one in error.errors() if one["input"] is not None or one["loc"] not in explained]
        raise SpecError([*problems, *explain(rest, kind.model, data, str(path))]) from error
    if strict and not problems:
        doubts = islice(kind.doubts(data, model), MAX_PROBLEMS)
        problems = [located(data, location, message, str(path)) for location, message in doubts]
    if problems:
        raise SpecError(problems)
    return model


def _content(path: Path) -> bytes:
    try:
        with path.open("rb") as stream:
            return stream.read(MAX_BYTES + 1)
    except OSError as error:
        raise SpecError([Problem(str(path), None, f"cannot be read: {error.strerror}")]) from error


def _resolve(kind: Kind[Model], content: str | bytes, chain: list[Path], problems: list[Problem]) -> Table:
    from assessor.specs.parsing import shared_document

    path = chain[-1]
    shared, found = shared_document(content, str(path))
    is_migrated = kind.migrations and shared.get("version") != kind.version
    data = deepcopy(shared) if is_migrated else copy(shared)
    problems += found
    # A file that an earlier release wrote means the built-in, as it always did.
    typed = data.get("extends") if data.get("version", kind.version) == kind.version else None
    migrate(data, kind.migrations)
    if "extends" not in data:
        return data
    try:
        if isinstance(typed, str):
            _check_unambiguous(kind, typed, path.parent, path)
        parent = _parent(kind, as_typed(data.pop("extends")), chain)
    except SpecError as error:
        problems.append(Problem(*data.places["extends"], f"extends: {error}"))
        raise SpecError(_own_problems(kind, data, str(path))) from error
    return kind.merge(_resolve(kind, _content(parent), [*chain, parent], problems), data)


def _own_problems(kind: Kind[Model], data: Table, file: str) -> list[Problem]:
    """What is wrong with a file whatever its unreadable parent might have supplied."""
    from pydantic_core import ValidationError

    try:
        kind.model.model_validate(data)
    except ValidationError as error:
        own = [found for found in error.errors() if found["type"] != "missing" and found["input"] is not None]
        own = [found for found in own if found["type"] != "too_short"]
        return explain(own, kind.model, data, file)
    return []


def _parent(kind: Kind[Model], name: object, chain: list[Path]) -> Path:
    if not isinstance(name, str):
        raise SpecError([Problem(chain[-1].name, None, f"expected the name or path of one {kind.name}")])
    if kind.ignores_editions and (builtin := builtin_of(kind.folder, name)):
        name = latest_edition(kind.folder, builtin)
    parent = find(kind, Builtin(name), beside=chain[-1].parent)
    if parent.resolve() in [path.resolve() for path in chain]:
        circle = " -> ".join(path.name for path in [*chain, parent])
        raise SpecError([Problem(name, None, f"makes a cycle: {circle}")])
    if len(chain) > MAX_ANCESTORS:
        raise SpecError([Problem(name, None, f"beyond the limit of {MAX_ANCESTORS} files in a chain")])
    return parent
