"""When a take was made: from a date in its name or its folder's name, from the recording, or else from the file's time."""

from collections.abc import Sequence
from datetime import datetime, time
from pathlib import Path
from typing import Literal, NamedTuple

from assessor.errors import InputError
from assessor.music.assumptions import Assumption
from assessor.music.readers.sound import made_at
from assessor.studio.date_names import ORDERS, Mention, find_date


class Dated(NamedTuple):
    when: datetime
    source: Literal["name", "folder name", "recording", "file time"]
    has_clock: bool  # whether the time of day is known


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
    believed = _believed([mention for mention, _ in found.values()])
    found = {
        path: entry for path, entry in found.items() if not entry[0].doubtful or believed[entry[0].has_year]
    }
    orders = {order} if order else _shown_orders([(entry[0], saved[path]) for path, entry in found.items()])
    dates: dict[Path, Dated | InputError] = {path: Dated(saved[path], "file time", True) for path in paths}
    dates |= {path: Dated(when, "recording", True) for path in paths if (when := made_at(path))}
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


def _believed(mentions: list[Mention]) -> dict[bool, bool]:
    """Whether other names bear out the doubtful dates that have a year, and those that have none."""
    return {
        True: len({one.text for one in mentions if one.doubtful and one.has_year}) > 1,
        False: any(not (one.has_year or one.doubtful) for one in mentions),
    }


def _shown_orders(mentions: list[tuple[Mention, datetime]]) -> set[str]:
    """The orders that fit every name, narrowed by files saved on the very day that their name gives."""
    loose = [(mention, saved) for mention, saved in mentions if "" not in mention.readings]
    orders = set(ORDERS).intersection(*(mention.readings for mention, _ in loose))
    for mention, saved in loose:
        orders &= {key for key, day in mention.readings.items() if day == saved.date()} or orders
    return orders


def _either(mention: Mention) -> str:
    days = dict.fromkeys(f"{day.day} {day:%B %Y}" for day in mention.readings.values())
    options = " or ".join(f"--dates {key}" for key in mention.readings)
    return f"the date {mention.text} could be {' or '.join(days)}; add {options}"
