"""The table of refused files."""

from collections.abc import Iterable

from assessor.errors import InputError
from assessor.reports.html.markup import Markup
from assessor.reports.html.page import section, table


def refusals(refused: Iterable[InputError], names: dict[str, str]) -> Markup | None:
    rows = ((names[refusal.file], refusal.cause) for refusal in refused)
    return section("Files that could not be used", table(("File", "Why"), rows, align="nl"))
