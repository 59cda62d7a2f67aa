"""Real MIDI ports: a private JACK server with the dummy driver, and a stand-in keyboard on it."""

import os
import shutil
import subprocess
from pathlib import Path

import mido
import pytest

from tests.keyboard.stand_in import until


@pytest.fixture
def only_server():
    """Clients of two servers clash if they have one name, so parallel tests take turns."""
    fcntl = pytest.importorskip("fcntl", reason="needs POSIX")
    with Path(__file__).open() as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        yield


@pytest.fixture
def jack(only_server):
    rtmidi = pytest.importorskip("rtmidi", reason="needs the keyboard extra")
    if not shutil.which("jackd") or rtmidi.API_UNIX_JACK not in rtmidi.get_compiled_api():
        pytest.skip("needs JACK's jackd")
    name = f"assess{os.getpid()}"
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("JACK_DEFAULT_SERVER", name)
        patch.setenv("JACK_NO_AUDIO_RESERVATION", "1")
        command = f"jackd -n {name} --no-realtime --sync -t 250 -d dummy -r 48000 -p 256"
        server = subprocess.Popen(command.split(), stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        backend = mido.Backend("mido.backends.rtmidi/UNIX_JACK")

        def running():
            try:
                return backend.get_input_names() is not None
            except OSError:
                return False

        try:
            until(running)
            yield backend
        finally:
            server.terminate()
            server.wait()


@pytest.fixture
def keys(jack):
    """What a keyboard sends."""
    with jack.open_output("keys", client_name="Stand-in") as port:
        yield port


@pytest.fixture
def speaker(jack):
    """What a keyboard is sent."""
    with jack.open_input("speaker", client_name="Stand-in") as port:
        yield port
