"""Check the table of tempo words against scores that have both a word and a number.

python -m benchmarks.tempo_words ../shared/data

Scores are split in two by a checksum of their names. The table was adjusted on the first half alone.
"""

import sys
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np

from assessor.music.limits import Unreadable
from assessor.music.marks import tempo_words
from assessor.music.metre import Metre
from assessor.music.readers.formats import written_score
from assessor.music.rendering.tempo import TempoMarkings, step_beats


class Case(NamedTuple):
    name: str
    texts: list[str]
    metre: Metre
    step_beats: float | None
    bpm: float

    @property
    def held_out(self) -> bool:
        return zlib.crc32(self.name.encode()) % 2 == 1


def cases(data: Path) -> Iterator[Case]:
    for path in sorted([*(data / "graded").rglob("*"), *(data / "mikrokosmos").rglob("*")]):
        if path.suffix in (".krn", ".mxl"):
            try:
                score = written_score(path.read_bytes(), str(path))
            except Unreadable:
                continue
            page = TempoMarkings(score)
            if (number := page.opening_number()) and number.bpm:
                step = step_beats(page.onsets_from(page.first))
                name = f"{path.parent.name}/{path.name}"
                yield Case(name, page.opening_texts(), page.metres[page.first], step, number.bpm)


def report(found: list[Case]) -> None:
    print("half       guess                  scores  median error  within 20%  within 50%")
    for held_out, half in ((False, "adjusted"), (True, "held out")):
        worded = [
            one for one in found if one.held_out == held_out and tempo_words.opening(one.texts, (4, 4), None)
        ]
        guesses = {
            "always 100": [100.0] * len(worded),
            "word": [_guess(one, (4, 4), None) for one in worded],
            "and metre": [_guess(one, one.metre, None) for one in worded],
            "and note values": [_guess(one, one.metre, one.step_beats) for one in worded],
        }
        for name, bpm in guesses.items():
            errors = np.exp(abs(np.log(np.array(bpm) / [one.bpm for one in worded]))) - 1
            shares = (
                f"{np.median(errors):13.0%} {np.mean(errors <= 0.2):11.0%} {np.mean(errors <= 0.5):11.0%}"
            )
            print(f"{half:10} {name:22} {len(worded):6} {shares}")


def _guess(case: Case, metre: Metre, step: float | None) -> float:
    found = tempo_words.opening(case.texts, metre, step)
    return found[1] if found else tempo_words.default_bpm()


if __name__ == "__main__":
    report(list(cases(Path(sys.argv[1]))))
