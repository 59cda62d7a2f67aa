"""Small pieces of English that every sentence is built from."""

from collections.abc import Sequence


def counted(count: int, noun: str) -> str:
    """Such as "1 note" or "2 notes"."""
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def listed(phrases: Sequence[str]) -> str:
    """Such as "one, two and three"."""
    return " and ".join(filter(None, [", ".join(phrases[:-1]), *phrases[-1:]]))


def some_of(names: Sequence[str], most: int = 4) -> str:
    """A list of at most so many parts, such as "one, two, three and 5 others"."""
    rest = len(names) - most + 1
    return listed([*names[: most - 1], counted(rest, "other")] if rest > 1 else names)


def sentence_case(text: str) -> str:
    return text[:1].upper() + text[1:]


def clock(seconds: float) -> str:
    """A time as minutes and seconds, such as 1:05."""
    minutes, rest = divmod(int(seconds), 60)
    return f"{minutes}:{rest:02d}"
