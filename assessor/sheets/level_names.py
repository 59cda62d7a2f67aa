"""The order of a school's level names."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import pairwise

MAX_LEVELS = 40
WIDEST_GAP = 8  # between neighbouring numbered levels; a wider one is more likely a typing slip

_ROMAN = {
    "x" * tens + units: str(10 * tens + number)
    for tens in range(3)
    for number, units in enumerate(["", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix"])
    if tens or number
}
_NUMBER = re.compile(r"\d{1,9}")
# Such as "book 2", "2a", "grade 3+", "2.5", "3/4" and "level 1 unit 2".
_NUMBERED = re.compile(r"(\D*?)((?<![^ ])-)?(\d{1,9})(?:([./-]|\D{2,})(\d{1,9}))?([a-h+-]?)(\D*)")
_WORD_AND_NUMBER = re.compile(r"([^\W\d]*)[.:]? ?(\d[\d./]*[a-h+-]?)")
# Words that a school may leave out. "Prep 1" beside "1", on the other hand, are two levels.
_ANY_LEVEL = ("grade", "level")
_OWN_LEVEL = (*_ANY_LEVEL, "book", "stage", "year", "step", "class")


class UnclearOrder(ValueError):
    """The names do not say which level is easier."""


def tidy(name: str) -> str:
    """A name without stray spaces, or the decimals that a spreadsheet gives a whole number."""
    if re.fullmatch(r"-?\d{1,9}([.,]0+|([.,]\d+)?[eE]\+?0?\d)", name := " ".join(name.split())):
        number = float(name.replace(",", "."))
        return str(int(number)) if number.is_integer() else name
    return name


@lru_cache(maxsize=1024)
def identity(name: str) -> str:
    """What the spellings of one level have in common: "Book 1", "book 01" and "BOOK1"."""
    text = unicodedata.normalize("NFKC", tidy(name)).casefold()
    text = re.sub(r"(?<=\d),(?=\d)", ".", text)
    text = re.sub(r"(?<![\d.])0+(?=\d)", "", text)
    return re.sub(r"(?<=[^\W\d]) (?=\d)|(?<=\d) (?=[^\W\d]|\+)", "", text)


def spelt_out(typed: Sequence[str], known: Sequence[str] = ()) -> dict[str, str]:
    """Each name in its fullest spelling, which for "Gr. 3", "G3" and "3" beside any "Grade 1" is "Grade 3"."""
    models: dict[str, str] = {}  # for each word, a name that has it
    for name in (*known, *typed):
        if (parts := _word_and_number(name)) and parts[0]:
            models.setdefault(parts[0], tidy(name))
    whole = [word for word in models if not any(_abbreviates(word, other) for other in models)]
    own = set(map(identity, known))
    full = {}
    for name in typed:
        full[name] = name
        if identity(name) not in own and (parts := _word_and_number(name)):
            word, number = parts
            fits = [one for one in whole if (_abbreviates(word, one) if word else one in _OWN_LEVEL)]
            if len(fits) == 1:
                full[name] = re.split(r"\d", models[fits[0]])[0] + tidy(name)[-len(number) :]
    return full


def among(name: str, known: Sequence[str]) -> str | None:
    """The known level that a name stands for. Where levels are bare numbers, "Grade 3" and "G3" are "3"."""
    keys = [identity(name)]
    if (parts := _word_and_number(name)) and any(
        parts[0] == word or _abbreviates(parts[0], word) for word in _ANY_LEVEL
    ):
        keys.append(parts[1])
    return next((level for key in keys for level in known if identity(level) == key), None)


def _word_and_number(name: str) -> tuple[str, str] | None:
    found = _WORD_AND_NUMBER.fullmatch(identity(name[:100]))
    return (found[1], found[2]) if found else None


def _abbreviates(short: str, word: str) -> bool:
    letters = iter(word)
    return 0 < len(short) < min(len(word), 4) and short[0] == word[0] and all(one in letters for one in short)


def woven_into(names: Iterable[str], known: Sequence[str]) -> list[str]:
    """All of the known levels, with each new name where its number puts it."""
    order = list(known)
    for name in names:
        keys, key = [identity(level) for level in order], identity(name)
        if key in keys:
            continue
        if len(order) >= max(MAX_LEVELS, len(known)):
            raise UnclearOrder(f"there are more different levels than the limit of {MAX_LEVELS}")
        ranks = {at: found for at, other in enumerate(keys) if (found := _ranks([key, other]))}
        if not ranks:
            raise UnclearOrder(f"{name[:40]} has no clear place among the levels {', '.join(known)}")
        lower = [at for at, rank in ranks.items() if rank[keys[at]] < rank[key]]
        if min(abs(rank[keys[at]][0] - rank[key][0]) for at, rank in ranks.items()) > WIDEST_GAP:
            raise UnclearOrder(f"{name[:40]} is far from the levels {', '.join(known)}")
        order.insert(lower[-1] + 1 if lower else min(ranks), tidy(name))
    return order


def natural_order(names: Iterable[str]) -> list[str]:
    """The levels from the easiest, each spelt as it first was, and any that the numbering skips."""
    spellings: dict[str, str] = {}
    for name in names:
        spellings.setdefault(identity(name), tidy(name))
    if len(spellings) < 2:
        return list(spellings.values())
    if len(spellings) > MAX_LEVELS:
        raise UnclearOrder(f"there are {len(spellings):,} different levels, over the limit of {MAX_LEVELS}")
    ranks = _ranks(list(spellings))
    if ranks is None:
        raise UnclearOrder(
            f"the order of the levels is unclear ({', '.join(name[:40] for name in spellings.values())})"
        )
    return _with_skipped([spellings[key] for key in sorted(spellings, key=ranks.__getitem__)])


def _ranks(keys: list[str]) -> dict[str, tuple[float, int, str]] | None:
    """Names have an order only if they differ in nothing but their numbering."""
    found = [_NUMBERED.fullmatch(_in_digits(key)) for key in keys]
    parts = [match.groups("") for match in found if match]
    if len(parts) < len(keys) or len({(part[0], part[-1]) for part in parts}) > 1:
        return None
    if len({part[3] for part in parts} - {""}) > 1:
        return None
    ranks = [
        (float(sign + first), int(second or -1), {"-": "0", "": "1", "+": "2"}.get(mark, mark))
        for _, sign, first, _, second, mark, _ in parts
    ]
    fractions = {(part[2], part[4]) for part in parts if part[3] == "."}
    for (whole, low), (other, high) in pairwise(sorted(fractions, key=lambda pair: (pair[0], int(pair[1])))):
        if whole == other and float(f".{low}") >= float(f".{high}"):
            return None  # 1.10 comes after 1.2 as a section, and before it as a decimal
    return dict(zip(keys, ranks, strict=True)) if len(set(ranks)) == len(keys) else None


def _in_digits(key: str) -> str:
    """Roman numerals and ordinals as plain numbers."""
    if not _NUMBER.search(key):
        return re.sub(r" ?\b([ivx]+)\b ?", lambda match: _ROMAN.get(match[1], match[0]), key)
    return re.sub(r"(?<=\d)(st|nd|rd|th)\b", " ", key)


def _with_skipped(ordered: list[str]) -> list[str]:
    """Levels 1, 2 and 4 imply a level 3, and 10, 20 and 40 a level 30."""
    if not all(re.fullmatch(r"(\D*[^\d-])?\d{1,9}( \D*)?", name) for name in ordered):
        return ordered
    if len({_NUMBER.sub("", identity(name)) for name in ordered}) > 1:
        return ordered
    by_number = {int(_NUMBER.findall(name)[0]): name for name in ordered}
    step = next(step for step in (100, 10, 1) if all(number % step == 0 for number in by_number))
    for low, high in pairwise(by_number):
        if high - low > WIDEST_GAP * step:
            raise UnclearOrder(f"the levels jump from {by_number[low]} to {by_number[high]}")
    numbers = range(min(by_number), max(by_number) + 1, step)
    if len(numbers) > MAX_LEVELS:
        return ordered
    return [by_number.get(number) or _NUMBER.sub(str(number), ordered[0]) for number in numbers]
