"""Telling a file's format from its content. A reader is imported only when it is needed."""

import re

from assessor.music.limits import Unreadable
from assessor.music.readers.builder import ScoreBuilder
from assessor.music.score import Document, Score

_HEAD_BYTES = 1 << 16
_OTHER_FORMATS = {
    b"%PDF": "a PDF",
    b"\x89PNG": "a picture",
    b"\xff\xd8\xff": "a picture",
    b"ID3": "a sound recording",
    b"fLaC": "a sound recording",
    b"OggS": "a sound recording",
    b"RIFF": "a sound recording",
    b"\x0fSIBELIUS": "a Sibelius file",
    b"ENIGMA": "a Finale file",
}
_WAYS_TO_CONVERT = {
    **dict.fromkeys(("a PDF", "a picture"), "scan it to MusicXML with a program such as Audiveris"),
    **dict.fromkeys(("a Sibelius file", "a Finale file"), "export it as MusicXML"),
}


def is_midi(data: bytes) -> bool:
    """A MIDI header, perhaps inside a RIFF or MacBinary wrapper."""
    return data.startswith(b"MThd") or (b"MThd\0\0\0\x06" in data[:1024] and not data.startswith(b"PK"))


def written_score(data: bytes, name: str) -> Score:
    """Read any of the notation formats."""
    return _builder(data).finish(name)


def _builder(file: bytes) -> ScoreBuilder:
    data = file
    if data.startswith(b"PK"):
        from assessor.music.readers.xml_loading import unzipped

        data = unzipped(data)
    head = data[:_HEAD_BYTES].replace(b"\0", b"").lstrip(b"\xef\xbb\xbf\xff\xfe \t\r\n")
    if head.startswith(b"<"):
        if re.search(rb"<score-(part|time)wise[\s>]", head):
            from assessor.music.readers.musicxml import read_musicxml

            score = read_musicxml(data)
            score.document = Document("musicxml", file)  # still zipped, if it was
            return score
        if re.search(rb"<(\w+:)?mei[\s>]", head):
            from assessor.music.readers.mei import read_mei

            return read_mei(data)
        if b"<museScore" in head:
            from assessor.music.readers.musescore.reader import read_musescore

            return read_musescore(data)
    elif data.startswith((b"\xff\xfe", b"\xfe\xff")):
        raise Unreadable("is UTF-16 text; if it is kern or ABC, save it as UTF-8")
    elif re.search(rb"(?:^|[\r\n\t])\*\*kern\b", head):
        from assessor.music.readers.kern import read_kern

        return read_kern(data)
    elif re.search(rb"(?:^|[\r\n]) {0,16}K:", head) and re.search(rb"(?:^|[\r\n]) {0,16}[XTM]:", head):
        from assessor.music.readers.abc import read_abc

        return read_abc(data)
    kinds = [kind for start, kind in _OTHER_FORMATS.items() if data.startswith(start)]
    if kinds and kinds[0] in _WAYS_TO_CONVERT:
        raise Unreadable(f"is {kinds[0]}; {_WAYS_TO_CONVERT[kinds[0]]}")
    what = f"is {kinds[0]}, not a music file that can be read" if kinds else "is not a music file"
    raise Unreadable(f"{what} (MIDI, MusicXML, MuseScore, Humdrum kern, ABC or MEI)")
