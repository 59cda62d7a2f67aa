"""What `history` returns: a pupil's takes, by piece and by date."""

from dataclasses import dataclass
from typing import Literal

from assessor.errors import InputError
from assessor.listening.results import Progress, Review, Trouble
from assessor.music.performance import Performance
from assessor.studio.dates import Dated

Trend = Literal["improving", "steady", "slipping"]


@dataclass(frozen=True, eq=False)
class Take:
    name: str  # its path within the folder
    dated: Dated
    review: Review
    progress: Progress | None  # from the latest earlier take that shares its music
    since: str | None  # the name of that take
    level: float  # the changes so far, added up; 0 for a first take

    @property
    def date(self) -> str:
        return self.dated.when.date().isoformat()


@dataclass(frozen=True)
class Stubborn:
    """A trouble spot of a piece's latest take that earlier takes had too."""

    trouble: Trouble  # placed in the latest take
    troubled_takes: int  # counting the latest
    played_takes: int  # the takes that reach the passage
    since: str  # the date of the first take in which it was trouble


@dataclass(frozen=True, eq=False)
class PieceHistory:
    name: str
    score: Performance | None
    takes: tuple[Take, ...]  # oldest first
    overall: Progress | None  # the latest take against the earliest that shares its music
    trend: Trend | None  # None where no two takes can be compared
    summary: str  # the answer, in one sentence
    stubborn: tuple[Stubborn, ...]  # the most persistent first


@dataclass(frozen=True, eq=False)
class History:
    folder: str
    pieces: tuple[PieceHistory, ...]  # in the order in which they were begun
    refused: tuple[InputError, ...]
    assumed: tuple[str, ...]
