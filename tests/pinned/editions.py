"""Fingerprints of the built-in rubrics' released editions. At a release, run `python -m tests.pinned.editions`."""

import json
from hashlib import sha256
from pathlib import Path

from assessor.grading.rubric import RUBRIC
from assessor.listening.marking.spec import MARKING
from assessor.specs.builtin import builtin_names, editions
from assessor.specs.loading import load

RELEASED = Path(__file__).parents[1] / "stored" / "editions.json"
KIND_OF = {
    edition: kind
    for kind in (RUBRIC, MARKING)
    for name in builtin_names(kind.folder)
    for edition in editions(kind.folder, name)
}


def fingerprint(edition):
    entries = load(KIND_OF[edition], edition).model_dump_json(exclude_defaults=True, exclude={"description"})
    return sha256(entries.encode()).hexdigest()[:16]


if __name__ == "__main__":
    known = {edition: fingerprint(edition) for edition in KIND_OF} | json.loads(RELEASED.read_text())
    RELEASED.write_text(json.dumps(known, indent=2, sort_keys=True) + "\n")
