"""The rubric as a bar for each family, or for each row and hand, against the typical piece of the level."""

from textual.content import Content

from assessor.reports.views.grade import GradeView
from assessor.reports.views.rubric import RubricView
from assessor.tui.words import HAND_INKS, MUTED, STRONG, fitted, hanging, lines, plain

_HANDS = {"right": ("R", HAND_INKS[0]), "left": ("L", HAND_INKS[1]), "both": ("B", "$text-success")}


def family_bars(view: GradeView, width: int) -> Content:
    label_width = max((len(family.name) for family in view.families), default=0)
    bar_width = max(width - label_width - 16, 5)
    key = fitted("easy … ◆ typical … hard", bar_width)
    rows = [plain(f"{'Why':<{label_width + 1}}", STRONG) + plain(f"{key:<{bar_width}} Points", MUTED)]
    for family in view.families:
        shares = family.earned / family.weight, family.typically_earned / family.weight
        bar = _bar(*shares, bar_width, _HANDS["both"][1])
        rows.append(
            plain(f"{family.name:<{label_width}} ") + bar + plain(f" {family.earned:6.2f} {family.standing}")
        )
    return lines(*rows, hanging("", plain(view.rubric.thresholds, MUTED), width), Content())


def rubric_bars(rubric: RubricView, width: int) -> Content:
    """What is furthest above the typical piece comes first."""
    measures = sorted(rubric.measures, key=lambda measure: -measure.divergence)
    label_width = min(max(len(measure.label) for measure in measures), width // 3)
    value_width = min(max(len(bar.value) for measure in measures for bar in measure.hands), width // 4)
    bar_width = max(width - label_width - value_width - 19, 5)
    key = fitted("easy … hard" if bar_width < 24 else "easy … ◆ typical … hard", bar_width)
    rows = [
        plain(f"{'Why':<{label_width + 3}}", STRONG)
        + plain(f"{key:<{bar_width + value_width + 2}}Points vs typ.", MUTED)
    ]
    for measure in measures:
        for index, bar in enumerate(measure.hands):
            letter, ink = _HANDS[bar.hand]
            label = "" if index else fitted(measure.label, label_width)
            sums = "" if index else f"{measure.points:6.2f} {measure.divergence:+z7.2f}"
            value = f" {fitted(bar.value, value_width):<{value_width}} "
            start = plain(f"{label:<{label_width}} ") + plain(f"{letter} ", ink)
            rows.append(start + _bar(bar.share, bar.typical_share, bar_width, ink) + plain(value + sums))
    legend = f"R: right hand. L: left. B: both. ◆: the typical piece of this level. {rubric.thresholds}"
    return lines(*rows, hanging("", plain(legend, MUTED), width), Content())


def _bar(share: float, typical_share: float, width: int, ink: str) -> Content:
    filled, mark = round(share * width), min(int(typical_share * width), width - 1)
    whole = plain("━" * filled, ink) + plain("·" * (width - filled), "$foreground 30%")
    return whole[:mark] + plain("◆", "bold") + (whole[mark + 1 :] if mark + 1 < width else "")
