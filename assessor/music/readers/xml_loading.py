"""XML and its zip wrapper, opened without trusting either: no DTD, no entities, and bounded size."""

import io
import re
from collections.abc import Iterator

from lxml import etree

from assessor.music import limits
from assessor.music.limits import Unreadable

Element = etree._Element

_CHUNK_BYTES = 1 << 16
_CONTAINER = "META-INF/container.xml"
_SCORE_SUFFIXES = (".xml", ".musicxml")


def finished_elements(data: bytes, tags: tuple[str, ...]) -> Iterator[Element]:
    """Each element with one of the tags, as soon as it closes, so that the caller can clear it."""
    # Leave collect_ids on: turning it off makes libxml2 open the DTD in spite of load_dtd.
    parser = etree.XMLPullParser(
        ("end",),
        tag=tags,
        load_dtd=False,
        no_network=True,
        resolve_entities=False,
        remove_blank_text=True,
        remove_comments=True,
        remove_pis=True,
    )
    data = data.lstrip(b" \t\r\n") if data[1:2] != b"\0" else data
    if b"< " in data:  # MuseScore 3.2 writes a tag with no name for some symbols
        data = re.sub(rb"< [^<>]{0,200}/>", b"", data)
    try:
        for start in range(0, len(data), _CHUNK_BYTES):
            parser.feed(data[start : start + _CHUNK_BYTES])
            for _, element in parser.read_events():
                yield element
        parser.close()
    except etree.XMLSyntaxError as error:
        cause = re.sub(r", line \d+, column \d+.*", "", " ".join(str(error.msg).split()))[:80]
        raise Unreadable(f"is cut off or damaged: its XML breaks at line {error.lineno} ({cause})") from None
    for _, element in parser.read_events():
        yield element


def unzipped(data: bytes) -> bytes:
    """The score inside a compressed MusicXML file."""
    import zipfile
    import zlib

    def member(archive: zipfile.ZipFile, name: str) -> bytes:
        info = archive.getinfo(name)
        if info.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise Unreadable("is a zip archive packed in a way that compressed MusicXML does not allow")
        if info.file_size > limits.UNPACKED_BYTES:
            raise Unreadable(f"unpacks to more than the limit of {limits.UNPACKED_BYTES // limits.MIB} MiB")
        with archive.open(info) as packed:
            return packed.read(info.file_size)

    if data.count(b"PK\x01\x02") > limits.ARCHIVE_MEMBERS:
        raise Unreadable(f"is a zip archive with more than the limit of {limits.ARCHIVE_MEMBERS:,} files")
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            names = archive.namelist()
            listed = []
            if _CONTAINER in names:
                index = member(archive, _CONTAINER)[:_CHUNK_BYTES]
                listed = [root.get("full-path") for root in finished_elements(index, ("{*}rootfile",))]
            loose = [name for name in names if name.lower().endswith(_SCORE_SUFFIXES)]
            scores = [name for name in listed if name in names][:1] or [
                name for name in loose if not name.startswith(("META-INF/", "__MACOSX/"))
            ]
            if any(name.endswith(".mscx") for name in names):
                raise Unreadable("is a MuseScore file; export it as MusicXML or MIDI")
            if len(scores) != 1:
                raise Unreadable("is a zip archive, but not one compressed MusicXML score")
            return member(archive, str(scores[0]))
    except (zipfile.BadZipFile, zlib.error, EOFError, ValueError, RuntimeError, OverflowError):
        raise Unreadable("is a cut-off, damaged or locked zip archive") from None
