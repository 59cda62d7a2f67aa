"""A stretch of music. Whatever is said about one is a subclass of `Passage`."""

from dataclasses import dataclass

from assessor.words import clock


@dataclass(frozen=True, slots=True)
class Passage:
    start: float  # seconds on the file's own clock
    end: float
    first_bar: str | None  # as printed; None where there are no bars
    last_bar: str | None


def times(passage: Passage) -> str:
    start, end = clock(passage.start), clock(passage.end)
    return start if start == end else f"{start}-{end}"


def located(passage: Passage) -> str:
    """By bar, or by time where there are no bars."""
    first, last = passage.first_bar, passage.last_bar
    if first is None:
        return times(passage)
    return f"bar {first}" if last in (None, first) else f"bars {first}-{last}"
