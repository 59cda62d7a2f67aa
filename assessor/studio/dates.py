"""When a take was made: from a date in its name or its folder's name, or else from the file's time."""

import re
from collections.abc import Iterator, Sequence
from datetime import date, datetime, time
from pathlib import Path
from typing import Literal, NamedTuple

from assessor.errors import InputError
from assessor.music.assumptions import Assumption

ORDERS = {"dmy": "day first", "mdy": "month first", "ymd": "year first"}

_MONTHS = (
    "january february march april may june july august september october november december".split()  # noqa: SIM905
)
_MONTH_OF = {name[:length]: index + 1 for index, name in enumerate(_MONTHS) for length in (3, 9)} | {
    "sept": 9
}
_MONTH = rf"(?<![a-z])(?P<m>{'|'.join(_MONTH_OF)})(?![a-z])"
_DAY = r"(?<!\d)(?P<d>\d\d?)(?P<th>st|nd|rd|th)?(?!\d)"
_YEAR = r"(?<!\d)(?P<y>(?:19|20)\d\d)"
_GAP = r"[-_.,' ]*"
_SEP = r"[-_.: \u2013]"
_OF = rf"{_GAP}(?:of{_GAP})?"

# A name is read by the first form that gives a real date. Forms with groups a, b and c can have several readings.
_FORMS = [
    re.compile(form)
    for form in (
        rf"{_YEAR}(?P<s>{_SEP})(?P<m>\d\d?)(?P=s)(?P<d>\d\d?)(?!\d)",
        rf"{_YEAR}(?P<m>\d\d)(?P<d>\d\d)(?=\D|$|(?:\d\d){{2,3}}(?!\d))",
        rf"(?<!\d)(?P<a>\d\d?)(?P<s>{_SEP})(?P<b>\d\d?)(?P=s)(?P<c>(?:19|20)\d\d)(?!\d)",
        rf"{_YEAR}\D(?P<m>\d\d?)\D(?P<d>\d\d?)(?!\d)",
        rf"{_MONTH}{_GAP}{_DAY}{_GAP}{_YEAR}(?!\d)",
        rf"{_DAY}{_OF}{_MONTH}{_GAP}{_YEAR}(?!\d)",
        rf"{_YEAR}{_GAP}{_MONTH}{_GAP}{_DAY}",
        rf"{_DAY}(?P<s>[-_. ]?){_MONTH}(?P=s)'?(?P<y>\d\d)(?!\d)",
        r"(?<!\d)(?P<a>\d\d)(?P<b>\d\d)(?P<c>(?:19|20)\d\d)(?!\d)",
        r"(?<!\d)(?P<a>\d\d?)(?P<s>[-_.:])(?P<b>\d\d?)(?P=s)(?P<c>\d\d)(?!\d)",
        r"(?<!\d)(?P<a>\d\d)(?P<b>\d\d)(?P<c>\d\d)(?!\d)",
        rf"{_DAY}{_OF}{_MONTH}",
        rf"{_MONTH}{_GAP}{_DAY}",
    )
]
_CLOCK = re.compile(
    r"(?:[-_ t]+(?:at )?|(?=\d{4}))(?P<h>\d\d|\d(?=\D))[-_.:h]?(?P<m>[0-5]\d)(?:[-_.:]?(?P<s>[0-5]\d))?(?!\d)"
    r"(?:\s?(?P<half>[ap])m(?![a-z]))?"
)
# Numbers that belong to a title or count takes are not days.
_NUMBERED = re.compile(r"(?<![a-z])(?:op|opus|no|nr|bwv|kv|k|hob|take|grade|book)[. ]?$")
_ALSO_TITLES = ("march", "may")
_OLDEST_SHORT_YEAR = 15  # years ago


class Dated(NamedTuple):
    when: datetime
    source: Literal["name", "folder name", "file time"]
    has_clock: bool  # whether the time of day is known


class Mention(NamedTuple):
    """A date as it is typed in a name."""

    text: str
    readings: dict[str, date]  # by order of day, month and year; the key is "" where the order is plain
    clock: time | None
    rest: str  # the name without it
    has_year: bool = True
    doubtful: bool = False  # such as "March 2", which may be a title and a take number


def date_takes(
    paths: Sequence[Path], folder: Path, *, order: str | None = None
) -> tuple[dict[Path, Dated | InputError], list[Assumption]]:
    """Each file's date, or a refusal if its name can be read in two ways, and what was assumed."""
    saved = {path: datetime.fromtimestamp(path.stat().st_mtime) for path in paths}
    found: dict[Path, tuple[Mention, bool]] = {}
    for path in paths:
        for depth, name in enumerate([path.stem, *path.relative_to(folder).parent.parts[::-1]]):
            if mention := find_date(name, saved[path].date()):
                found[path] = mention, depth == 0
                break
    if all(mention.has_year or mention.doubtful for mention, _ in found.values()):
        found = {path: entry for path, entry in found.items() if not entry[0].doubtful}
    orders = {order} if order else _shown_orders([(entry[0], saved[path]) for path, entry in found.items()])
    dates: dict[Path, Dated | InputError] = {path: Dated(saved[path], "file time", True) for path in paths}
    assumed = {}
    for path, (mention, own) in found.items():
        days = set(mention.readings.values())
        settled = {day: key for key, day in mention.readings.items() if key in orders}
        if len(days) > 1 and len(settled) != 1:
            dates[path] = InputError(path, _either(mention))
            continue
        day = next(iter(days if len(days) == 1 else settled))
        if len(days) > 1 and not order:
            how = ORDERS[settled[day]]
            assumed["date_order_inferred"] = (
                f"Dates such as {mention.text} are read {how}, as other names or file times show."
            )
        if not mention.has_year:
            assumed["year_inferred"] = (
                f"Dates such as {mention.text} are put in the year up to the file's time."
            )
        when = datetime.combine(day, mention.clock or time())
        dates[path] = Dated(when, "name" if own else "folder name", mention.clock is not None)
    return dates, [Assumption(code, fact) for code, fact in assumed.items()]


def _shown_orders(mentions: list[tuple[Mention, datetime]]) -> set[str]:
    """The orders that fit every name, narrowed by files saved on the very day that their name gives."""
    loose = [(mention, saved) for mention, saved in mentions if "" not in mention.readings]
    orders = set(ORDERS).intersection(*(mention.readings for mention, _ in loose))
    for mention, saved in loose:
        orders &= {key for key, day in mention.readings.items() if day == saved.date()} or orders
    return orders


def _either(mention: Mention) -> str:
    days = dict.fromkeys(
        f"{day.day} {_MONTHS[day.month - 1].title()} {day.year}" for day in mention.readings.values()
    )
    options = " or ".join(f"--dates {key}" for key in mention.readings)
    return f"the date {mention.text} could be {' or '.join(days)}; add {options}"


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
            whole_year = len(parts.get("y") or parts.get("c") or "") == 4
            if not whole_year and lower[start].isdecimal() and _NUMBERED.search(lower, 0, start):
                continue
            if readings := dict(_readings(parts, saved)):
                clock, end = _clock(lower, found.end())
                has_year = "y" in parts or "c" in parts
                doubtful = not has_year and parts["m"] in _ALSO_TITLES and not parts["th"]
                text, rest = name[start : found.end()], f"{name[:start]} {name[end:]}"
                return Mention(text, readings, clock, rest, has_year, doubtful)
    return None


def _readings(parts: dict[str, str], saved: date) -> Iterator[tuple[str, date]]:
    if "a" in parts:
        spellings = {order: dict(zip(order, (parts[key] for key in "abc"), strict=True)) for order in ORDERS}
    else:
        spellings = {"": parts}
    latest = max(saved, date.today()).year
    for order, spelling in spellings.items():
        month, day, year = (
            _MONTH_OF.get(spelling["m"]) or int(spelling["m"]),
            int(spelling["d"]),
            spelling.get("y"),
        )
        if year is None:
            number = saved.year - ((month, day) > (saved.month, saved.day))
        elif len(year) == 4:
            number = int(year)
        elif len(year) == 2 and latest - _OLDEST_SHORT_YEAR <= 2000 + int(year) <= latest:
            number = 2000 + int(year)
        else:
            continue
        try:
            yield order, date(number, month, day)
        except ValueError:
            continue


def _clock(name: str, start: int) -> tuple[time | None, int]:
    """The time of day that follows a date, and where it ends."""
    found = _CLOCK.match(name, start)
    if not found or int(found["h"]) > 23:
        return None, start
    hour = int(found["h"]) % 12 + 12 * (found["half"] == "p") if found["half"] else int(found["h"])
    return time(hour, int(found["m"]), int(found["s"] or 0)), found.end()
