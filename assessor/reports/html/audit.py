"""The page for an audit: each piece's listed level across, and the rubric's level upwards."""

from typing import NamedTuple

from assessor.library.audit import Audit
from assessor.reports.html.rendering import render
from assessor.reports.views.audit import LEVEL_HEADERS, AuditView, audit_view
from assessor.reports.views.levels import called

_WIDTH, _HEIGHT, _TOP, _FOOT = 724.0, 340.0, 10.0, 40.0
_LETTER = 6.0  # the width of one in a label
_MOST_NUMBERED = 30


class Dot(NamedTuple):
    x: float
    y: float
    title: str
    misplaced: bool
    number: int | None


class Chart(NamedTuple):
    width: float
    height: float
    left: float
    bottom: float
    cell: tuple[float, float]
    rows: list[tuple[float, str]]  # the top of each level of the rubric
    columns: list[tuple[float, float, str]]  # each listed level's left side, and the top of its own row
    steps: list[tuple[float, float, float, float, bool]]  # from one middle piece to the next; too steep
    dots: list[Dot]


def audit_page(audit: Audit) -> str:
    view = audit_view(audit)
    folder = f"{audit.labels.sheet.parent}/"
    refused = [(f"Line {row.line}", row.message.removeprefix(folder)) for row in audit.refused]
    names = [level.name for level in audit.levels]
    return render(
        "audit.html",
        view=view,
        chart=_chart(audit, view),
        headers=LEVEL_HEADERS,
        names=names,
        refused=refused,
    )


def _chart(audit: Audit, view: AuditView) -> Chart:
    scale = audit.rubric.levels
    used = [scale.index(name) for piece in audit.pieces for name in (piece.listed, piece.level)]
    shown = scale[min(used) : max(used) + 1]
    left, bottom = 10 + _LETTER * min(max(map(len, shown)), 16), _HEIGHT - _FOOT
    wide, tall = (_WIDTH - left) / len(audit.levels), (bottom - _TOP) / len(shown)
    lefts = {level.name: left + at * wide for at, level in enumerate(audit.levels)}

    def y(height: float) -> float:
        return bottom - (height - min(used)) * tall

    numbers = {one.piece: one.number for one in view.misplaced[:_MOST_NUMBERED]}
    dots = [
        Dot(
            lefts[level.name] + wide * (0.06 + 0.88 * (at + 0.5) / len(level.pieces)),
            y(piece.height),
            f"{piece.title}: {called(piece.level)}",
            piece.misplaced,
            numbers.get(piece),
        )
        for level in audit.levels
        for at, piece in enumerate(level.pieces)
    ]
    middles = {level: (lefts[level.name] + wide / 2, y(level.height)) for level in audit.levels}
    return Chart(
        width=_WIDTH,
        height=_HEIGHT,
        left=left,
        bottom=bottom,
        cell=(wide, tall),
        rows=[(y(scale.index(name) + 1), _fitted(name, left - 10)) for name in shown],
        columns=[(x, y(scale.index(name) + 1), _fitted(name, wide)) for name, x in lefts.items()],
        steps=[(*middles[step.lower], *middles[step.upper], step.steep) for step in audit.steps],
        dots=sorted(dots, key=lambda dot: dot.number is not None),
    )


def _fitted(name: str, room: float) -> str:
    most = max(int(room / _LETTER), 3)
    return name if len(name) <= most else f"{name[: most - 3]}…{name[-2:]}"
