"""YAML text that `document.py`, and any other YAML reader, takes back as it was meant."""

import re
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

import yaml

from assessor.specs.builtin import builtin_of, data_folder
from assessor.specs.fields import as_typed
from assessor.specs.loading import Kind, find, parent_name
from assessor.specs.parsing import parse_document
from assessor.specs.problems import SpecError
from assessor.specs.versions import FIRST_VERSION

_PLAIN = re.compile(r"[^\W\d_][\w.+/()'@-]*( [\w.+/()'-]+)*")
_KEYWORDS = {"true", "false", "null", "yes", "no", "on", "off", "y", "n"}


def inline(value: object) -> str:
    """A value on one line, quoted only where it must be."""
    if isinstance(value, Mapping):
        return "{" + ", ".join(f"{inline(str(key))}: {inline(inner)}" for key, inner in value.items()) + "}"
    if isinstance(value, list | tuple):
        return f"[{', '.join(map(inline, value))}]"
    if isinstance(value, str):
        is_plain = _PLAIN.fullmatch(value) and value.lower() not in _KEYWORDS
        return value if is_plain else f'"{"".join(map(_escaped, value))}"'
    if isinstance(value, float):
        return re.sub(r"^(-?\d+)e", r"\1.0e", repr(float(value)).removesuffix(".0"))
    return "null" if value is None else str(value).lower()


def _escaped(character: str) -> str:
    if character in '"\\':
        return f"\\{character}"
    code = ord("\N{REPLACEMENT CHARACTER}" if "\ud800" <= character <= "\udfff" else character)
    return character if character.isprintable() else f"\\u{code:04x}" if code < 0x10000 else f"\\U{code:08x}"


def block(data: Mapping[str, Any], indent: str = "") -> Iterator[str]:
    """The lines of a mapping, an entry on each."""
    for key, value in data.items():
        if isinstance(value, Mapping) and value:
            yield f"{indent}{inline(str(key))}:"
            yield from block(value, indent + "  ")
        elif isinstance(value, list) and any(isinstance(item, Mapping) for item in value):
            yield f"{indent}{inline(str(key))}:"
            yield from (f"{indent}  - {inline(item)}" for item in value)
        else:
            yield f"{indent}{inline(str(key))}: {inline(value)}"


def resolved(kind: Kind[Any], spec: Any) -> dict[str, Any]:
    """A loaded model as the data of a file that extends nothing."""
    return {"version": kind.version, **spec.model_dump(by_alias=True)}


def resolved_text(kind: Kind[Any], spec: Any) -> str:
    return "\n".join(block(resolved(kind, spec))) + "\n"


def relocated(kind: Kind[Any], text: str, old: Path, new: Path) -> str:
    """The text of a file that is saved elsewhere, with its `extends` still naming the same parent."""
    try:
        entries, _ = parse_document(text, str(old))
        typed = as_typed(entries.get("extends"))
        if not isinstance(typed, str):
            return text
        if builtin_of(kind.folder, typed):
            stays = not old.resolve().is_relative_to(data_folder(kind.folder).resolve())
            parent = typed if stays else parent_name(kind, typed, folder=new.parent)
        elif old.parent.resolve() == new.parent.resolve() or Path(typed).is_absolute():
            parent = typed
        else:
            found = find(kind, typed, beside=old.parent).resolve()
            parent = parent_name(kind, str(found), folder=new.parent.resolve())
    except SpecError:
        return text
    if parent == typed:
        return text
    spaced = text.replace("\t", " ").replace("\N{NO-BREAK SPACE}", " ")
    top = next(
        node for node in yaml.compose_all(spaced, yaml.SafeLoader) if isinstance(node, yaml.MappingNode)
    )
    for key, value in top.value:
        if key.value == "extends":
            start, stop = value.start_mark.index, len(text[: value.end_mark.index].rstrip())
            return text[:start] + inline(parent) + text[stop:]
    return text


def starter_text(kind: Kind[Any], parent: str, source: Path) -> str:
    """A file that changes nothing yet, with its parent's own lines as comments to copy from.

    It has the parent's version, as those lines do.
    """
    content = find(kind, source).read_bytes()
    entries, _ = parse_document(content, str(source))
    own = {line for key, (_, line) in entries.places.items() if key in ("version", "extends")}
    lines = enumerate(content.decode("utf-8-sig", errors="replace").splitlines(), 1)
    kept = [line for number, line in lines if number not in own and not line.startswith(("---", "..."))]
    header = [
        f"# A {kind.name} of your own. It lists only what differs from the one that it",
        "# extends, whose settings follow as comments. To change one, remove the `# `",
        "# from its line and from the headings above it, then edit the value.",
        f"# Check your edits with: assess {kind.name} check FILE",
        f"version: {entries.get('version', FIRST_VERSION)}",
        f"extends: {inline(parent)}",
        "",
    ]
    return "\n".join([*header, *(f"# {line}".rstrip() if line else "" for line in kept)]) + "\n"
