"""The skills that a piece needs, from the table in corpora/skills.yaml."""

from functools import cache

from pydantic import Field

from assessor.grading.descriptors.catalogue import CATALOGUE
from assessor.grading.profile import Profile
from assessor.specs.builtin import data_folder
from assessor.specs.fields import Strict
from assessor.specs.loading import Kind, load

INTERVALS = (
    "a unison", "a semitone", "a tone", "a minor third", "a major third", "a fourth", "a tritone", "a fifth",
    "a minor sixth", "a major sixth", "a minor seventh", "a major seventh", "an octave", "a minor ninth",
    "a major ninth", "a minor tenth", "a major tenth",
)  # fmt: skip


class Skill(Strict):
    descriptor: str
    above: float = Field(description="A piece needs the skill when the descriptor is greater than this.")
    says: str

    def is_needed(self, profile: Profile) -> bool:
        return (profile.value(self.descriptor) or 0) > self.above


class _Skills(Strict):
    skills: dict[str, Skill]


@cache
def skill_table() -> dict[str, Skill]:
    return load(Kind("skill table", "corpora", _Skills), data_folder("corpora") / "skills.yaml").skills


def skills_needed(profile: Profile) -> tuple[str, ...]:
    """A phrase for each skill, with the hands that need it."""
    phrases = []
    for skill in skill_table().values():
        descriptor, value = CATALOGUE[skill.descriptor], profile.value(skill.descriptor) or 0
        if not skill.is_needed(profile):
            continue
        stretch = descriptor.measure.key == "widest_chord"
        phrase = skill.says.format(value=INTERVALS[int(value)] if stretch else descriptor.text(value))
        if descriptor.scope == "either":
            least = value * 0.999 if stretch else max(skill.above, value * 0.8)
            hands = [
                hand
                for hand in ("right", "left")
                if (profile.value(f"{hand}.{descriptor.measure.key}") or 0) > least
            ]
            phrase += ", each hand" if len(hands) == 2 else f", {hands[0]} hand"
        phrases.append(phrase)
    return tuple(phrases)
