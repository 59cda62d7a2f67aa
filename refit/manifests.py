"""corpora/manifests/: where each data set comes from, and how much of it a script can rebuild.

A source's `files` takes each path of its checkout that matches the regular expression `from` to the place `to` in
the set. Its other keys are cells of that file's row in index.csv. In both, {1} is the expression's first group.
"""

import re
from collections.abc import Iterator
from pathlib import Path

import yaml

from assessor.specs.builtin import data_folder
from assessor.specs.constraints import Field
from assessor.specs.fields import Strict


class Source(Strict):
    repository: str  # owner/name on GitHub
    commit: str = ""
    licence: str = Field(min_length=1)
    credit: str = Field(min_length=1)
    files: dict[str, str] = Field(default_factory=dict)

    def found(self, checkout: Path) -> Iterator[tuple[Path, str, dict[str, str]]]:
        """Each file that is taken, with its place in the set and its cells."""
        templates = dict(self.files)
        pattern = re.compile(templates.pop("from"))
        for path in sorted(checkout.rglob("*")):
            if match := pattern.fullmatch(path.relative_to(checkout).as_posix()):
                parts = [re.sub(r"[^\w-]", "_", part) for part in (match[0], *match.groups(""))]
                cells = {key: template.format(*parts) for key, template in templates.items()}
                yield path, cells.pop("to"), cells


class Manifest(Strict):
    contents: str
    use: str
    sources: list[Source]
    layout: dict[str, list[str]]  # each file or folder, with its main columns
    notes: str
    gaps: str = ""  # how what can be built falls short of this, and why

    @property
    def usable(self) -> list[Source]:
        """The sources whose layout is on record."""
        return [source for source in self.sources if source.files]


def manifests() -> dict[str, Manifest]:
    paths = sorted(data_folder("corpora").glob("manifests/*.yaml"))
    return {path.stem: Manifest.model_validate(yaml.safe_load(path.read_bytes())) for path in paths}
