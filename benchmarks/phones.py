"""Simulated phone recordings. Rendering MIDI needs Debian's fluidsynth and fluid-soundfont-gm."""

import subprocess
import tempfile
from pathlib import Path

import numpy as np
from scipy import ndimage, signal

from assessor.audio.decoding import samples
from assessor.audio.spectrum import RATE
from assessor.music.writing import midi_bytes

SOUNDFONT = "/usr/share/sounds/sf2/FluidR3_GM.sf2"


def load(path, cents=0):
    """A file's sound. Lowering it by some cents slows it in proportion."""
    return np.concatenate(list(samples(path, round(RATE * 2 ** (-cents / 1200)))))


def rendered(take):
    with tempfile.TemporaryDirectory() as folder:
        midi, wave = Path(folder, "take.mid"), Path(folder, "take.wav")
        midi.write_bytes(midi_bytes(take.notes, pedal=take.pedal))
        command = ["fluidsynth", "-niq", "-R0", "-C0", "-g0.6", f"-r{RATE}", "-F", wave, SOUNDFONT, midi]
        subprocess.run(command, check=True, capture_output=True)
        return load(wave)


def like_a_phone(sound, seed=0):
    """0.6 s of reverberation, 150 to 8,000 Hz, noise 25 dB down, and a 3:1 compressor. Save it as AAC."""
    random, time = np.random.default_rng(seed), np.arange(round(0.6 * RATE)) / RATE
    room = random.normal(size=len(time)) * 10 ** (-3 * time / 0.6) * (time > 0.005)
    room *= 0.7 / np.linalg.norm(room)
    room[0] = 1
    band = signal.butter(2, (150, 8000), "bandpass", fs=RATE, output="sos")
    heard = signal.sosfilt(band, signal.oaconvolve(sound, room)[: len(sound)])
    heard = heard / heard.std() + random.normal(0, 10 ** (-25 / 20), len(heard))
    level = np.sqrt(ndimage.uniform_filter1d(heard**2, RATE // 10, origin=RATE // 20 - 1).clip(0))
    heard *= np.maximum(level, 1) ** (-2 / 3)
    return 0.8 * heard / np.abs(heard).max()
