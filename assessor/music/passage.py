"""A stretch of music. Whatever is said about one is a subclass of `Passage`."""

from dataclasses import dataclass

from assessor.words import clock


@dataclass(frozen=True, slots=True)
class Passage:
    start: float  # seconds on the file's own clock
    end: float
    first_bar: str | None  # as printed; None where there are no bars
    last_bar: str | None
    section = 0  # no field here; in a score's passages it counts from 1, if the file numbers its bars afresh


@dataclass(frozen=True, slots=True)
class ScorePassage(Passage):
    section: int = 0


def times(passage: Passage) -> str:
    start, end = clock(passage.start), clock(passage.end)
    return start if start == end else f"{start}-{end}"


def span(passage: Passage) -> str:
    """Its bars, such as "9-12", or its times where there are no bars."""
    first, last = passage.first_bar, passage.last_bar
    if first is None:
        return times(passage)
    bars = first if last in (None, first) else f"{first}-{last}"
    return f"{bars} of section {passage.section}" if passage.section else bars


def located(passage: Passage) -> str:
    """The same, as "bars 9-12"."""
    if passage.first_bar is None:
        return times(passage)
    return f"{'bar' if passage.last_bar in (None, passage.first_bar) else 'bars'} {span(passage)}"
