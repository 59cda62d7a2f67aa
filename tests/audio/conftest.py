import pytest

from assessor.music.readers.sound import can_hear


@pytest.fixture(scope="session")
def sounds():
    """The module that makes sound files."""
    if not can_hear():
        pytest.skip("needs the audio extra")
    from tests import sounds

    return sounds
