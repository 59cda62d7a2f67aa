"""Files that are too large, hostile or not files at all."""

import io
import os
import zipfile

import pytest

from assessor.errors import InputError
from assessor.music import limits
from assessor.music.reading import read, read_bytes
from tests.music.scores import column, document, kern_bytes, midi_file, note, part, strikes, tempo


def zipped(**members):
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for name, content in members.items():
            archive.writestr(name.replace("_", "."), content)
    return out.getvalue()


REFUSED = {
    "is empty": lambda: b" \n",
    "is a PDF": lambda: b"%PDF-1.7",
    "is not from MuseScore 2 to 4": lambda: zipped(score_mscx="<museScore/>"),
    "not one MusicXML or MuseScore": lambda: zipped(a_xml="", b_xml=""),
    "damaged or locked zip": lambda: zipped(a_xml=document(part([note()])))[:-30],
    "cut off": lambda: document(part([note(), note()]))[:-20],
    "unpacks to more than": lambda: zipped(a_xml=bytes(limits.UNPACKED_BYTES + 1)),
    "8 MiB for MIDI": lambda: b"MThd" + bytes(8 * limits.MIB),
    "250,000 notes": lambda: document(part(["<note></note>" * (limits.NOTES + 1)])),
    "XML tags": lambda: document(part(["<a/>" * limits.XML_TAGS])),
    "12 hours": lambda: midi_file(tempo(10) + strikes((0, 384, 60), (384 * 8000, 384 * 8001, 60))),
    "bars, counting repeats": lambda: document(
        part([note() + '<barline><repeat direction="backward" times="999999999"/></barline>'])
    ),
    "50,000 bars": lambda: kern_bytes(f"**kern; *>[{'A,' * 999}A]; *>A; {'1c; =; ' * 99}*-"),
    "256 parts": lambda: kern_bytes(" / ".join(["**kern"] * 300)),
    "lines": lambda: b"**kern" + b"\n" * (limits.TEXT_LINES + 1),
}


@pytest.mark.parametrize("cause", REFUSED)
def test_refusal_names_the_file_and_the_cause(cause):
    with pytest.raises(InputError, match=f"^piece: .*{cause}"):
        read_bytes(REFUSED[cause](), "piece")


def test_paths_that_are_not_files(tmp_path):
    with (tmp_path / "huge.mid").open("wb") as huge:
        huge.truncate(limits.FILE_BYTES + 1)
    for name, cause in (("", "is a folder"), ("missing.mid", "no such file"), ("huge.mid", "64 MiB")):
        with pytest.raises(InputError, match=cause):
            read(tmp_path / name)


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs named pipes")
def test_a_pipe_is_refused_without_waiting_on_it(tmp_path):
    os.mkfifo(tmp_path / "pipe.mid")
    with pytest.raises(InputError, match="pipe"):
        read(tmp_path / "pipe.mid")


def test_no_dtd_or_entity_is_loaded(tmp_path):
    (secret := tmp_path / "secret").write_text("hidden")
    (dtd := tmp_path / "broken.dtd").write_text("<!loading this would be an error")
    doctype = f'<!DOCTYPE score-partwise SYSTEM "{dtd.as_uri()}" [<!ENTITY leak SYSTEM "{secret.as_uri()}">]>'
    data = document(part([note()]), head="<movement-title>A&leak;</movement-title>", doctype=doctype)
    piece = read_bytes(data, "piece")
    assert (piece.title, column(piece, "pitch")) == ("A", [60])


def test_nested_entities_are_not_expanded():
    entities = "".join(f'<!ENTITY e{level + 1} "{f"&e{level};" * 10}">' for level in range(9))
    doctype = f'<!DOCTYPE score-partwise [<!ENTITY e0 "ha">{entities}]>'
    data = document(part([note()]), head="<movement-title>A&e9;</movement-title>", doctype=doctype)
    with pytest.raises(InputError, match="not well formed"):
        read_bytes(data, "piece")
