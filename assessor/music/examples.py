"""The music that comes with the tool."""

from pathlib import Path
from typing import Any, NamedTuple

from assessor.errors import InputError
from assessor.specs.builtin import data_folder
from assessor.specs.compiled import compiled
from assessor.specs.saving import OWN, save

FOLDER = data_folder("corpora") / "examples"
SCHOOL = data_folder("corpora") / "school"  # a sheet, and studies that a language model wrote for it
_INDEX = FOLDER / "index.yaml"


class Example(NamedTuple):
    path: Path
    title: str
    composer: str
    extent: str  # complete, or which excerpt
    licence: str


class Copy(NamedTuple):
    path: Path
    written: bool  # False where a file of that name was already there


def _read_index() -> dict[str, Any]:
    import yaml

    return yaml.safe_load(_INDEX.read_bytes())


def examples() -> list[Example]:
    """The example scores, from the easiest to the hardest."""
    index = compiled(_INDEX, _read_index)
    return [
        Example(FOLDER / entry["file"], entry["title"], entry["composer"], entry["extent"], index["licence"])
        for entry in index["scores"]
    ]


def copy_examples(folder: Path, origin: Path = FOLDER) -> list[Copy]:
    """Copy the scores and the lesson takes into a folder, leaving alone any file that is already there."""
    copies = []
    for source in sorted(path for path in origin.rglob("*") if path.is_file() and path != _INDEX):
        target = folder / source.relative_to(origin)
        try:
            target.parent.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise InputError(target.parent, f"cannot be made a folder: {error.strerror}") from None
        taken = target.exists() or target.is_symlink()
        if not taken:
            save(target, source.read_bytes(), OWN, overwrite=False)
        copies.append(Copy(target, not taken))
    return copies
