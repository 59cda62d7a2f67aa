"""What sets a piece's level, in a musician's words: its rows summed into families, and two sentences."""

from collections.abc import Callable, Iterator
from math import exp, log2
from typing import NamedTuple

from assessor.grading.descriptors.figures.table import figure_table
from assessor.grading.descriptors.technique import OCTAVE
from assessor.grading.figures import FoundFigure, figure_in, speed_text
from assessor.grading.results import Grade
from assessor.grading.skills import NeededSkill, family_of, family_table, skill_table, telling_table
from assessor.music.note_values import value_name
from assessor.words import clock, counted, listed

_CLEAR_SHARE = 0.04  # of a family's points; a smaller difference from the typical piece is none
_MOST_NAMED = 2  # in a sentence


class FamilyView(NamedTuple):
    name: str
    weight: float  # the most that its rows could earn
    earned: float
    typically_earned: float

    @property
    def lead(self) -> float:
        """Its points above the typical piece's, as a share of its weight."""
        return (self.earned - self.typically_earned) / self.weight

    @property
    def standing(self) -> str:
        return "typical" if abs(self.lead) < _CLEAR_SHARE else "harder" if self.lead > 0 else "easier"


def families(grade: Grade) -> tuple[FamilyView, ...]:
    """Those in which the rubric has rows. Their points add up to the score."""
    found = []
    for name in family_table():
        lines = [line for line in grade.descriptors if family_of(line.name) == name]
        earned = sum(line.points for line in lines)
        above = sum(line.divergence for line in lines if line.value is not None)  # unmeasured is not easier
        if weight := sum(line.weight for line in lines):
            found.append(FamilyView(name, weight, earned, earned - above))
    return tuple(found)


class _Cause(NamedTuple):
    strength: float
    what: str  # such as "semiquaver runs"
    hand: str = ""  # right, left or each; empty if it is not one hand's


def reasons(grade: Grade, summed: tuple[FamilyView, ...]) -> str:
    """What most sets the level, then how the piece stands beside others of that level."""
    if not summed:
        return ""
    if grade.level == grade.rubric.levels[0] and not any(family.standing == "harder" for family in summed):
        said = f"Nothing in it goes beyond the first level: {_extent(grade)}, {_motion(grade)}."
    else:
        said = f"Its level comes mainly from {_joined(_chief_causes(grade, summed))}."
    ranked, words = sorted(summed, key=lambda family: -family.lead), family_table()
    more = [words[family.name].more for family in ranked if family.standing == "harder"][:_MOST_NAMED]
    less = [words[family.name].less for family in ranked[::-1] if family.standing == "easier"]
    beside = ", but ".join(listed(some) for some in (more, less[: _MOST_NAMED - bool(more)]) if some)
    if beside.startswith("is "):
        beside = beside.replace(" and is ", " and ", 1)
    return f"{said} Beside others of its level, it {beside or 'is typical all round'}."


def _chief_causes(grade: Grade, summed: tuple[FamilyView, ...]) -> list[_Cause]:
    """Only the rubric's own families can set a level, and one counts more for being ahead of the level."""
    table, most = telling_table(), max(family.weight for family in summed)
    causes = []
    for family in summed:
        cause = max(_causes(grade, family.name))
        standing = exp(table.lead * family.lead) * (family.weight / most) ** table.weight
        causes.append(cause._replace(strength=cause.strength * standing))
    first, *others = sorted(causes, reverse=True)
    others = [
        one for one in others if one.strength >= table.second * first.strength and one.what != first.what
    ]
    return [first, *others][:_MOST_NAMED]


def _causes(grade: Grade, family: str) -> Iterator[_Cause]:
    """The family's skills, and a plain fact for when none of them tells."""
    table = telling_table()
    yield _Cause(table.plain_fact, _FACTS[family](grade))
    if family == "reading" and (grade.profile.value("both.altered_notes") or 0) >= table.many_accidentals:
        yield _Cause(1, "many accidentals")
    for skill in grade.needs:
        if skill_table()[skill.name].family == family:
            what, hand = _called(skill, grade), "each" if len(skill.hands) > 1 else "".join(skill.hands)
            yield _Cause(_strength(skill, grade), what, "" if "hand" in what else hand)


def _strength(skill: NeededSkill, grade: Grade) -> float:
    table, entry, found = telling_table(), skill_table()[skill.name], skill.found
    if not found:
        return entry.tells * (table.beyond_octave if entry.is_stretch and skill.value > OCTAVE else 1)
    named = [any(one.figure == found.figure for one in place.figures) for place in grade.hardest]
    extent = 1 + found.share + table.in_hardest * (any(named[:1]) + any(named))
    return entry.tells * extent * min(found.speed / table.brisk or 1, 1)


def _called(skill: NeededSkill, grade: Grade) -> str:
    """Such as "quaver scales", or "broken chords in quavers" where either name is of several words."""
    if not skill.found:
        return skill_table()[skill.name].called or skill.what
    found = _made_of(skill.found, grade)
    if not found.value:
        return "quick " * (found.speed >= telling_table().quick) + found.name
    before = f"{found.value} {found.name}".replace(" note ", "-note ")
    return before if before.count(" ") == 1 else found.phrase


def _made_of(found: FoundFigure, grade: Grade) -> FoundFigure:
    """Runs that are mostly broken chords, say, go by that name."""
    others = figure_table().figures[found.figure].gives_way_to
    for skill in grade.needs:
        one = skill.found
        if one and one.figure in others and one.beats == found.beats and 2 * one.strikes > found.strikes:
            return one
    return found


def _joined(causes: list[_Cause]) -> str:
    """A hand that two causes share is said once."""
    first, *others = causes
    rest = [one.what if one.hand and one.hand == first.hand else _phrase(one) for one in others]
    return listed([_phrase(first), *rest])


def _phrase(cause: _Cause) -> str:
    whose = {"": "the", "each": "each hand's"}.get(cause.hand, f"the {cause.hand} hand's")
    return f"{whose} {cause.what}"


def _extent(grade: Grade) -> str:
    along = grade.profile.along
    played = zip(along.bar_places, along.bar_labels, strict=True)
    bars = len({(along.sections[place], label) for place, label in played if label != "0"})
    return counted(bars, "bar") if bars else f"{clock(grade.profile.seconds)} of music"


def _usual_value(grade: Grade) -> str | None:
    speed, tempo = grade.profile.value("either.usual_speed"), grade.profile.tempo_bpm
    return value_name(2.0 ** round(log2(tempo / 60 / speed))) if speed and tempo else None


def _motion(grade: Grade) -> str:
    """Such as "mostly in quavers"."""
    if value := _usual_value(grade):
        return f"mostly in {value}s"
    return f"at {speed_text(grade.profile.value('either.usual_speed') or 0)}"


def _speed(grade: Grade) -> str:
    runs = figure_in(grade.profile, "runs")
    return f"pace of its {(runs and runs.value) or _usual_value(grade) or 'note'}s"


_FACTS: dict[str, Callable[[Grade], str]] = {
    "speed": _speed,
    "reach and leaps": lambda _: "moves about the keyboard",
    "reading": lambda _: "variety of notes to read",
    "coordination": lambda _: "work of fitting the hands together",
    "length": lambda grade: f"amount to learn in its {_extent(grade)}",
}
