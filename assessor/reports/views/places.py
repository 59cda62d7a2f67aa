"""The passages of a lesson: what each is called, and the number by which the page and the UI know it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import count
from typing import TYPE_CHECKING, Literal

from assessor.listening.results import ComparedPassage, Progress, Review, TroublePassage
from assessor.music.passage import Passage, times
from assessor.reports.views.highlights import Highlight, named

if TYPE_CHECKING:
    from assessor.studio.records import Spot

Status = Literal["fixed", "still", "newly", "trouble"]  # plain trouble has no earlier take to go by
STATUSES: dict[Status, str] = {
    "fixed": "Fixed",
    "still": "Still in trouble",
    "newly": "Newly in trouble",
    "trouble": "Trouble",
}
PRACTISE = "Practise next"
MOST_PLACES = 12  # in one list; JSON and CSV have them all

_MOST_PAIRS = 4  # in a list that shows each place in both takes


@dataclass(frozen=True, slots=True)
class Place(Highlight):
    """A troubled passage. Every place has a number, and those that a page features have it as a label."""

    where: str
    why: str
    severity: float
    status: Status
    practise: bool = False  # whether it is one of the few most worth practising
    before: Passage | None = None  # the same music in the old take
    number: int = 0

    @property
    def sentence(self) -> str:
        return f"{self.where}: {self.why}"

    def in_old_take(self) -> "Place | None":
        if self.before is None:
            return None
        tone = "fixed" if self.status == "newly" else "trouble"
        return replace(self, start=self.before.start, end=self.before.end, tone=tone)


@dataclass(frozen=True)
class PlaceList:
    heading: str
    featured: tuple[Place, ...]
    lesser: tuple[Place, ...]


def where(passage: Passage) -> str:
    """The bars and the time, since a bar may be played more than once."""
    time = times(passage)
    return f"{named(passage)} ({time})" if passage.first_bar else time


def place_of(trouble: "TroublePassage | Spot", status: Status = "trouble") -> Place:
    return Place(
        trouble.start,
        trouble.end,
        trouble.first_bar,
        trouble.last_bar,
        label="",
        tone="fixed" if status == "fixed" else "trouble",
        where=where(trouble),
        why=trouble.why,
        severity=trouble.severity,
        status=status,
    )


def worst(heading: str, places: Iterable[Place], most: int) -> PlaceList:
    """A list that features the most severe. Both of its parts are in order of time."""
    ranked = sorted(places, key=lambda one: -one.severity)
    featured, lesser = (sorted(part, key=lambda one: one.start) for part in (ranked[:most], ranked[most:]))
    return PlaceList(heading, tuple(featured), tuple(lesser))


def numbered(*lists: PlaceList) -> tuple[PlaceList, ...]:
    """The featured places of every list are counted first, so that a page's numbers have no gaps."""
    low, high = count(1), count(1 + sum(len(one.featured) for one in lists))

    def labelled(one: Place, number: int) -> Place:
        return replace(one, number=number, label=str(number))

    return tuple(
        PlaceList(
            some.heading,
            tuple(labelled(one, next(low)) for one in some.featured),
            tuple(replace(one, number=next(high)) for one in some.lesser),
        )
        for some in lists
    )


def every_place(lists: Sequence[PlaceList]) -> tuple[Place, ...]:
    """In order of number."""
    places = (one for some in lists for one in (*some.featured, *some.lesser))
    return tuple(sorted(places, key=lambda one: one.number))


def review_places(review: Review) -> tuple[PlaceList, ...]:
    return numbered(worst("Trouble spots", map(place_of, review.trouble), MOST_PLACES))


def progress_places(progress: Progress) -> tuple[PlaceList, ...]:
    """Each place is in one list only, and what to practise comes first."""
    still = [_compared(one, "still") for one in progress.still]
    newly = [_compared(one, "newly") for one in progress.newly]
    fixed = [_compared(one, "fixed") for one in progress.fixed]
    pressing = dict.fromkeys(_listed(one, still + newly) for one in progress.practise)
    return numbered(
        PlaceList(PRACTISE, tuple(replace(one, practise=True) for one in pressing), ()),
        worst("Also still in trouble", (one for one in still if one not in pressing), _MOST_PAIRS),
        worst("Also newly in trouble", (one for one in newly if one not in pressing), _MOST_PAIRS),
        worst(STATUSES["fixed"], fixed, _MOST_PAIRS),
    )


def _compared(trouble: ComparedPassage, status: Status) -> Place:
    played = trouble.old_start or trouble.old_end
    before = Passage(trouble.old_start, trouble.old_end, trouble.first_bar, trouble.last_bar)
    return replace(place_of(trouble, status), before=before if played else None)


def _listed(trouble: ComparedPassage, places: Sequence[Place]) -> Place:
    """The place that holds a passage. Music that the old take does not reach is in no list yet."""
    holding = (one for one in places if one.start <= trouble.start and trouble.end <= one.end)
    return min(holding, key=lambda one: one.end - one.start, default=None) or _compared(trouble, "trouble")
