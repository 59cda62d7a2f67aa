from pathlib import Path
from typing import NamedTuple

import pytest
from hypothesis import settings

from assessor.cli.main import main
from assessor.music.readers.sound import can_hear

SHARED = Path(__file__).resolve().parents[2] / "shared"

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=30, database=None)
settings.load_profile("seeded")


class Outcome(NamedTuple):
    status: int
    out: str
    err: str


@pytest.fixture(scope="session")
def shared():
    if not SHARED.is_dir():
        pytest.skip("needs the research data in ../shared")
    return SHARED


@pytest.fixture(scope="session")
def sounds():
    """The module that makes sound files."""
    if not can_hear():
        pytest.skip("needs the audio extra")
    from tests import sounds

    return sounds


@pytest.fixture(autouse=True)
def private_cache(tmp_path_factory, monkeypatch):
    monkeypatch.setenv("ASSESS_CACHE_DIR", str(tmp_path_factory.mktemp("cache")))


@pytest.fixture(autouse=True)
def one_job(monkeypatch):
    """Workers take a second to start, so only tests that ask for two jobs get any."""
    monkeypatch.setattr("assessor.batch.workers.usable_cores", lambda: 1)


@pytest.fixture
def assess(capsys, monkeypatch):
    """Run the command in this process."""
    monkeypatch.setenv("ASSESS_TRACEBACK", "1")

    def run(*arguments):
        try:
            status = main([str(argument) for argument in arguments])
        except SystemExit as stop:
            status = stop.code
        return Outcome(status, *capsys.readouterr())

    return run
