"""Released editions of the built-in rubrics never change. At a release, run `python -m refit.editions`."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from hashlib import sha256
from pathlib import Path
from typing import Any

from pydantic_core import to_json

from assessor.grading.rubric import RUBRIC
from assessor.listening.marking.spec import MARKING
from assessor.specs.builtin import builtin_names, editions, latest_edition
from assessor.specs.loading import Kind, find, load
from assessor.specs.saving import OWN, save
from assessor.specs.writing import resolved_text

RELEASED = Path(__file__).parents[1] / "tests" / "stored" / "editions.json"
_KINDS: tuple[Kind[Any], ...] = (RUBRIC, MARKING)


def _kind_of_each() -> dict[str, Kind[Any]]:
    return {
        edition: kind
        for kind in _KINDS
        for name in builtin_names(kind.folder)
        for edition in editions(kind.folder, name)
    }


def fingerprint(edition: str) -> str:
    spec = load(_kind_of_each()[edition], edition)
    entries = spec.model_dump(exclude_defaults=True, exclude={"description"})
    return sha256(to_json(entries)).hexdigest()[:16]


@contextmanager
def keeping_released() -> Iterator[None]:
    """Put into `editions/` each released edition that the block changes, itself or through its parent."""
    released = json.loads(RELEASED.read_bytes())
    live = [
        (edition, kind, fingerprint(edition), _standing_alone(kind, edition))
        for kind in _KINDS
        for name in builtin_names(kind.folder)
        if (edition := latest_edition(kind.folder, name)) in released
    ]
    try:
        yield
    finally:
        changed = [(edition, kind, text) for edition, kind, was, text in live if fingerprint(edition) != was]
        for edition, kind, text in changed:
            kept = find(kind, edition).parent / "editions"
            kept.mkdir(exist_ok=True)
            save(kept / f"{edition}.yaml", text, OWN, overwrite=False)


def _standing_alone(kind: Kind[Any], edition: str) -> str:
    text = find(kind, edition).read_text(encoding="utf-8")
    return resolved_text(kind, load(kind, edition)) if "\nextends:" in text else text


if __name__ == "__main__":
    known = {edition: fingerprint(edition) for edition in _kind_of_each()} | json.loads(RELEASED.read_bytes())
    RELEASED.write_text(json.dumps(known, indent=2, sort_keys=True) + "\n")
