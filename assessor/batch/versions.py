"""What a cached record depends on besides content and options: our code, our tables and the libraries."""

import hashlib
from collections.abc import Iterable
from pathlib import Path

import lxml
import numpy as np

from assessor.specs.builtin import data_folder
from assessor.specs.compiled import compiled

_PACKAGE = Path(__file__).resolve().parent.parent
_MEASURING = ("specs", "scoring", "music", "grading")
_OWN = ("batch/records.py", "batch/versions.py", "words.py")


def versions_of(layers: Iterable[str] = (), files: Iterable[Path] = ()) -> dict[str, str]:
    """Those of a file's profile, and of any further packages of ours and data files."""
    layers = tuple(layers)
    ours = compiled(data_folder("corpora") / "versions", lambda: _own_digest(layers), part="-".join(layers))
    return {"assess": _digest(files, ours), "numpy": np.__version__, "lxml": lxml.__version__}  # type: ignore[attr-defined]


def _own_digest(layers: tuple[str, ...]) -> str:
    sources = [path for layer in (*_MEASURING, *layers) for path in (_PACKAGE / layer).rglob("*.py")]
    tables = [path for path in data_folder("corpora").glob("[!.]*") if path.is_file()]
    return _digest((*(_PACKAGE / own for own in _OWN), *sources, *tables))


def _digest(files: Iterable[Path], before: str = "") -> str:
    """Of content alone, so that it is the same on each machine of a cluster."""
    digests = sorted(hashlib.sha256(path.read_bytes().replace(b"\r\n", b"\n")).digest() for path in files)
    return hashlib.sha256(b"".join((before.encode(), *digests))).hexdigest()[:16]
