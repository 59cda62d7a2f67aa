import numpy as np
import pytest

from assessor.listening.grammar import load_grammar
from assessor.music.examples import FOLDER
from assessor.music.reading import read
from assessor.training.listening.simulation import perform


@pytest.fixture(scope="session")
def classical():
    return load_grammar("classical")


@pytest.fixture(scope="session")
def paper():
    return load_grammar("objective-ear")


@pytest.fixture(scope="session")
def minuet():
    return read(FOLDER / "minuet-in-g.musicxml")


@pytest.fixture(scope="session")
def clean(minuet):
    return perform(minuet, np.random.default_rng(0), looseness=0.02)
