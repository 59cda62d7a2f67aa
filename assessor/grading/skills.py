"""The skills that a piece needs and the families of descriptors, from the tables in corpora/skills.yaml."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

import numpy as np

from assessor.grading.descriptors.catalogue import CATALOGUE
from assessor.grading.descriptors.technique import OCTAVE, TENTH
from assessor.grading.figures import FoundFigure, figure_in, speed_text
from assessor.grading.profile import Profile
from assessor.music.passage import span
from assessor.specs.builtin import data_folder
from assessor.specs.constraints import Field
from assessor.specs.fields import Strict
from assessor.specs.loading import Kind, load
from assessor.words import listed

INTERVALS = (
    "a unison", "a semitone", "a tone", "a minor third", "a major third", "a fourth", "a tritone", "a fifth",
    "a minor sixth", "a major sixth", "a minor seventh", "a major seventh", "an octave", "a minor ninth",
    "a major ninth", "a minor tenth", "a major tenth", "an eleventh", "an augmented eleventh", "a twelfth",
)  # fmt: skip

_MOST_PLACES = 2  # named beside a skill
_THROUGHOUT = 0.75  # of the piece


def interval_name(semitones: int) -> str:
    return INTERVALS[semitones] if semitones < len(INTERVALS) else f"{semitones} semitones"


class Skill(Strict):
    descriptor: str
    above: float = Field(description="A piece needs the skill when the descriptor is greater than this.")
    family: str
    figure: str | None = None
    or_strikes: int | None = None
    says: str = "{figure}"
    implied_by: list[str] = Field(default=[])
    called: str = Field(default="", description="Its name as a reason, if it has no figure.")
    tells: float = Field(default=1, description="How readily a teacher gives it as the reason for a level.")

    @property
    def is_stretch(self) -> bool:
        return CATALOGUE[self.descriptor].measure.key == "widest_chord"

    def is_needed(self, profile: Profile) -> bool:
        value = profile.value(self.descriptor) or 0
        if value > self.above or not (value and self.figure and self.or_strikes):
            return value > self.above
        found = figure_in(profile, self.figure)
        return found is not None and found.strikes >= self.or_strikes


class Family(Strict):
    more: str
    less: str
    descriptors: list[str]


class Telling(Strict):
    lead: float
    weight: float
    in_hardest: float
    as_quick: float
    too_slow: float
    brisk: float
    quick: float
    beyond_octave: float
    plain_fact: float
    second: float
    many_accidentals: float


class _Tables(Strict):
    skills: dict[str, Skill]
    families: dict[str, Family]
    telling: Telling


@cache
def _tables() -> _Tables:
    return load(Kind("skill table", "corpora", _Tables), data_folder("corpora") / "skills.yaml")


def skill_table() -> dict[str, Skill]:
    return _tables().skills


def family_table() -> dict[str, Family]:
    return _tables().families


def telling_table() -> Telling:
    return _tables().telling


@cache
def family_of(descriptor: str) -> str:
    key, families = CATALOGUE[descriptor].measure.key, family_table()
    return next((name for name, family in families.items() if key in family.descriptors), "reading")


class NeededSkill(NamedTuple):
    name: str  # a key of the skill table
    value: float  # of its descriptor
    hands: tuple[str, ...]  # that need it; empty for a skill of the hands together
    found: FoundFigure | None = None
    bars: tuple[str, ...] = ()  # of a stretch beyond the octave

    @property
    def what(self) -> str:
        """Such as "broken octaves in semiquavers"."""
        skill, found = skill_table()[self.name], self.found
        if skill.is_stretch:
            said = skill.says.format(value=interval_name(int(self.value)))
            return said if self.value <= TENTH else "chords wider than a tenth, to roll or share"
        return skill.says.format(
            figure=found.phrase if found else self.name.replace("-", " "),
            pace=found.pace if found else f"at {speed_text(self.value)}",
        )

    @property
    def phrase(self) -> str:
        """Such as "broken octaves in semiquavers, right hand, bars 20-21"."""
        parts = [self.what]
        if self.hands:
            parts.append(f"{'each' if len(self.hands) == 2 else self.hands[0]} hand")
        if self.found and self.found.share >= _THROUGHOUT:
            parts.append("throughout")
        elif self.found:
            places = sorted(self.found.places[:_MOST_PLACES], key=lambda place: place.start)
            spans = list(map(span, places))
            parts.append(_where(spans, len(self.found.places), timed=places[0].first_bar is None))
        elif self.bars:
            parts.append(_where(self.bars[:_MOST_PLACES], len(self.bars)))
        return ", ".join(parts)


def _where(spans: Sequence[str], count: int, *, timed: bool = False) -> str:
    word = "at" if timed else "bar" if count == 1 and "-" not in spans[0] else "bars"
    return f"{word} {listed([*spans, *['more'] * (count > len(spans))])}"


def skills_needed(profile: Profile) -> tuple[NeededSkill, ...]:
    """In the table's order, without those that go without saying beside the others."""
    table = skill_table()
    needed = {name: needed_skill(name, profile) for name, skill in table.items() if skill.is_needed(profile)}
    return tuple(
        skill
        for name, skill in needed.items()
        if not any(other in needed and _speaks_for(needed[other], skill) for other in table[name].implied_by)
    )


def _speaks_for(skill: NeededSkill, other: NeededSkill) -> bool:
    """Repeated quavers do not speak for runs of semiquavers, nor one hand's figure for the other's."""
    if not (skill.found and other.found):
        return True
    if skill.hands and other.hands and set(skill.hands).isdisjoint(other.hands):
        return False
    return not 0 < skill.found.speed < telling_table().as_quick * other.found.speed


def needed_skill(name: str, profile: Profile) -> NeededSkill:
    skill, value = skill_table()[name], profile.value(skill_table()[name].descriptor) or 0
    if not skill.figure or not (found := figure_in(profile, skill.figure)):
        needing = _hands_needing(skill, profile)
        bars = _widest_bars(profile, needing, value) if skill.is_stretch and value > OCTAVE else ()
        return NeededSkill(name, value, needing, bars=bars)
    hands = {"each": ("right", "left"), "both": ()}.get(found.hand, (found.hand,))
    return NeededSkill(name, value, hands, found)


def _widest_bars(profile: Profile, hands: tuple[str, ...], semitones: float) -> tuple[str, ...]:
    """Those with the widest chord, or with any that is beyond a tenth."""
    by_bar = profile.along.by_bar
    if not (values := by_bar.values()):
        return ()
    widest = np.max([values[f"{hand}.widest_chord"] for hand in hands], axis=0)
    stretches = by_bar.stretches(widest >= min(semitones, TENTH + 1))
    return tuple(first if first == last else f"{first}-{last}" for first, last in stretches)


def _hands_needing(skill: Skill, profile: Profile) -> tuple[str, ...]:
    """The harder hand, and the other if it comes close."""
    descriptor, value = CATALOGUE[skill.descriptor], profile.value(skill.descriptor) or 0
    if descriptor.scope != "either":
        return ()
    least = value * 0.999 if skill.is_stretch else max(skill.above, value * 0.8)
    key = descriptor.measure.key
    return tuple(hand for hand in ("right", "left") if (profile.value(f"{hand}.{key}") or 0) > least)
