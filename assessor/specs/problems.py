"""What is wrong with a file that users edit, and where."""

from collections.abc import Iterable
from itertools import islice
from typing import NamedTuple

from assessor.errors import AssessError

MAX_PROBLEMS = 200


class Problem(NamedTuple):
    file: str
    line: int | None  # from 1; None if it concerns the whole file
    message: str

    def __str__(self) -> str:
        where = self.file if self.line is None else f"{self.file}:{self.line}"
        return f"{where}: {self.message}"


class SpecError(AssessError):
    """Every problem of a rubric, grammar or spreadsheet, in file order."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = sorted(dict.fromkeys(problems), key=lambda problem: (problem.file, problem.line or 0))
        super().__init__(self.problems)

    @property
    def stopped_early(self) -> bool:
        """Whether a YAML file may have more problems than were looked for."""
        return len(self.problems) >= MAX_PROBLEMS and self.problems[0].file.endswith((".yaml", ".yml"))

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


def suggestion(name: str, valid: Iterable[str]) -> str:
    """The end of a message about an unknown name: the nearest valid one, or all of a few."""
    from difflib import get_close_matches

    by_folded = {option[:100].casefold(): option for option in islice(valid, 500)}
    few = len(by_folded) <= 12
    nearest = get_close_matches(name[:100].casefold(), by_folded, n=1, cutoff=0.6 if few else 0.4)
    if nearest:
        return f"; did you mean {by_folded[nearest[0]]}?"
    return f"; expected one of {', '.join(by_folded.values())}" if by_folded and few else ""
