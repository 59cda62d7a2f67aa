"""Sound that tests and benchmarks make for themselves."""

from fractions import Fraction

import av
import numpy as np

RATE = 44_100


def strings(notes, *, cents=0.0, seconds=None):
    """Something like a piano, playing (onset, duration, pitch): stiff strings, struck by a hammer and damped."""
    sound = np.zeros(round((seconds or max(on + held for on, held, _ in notes) + 0.5) * RATE))
    noise = np.random.default_rng(0)
    for onset, held, pitch in notes:
        time = np.arange(round((held + 0.2) * RATE)) / RATE
        partial = np.arange(1, 11)[:, None]
        hertz = 440 * 2 ** ((pitch - 69) / 12 + cents / 1200) * partial * np.sqrt(1 + 3e-4 * (partial**2 - 1))
        waves = np.sin(2 * np.pi * hertz * time) + 0.5 * np.sin(2 * np.pi * hertz * 1.0006 * time)
        tone = (waves * np.exp(-time * (1.5 + 0.6 * partial)) / partial**1.6).sum(axis=0)
        knock = np.convolve(noise.normal(size=len(time)), np.hanning(40) / 8, "same") * np.exp(-time * 50)
        shaped = (tone + knock) * np.minimum(time / 0.003, 1) * np.exp(-30 * np.maximum(time - held, 0))
        at = round(onset * RATE)
        sound[at : at + len(time)] += 0.15 * shaped
    return sound + noise.normal(0, 1e-4, len(sound))


def write(path, sound, codec=None, *, rate=RATE, video=False, tags=None, options=None):
    """Save mono samples, or blocks of them, in the format of the path's ending. With None there is no sound."""
    with av.open(str(path), "w", options=options or {}) as file:
        file.metadata.update(tags or {})
        if video:
            film = file.add_stream("mpeg4", 1, width=320, height=240)
            picture = av.VideoFrame.from_ndarray(np.zeros((240, 320, 3), np.uint8))
        if sound is not None:
            stream = file.add_stream(codec or file.default_audio_codec, rate, layout="mono", bit_rate=64_000)
        written = 0
        blocks = [sound] if isinstance(sound, np.ndarray) else [None] if sound is None else sound
        for index, block in enumerate(blocks):
            if video:
                picture.pts = index
                file.mux(film.encode(picture))
            if block is not None:
                frame = av.AudioFrame.from_ndarray(block.astype(np.float32)[None], "flt", "mono")
                frame.rate, frame.pts, frame.time_base = RATE, written, Fraction(1, RATE)
                written += len(block)
                file.mux(stream.encode(frame))
        for one in file.streams:
            file.mux(one.encode(None))
    return path
