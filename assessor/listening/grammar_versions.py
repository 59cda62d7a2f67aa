"""Bringing a grammar of an earlier format version up to date."""

from collections.abc import Iterator, Mapping, Sequence
from functools import reduce
from typing import Any, NamedTuple

from assessor.specs.document import Table
from assessor.specs.versions import move


class _Term(NamedTuple):
    """A term of version 1: the row that took its place, and the settings that it was released with."""

    row: str
    weights: tuple[float, float]  # without the score and with it
    scale: float
    free: tuple[float, float] = (0, 0)


_TERMS = {
    "wrong_notes": _Term("wrong_notes", (2.3, 2.5), 0.02, (0.003, 0.004)),
    "missed_notes": _Term("missed_notes", (2.1, 2.1), 0.02, (0.012, 0.012)),
    "rhythm_faults": _Term("rhythm_faults", (2.5, 2.5), 0.025, (0.004, 0.004)),
    "breaks": _Term("breaks", (2.3, 2.3), 0.025),
    "unevenness": _Term("unevenness", (1.16, 1.27), 0.1),
    "dynamic_range": _Term("dynamic_range", (0.31, 0.39), 30),
    "balance": _Term("balance", (0.45, 0.48), 12),
    "plodding": _Term("plodding", (1.55, 1.56), 0.25),
    "speed": _Term("plodding", (0.76, 0.77), 0.15),
    "wrong_octave": _Term("octave_rate", (0.29, 0.29), 1),
    "phrase_errors": _Term("phrase_errors", (14, 14), 1),
    # With the score these two were faint, and their rows are not.
    "trouble_rate": _Term("trouble_rate", (0.28, 2.8), 0.05, (0.02, 0.02)),
    "slip_rate": _Term("slip_rate", (0.34, 1.6), 0.02),
    # These two could be added. Their rows are worth about this much.
    "unsteadiness": _Term("unsteadiness", (0.5, 0.5), 0.05),
    "hands_apart": _Term("hands_apart", (0.2, 0.2), 0.05),
}
# The settings that each version was the last to have, by their headings.
_LAST_IN_1 = {"verdict": ("long_notes", "speed_limit"), "comparison": ("notes_first", "blame_written")}
_LAST_IN_2 = {
    "rubato": ("pedalled", "pedal_chords", "pedalled_swell", "swell_chords"),
    "expression.pedal": ("scale_seconds",),
    "advice": ("rubato", "clear_beat"),
    "advice.habits.plodding": ("least",),  # it was a share, and is now seconds
}


def terms_to_emphasis(data: Table) -> None:
    """Version 1 gave the verdict terms of its own. How far each was from the released one is now an emphasis."""
    whole = "extends" not in data
    _withdraw(data, _LAST_IN_1)
    weights = _table(_table(data, "trouble"), "weights")
    if whole and "wrong" in weights and "octave" not in weights:
        weights.put("octave", 1.0, weights.places["wrong"])
    for with_score, name in enumerate(("without_score", "with_score")):
        heard = _table(_table(data, "verdict"), name)
        if isinstance(heard.get("terms"), Table):
            heard["terms"] = _emphasis(heard["terms"], heard.places["terms"], with_score, whole=whole)
            move(heard, ["terms"], ["emphasis"])


def without_unused(data: Table) -> None:
    """Version 2 had settings that nothing reads."""
    _withdraw(data, _LAST_IN_2)


def slow_words_to_comparison(data: Table) -> None:
    """In version 3 only the advice allowed for a slow tempo word."""
    move(data, ["advice", "slow_words_bpm"], ["comparison", "slow_words_bpm"])


def _withdraw(data: Table, settings: Mapping[str, Sequence[str]]) -> None:
    for headings, names in settings.items():
        for name in names:
            reduce(_table, headings.split("."), data).pop(name, None)


def _emphasis(terms: Table, place: Any, with_score: int, *, whole: bool) -> Table:
    """An entry that is no sound term is kept as it is, for checking to report."""
    rows = Table()
    for name in _TERMS if whole else ():
        if name not in terms and (with_score or name not in ("wrong_octave", "phrase_errors")):
            terms.put(name, None, place)
    for name, given in terms.items():
        row, entries = name, given
        if name in _TERMS and isinstance(given, Table | None):
            row = _TERMS[name].row
            entries = rows[row] if isinstance(rows.get(row), Table) else Table()
            for key, value in _settings(terms, name, with_score):
                entries.put(key, value, given.places[key] if given else terms.places[name])
        rows.put(row, entries, terms.places[name])
    return rows


def _settings(terms: Table, name: str, with_score: int) -> Iterator[tuple[str, object]]:
    term = _TERMS[name]
    for key, value in ({"weight": 0} if terms[name] is None else terms[name]).items():
        if key in ("least", "expressive"):
            continue
        if not _is_amount(value) or key not in ("weight", "scale", "free"):
            yield key, value
        elif key == "weight":
            shared = {other: one.weights[with_score] for other, one in _TERMS.items() if one.row == term.row}
            given = (_weight(terms, other, released) for other, released in shared.items())
            yield key, round(sum(given) / sum(shared.values()), 4)
        elif name != "speed":
            yield key, value / term.scale if key == "scale" else round(value - term.free[with_score], 9)


def _weight(terms: Table, name: str, released: float) -> float:
    if name in terms and terms[name] is None:
        return 0.0
    weight: Any = _table(terms, name).get("weight")
    return weight if _is_amount(weight) else released


def _is_amount(value: Any) -> bool:
    return isinstance(value, int | float) and not isinstance(value, bool) and value >= 0


def _table(data: Table, name: str) -> Table:
    return data[name] if isinstance(data.get(name), Table) else Table()
