"""A grade's pictures: its place among the levels, the rubric as bars, and difficulty along the piece."""

from collections import defaultdict

from assessor.grading.descriptors.catalogue import CATALOGUE, COLUMN
from assessor.grading.results import Grade, Line
from assessor.reports.grade import thresholds_text
from assessor.reports.html import drawing
from assessor.reports.html.drawing import BAND_TOP, WIDTH, Band, Scale, canvas, label, path
from assessor.reports.html.markup import Markup, joined, tag
from assessor.reports.html.page import caption
from assessor.words import sentence_case

_HANDS = {"right": "right", "left": "left", "either": "harder", "both": "both"}
_BAR_WIDTH = 150
_CURVE_BOTTOM = 132
_LEAST_RANGE = 0.25  # of the curve's axis, so that an even piece looks even


def ladder(grade: Grade) -> Markup:
    """Every level in a row, with the piece's own filled and the likely ones underlined."""
    levels = grade.rubric.levels
    low, high = map(levels.index, grade.likely)
    steps = (
        tag("li", level, class_="own" if level == grade.level else "likely" if low <= index <= high else None)
        for index, level in enumerate(levels)
    )
    return tag("ol", steps, class_="ladder", aria_hidden="true")


def rubric_table(grade: Grade) -> Markup:
    """A bar for each row. Rows that measure the same thing in different hands stand together."""
    groups: dict[str, list[Line]] = defaultdict(list)
    for line in grade.descriptors:
        groups[CATALOGUE[line.name].measure.key].append(line)
    headers = [tag("th", text, scope="col") for text in ("What is measured", "Hand")]
    headers += [tag("th", text, scope="col", class_="r") for text in ("This piece", "Typical")]
    headers += [
        tag("th", "Against the typical piece", scope="col"),
        tag("th", "Points", scope="col", class_="r"),
    ]
    total = tag("tr", tag("th", "Total", colspan=5, scope="row"), tag("td", f"{grade.score:.2f}", class_="r"))
    legend = drawing.key(
        [
            (tag("rect", x=-8, y=-4, width=16, height=8, class_="earned"), "points earned"),
            (tag("rect", x=-8, y=-4, width=16, height=8, class_="track"), "the most that the row can earn"),
            (path(["M0 -7v14"], "typical"), "the typical piece of this level"),
        ]
    )
    harder = any(CATALOGUE[line.name].scope == "either" for line in grade.descriptors)
    return joined(
        legend,
        tag(
            "table",
            tag("thead", tag("tr", headers)),
            (tag("tbody", _rows(grade, lines)) for lines in groups.values()),
            tag("tbody", total, class_="total"),
            class_="rubric",
        ),
        caption(thresholds_text(grade), ' The "harder" hand is whichever has more of that demand.' * harder),
    )


def _rows(grade: Grade, lines: list[Line]) -> list[Markup]:
    rubric, measure = grade.rubric, CATALOGUE[lines[0].name].measure
    typical = rubric.typical[rubric.levels.index(grade.level)]
    unit = measure.unit and f" ({measure.unit})"
    heading = tag(
        "th",
        sentence_case(measure.label),
        tag("span", unit),
        tag("small", measure.meaning),
        rowspan=len(lines),
        scope="rowgroup",
    )
    rows: list[Markup] = []
    for line in lines:
        descriptor = CATALOGUE[line.name]
        values = (line.value, float(typical[COLUMN[line.name]]))
        rows.append(
            tag(
                "tr",
                None if rows else heading,
                tag("td", _HANDS[descriptor.scope]),
                (
                    tag("td", descriptor.text(value).removesuffix(measure.unit).strip(), class_="r")
                    for value in values
                ),
                tag("td", _bar(line, float(rubric.weights.max()))),
                tag("td", f"{line.points:.2f}", class_="r"),
                data_row=line.name,
            )
        )
    return rows


def _bar(line: Line, longest: float) -> Markup:
    x = Scale(0, longest, 0, _BAR_WIDTH - 2)
    usual = line.points - line.divergence
    return canvas(
        _BAR_WIDTH,
        14,
        f"{line.points:.2f} of {line.weight:.2f} points; the typical piece earns {usual:z.2f}",
        tag("rect", x=1, y=3, width=x.at(line.weight), height=8, class_="track"),
        tag("rect", x=1, y=3, width=x.at(line.points), height=8, class_="earned"),
        path([f"M{1 + x.at(usual):.1f} 0v14"], "typical"),
        class_="bar",
    )


def difficulty_curve(grade: Grade) -> Markup:
    spans, curve = grade.profile.passages, grade.curve
    x = Scale(spans[0].start, spans[-1].end, 46, WIDTH - 16)
    floor = max(min(min(curve) - 0.05, max(curve) - _LEAST_RANGE), 0)
    y = Scale(floor, max(max(curve) + 0.03, _LEAST_RANGE), _CURVE_BOTTOM, BAND_TOP)
    steps = "".join(
        f"V{y.at(value):.1f}H{x.at(span.end):.1f}" for span, value in zip(spans, curve, strict=True)
    )
    marked = [Band(one.start, one.end, str(number), "hard") for number, one in enumerate(grade.hardest, 1)]
    if spans[0].first_bar is None:
        axis = drawing.time_axis(x, _CURVE_BOTTOM)
    else:
        starts = drawing.spaced(((x.at(span.start), span.first_bar or "") for span in spans), gap=22)
        axis = [*drawing.ticks(starts, x, _CURVE_BOTTOM), label("bar", 0, _CURVE_BOTTOM + 15)]
    return canvas(
        WIDTH,
        _CURVE_BOTTOM + 20,
        "Difficulty from the start of the piece to its end",
        drawing.bands(marked, x, BAND_TOP, _CURVE_BOTTOM),
        path([f"M{x.first} {_CURVE_BOTTOM}", steps, f"V{_CURVE_BOTTOM}"], "area"),
        path([f"M{x.first} {y.at(curve[0]):.1f}", steps], "line"),
        label("harder", 0, BAND_TOP + 10),
        label("easier", 0, _CURVE_BOTTOM - 4),
        axis,
    )
