"""Work for worker processes, which must be able to import it."""

import os
import time
from pathlib import Path

from assessor.errors import InputError


def by_name(path):
    name = Path(path).name
    if name == "dies":
        os._exit(9)
    if name == "dies once" and not Path(path).exists():
        Path(path).touch()
        os._exit(9)
    if name == "raises":
        raise KeyError("odd")
    if name == "refused":
        raise InputError(path, "is no good")
    if name == "hangs":
        time.sleep(600)
    print("a stray line")
    return name, os.getpid()
