"""The files that a rubric or grammar rests on, and which YAML files are of its kind. Saving must spare the rest."""

import re
from contextlib import suppress
from pathlib import Path
from typing import Any

from assessor.specs.builtin import Builtin, data_folder, latest_edition
from assessor.specs.document import MAX_BYTES
from assessor.specs.fields import as_typed
from assessor.specs.loading import MAX_ANCESTORS, Kind, find
from assessor.specs.problems import SpecError
from assessor.specs.saving import FileKind, plain_text
from assessor.specs.versions import migrate

_COMMON = {"version", "extends", "description"}
_ENTRY = re.compile(rb"^(\w+):[ \t]*([^\r\n#]*)", re.MULTILINE)


def lineage(kind: Kind[Any], name_or_path: str | Path, *, beside: Path = Path()) -> list[Path]:
    """A file and all that it extends, as far as they can be found. An ambiguous name is taken as the built-in."""
    chain: list[Path] = []
    with suppress(SpecError, OSError):
        chain.append(
            find(
                kind, Builtin(name_or_path) if isinstance(name_or_path, str) else name_or_path, beside=beside
            )
        )
        while len(chain) <= MAX_ANCESTORS and (parent := _entries(kind, chain[-1]).get("extends")):
            if (found := find(kind, Builtin(parent), beside=chain[-1].parent)) in chain:
                break
            chain.append(found)
    return chain


def upgrade_of(kind: Kind[Any], name_or_path: str | Path) -> tuple[str, str] | None:
    """The earlier edition of a built-in that a file rests on, and today's."""
    for file in lineage(kind, name_or_path)[1:]:
        if file.parent == data_folder(kind.folder) / "editions":
            return file.stem, latest_edition(kind.folder, file.stem.partition("@")[0])
    return None


def ancestors(kind: Kind[Any], content: str, path: Path) -> list[Path]:
    """All that a text would extend if it were saved at `path`."""
    parent = _entries_of(kind, content.encode()).get("extends")
    return lineage(kind, parent, beside=path.parent) if parent else []


def file_kind(kind: Kind[Any]) -> FileKind:
    """A file is of a format if most of its entries are. One with none of its own is whatever it extends."""

    def holds(path: Path) -> bool:
        entries: dict[str, str] = {}
        for file in lineage(kind, path):
            entries = _entries(kind, file)
            if own := entries.keys() - _COMMON:
                return 2 * len(own & kind.model.model_fields.keys()) > len(own)
        if parent := entries.get("extends"):  # a lost file, or a built-in of another format
            return parent.lower().endswith((".yaml", ".yml"))
        return bool(entries) or plain_text(path, ".yaml", ".yml")

    return FileKind(f"a {kind.name}", holds)


def _entries(kind: Kind[Any], path: Path) -> dict[str, str]:
    with path.open("rb") as stream:
        return _entries_of(kind, stream.read(MAX_BYTES))


def _entries_of(kind: Kind[Any], content: bytes) -> dict[str, str]:
    """The top-level entries, with their values if these are text. A file with a slip in it has them too."""
    from assessor.specs.parsing import parse_document

    try:
        data, _ = parse_document(content, "")
        if kind.has_editions:  # a migration may say which edition is meant
            migrate(data, kind.migrations)
    except SpecError:
        found = _ENTRY.findall(content)
        return {key.decode(): value.decode(errors="replace").strip(" '\"") for key, value in found}
    return {key: typed if isinstance(typed := as_typed(value), str) else "" for key, value in data.items()}
