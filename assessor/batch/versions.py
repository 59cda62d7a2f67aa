"""What a cached record depends on besides content and options: our code, our tables and the libraries."""

import hashlib
from collections.abc import Iterable
from pathlib import Path

import lxml
import numpy as np

from assessor.specs.builtin import data_folder

_PACKAGE = Path(__file__).resolve().parent.parent
_MEASURING = ("specs", "scoring", "music", "grading")
_OWN = ("batch/records.py", "batch/versions.py", "words.py")


def versions_of(layers: Iterable[str] = (), files: Iterable[Path] = ()) -> dict[str, str]:
    """Those of a file's profile, and of any further packages of ours and data files."""
    sources = [path for layer in (*_MEASURING, *layers) for path in (_PACKAGE / layer).rglob("*.py")]
    tables = [path for path in data_folder("corpora").glob("[!.]*") if path.is_file()]
    digests = sorted(
        hashlib.sha256(path.read_bytes().replace(b"\r\n", b"\n")).digest()
        for path in (*(_PACKAGE / own for own in _OWN), *sources, *tables, *files)
    )
    code = hashlib.sha256(b"".join(digests)).hexdigest()[:16]
    return {"assess": code, "numpy": np.__version__, "lxml": lxml.__version__}  # type: ignore[attr-defined]
