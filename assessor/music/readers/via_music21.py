"""ABC and MEI are parsed by music21, which hands the result to our MusicXML reader."""

import contextlib
import io
import warnings

from assessor.music.limits import Unreadable
from assessor.music.marks.kinds import KINDS
from assessor.music.readers.builder import ScoreBuilder
from assessor.music.readers.musicxml import read_musicxml
from assessor.music.score import Document


def convert(text: str, kind: str) -> ScoreBuilder:
    """`kind` is ABC or MEI."""
    from music21 import converter
    from music21.musicxml.m21ToXml import GeneralObjectExporter

    try:
        with warnings.catch_warnings(action="ignore"), contextlib.redirect_stderr(io.StringIO()):
            parsed = converter.parseData(text, format=kind.lower())
            musicxml = GeneralObjectExporter(parsed).parse()
    except Exception as error:  # music21 lets errors of every type through
        cause = " ".join(str(error).split())[:80] or type(error).__name__
        raise Unreadable(f"is not {kind} that can be read ({cause})") from None
    score = read_musicxml(musicxml)
    score.title, score.composer, score.headings = "", "", []  # music21 makes up names where there are none
    score.document = Document("musicxml", musicxml)
    kept = {sign.meaning.kind for sign in score.signs} | {
        sign.kind for signs in score.note_signs for sign in signs
    }
    score.untold = (
        {"fingering", "ornaments", *KINDS} - kept - {"tempo", "metronome"}
    )  # the rest are lost on the way
    return score
