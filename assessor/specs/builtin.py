"""Where the shipped rubrics, grammars and corpora live."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent.parent


def data_folder(name: str) -> Path:
    """`rubrics`, `grammars` or `corpora`: inside the package in a wheel, beside it in a checkout."""
    packaged = _PACKAGE / name
    return packaged if packaged.is_dir() else _PACKAGE.parent / name


def builtin_names(folder: str) -> list[str]:
    """The names of the YAML files shipped in a data folder."""
    return sorted(path.stem for path in data_folder(folder).glob("*.yaml"))
