"""What a teacher wants of the next piece, from the words that they type."""

import re
from dataclasses import dataclass

from assessor.errors import OptionError
from assessor.grading.descriptors.figures.table import figure_table
from assessor.grading.skills import INTERVALS, skill_table
from assessor.music.notes import MAJOR_SCALE
from assessor.specs.problems import suggestion

_ORDINALS = ("second", "third", "fourth", "fifth", "sixth", "seventh", "octave", "ninth", "tenth")
_MAJOR_SEMITONES = tuple(MAJOR_SCALE[step % 7] + 12 * (step // 7) for step in range(1, len(_ORDINALS) + 1))


@dataclass(frozen=True, kw_only=True)
class Preferences:
    count: int = 5
    step_levels: float = 0.5  # the ideal; anything up to a level beyond it is considered
    skill: str | None = None  # a key of the skill table
    max_stretch_semitones: int | None = None


def skill_name(text: str) -> str:
    """A key of the skill table, from however it or its figure was typed."""
    name = _hyphened(text)
    table, figures = skill_table(), figure_table().figures
    if name in table:
        return name
    for key, skill in table.items():
        figure = figures.get(skill.figure or "")
        called = [skill.figure or "", figure.name, *(shape.name for shape in figure.shapes)] if figure else []
        if name and name in {
            _hyphened(form) for word in called for form in (word, word.removesuffix(" bass"))
        }:
            return key
    raise OptionError("skill", f"{text} is unknown{suggestion(name, table)}")


def _hyphened(text: str) -> str:
    return re.sub(r"[\s_]+", "-", text.strip().lower())


def semitones(text: str) -> int:
    """A stretch, from a number of semitones or a name such as "octave", "7th" or "minor sixth"."""
    name = re.sub(r"^an? ", "", re.sub(r"\b[\s_-]+\b", " ", text.lower().replace("_", " ")).strip())
    if re.fullmatch(r"\d{1,3}( ?semitones?)?", name):
        return int(name.partition("s")[0])
    named = {interval.partition(" ")[2]: size for size, interval in enumerate(INTERVALS)}
    for number, (ordinal, size) in enumerate(zip(_ORDINALS, _MAJOR_SEMITONES, strict=True), 2):
        qualities = {"": 0, "perfect ": 0} if size in (5, 7, 12) else {"": 0, "major ": 0, "minor ": -1}
        for word in (ordinal, f"{number}{ordinal[-2:] if number < 4 else 'th'}"):
            named |= {quality + word: size + less for quality, less in qualities.items()}
    if name not in named:
        raise OptionError(
            "max-stretch", f"takes semitones or an interval, such as 12, octave or 7th, not {text!r}"
        )
    return named[name]
