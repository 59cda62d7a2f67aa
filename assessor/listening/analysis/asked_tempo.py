"""The tempo that a take can fairly be held to."""

from typing import Literal, NamedTuple

from assessor.music.marks import tempo_words
from assessor.music.performance import Performance
from assessor.music.rendering.tempo import TempoMarkings, step_beats


class AskedTempo(NamedTuple):
    bpm: float  # quarter notes a minute, at the opening
    source: Literal["teacher", "mark", "word"]
    words: str = ""
    plain_bpm: float = 0.0  # what the words would mean in 4/4


def asked_tempo(score: Performance | None, teachers_bpm: float | None) -> AskedTempo | None:
    """The teacher's, else the printed metronome mark, else the tempo word. A playback setting is none of these."""
    if teachers_bpm:
        return AskedTempo(teachers_bpm, "teacher")
    if score is None or score.score is None:
        return None
    markings = TempoMarkings(score.score)
    if (number := markings.opening_number()) and number.printed and number.bpm:
        return AskedTempo(number.bpm, "mark")
    for text in markings.opening_texts():
        if (word := tempo_words.change(text[:1].upper() + text[1:])) and word.kind == "new":
            metre, step = markings.metres[markings.first], step_beats(markings.onsets_from(markings.first))
            return AskedTempo(
                tempo_words.quarters_a_minute(word.amount, metre, step), "word", word.words[:60], word.amount
            )
    return None
