"""Every descriptor that a rubric can name, with its unit, meaning and typical values."""

from typing import Any

import numpy as np

from assessor.grading.descriptors.catalogue import BOTH_HANDS, CATALOGUE, COLUMN, EACH_HAND, NOTATIONS
from assessor.grading.descriptors.measure import Measure
from assessor.grading.descriptors.notations import DEGREES, KEYS, METRES, NOTE_VALUES
from assessor.grading.descriptors.printed import reading as printed
from assessor.grading.descriptors.printed.page import Printed
from assessor.grading.rubric import typical_ladder
from assessor.music.note_values import in_note_names
from assessor.reports.text import csv_text, json_text, page, paragraph, table

_SHOWN_LEVELS = (1, 5, 9)
_OBVIOUS = (DEGREES, KEYS, METRES, NOTE_VALUES)  # sets whose members need no list
_HARDER = {1: "more", -1: "less", 0: None}


def catalogue_report(form: str) -> str:
    if form == "table":
        return _text()
    data = [_data(name) for name in CATALOGUE]
    if form == "json":
        return json_text(data)
    headers = [*list(data[0])[:-1], *(f"henle_{level + 1}" for level in range(len(typical_ladder())))]
    return csv_text(headers, ([*list(entry.values())[:-1], *entry["typical"]] for entry in data))


def _typical(name: str) -> list[float | None]:
    values = np.array(typical_ladder()[:, COLUMN[name]], float).tolist()
    return [None if np.isnan(value) else value for value in values]


def _data(name: str) -> dict[str, Any]:
    descriptor = CATALOGUE[name]
    return {
        "name": name,
        "label": descriptor.label,
        "unit": descriptor.measure.unit,
        "meaning": in_note_names(descriptor.measure.meaning),
        "harder": _HARDER[descriptor.measure.direction],
        "same_in_every_format": descriptor.measure.portable,
        "values": _values(name),
        "typical": _typical(name),
    }


def _values(name: str) -> str:
    """What a rule may give for it."""
    notation = NOTATIONS[name]
    return ", ".join(notation.members(-1)) if notation.is_set else notation.expected


def _printed_table(scope: str, measures: tuple[Printed, ...]) -> str:
    rows = []
    for measure in measures:
        notation = measure.notation
        values = ", ".join(notation.members(-1)) if notation.is_set else ""
        said = f"Takes {values if values and notation not in _OBVIOUS else notation.expected}."
        counts = measure.unit and not notation.is_spoken
        rows.append(
            (
                f"{scope}.{measure.key}",
                in_note_names(f"{measure.meaning} {f'({measure.unit})' if counts else said}"),
            )
        )
    return table(("Descriptor", "Meaning"), rows)


def _table(scope: str, measures: tuple[Measure, ...]) -> str:
    rows = []
    for measure in measures:
        name = f"{scope}.{measure.key}"
        values = [_typical(name)[level - 1] for level in _SHOWN_LEVELS]
        typical = " / ".join("-" if value is None else f"{float(f'{value:.2g}'):g}" for value in values)
        less = " Less is harder." * (measure.direction < 0)
        amount = (
            f"Typical: {typical} {measure.unit}"
            if any(one is not None for one in values)
            else f"({measure.unit})"
        )
        rows.append((name + "*" * (not measure.portable), in_note_names(f"{measure.meaning}{less} {amount}")))
    return table(("Descriptor", "Meaning"), rows)


def _text() -> str:
    return page(
        paragraph(
            f"Typical values are the medians at Henle levels {' / '.join(map(str, _SHOWN_LEVELS))}. "
            "A descriptor marked * can differ between a score and a recording of it."
        ),
        paragraph(
            "For one hand. `either` is the hand that has it harder; write `right` or `left` for that hand."
        ),
        _table("either", EACH_HAND),
        "For the hands together.",
        _table("both", BOTH_HANDS),
        "What is printed, for `right`, `left`, `either` or `both`.",
        _printed_table("either", printed.ANY_HAND),
        "What is printed, for `right`, `left` or `either`.",
        _printed_table("either", printed.EACH_HAND[len(printed.ANY_HAND) :]),
        "What is printed, for the whole page.",
        _printed_table("both", printed.TOGETHER),
    )
