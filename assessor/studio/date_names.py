"""The date and the time of day in a name.

dateutil reads them. The rules here only say where in a name they stand, since its fuzzy search would take
an opus or a take number for a day.

Most usual forms are read, such as `2026-03-25`, `20260325_140530` and `March 25th, 2026`, with English month
names. `3 Feb` is the last 3 February up to the file's time. The numbers in `Sonata 2.1.14` and `Hanon
10-11-12` are a title's, and so are those in `March 2`, unless another name has a month without a year. `take
2 Mar 26` is the second take of 26 March.
"""

import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import date, datetime, time, timedelta
from functools import lru_cache
from typing import NamedTuple

from dateutil.parser import parse, parserinfo

ORDERS = {"dmy": "day first", "mdy": "month first", "ymd": "year first"}


def _any_of(names: list) -> str:
    return "|".join(name.lower() for spellings in names for name in spellings)


_MONTH = rf"(?<![a-z])(?P<m>{_any_of(parserinfo.MONTHS)})(?![a-z])"
_DAY = r"(?<!\d)(?P<d>\d\d?)(?P<th>st|nd|rd|th)?(?!\d)"
_YEAR = r"(?<!\d)(?P<y>(?:19|20)\d\d)"
_GAP = r"[-_.,' ]*"
_SEP = r"[-_.: \u2013]"
_OF = rf"{_GAP}(?:of{_GAP})?"
_HALF = r"[\s_]?(?P<half>[ap])\.?\s?m(?![a-z])\.?"
_TIME = r"(?<!\d)(?P<hour>\d\d?)[-_.:h](?P<minute>[0-5]\d)(?:[-_.:m](?P<second>[0-5]\d))?(?!\d)"
_PACKED = r"(?P<hour>\d\d|\d(?=\D))[-_.:h]?(?P<minute>[0-5]\d)(?:[-_.:]?(?P<second>[0-5]\d))?(?!\d)"
_THEN_TIME = (
    rf"{_GAP}(?:at{_GAP})?{_TIME}(?:{_HALF})?{_GAP}(?:[a-z]{{3,4}}(?:[-+]\d{{4}})?{_GAP})?"  # and a zone
)
_NO_TIME = r"(?!\d|[.:h]\d\d(?!\d))"

# A name is read by the first form that gives a real date. Forms with groups a, b and c can have several readings.
_FORMS = [
    re.compile(form)
    for form in (
        rf"{_YEAR}(?P<s>{_SEP})(?P<m>\d\d?)(?P=s)(?P<d>\d\d?)(?!\d)",
        rf"{_YEAR}(?P<m>\d\d)(?P<d>\d\d)(?=\D|$|(?:\d\d){{2,3}}(?!\d))",
        rf"{_MONTH}{_GAP}{_DAY}{_THEN_TIME}{_YEAR}(?!\d)",
        rf"{_DAY}{_OF}{_MONTH}{_THEN_TIME}{_YEAR}(?!\d)",
        rf"(?<!\d)(?P<a>\d\d?)(?P<s>{_SEP})(?P<b>\d\d?)(?P=s)(?P<c>(?:19|20)\d\d)(?!\d)",
        rf"{_YEAR}\D(?P<m>\d\d?)\D(?P<d>\d\d?)(?!\d)",
        rf"{_MONTH}{_GAP}{_DAY}{_GAP}{_YEAR}(?!\d)",
        rf"{_DAY}{_OF}{_MONTH}{_GAP}{_YEAR}(?!\d)",
        rf"{_YEAR}{_GAP}{_MONTH}{_GAP}{_DAY}",
        rf"{_DAY}(?P<s>[-_. ]?){_MONTH}(?P=s)'?(?P<y>\d\d){_NO_TIME}",
        r"(?<!\d)(?P<a>\d\d)(?P<b>\d\d)(?P<c>(?:19|20)\d\d)(?!\d)",
        r"(?<!\d)(?<!\bat )(?P<a>\d\d?)(?P<s>[-_.:])(?P<b>\d\d?)(?P=s)(?P<c>\d\d)(?!\d|\s?(?:pm|[ap]\.m)\b)",
        r"(?<!\d)(?P<a>\d\d)(?P<b>\d\d)(?P<c>\d\d)(?!\d)",
        rf"{_DAY}{_OF}{_MONTH}",
        rf"{_MONTH}{_GAP}{_DAY}",
    )
]
_AFTER_A_DATE = [
    re.compile(rf"(?:[-_,\st]+(?:at\s)?|(?=\d{{4}})){form}")
    for form in (rf"(?P<hour>\d\d?)(?P<minute>[0-5]\d)?{_HALF}", rf"{_PACKED}(?:{_HALF})?")
]
# Elsewhere in a name, only what cannot be a title's numbers is a time.
_ANYWHERE = [
    re.compile(form)
    for form in (
        rf"(?:\bat\s)?{_TIME}{_HALF}",
        r"(?<![\w.])(?P<hour>\d\d?)(?P<half>[ap])m(?![a-z])",
        rf"(?:\bat\s|(?=\d\d?[:h])){_TIME}",
    )
]
_WEEKDAY = re.compile(rf"(?<![a-z])(?:{_any_of(parserinfo.WEEKDAYS)}){_GAP}$")
# Numbers that belong to a title or count takes are not days.
_NUMBERED = re.compile(r"(?<![a-z])(?:op|opus|no|nr|bwv|kv|k|hob|take|grade|book)[. ]?$")
_ALSO_TITLES = ("march", "may")
_OLDEST_SHORT_YEAR = 15  # years ago
_RECENT_YEARS = 5  # before the file's own


class Mention(NamedTuple):
    """A date as it is typed in a name."""

    text: str
    readings: dict[str, date]  # by order of day, month and year; the key is "" where the order is plain
    clock: time | None
    rest: str  # the name without it
    has_year: bool = True
    doubtful: bool = False  # such as "March 2" or "10-12-14", which may be a title and its numbers


def find_date(name: str, saved: date) -> Mention | None:
    """The date in a name. `saved` is the file's own date, which supplies a missing year or century."""
    name = re.sub(r"(?<=[a-z])(?=[A-Z][a-z])", " ", name)
    lower = "".join(letter.lower()[0] for letter in name)
    for form in _FORMS:
        for start in range(len(lower)):
            found = form.match(lower, start)
            if not found:
                continue
            parts = found.groupdict()
            year = parts.get("y") or parts.get("c") or ""
            if len(year) < 4 and lower[start].isdecimal() and _NUMBERED.search(lower, 0, start):
                continue
            readings = dict(_readings(parts, saved))
            old = "c" in parts and len(year) == 2 and all(_is_old(day, saved) for day in readings.values())
            if readings and not (old and _is_numbering(parts)):
                doubtful = old or (not year and parts["m"] in _ALSO_TITLES and not parts["th"])
                clock, rest = _clock_and_rest(name, found)
                return Mention(name[start : found.end()], readings, clock, rest, bool(year), doubtful)
    return None


def _readings(parts: dict[str, str], saved: date) -> Iterator[tuple[str, date]]:
    if "a" in parts:
        spellings = {order: dict(zip(order, (parts[key] for key in "abc"), strict=True)) for order in ORDERS}
    else:
        spellings = {"": parts}
    latest = max(saved, date.today()) + timedelta(days=1)
    for order, spelling in spellings.items():
        year = spelling.get("y")
        if year is None:
            years, limit = [str(saved.year), str(saved.year - 1)], saved
        elif len(year) == 2 and 0 <= latest.year - int(f"20{year}") <= _OLDEST_SHORT_YEAR:
            years, limit = [f"20{year}"], latest if order == "ymd" and len(spelling["m"]) < 2 else date.max
        else:
            years, limit = [year] * (len(year) == 4), date.max
        days = (_day(one, spelling["m"], spelling["d"]) for one in years)
        if day := next((day for day in days if day and day <= limit), None):
            yield order, day


@lru_cache(maxsize=4096)
def _day(year: str, month: str, day: str) -> date | None:
    with suppress(ValueError):
        found = parse(f"{year}-{month}-{day}", yearfirst=True).date()
        if (found.year, found.day) == (
            int(year),
            int(day),
        ):  # or dateutil has swapped the fields to make a date
            return found
    return None


def _is_old(day: date, saved: date) -> bool:
    return day.year < saved.year - _RECENT_YEARS


def _is_numbering(parts: dict[str, str]) -> bool:
    """Whether three numbers look like a title's, as in 2.1.14 and 10-11-12."""
    first, second, third = (int(parts[key]) for key in "abc")
    return len(parts["a"]) < 2 or len(parts["b"]) < 2 or first + 2 == second + 1 == third


def _clock_and_rest(name: str, day: re.Match[str]) -> tuple[time | None, str]:
    """The time of day that goes with a date, and the name without either."""
    lower = day.string
    weekday = _WEEKDAY.search(lower, 0, day.start())
    spans = [range(weekday.start() if weekday else day.start(), day.end())]
    blanked = lower[: day.start()] + " " * len(day[0]) + lower[day.end() :]
    candidates = [day, *(form.match(lower, day.end()) for form in _AFTER_A_DATE)]
    candidates += [form.search(blanked) for form in _ANYWHERE]
    clock = None
    for found in filter(None, candidates):
        if (clock := _time(found.groupdict())) is not None:
            spans.append(range(*found.span()))
            break
    kept = ("\0" if any(at in span for span in spans) else letter for at, letter in enumerate(name))
    return clock, re.sub("\0+", " ", "".join(kept))


def _time(parts: dict[str, str]) -> time | None:
    if not parts.get("hour"):
        return None
    text = ":".join(parts.get(field) or "00" for field in ("hour", "minute", "second"))
    half = f" {parts['half']}m" if parts.get("half") and int(parts["hour"]) <= 12 else ""
    with suppress(ValueError):
        return parse(text + half, default=datetime.min).time()
    return None
