"""Text for the screen. It is built as Content, so a user's brackets are never read as markup."""

from collections.abc import Callable, Iterable

from rich.cells import cell_len, set_cell_size
from textual.content import Content

from assessor.errors import AssessError, InputError, OptionError, UsageError, cause_of
from assessor.reports.text import narrowed, printable
from assessor.words import sentence_case

GOOD, BAD, WARN, MUTED = "$text-success", "$text-error", "$text-warning", "$foreground 65%"
STRONG, KEY = "bold $text-primary", "bold $text-accent"
HAND_INKS = ("$text-primary", "$text-accent")  # right, left

CONTROLS = {"tempo": "the t key", "hands": "the h key"}  # for the options that assumptions name

# A sign and an ink for each verdict and trend, so that colour is never the only cue.
_DIRECTIONS = {
    **dict.fromkeys(("better", "improving"), ("▲", GOOD)),
    **dict.fromkeys(("worse", "slipping"), ("▼", BAD)),
    **dict.fromkeys(("same", "steady"), ("=", "")),
}


def plain(text: str, style: str = "") -> Content:
    """One line, exactly as typed."""
    return Content.styled(printable(text), style) if style else Content(printable(text))


def lines(*parts: Content | None) -> Content:
    """One part under another, leaving out those that are None."""
    return Content("\n").join(part for part in parts if part is not None)


def verbatim(write: Callable[[], str]) -> Callable[[int], Content]:
    """A command's own text, wrapped to the room that a scroll bar or a border leaves."""
    return lambda width: lines(*map(plain, narrowed(write, width).split("\n")))


def directed(direction: str | None, text: str) -> Content:
    """A sentence behind the sign of its verdict or trend."""
    if direction is None:
        return plain(text, "bold")
    sign, ink = _DIRECTIONS[direction]
    return plain(f"{sign} {text}", f"bold {ink}")


def hanging(bullet: str, text: Content, width: int) -> Content:
    """Text wrapped beside a bullet."""
    indent = cell_len(bullet)
    first, *rest = text.wrap(max(width - indent, 10)) or [text]
    return lines(plain(bullet, MUTED) + first, *(Content(" " * indent) + line for line in rest))


def section(heading: str, sentences: Iterable[str], width: int) -> Content | None:
    """A heading over a list and a blank line, or None if the list is empty."""
    items = [hanging("• ", plain(sentence), width) for sentence in sentences]
    return lines(plain(heading, STRONG), *items, Content()) if items else None


def fitted(text: str, width: int, *, keep_end: bool = False) -> str:
    """Text cut to a width in cells. The end of a path says more than its start."""
    text = printable(text)
    if cell_len(text) <= width:
        return text
    if keep_end:
        return "…" + set_cell_size(text[::-1], max(width - 1, 0))[::-1]
    return set_cell_size(text, max(width - 1, 0)) + "…"


def typed_tempo(text: str) -> float | None:
    """A tempo from a dialog, or None if it was left empty."""
    from assessor.music.reading import check_options

    try:
        tempo = float(text.replace(",", ".")) if text else None
    except ValueError:
        raise UsageError("Type a number, such as 96.") from None
    check_options(tempo, "auto")
    return tempo


def explained(error: Exception) -> str:
    """Any failure as one line."""
    if isinstance(error, InputError):
        return printable(f"{fitted(error.file, 40, keep_end=True)}: {error.cause}")
    if isinstance(error, OptionError):
        return printable(f"{sentence_case(error.option)} {error.cause}")
    if isinstance(error, AssessError):
        return printable(str(error).partition("\n")[0])
    return printable(f"That did not work: {cause_of(error)}")
