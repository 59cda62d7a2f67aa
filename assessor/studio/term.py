"""What `history` returns: a pupil's takes, by piece and by date."""

from dataclasses import dataclass
from typing import Literal

from assessor.errors import InputError
from assessor.listening.facts import Verdict
from assessor.listening.results import Progress, Review, TroublePassage
from assessor.music.assumptions import Assumption, sentences
from assessor.music.performance import Performance
from assessor.studio.dates import Dated

Trend = Literal["improving", "steady", "slipping"]
TRENDS: dict[Verdict, Trend] = {"better": "improving", "same": "steady", "worse": "slipping"}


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

    @property
    def verdict(self) -> Verdict | None:
        return self.progress.verdict if self.progress else None

    @property
    def trouble_spots(self) -> int | None:
        return None if self.review.too_short else len(self.review.trouble)


@dataclass(frozen=True)
class StubbornPassage(TroublePassage):
    """A trouble spot of a piece's latest take that earlier takes had too."""

    troubled_takes: int  # counting the latest
    played_takes: int  # the takes that reach the passage
    since: str  # the date of the first take in which it was trouble


@dataclass(frozen=True, eq=False)
class PieceHistory:
    name: str
    score: Performance | None
    takes: tuple[Take, ...]  # oldest first
    latest: Take  # the last that could be compared, so that a false start does not hide the trend
    earliest: Take | None = None  # the first that shares its music; None where no two takes can be compared
    overall: Progress | None = None  # the latest take against the earliest
    stubborn: tuple[StubbornPassage, ...] = ()  # the most persistent first

    @property
    def trend(self) -> Trend | None:
        return TRENDS[self.overall.verdict] if self.overall and self.overall.verdict else None

    @property
    def reasons(self) -> tuple[str, ...]:
        return self.overall.reasons if self.overall else ()

    @property
    def summary(self) -> str:
        """The answer, in one sentence."""
        if self.overall is None or self.earliest is None:
            alone = len(self.takes) == 1
            cause = "Only one take so far" if alone else "The takes share too little music to compare"
            return f"{cause}, so there is no trend."
        verdict, last_step = self.overall.verdict, self.latest.verdict
        later, earlier = self.latest.name, self.earliest.name
        if self.latest.date != self.earliest.date:
            later, earlier = f"the take of {self.latest.date}", f"that of {self.earliest.date}"
        likeness = "much the same as" if verdict == "same" else f"{verdict} than"
        said = f"{TRENDS[verdict].capitalize()}: {later} is {likeness} {earlier}"
        if last_step not in (None, "same", verdict):
            said += f", though {last_step} than the one before it"
        return f"{said}."


@dataclass(frozen=True, eq=False)
class History:
    folder: str
    pieces: tuple[PieceHistory, ...]  # in the order in which they were begun
    refused: tuple[InputError, ...]
    assumptions: tuple[Assumption, ...]

    @property
    def assumed(self) -> tuple[str, ...]:
        return sentences(self.assumptions)
