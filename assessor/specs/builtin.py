"""Where the shipped rubrics, grammars and corpora live."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent.parent


class Builtin(str):
    """A name that the program chose, so that it means the built-in even beside a user's file of that name."""


DEFAULT_RUBRIC: str = Builtin("henle")
DEFAULT_GRAMMAR: str = Builtin("classical")


def data_folder(name: str) -> Path:
    """`rubrics`, `grammars` or `corpora`: inside the package in a wheel, beside it in a checkout."""
    packaged = _PACKAGE / name
    return packaged if packaged.is_dir() else _PACKAGE.parent / name


def builtin_names(folder: str) -> list[str]:
    """The names of the YAML files shipped in a data folder."""
    return sorted(Builtin(path.stem) for path in data_folder(folder).glob("*.yaml"))


def editions(folder: str, name: str) -> dict[str, Path]:
    """A built-in's editions by name, from `henle@1` to today's. Those that were refitted are in `editions/`."""
    kept = data_folder(folder) / "editions"
    earlier = [kept / f"{name}@{at}.yaml" for at in range(1, len(list(kept.glob(f"{name}@*.yaml"))) + 1)]
    files = [*earlier, data_folder(folder) / f"{name}.yaml"]
    return {f"{name}@{at}": file for at, file in enumerate(files, 1)}


def latest_edition(folder: str, name: str) -> str:
    return list(editions(folder, name))[-1]


def builtin_of(folder: str, typed: str) -> str | None:
    """The built-in that a name stands for, with an edition or without."""
    name, at, edition = typed.lower().partition("@")
    return name if name in builtin_names(folder) and (not at or edition.isdecimal()) else None
