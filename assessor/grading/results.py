"""What grading returns: numbers and names, each with the one wording that every interface shows."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from assessor.grading.descriptors.catalogue import CATALOGUE
from assessor.grading.descriptors.figures.table import figure_table
from assessor.grading.figures import FoundFigure
from assessor.grading.limits import Limit
from assessor.grading.profile import Profile
from assessor.grading.rubric import Rubric
from assessor.grading.skills import NeededSkill
from assessor.music.assumptions import Assumption, sentences
from assessor.music.note_values import in_note_names
from assessor.music.notes import HAND_NAMES
from assessor.music.passage import Passage
from assessor.scoring.spec import Rule
from assessor.words import listed

_MOST_REASONS = 2  # for a hard passage


class Line(NamedTuple):
    """One row of the rubric, filled in."""

    name: str  # a key of the catalogue
    value: float | None
    points: float
    weight: float  # the most that it could earn
    divergence: float  # points above those of the level's typical piece
    total: float  # the running sum of the points


class FiredRule(NamedTuple):
    """A rule that changed the level."""

    rule: Rule
    value: float | None  # of the first descriptor that it names
    before: str
    after: str

    @property
    def raised(self) -> bool:
        return self.rule.at_least is not None

    @property
    def sentence(self) -> str:
        descriptor = CATALOGUE[self.rule.names[0]]
        reason = self.rule.because or self.rule.name
        because = f": {in_note_names(reason)}" if reason else ""
        return (
            f"A rule {'raised' if self.raised else 'capped'} the level from {self.before} to {self.after}"
            f"{because} ({descriptor.label}: {descriptor.text(self.value)})."
        )


class Demand(NamedTuple):
    """A descriptor that is high in a passage."""

    descriptor: str
    value: float
    hand: str  # right, left or both


class Reason(NamedTuple):
    """A figure or a demand that makes a passage hard."""

    name: str
    pace: str  # such as "in semiquavers"
    hand: str  # empty if it goes without saying
    is_figure: bool

    @property
    def phrase(self) -> str:
        said = f"{self.name} {self.pace}".strip()
        if not self.hand:
            return said
        return f"{self.hand}-hand {said}" if self.is_figure else f"{said} in the {self.hand} hand"


@dataclass(frozen=True, slots=True)
class HardPassage(Passage):
    hand: str  # right, left or both
    demands: tuple[Demand, ...]  # the greatest first
    figures: tuple[FoundFigure, ...] = ()  # that fill it
    speed: float = 0.0  # notes a second in the hands together, where it is hardest
    stands_out: bool = True  # false of the hardest place in an even piece
    section: int = 0

    @property
    def reasons(self) -> list[Reason]:
        """Its figures, then the demands that those do not already stand for."""
        table, apart = figure_table().figures, set(HAND_NAMES) - {self.hand}
        found = [
            Reason(
                one.name, one.pace, one.hand * (one.hand in apart - {table[one.figure].of}), is_figure=True
            )
            for one in self.figures
        ]
        if found or self.stands_out:
            said = {demand for one in self.figures for demand in table[one.figure].stands_for}
            named = {one.hand for one in self.figures}
            for name, _, hand in sorted(self.demands, key=lambda demand: demand.hand in named & apart):
                if (demand := CATALOGUE[name].measure.demand) not in said:
                    found.append(Reason(demand, "", hand * (hand in apart), is_figure=False))
        return found[:_MOST_REASONS]

    @property
    def why(self) -> str:
        if not (reasons := self.reasons):
            return "nothing stands out" if self.stands_out else "only a little harder than the rest"
        first, *others = reasons
        if others and first.pace == others[0].pace and not (first.hand or others[0].hand):
            first = first._replace(pace="")  # as in "scales and arpeggios in semiquavers"
        return listed([one.phrase for one in (first, *others)])


@dataclass(frozen=True, eq=False, kw_only=True)
class BriefGrade:
    """A grade without its explanation, small enough to hold for a whole library."""

    file: str
    title: str
    rubric: Rubric
    level: str
    score: float
    likely: tuple[str, str]
    assumptions: tuple[Assumption, ...]
    second_opinion: str | None = None  # a level on the second model's own scale
    composer: str = ""

    @property
    def assumed(self) -> tuple[str, ...]:
        return sentences(self.assumptions)


@dataclass(frozen=True, eq=False, kw_only=True)
class Grade(BriefGrade):
    profile: Profile  # of the hardest movement, if the work has several
    descriptors: tuple[Line, ...]
    fired: tuple[FiredRule, ...]
    limits: tuple[Limit, ...]  # every rule that keeps it out of some level, the highest first
    unanswered: tuple[Rule, ...]  # about what the file does not show
    hardest: tuple[HardPassage, ...]  # hardest first
    curve: tuple[float, ...]  # difficulty along the piece from 0 to 1, one for each of profile.passages
    needs: tuple[NeededSkill, ...]
    exam_level: int | None = None  # on the `syllabus` scale, under that rubric or `henle`
    movements: tuple["Grade", ...] = ()
    left_out: tuple[str, ...] = ()  # files of the work that could not be read

    @property
    def rules(self) -> tuple[str, ...]:
        return tuple(rule.sentence for rule in self.fired)

    @property
    def skills(self) -> tuple[str, ...]:
        return tuple(skill.phrase for skill in self.needs)

    def assumptions_by(self, names: Mapping[str, str]) -> tuple[Assumption, ...]:
        """The assumptions, with each file called by its entry in `names`, or else by its path."""

        def name(file: str) -> str:
            return names.get(file, file)

        gaps = (
            Assumption("movement_left_out", f"{name(file)} was left out, so the whole work may be harder.")
            for file in self.left_out
        )
        if not self.movements:
            return (*gaps, *self.profile.assumptions)
        hardest = f"The work takes the level of its hardest movement, {name(self.profile.file)}."
        of_each = (
            assumption._replace(fact=f"{name(movement.file)}: {assumption.fact}")
            for movement in self.movements
            for assumption in movement.assumptions
        )
        return (*gaps, Assumption("hardest_movement", hardest), *of_each)
