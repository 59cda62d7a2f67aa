"""A marking rubric as YAML that is pleasant to edit, the starter for a new one, and the measures to choose from."""

from collections.abc import Iterable
from pathlib import Path

from assessor.listening.catalogue import METRICS
from assessor.listening.marking.spec import MARKING, MarkingSpec
from assessor.music.note_values import in_note_names
from assessor.reports.rubric_file import aligned, comment, indented, joined
from assessor.reports.text import rows_as, table
from assessor.specs.loading import Kind, load
from assessor.specs.writing import inline
from assessor.words import counted

_ROWS = (
    "A row earns 12% of its weight at `poor`, half of it midway and 88% at `good`. With `log`, ratios count "
    "and not differences. The rows that can be measured share full marks by their weights. "
    "For every measure, run: assess rubric show --measures"
)
_BANDS = "The mark at which each band starts, lowest first."
_RULES = "A rule raises a band (at_least) or caps it (at_most). Rules apply in order."
_SCALE = {
    "out_of": "full marks",
    "attempt": "what any attempt gets",
    "same_within": "in `progress`, takes that are fewer marks apart are the same",
}


def marking_text(spec: MarkingSpec, *, header: Iterable[str] = ()) -> str:
    """The whole file. `header` is sentences for the comment at its top."""
    rules = [f"  - {inline(rule.written())}" for rule in spec.rules]
    opening = [f"version: {MARKING.version}", f"description: {inline(spec.description)}"]
    return joined(
        [
            [*(line for sentence in header for line in comment(sentence)), *opening, *_scale(spec)],
            [*comment(_ROWS), "measures:", *indented(_rows(spec))],
            [*comment(_BANDS), "bands:", *indented(_bands(spec))],
            [*comment(_RULES), "rules:", *(rules or [f"  # {_example_rule(spec)}"])],
        ]
    )


def marking_starter(kind: Kind[MarkingSpec], parent: str, source: Path) -> str:
    """A marking rubric that changes nothing yet."""
    spec = load(kind, source)
    about = (
        "A marking rubric of your own. It lists only what differs from the one that it extends, whose "
        "entries follow as comments. To change one, remove its `# ` and edit it. Then run:"
    )
    commands = ["#   assess rubric check FILE", "#   assess mark TAKE --marking FILE"]
    opening = [f"version: {kind.version}", f"extends: {inline(parent)}", "description: My marking"]
    rows = comment(f"{_ROWS}. Remove a row with `name: null`.")
    bands = comment(f"{_BANDS} A list that has a band at 0 is a whole new scale, as a new `out_of` needs.")
    return joined(
        [
            [*comment(about), *commands, *opening, *indented(_scale(spec), "# ")],
            [*rows, "measures:", *indented(_rows(spec), "  # ")],
            [*bands, "bands:", *indented(_bands(spec)[1:], "  # ")],
            [*comment(_RULES), "rules:", f"  # {_example_rule(spec)}"],
        ]
    )


def marking_summary(spec: MarkingSpec) -> str:
    criteria = ", ".join(dict.fromkeys(row.criterion for row in spec.measures.values()))
    rows = counted(len(spec.measures), "row")
    return f"out of {spec.out_of:g}; {rows} under {criteria}; bands {', '.join(spec.bands)}"


def measures_report(form: str) -> str:
    headers = ("name", "unit", "meaning")
    rows = [(name, in_note_names(metric.unit), metric.label) for name, metric in METRICS.items()]
    return (
        rows_as(form, headers, rows) if form != "table" else table([name.title() for name in headers], rows)
    )


def _scale(spec: MarkingSpec) -> list[str]:
    return aligned([(f"{key}: {inline(getattr(spec, key))}", f" # {said}") for key, said in _SCALE.items()])


def _rows(spec: MarkingSpec) -> list[str]:
    cells = []
    for name, row in spec.measures.items():
        more = ", log: true" * row.log + (f", only: {row.only}" if row.only else "")
        unit = in_note_names(METRICS[name].unit)
        cells.append(
            (
                f"{name}:",
                f"{{criterion: {inline(row.criterion)},",
                f"weight: {inline(row.weight)},",
                f"poor: {inline(row.poor)},",
                f"good: {inline(row.good)}{more}}}  # {METRICS[name].label}" + f" ({unit})" * bool(unit),
            )
        )
    return aligned(cells)


def _bands(spec: MarkingSpec) -> list[str]:
    return aligned([(f"{inline(name)}:", inline(start)) for name, start in spec.bands.items()])


def _example_rule(spec: MarkingSpec) -> str:
    band = list(spec.bands)[(len(spec.bands) - 1) // 2]
    return f"- {inline({'when': 'coverage', 'below': 90, 'at_most': band, 'because': 'it was not finished'})}"
