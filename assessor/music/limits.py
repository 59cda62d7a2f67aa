"""How much a music file may hold. Each limit is well above any real piece or practice session."""

MIB = 1 << 20

FILE_BYTES = 64 * MIB
UNPACKED_BYTES = 64 * MIB
FORMAT_BYTES = {"MIDI": 8 * MIB, "kern": 8 * MIB, "MEI": 8 * MIB, "ABC": MIB}  # for ABC, one tune
ARCHIVE_MEMBERS = 10_000
NOTES = 250_000
BARS = 50_000  # printed, and again with the repeats played out
PARTS = 256  # staves, spines, or channels within tracks
XML_TAGS = 3_000_000
TEXT_LINES = 400_000
HOURS = 12
SLOWEST_BPM = 10
FASTEST_BPM = 1000


class Unreadable(Exception):
    """Why some bytes cannot be read as music. `reading` adds the file's name."""


def check_size(count: int, kind: str) -> None:
    if count > (limit := FORMAT_BYTES[kind]):
        size = f"{limit // MIB} MiB" if limit >= MIB else f"{limit >> 10} KiB"
        raise Unreadable(f"is larger than the limit of {size} for {kind}")


def check_notes(count: int) -> None:
    if count > NOTES:
        raise Unreadable(f"has more than the limit of {NOTES:,} notes")


def check_marks(count: int) -> None:
    if count > NOTES:
        raise Unreadable(f"has more than the limit of {NOTES:,} marks, counting repeats")


def check_bars(count: int) -> None:
    if count > BARS:
        raise Unreadable(f"has more than the limit of {BARS:,} bars, counting repeats")


def check_seconds(seconds: float) -> None:
    if not seconds <= HOURS * 3600:
        raise Unreadable(f"lasts longer than the limit of {HOURS} hours")


def check_parts(count: int) -> None:
    if count > PARTS:
        raise Unreadable(f"has more than the limit of {PARTS} parts")


def check_tags(count: int) -> None:
    if count > XML_TAGS:
        raise Unreadable(f"has more than the limit of {XML_TAGS:,} XML tags")


def check_lines(count: int) -> None:
    if count > TEXT_LINES:
        raise Unreadable(f"has more than the limit of {TEXT_LINES:,} lines")
