"""What sets a piece's level, in a musician's words: its rows summed into families, and two sentences."""

from collections.abc import Callable
from dataclasses import dataclass

from assessor.grading.figures import figure_in, speed_text
from assessor.grading.results import Grade
from assessor.grading.skills import family_of, family_table, skill_table
from assessor.words import clock, counted, listed

_CLEAR_SHARE = 0.04  # of a family's points; a smaller difference from the typical piece is none
_MOST_NAMED = 2  # families in a sentence, and skills for a family
_AS_QUICK = 0.8
_MANY_PERCENT = 20  # of black keys, for them to be worth a word


@dataclass(frozen=True, eq=False)
class FamilyView:
    name: str
    weight: float  # the most that its rows could earn
    earned: float
    typically_earned: float

    @property
    def lead(self) -> float:
        """Its points above the typical piece's, as a share of its weight."""
        return (self.earned - self.typically_earned) / self.weight

    @property
    def prominence(self) -> float:
        """Its points, with those beyond the typical piece's three times over. Many rows alone do not make it."""
        return float((3 * self.earned - 2 * self.typically_earned) / self.weight**0.5)

    @property
    def standing(self) -> str:
        return "typical" if abs(self.lead) < _CLEAR_SHARE else "harder" if self.lead > 0 else "easier"


def families(grade: Grade) -> tuple[FamilyView, ...]:
    """Those in which the rubric has rows. Their points add up to the score."""
    found = []
    for name in family_table():
        lines = [line for line in grade.descriptors if family_of(line.name) == name]
        earned, above = sum(line.points for line in lines), sum(line.divergence for line in lines)
        if weight := sum(line.weight for line in lines):
            found.append(FamilyView(name, weight, earned, earned - above))
    return tuple(found)


def reasons(grade: Grade, summed: tuple[FamilyView, ...]) -> str:
    """What most sets the level, then how the piece stands beside others of that level."""
    if not summed:
        return ""
    chief = sorted(summed, key=lambda family: -family.prominence)[:_MOST_NAMED]
    said = f"Its level comes mainly from {' and '.join(f'{one.name} ({_FACTS[one.name](grade)})' for one in chief)}."
    if grade.level == grade.rubric.levels[0] and not any(family.standing == "harder" for family in summed):
        said = f"Nothing in it goes beyond the first level: {_length(grade)}, with {_speed(grade)}."
    ranked, words = sorted(summed, key=lambda family: -family.lead), family_table()
    more = [words[family.name].more for family in ranked if family.standing == "harder"][:_MOST_NAMED]
    less = [words[family.name].less for family in ranked[::-1] if family.standing == "easier"]
    beside = ", but ".join(listed(some) for some in (more, less[: _MOST_NAMED - bool(more)]) if some)
    return f"{said} Beside others of its level, it {beside or 'is typical all round'}."


def _asked(grade: Grade, family: str) -> str:
    skills = [skill.what for skill in grade.needs if skill_table()[skill.name].family == family]
    return "; ".join(skills[:_MOST_NAMED])


def _speed(grade: Grade) -> str:
    """Its runs, by the name of a skill of speed if one is about as quick."""
    runs = figure_in(grade.profile, "runs")
    if not (runs and runs.value):
        return f"{speed_text(grade.profile.value('either.peak_speed') or 0)} at its quickest"
    named = (
        skill.found for skill in grade.needs if skill.found and skill_table()[skill.name].family == "speed"
    )
    quick = next((one for one in named if one.speed >= _AS_QUICK * runs.speed), None)
    return f"{quick.phrase if quick else f'{runs.value}s'}, {speed_text((quick or runs).speed)}"


def _reach(grade: Grade) -> str:
    octaves = max(round((grade.profile.value("both.pitch_range") or 0) / 12), 1)
    return _asked(grade, "reach and leaps") or f"a range of {counted(octaves, 'octave')}"


def _reading(grade: Grade) -> str:
    profile = grade.profile
    black, altered = (profile.value(name) or 0 for name in ("both.black_keys", "both.altered_notes"))
    if altered >= _MANY_PERCENT / 4:
        fact = f"one note in {max(100 / altered, 2):.0f} outside the opening key signature"
    elif black >= _MANY_PERCENT:
        fact = "mostly black keys" if black > 55 else f"one note in {100 / black:.0f} on a black key"
    else:
        fact = counted(int(profile.value("both.keys_used") or 0), "different note")
    return f"{profile.key}, with {fact}" if profile.key else fact


def _coordination(grade: Grade) -> str:
    return _asked(grade, "coordination") or "keeping each part going"


def _length(grade: Grade) -> str:
    bars = len(set(grade.profile.bar_labels) - {"0"})
    return f"{counted(bars, 'bar')} to learn" if bars else f"{clock(grade.profile.seconds)} of music"


_FACTS: dict[str, Callable[[Grade], str]] = {
    "speed": _speed,
    "reach and leaps": _reach,
    "reading": _reading,
    "coordination": _coordination,
    "length": _length,
}
