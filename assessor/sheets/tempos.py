"""A sheet's column of tempos."""

import re

from assessor.music.limits import FASTEST_BPM, SLOWEST_BPM
from assessor.music.marks.tempo_words import metronome_mark
from assessor.music.note_values import value_name
from assessor.sheets.level_names import tidy

TEMPO = ("tempo", "bpm", "metronome", "metronome mark")

_PLAIN = re.compile(
    r"(?:\D*\()?(?:ca?\.? ?|about |~|m\.?m\.? ?)?(\d+(?:[.,]\d+)?)(?: ?[-\u2013] ?(\d+))? ?(?:bpm)?\)?",
    re.IGNORECASE,
)


def tempo_of(cell: str) -> float | None:
    """Quarter notes a minute from "96", "88-100" or "dotted crotchet = 60". Words alone give none."""
    if not re.search(r"\d", cell := tidy(cell[:100])):
        return None
    bpm = metronome_mark(cell)
    if bpm is None and "=" not in cell and (plain := _PLAIN.fullmatch(cell)):
        low = float(plain[1].replace(",", "."))
        bpm = (low + float(plain[2] or low)) / 2
    if bpm is None or not SLOWEST_BPM <= bpm <= FASTEST_BPM:
        raise ValueError(f'expected a tempo such as 96 or "{value_name(1.5)} = 60", found "{cell[:40]}"')
    return bpm
