"""Record 2,000 messages through a private JACK server: python -m benchmarks.keyboard"""

import os
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

import mido
import numpy as np

from assessor.music.examples import FOLDER

MESSAGES = 2000
GAP_SECONDS = 0.02


def measure(take: Path) -> None:
    score = FOLDER / "minuet-in-g.musicxml"  # following the bars is the most that a recorder has to do
    command = [sys.executable, "-m", "assessor", "record", take, "--silence", "2", "--score", score]
    with mido.Backend("mido.backends.rtmidi/UNIX_JACK").open_output("keys", virtual=True) as keys:
        run = subprocess.Popen(
            command, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=subprocess.PIPE
        )
        assert run.stderr and run.stderr.readline()
        sent = []
        for index in range(MESSAGES):
            keys.send(mido.Message("note_off" if index % 2 else "note_on", note=40 + index // 2 * 7 % 48))
            sent.append(time.perf_counter())
            time.sleep(GAP_SECONDS)
        run.communicate()
    kept = np.cumsum([message.time for message in mido.MidiFile(take) if not message.is_meta])
    print(f"{len(kept):,} of {MESSAGES:,} messages kept")
    late = 1000 * (kept - sent)
    for name, errors in {"Times": late - np.median(late), "Gaps": np.diff(late)}.items():
        median, most = np.quantile(abs(errors), [0.5, 0.95])
        print(
            f"{name} differ from those sent by {median:.1f} ms at the median, and 95% by under {most:.1f} ms"
        )


def main() -> None:
    name = f"assess{os.getpid()}"
    os.environ.update(JACK_DEFAULT_SERVER=name, JACK_NO_AUDIO_RESERVATION="1")
    command = f"jackd -n {name} --no-realtime --sync -d dummy -r 48000 -p 256".split()
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as server:
        try:
            subprocess.run(["jack_wait", "-w", "-t", "10"], check=True, capture_output=True)
            with TemporaryDirectory() as folder:
                measure(Path(folder) / "take.mid")
        finally:
            server.terminate()


if __name__ == "__main__":
    main()
