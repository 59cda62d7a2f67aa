"""Whether a sound file stops in the middle of something. FFmpeg reads most such files as if they were short.

Each format is a chain of records that state their own lengths. A missing mark of the end proves nothing:
Android's recorder and Telegram leave out Ogg's, and browsers never go back to write a WebM's length.
"""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

_HEAD_BYTES = 27 + 255  # the longest header, which is Ogg's
_MP3_KILOBITS = (
    (0, 8, 16, 24, 32, 40, 48, 56, 64, 80, 96, 112, 128, 144, 160, 0),  # MPEG 2 and 2.5
    (0, 32, 40, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320, 0),  # MPEG 1
)
_MP3_RATES = (44_100, 48_000, 32_000)  # which MPEG 2 halves, and 2.5 quarters
_SEGMENT, _CLUSTER, _BLOCKS = b"\x18\x53\x80\x67", b"\x1f\x43\xb6\x75", (b"\xa3", b"\xa0")
_ASF_DATA = b"\x36\x26\xb2\x75"
_UNKNOWN_SIZE = 0x7FFF0000  # writers to a pipe put a RIFF size of about 2 or 4 GiB
_RIFF_SLACK = 1024  # and many others count the header twice


class _Record(NamedTuple):
    length: int  # to the next one; 0 where the chain cannot be followed
    needed: bool = True  # not a tag, an index or padding


_LOST = _Record(0)


def ends_early(path: str | Path, container: str, first_packet: int) -> bool:
    """`container` is FFmpeg's name for the format. Bare frames start at the byte `first_packet`, after any tags."""
    if container not in _READERS:
        return False
    size, record = Path(path).stat().st_size, _LOST
    at = first_packet if container in ("mp3", "aac") else 0
    with Path(path).open("rb") as file:
        while at < size:
            file.seek(at)
            record = _READERS[container](file.read(_HEAD_BYTES).ljust(_HEAD_BYTES, b"\0"))
            if record.length <= 0:
                return False
            at += record.length
    return at > size and record.needed


def _ogg(head: bytes) -> _Record:
    segments = head[26]
    return _Record(27 + segments + sum(head[27 : 27 + segments])) if head.startswith(b"OggS") else _LOST


def _adts(head: bytes) -> _Record:
    if int.from_bytes(head[:2]) & 0xFFF6 != 0xFFF0:
        return _LOST
    return _Record(max(int.from_bytes(head[3:6]) >> 5 & 0x1FFF, 7))


def _mp3(head: bytes) -> _Record:
    version, speed, rate, padding = head[1] >> 3 & 3, head[2] >> 4, head[2] >> 2 & 3, head[2] >> 1 & 1
    if int.from_bytes(head[:2]) & 0xFFE6 != 0xFFE2 or rate >= len(_MP3_RATES):
        return _LOST
    bits = 1000 * _MP3_KILOBITS[version == 3][speed]
    return _Record((144 if version else 288) * bits // _MP3_RATES[rate] + padding) if bits else _LOST


def _matroska(head: bytes) -> _Record:
    """The first set bit of a name or a size says how wide it is. A size with every bit set is unknown."""
    name = head[: 9 - head[0].bit_length()]
    width = 9 - head[len(name)].bit_length()
    if len(name) > 4 or width > 8:
        return _LOST
    unknown = (1 << 7 * width) - 1
    size = int.from_bytes(head[len(name) :][:width]) & unknown
    entered = name == _SEGMENT or size == unknown
    return _Record(len(name) + width + (0 if entered else size), name in (_CLUSTER, *_BLOCKS))


def _mp4(head: bytes) -> _Record:
    size = int.from_bytes(head[:4])
    return _Record(int.from_bytes(head[8:16]) if size == 1 else size, head[4:8] in (b"mdat", b"moof"))


def _caf(head: bytes) -> _Record:
    if head.startswith(b"caff"):
        return _Record(8)
    size = int.from_bytes(head[4:12], signed=True)
    return _Record(12 + size, head.startswith(b"data")) if size > 0 else _LOST


def _asf(head: bytes) -> _Record:
    return _Record(int.from_bytes(head[16:24], "little"), head.startswith(_ASF_DATA))


def _riff(head: bytes) -> _Record:
    size = int.from_bytes(head[4:8], "little")
    if head.startswith(b"RF64"):
        return _Record(int.from_bytes(head[20:28], "little") - _RIFF_SLACK)
    return _Record(size - _RIFF_SLACK) if head.startswith(b"RIFF") and size < _UNKNOWN_SIZE else _LOST


_READERS: dict[str, Callable[[bytes], _Record]] = {
    "ogg": _ogg,
    "aac": _adts,
    "mp3": _mp3,
    "matroska": _matroska,
    "mov": _mp4,
    "caf": _caf,
    "asf": _asf,
    "wav": _riff,
    "avi": _riff,
}
