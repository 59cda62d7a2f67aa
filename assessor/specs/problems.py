"""What is wrong with a file that users edit, and where."""

import re
from collections.abc import Iterable, Mapping
from itertools import islice
from typing import NamedTuple

from assessor.errors import AssessError

MAX_PROBLEMS = 200
_FEW = 12  # names, which a message can list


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


def suggestion(name: str, valid: Iterable[str], *, meanings: Mapping[str, str] = {}) -> str:
    """The end of a message about an unknown name: a valid one that it misspells or means, or all of a few.

    `meanings` has other words for the valid names, in phrases with commas between them.
    What comes before a dot only decides between equals.
    """
    from difflib import SequenceMatcher

    options = list(dict.fromkeys(islice(valid, 500)))
    few = len(options) <= _FEW
    scope, _, key = name[:100].casefold().rpartition(".")
    asked, spelling = words_in(key), SequenceMatcher(b=key)
    least = 0.6 if few else 0.78

    def likeness(option: str) -> tuple[float, float, bool]:
        own_scope, _, own_key = option[:100].casefold().rpartition(".")
        spelling.set_seq1(own_key)
        alike = spelling.ratio() if spelling.quick_ratio() >= least else 0
        for words in map(words_in, (own_key, *meanings.get(option, "").split(","))):
            if asked and asked <= words | words_in(own_key):
                alike = max(alike, least + (1 - least) * len(asked & words) / (1 + len(words)))
        return alike, SequenceMatcher(a=own_scope, b=scope).ratio() if alike else 0, own_scope == "either"

    nearest = max(options, key=likeness, default="")
    if nearest and likeness(nearest)[0] >= least:
        return f"; did you mean {nearest}?"
    return f"; expected one of {', '.join(options)}" if options and few else ""


def words_in(text: str) -> set[str]:
    """In lower case and in the singular."""
    return {word.removesuffix("s") for word in re.findall(r"[^\W_]+", text.casefold())}
