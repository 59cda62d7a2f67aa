"""How to install an extra into the Python that is running."""

import shutil
import sys
from pathlib import Path


def how_to_install(extra: str) -> str:
    """The end of a refusal. In an environment that was never activated, a bare `pip` is another Python's."""
    own = shutil.which("pip", path=Path(sys.executable).parent)
    pip = "pip" if not own or own == shutil.which("pip") else f'"{own}"' if " " in own else own
    return f'in the project folder, run: {pip} install ".[{extra}]"'
