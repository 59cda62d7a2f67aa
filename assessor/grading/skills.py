"""The skills that a piece needs, from the table in corpora/skills.yaml."""

from functools import cache
from typing import NamedTuple

from pydantic import Field

from assessor.grading.descriptors.catalogue import CATALOGUE
from assessor.grading.profile import Profile
from assessor.specs.builtin import data_folder
from assessor.specs.fields import Strict
from assessor.specs.loading import Kind, load

INTERVALS = (
    "a unison", "a semitone", "a tone", "a minor third", "a major third", "a fourth", "a tritone", "a fifth",
    "a minor sixth", "a major sixth", "a minor seventh", "a major seventh", "an octave", "a minor ninth",
    "a major ninth", "a minor tenth", "a major tenth", "an eleventh", "an augmented eleventh", "a twelfth",
)  # fmt: skip


def interval_name(semitones: int) -> str:
    return INTERVALS[semitones] if semitones < len(INTERVALS) else f"{semitones} semitones"


class Skill(Strict):
    descriptor: str
    above: float = Field(description="A piece needs the skill when the descriptor is greater than this.")
    says: str

    @property
    def is_stretch(self) -> bool:
        return CATALOGUE[self.descriptor].measure.key == "widest_chord"

    def is_needed(self, profile: Profile) -> bool:
        return (profile.value(self.descriptor) or 0) > self.above


class _Skills(Strict):
    skills: dict[str, Skill]


@cache
def skill_table() -> dict[str, Skill]:
    return load(Kind("skill table", "corpora", _Skills), data_folder("corpora") / "skills.yaml").skills


class NeededSkill(NamedTuple):
    name: str  # a key of the skill table
    value: float  # of its descriptor
    hands: tuple[str, ...]  # that need it; empty for a skill of the hands together

    @property
    def phrase(self) -> str:
        skill = skill_table()[self.name]
        value = (
            interval_name(int(self.value))
            if skill.is_stretch
            else CATALOGUE[skill.descriptor].text(self.value)
        )
        phrase = skill.says.format(value=value)
        return f"{phrase}, {'each' if len(self.hands) == 2 else self.hands[0]} hand" if self.hands else phrase


def skills_needed(profile: Profile) -> tuple[NeededSkill, ...]:
    return tuple(
        NeededSkill(name, profile.value(skill.descriptor) or 0, _hands_needing(skill, profile))
        for name, skill in skill_table().items()
        if skill.is_needed(profile)
    )


def _hands_needing(skill: Skill, profile: Profile) -> tuple[str, ...]:
    """The harder hand, and the other if it comes close."""
    descriptor, value = CATALOGUE[skill.descriptor], profile.value(skill.descriptor) or 0
    if descriptor.scope != "either":
        return ()
    least = value * 0.999 if skill.is_stretch else max(skill.above, value * 0.8)
    key = descriptor.measure.key
    return tuple(hand for hand in ("right", "left") if (profile.value(f"{hand}.{key}") or 0) > least)
