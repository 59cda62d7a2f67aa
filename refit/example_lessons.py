"""The bundled pair of simulated lessons."""

from dataclasses import replace

import numpy as np

from assessor.music.examples import FOLDER
from assessor.music.notes import LEFT, RIGHT
from assessor.music.performance import Performance
from assessor.music.reading import read
from assessor.music.writing import midi_bytes
from assessor.specs.saving import MIDI, save
from assessor.training.listening.simulation import go_back, perform, retimed
from refit.recordings import Research


def lessons() -> dict[str, bytes]:
    """A pupil who stumbles in four places, and a week later has mended all but one."""
    score = read(FOLDER / "minuet-in-g.musicxml")
    score = _without_repeats(score)
    old = _Pupil(score, seed=1, speed=0.78, looseness=0.04)
    old.misses_sharp(bar=7)
    old.strikes_beside(bar=7, hand=LEFT)
    old.waits(bar=7, seconds=0.5)
    old.waits(bar=21, seconds=2.1)
    old.waits(bar=26, seconds=1.2)
    old.goes_back(bar=14, to_bar=12)
    new = _Pupil(score, seed=2, speed=0.9, looseness=0.03)
    new.waits(bar=26, seconds=0.9)
    return {
        f"lesson-{name}.mid": midi_bytes(pupil.take.notes, title=f"Minuet in G, simulated {name} lesson")
        for name, pupil in (("old", old), ("new", new))
    }


def _without_repeats(score: Performance) -> Performance:
    """Each bar the first time only, numbered as printed, and no grace notes."""
    printed = np.array([bar.printed for bar in score.bars])
    first_time = printed > np.maximum.accumulate(np.append(-1, printed[:-1]))
    lengths = np.diff([bar.start_seconds for bar in score.bars], append=score.bars[-1].start_seconds)
    notes = score.notes[first_time[score.notes["bar"]] & ~score.notes["grace"]]
    notes["onset_seconds"] -= np.cumsum(lengths * ~first_time)[notes["bar"]]
    notes["bar"] = printed[notes["bar"]]
    return replace(score, notes=notes)


class _Pupil:
    """A take with faults placed by bar, counting from 1. Going back must come last, as it adds notes."""

    def __init__(self, score: Performance, *, seed: int, speed: float, looseness: float) -> None:
        take = perform(score, np.random.default_rng(seed), looseness=looseness)
        span = take.notes["onset_seconds"][[0, -1]]
        self.take = retimed(take, span, span / speed)
        self.bars = score.notes["bar"] + 1  # a performance keeps the order of the chords

    def _rows(self, bar: int) -> np.ndarray:
        return np.flatnonzero(self.bars == bar)

    def misses_sharp(self, *, bar: int) -> None:
        pitch, rows = self.take.notes["pitch"], self._rows(bar)
        pitch[rows[(pitch[rows] % 12 == 6) & (self.take.notes["hand"][rows] == RIGHT)]] -= 1

    def strikes_beside(self, *, bar: int, hand: int) -> None:
        rows = self._rows(bar)
        self.take.notes["pitch"][rows[self.take.notes["hand"][rows] == hand][0]] -= 1

    def waits(self, *, bar: int, seconds: float) -> None:
        onsets = self.take.notes["onset_seconds"]
        onsets[self._rows(bar)[0] :] += seconds

    def goes_back(self, *, bar: int, to_bar: int) -> None:
        self.take = go_back(self.take, self._rows(to_bar)[0], self._rows(bar)[0], pause_seconds=1.1)


def refit_examples(data: Research) -> None:
    for file, content in lessons().items():
        save(FOLDER / file, content, MIDI, overwrite=True)
