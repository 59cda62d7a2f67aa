"""A stretch of music. Whatever is said about one is a subclass of `Passage`."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Passage:
    start: float  # seconds on the file's own clock
    end: float
    first_bar: str | None  # as printed; None where there are no bars
    last_bar: str | None
