"""XML and its zip wrapper, opened without trusting either: no DTD, no entities, and bounded size."""

import io
import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, cast

from lxml import etree

from assessor.music import limits
from assessor.music.limits import Unreadable

Element = etree._Element

# Leave collect_ids on: turning it off makes libxml2 open the DTD in spite of load_dtd.
_SAFE: dict[str, Any] = {
    "load_dtd": False,
    "no_network": True,
    "resolve_entities": False,
    "remove_blank_text": True,
    "remove_comments": True,
    "remove_pis": True,
}
_CHUNK_BYTES = 1 << 16
_CONTAINER = "META-INF/container.xml"
_SCORE_SUFFIXES = (".xml", ".musicxml")


def as_bytes_of_ascii(data: bytes) -> bytes:
    """XML whose tags can be searched for as ASCII, which is all but UTF-16."""
    if b"\0" not in data[:4]:
        return data
    codec = "utf-16" if data[0] > 0xFD else "utf-16-le" if data[0] else "utf-16-be"
    return re.sub(r"^\s*<\?xml[^>]*>", "", data.decode(codec, errors="replace")).encode()


def parsed(data: bytes) -> Element:
    """The root of a small document."""
    with _refusing_damage():
        return etree.fromstring(_mended(data), etree.XMLParser(**_SAFE))


def finished_elements(data: bytes, tags: tuple[str, ...]) -> Iterator[Element]:
    """Each element with one of the tags, as soon as it closes, so that the caller can clear it."""
    parser = etree.XMLPullParser(("end",), tag=tags, **_SAFE)
    data = _mended(data)
    with _refusing_damage():
        for start in range(0, len(data), _CHUNK_BYTES):
            parser.feed(data[start : start + _CHUNK_BYTES])
            yield from (cast(Element, element) for _, element in parser.read_events())
        parser.close()
    yield from (cast(Element, element) for _, element in parser.read_events())


def _mended(data: bytes) -> bytes:
    """Without blank lines at the top, or the tag with no name that MuseScore 3.2 gives some symbols."""
    return re.sub(rb"< [^<>]{0,200}/>", b"", data.lstrip())


@contextmanager
def _refusing_damage() -> Iterator[None]:
    try:
        yield
    except etree.XMLSyntaxError:
        # The parser's own words are left out, as they speak of whichever piece of the file it was given.
        raise Unreadable("is cut off or damaged: its XML is not well formed") from None


def unzipped(data: bytes) -> bytes:
    """The score inside a compressed MusicXML or MuseScore file."""
    import zipfile
    import zlib

    def member(archive: zipfile.ZipFile, name: str) -> bytes:
        info = archive.getinfo(name)
        if info.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise Unreadable("is a zip archive packed in a way that no compressed score is")
        if info.file_size > limits.UNPACKED_BYTES:
            raise Unreadable(f"unpacks to more than the limit of {limits.UNPACKED_BYTES // limits.MIB} MiB")
        with archive.open(info) as packed:
            return packed.read(info.file_size)

    if data.count(b"PK\x01\x02") > limits.ARCHIVE_MEMBERS:
        raise Unreadable(f"is a zip archive with more than the limit of {limits.ARCHIVE_MEMBERS:,} files")
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            names = archive.namelist()
            if "score.dat" in names:
                raise Unreadable("is a Finale file; export it as MusicXML")
            listed = []
            if _CONTAINER in names:
                index = member(archive, _CONTAINER)[:_CHUNK_BYTES]
                listed = [root.get("full-path") for root in parsed(index).iter("{*}rootfile")]
            loose = [name for name in names if name.lower().endswith(_SCORE_SUFFIXES)]
            scores = [name for name in listed if name in names][:1] or [
                name for name in loose if not name.startswith(("META-INF/", "__MACOSX/"))
            ]
            if musescore := [name for name in names if name.lower().endswith(".mscx") and "/" not in name]:
                scores = musescore  # the folders hold each player's own copy
            if len(scores) != 1:
                raise Unreadable("is a zip archive, but not one MusicXML or MuseScore score")
            return member(archive, str(scores[0]))
    except (zipfile.BadZipFile, zlib.error, EOFError, ValueError, RuntimeError, OverflowError):
        raise Unreadable("is a cut-off, damaged or locked zip archive") from None
