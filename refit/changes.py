"""How the shipped data differs after a step of the refit."""

import io
import json
from collections.abc import Callable, Iterator
from pathlib import Path

import numpy as np
import yaml

from assessor.words import counted

Snapshot = dict[str, bytes]

SHIPPED = ("corpora", "grammars", "rubrics")
_PARSERS: dict[str, Callable[[bytes], object]] = {".json": json.loads, ".yaml": yaml.safe_load}
_SHOWN = 8  # changed entries of a file


def snapshot(tree: Path) -> Snapshot:
    files = sorted(path for folder in SHIPPED for path in (tree / folder).rglob("*") if path.is_file())
    return {path.relative_to(tree).as_posix(): path.read_bytes() for path in files}


def changes(before: Snapshot, after: Snapshot) -> Iterator[str]:
    """A line for each file that differs, and under it the first few of its changed entries."""
    for file, content in after.items():
        if file not in before:
            yield f"{file}: {'keeps the released edition' if '/editions/' in file else 'new'}"
        elif content != before[file]:
            first, *details = _differences(Path(file).suffix, before[file], content)
            yield f"{file}: {first}"
            yield from details[:_SHOWN]


def _differences(suffix: str, *contents: bytes) -> list[str]:
    if suffix == ".npz":
        old, new = (dict(np.load(io.BytesIO(content))) for content in contents)
        moved = [name for name in old | new if not np.array_equal(old.get(name, ()), new.get(name, ()))]
        return [f"{len(moved)} of {counted(len(old | new), 'array')} changed"]
    if suffix not in _PARSERS:
        return ["changed"]
    old, new = (dict(_leaves(_PARSERS[suffix](content))) for content in contents)
    pairs = {name: (old.get(name, "absent"), new.get(name, "absent")) for name in old | new}
    moved = [f"  {name}: {was} -> {now}" for name, (was, now) in pairs.items() if was != now]
    return [f"{len(moved):,} of {counted(len(pairs), 'value')} changed", *moved]


def _leaves(entry: object, *place: object) -> Iterator[tuple[str, object]]:
    if isinstance(entry, dict | list):
        for key, inner in entry.items() if isinstance(entry, dict) else enumerate(entry):
            yield from _leaves(inner, *place, key)
    else:
        yield ".".join(map(str, place)), entry
