import time

import mido


def until(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline, "waited a minute in vain"
        time.sleep(0.02)


def strike(keys, pitches, seconds=0.06):
    for pitch in pitches:
        keys.send(mido.Message("note_on", note=int(pitch), velocity=70))
        time.sleep(seconds)
        keys.send(mido.Message("note_off", note=int(pitch)))
