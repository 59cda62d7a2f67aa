"""YAML text as plain data that remembers the line of each entry.

Scalars follow YAML 1.2 and keys are always text, so `3:2` and `no` stay text and `1e-3` is a number.
The data is built from the parser's events: nothing is constructed from a tag, and limits apply as it is read.
"""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Any

import yaml

from assessor.specs.document import MAX_BYTES, Items, Place, Table
from assessor.specs.problems import MAX_PROBLEMS, Problem, SpecError

MAX_DEPTH = 64
MAX_VALUES = 100_000  # counting a value again each time that an alias repeats it

_WHOLE = re.compile(r"[-+]?[0-9]{1,18}")
_DECIMAL = re.compile(r"[-+]?(\.[0-9]+|[0-9]+(\.[0-9]*)?)([eE][-+]?[0-9]+)?")
_WORDS = {"true": True, "false": False, "null": None, "~": None, "": None}
_HINTS = {
    "cannot start any token": "indent with spaces, not tabs, and quote text that starts with @, % or `",
    "tab character": "indent with spaces, not tabs",
    "mapping values are not allowed": "line it up with its neighbours, and quote text that has a colon in it",
    "expected key": "line it up with its neighbours",
    "escape": "use single quotes or forward slashes in a path",
}


class Whole(int):
    """A whole number that remembers its spelling, as it may be meant as a name."""

    text: str


class Decimal(float):
    """A decimal number that remembers its spelling, as it may be meant as a name."""

    text: str


def parse_document(content: str | bytes, file: str) -> tuple[Table, list[Problem]]:
    """The data, and the problems that did not stop it from being read."""
    if len(content) > MAX_BYTES:
        raise SpecError([Problem(file, None, f"is over the limit of {MAX_BYTES:,} bytes")])
    try:
        data = content.encode() if isinstance(content, str) else content
        spaced = data.replace("\N{NO-BREAK SPACE}".encode(), b" ")  # as in lines copied from a web page
        builder = _Builder(yaml.parse(spaced, Loader=yaml.CSafeLoader), file)
        return builder.document(), builder.problems[:MAX_PROBLEMS]
    except yaml.MarkedYAMLError as error:
        raise SpecError([_syntax_problem(error, file)]) from error
    except (yaml.YAMLError, UnicodeError) as error:
        raise SpecError([Problem(file, None, "is not plain UTF-8 text; save it as UTF-8")]) from error


shared_document = lru_cache(maxsize=4)(parse_document)
"""The same, read once for all who ask. They must leave it unchanged."""


def _syntax_problem(error: yaml.MarkedYAMLError, file: str) -> Problem:
    problem = error.problem or ""
    unclosed = "flow" in (error.context or "") or "simple key" in (error.context or "")
    unclosed = unclosed or "quoted scalar" in (error.context or "")
    mark = error.context_mark if unclosed else error.problem_mark
    hint = next((f"; {hint}" for sign, hint in _HINTS.items() if sign in problem), "")
    return Problem(file, mark.line + 1 if mark else None, f"not valid YAML: {problem}{hint}")


class _Builder:
    def __init__(self, events: Iterator[Any], file: str) -> None:
        self.events, self.file = events, file
        self.problems: list[Problem] = []
        self.anchors: dict[str, tuple[Any, int, int]] = {}  # the value, its size and its height
        self.values = 0
        self.deepest = 0

    def document(self) -> Table:
        found = None
        for event in self.events:
            if isinstance(event, yaml.NodeEvent):
                value = self.value(event, depth=0)
                if value is not None and found is not None:
                    raise self.refusal(event, "a second document starts here; keep one to a file")
                found = found if value is None else value
        if not isinstance(found, Table):
            cause = "is empty" if found is None else "expected lines of the form `name: value`"
            raise SpecError([Problem(self.file, 1, cause)])
        return found

    def place(self, event: Any) -> Place:
        return self.file, event.start_mark.line + 1

    def refusal(self, event: Any, message: str) -> SpecError:
        return SpecError([*self.problems, Problem(*self.place(event), message)])

    def count(self, event: Any, *, values: int, depth: int) -> None:
        self.values += values
        self.deepest = max(self.deepest, depth)
        if self.values > MAX_VALUES:
            raise self.refusal(event, f"over the limit of {MAX_VALUES:,} values, counting aliases")
        if depth > MAX_DEPTH:
            raise self.refusal(event, f"nested beyond the limit of {MAX_DEPTH} levels")

    def value(self, event: Any, *, depth: int) -> Any:
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self.anchors:
                raise self.refusal(event, f"*{event.anchor} refers to no finished &{event.anchor} above it")
            value, size, height = self.anchors[str(event.anchor)]
            self.count(event, values=size, depth=depth + height)
            return value
        before, deepest_outside = self.values, self.deepest
        self.deepest = depth
        self.count(event, values=1, depth=depth)
        if event.tag:
            self.problems.append(Problem(*self.place(event), "tags are not allowed; the file is plain data"))
        if isinstance(event, yaml.MappingStartEvent):
            value = self.table(depth + 1)
        elif isinstance(event, yaml.SequenceStartEvent):
            value = Items()
            while not isinstance(item := next(self.events), yaml.SequenceEndEvent):
                value.put(self.value(item, depth=depth + 1), self.place(item))
        else:
            value = event.value if event.style else _scalar(event.value)
        if event.anchor:
            self.anchors[event.anchor] = value, self.values - before, self.deepest - depth
        self.deepest = max(self.deepest, deepest_outside)
        return value

    def table(self, depth: int) -> Table:
        table, merges = Table(), []
        while not isinstance(key := next(self.events), yaml.MappingEndEvent):
            if not isinstance(key, yaml.ScalarEvent):
                raise self.refusal(key, "expected a plain name before the colon")
            value = self.value(event := next(self.events), depth=depth)
            if depth == 1 and value is None and getattr(event, "value", None) == "":
                continue  # a heading whose entries are all commented out says nothing
            if key.value == "<<" and not key.style:
                sources = value if isinstance(value, Items) else [value]
                if not all(isinstance(source, Table) for source in sources):
                    raise self.refusal(key, "<< expects an alias of a mapping")
                merges += sources
            elif key.value in table:
                message = f"{key.value} appears twice; the first is on line {table.places[key.value][1]}"
                self.problems.append(Problem(*self.place(key), message))
            else:
                table.put(key.value, value, self.place(key))
        for merged in merges:
            for name in merged:
                if name not in table:
                    table.put(name, merged[name], merged.places[name])
        return table


def _scalar(text: str) -> Any:
    if not _DECIMAL.fullmatch(text):
        return _WORDS.get(text.lower(), text)
    number = Whole(text) if _WHOLE.fullmatch(text) else Decimal(text)
    number.text = text
    return number
