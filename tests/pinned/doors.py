"""The only ways in that these tests use, so that they hold however the inside is arranged."""

import io
import json
from contextlib import redirect_stdout
from pathlib import Path

from assessor.cli.main import main
from assessor.grading.descriptors.catalogue import NAMES
from assessor.grading.profile import profile
from assessor.music.reading import read

ROOT = Path(__file__).resolve().parents[2]
EXAMPLES = ROOT / "corpora" / "examples"
VERSION_1 = ROOT / "tests" / "stored" / "version_1"


def printed(*arguments):
    """What a command prints."""
    with redirect_stdout(io.StringIO()) as out:
        status = main([str(argument) for argument in arguments])
    assert status == 0, f"assess {arguments[0]} ended with status {status}"
    return out.getvalue()


def answer(*arguments):
    """A command's JSON."""
    return json.loads(printed(*arguments, "--format", "json"))


def descriptors(file, *, hands="auto"):
    """Every descriptor of the catalogue, measured on a file."""
    measured = profile(read(str(file), hands=hands))
    return {name: measured.value(name) for name in NAMES}
