"""One piece, or one work and its movements: the level, what to do about it, why, and what was assumed."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from assessor.grading.profile import Profile
from assessor.grading.results import Grade, HardPassage
from assessor.music.assumptions import sentences
from assessor.music.note_values import value_name
from assessor.music.passage import Passage, located
from assessor.reports.views.highlights import Highlight, named, places_text
from assessor.reports.views.levels import exam_text, level_text, likely_text
from assessor.reports.views.limits import unanswered_text
from assessor.reports.views.reasons import FamilyView, families, reasons
from assessor.reports.views.rubric import RubricView, rubric_view
from assessor.words import clock, counted, listed

_MOST_ADVISED = 3  # passages in the sentence on where to begin
_HANDS = {"right": "right hand", "left": "left hand", "both": "both hands"}
_MOST_SKILLS_NAMED = 3


@dataclass(frozen=True, slots=True)
class HardPlace(Highlight):
    text: str  # where, which hand and why


class CurveView(NamedTuple):
    """Difficulty along a piece."""

    passages: tuple[Passage, ...]
    heights: tuple[float, ...]  # from 0 to 1, one for each passage
    hardest: tuple[HardPlace, ...]  # hardest first
    repeats: bool  # some bars come round again


class MovementView(NamedTuple):
    file: str
    title: str
    level: str
    level_text: str
    likely: str
    score: str
    curve: CurveView
    hardest: bool


class GradeView(NamedTuple):
    file: str
    title: str  # empty if the file has none
    composer: str
    facts: tuple[str, ...]  # the bars chosen, key, metre and tempo, where they are known
    notes: str
    length: str
    rubric_name: str
    level_text: str
    likely: str  # empty if no other level is likely
    exam: str  # such as "about exam grade 3"; empty under a rubric other than `henle` and `syllabus`
    ladder: tuple[tuple[str, str], ...]  # every level, and `own`, `likely` or nothing
    rules: tuple[str, ...]
    limits: tuple[str, ...]
    unanswered: str
    second_opinion: str | None
    summary: str  # for a pupil or a parent
    reasons: str  # two sentences on what sets the level
    families: tuple[FamilyView, ...]
    advice: str  # where and how to begin; empty for an even piece
    movements: tuple[MovementView, ...]
    hardest_movement: str  # whose curve, rubric and skills follow; empty for one piece
    curve: CurveView
    rubric: RubricView
    skills: tuple[str, ...]
    assumed: tuple[str, ...]


def grade_view(
    grade: Grade, *, names: Mapping[str, str] | None = None, controls: Mapping[str, str] | None = None
) -> GradeView:
    """`names` stand for the files' paths, and `controls` for the command line's options."""
    names = names or {}
    parts = grade.movements or (grade,)
    movements = tuple(_movement(part, grade, names.get(part.file, part.file)) for part in grade.movements)
    hardest_movement = next((movement.file for movement in movements if movement.hardest), "")
    summed = families(grade)
    return GradeView(
        file=" + ".join(names.get(part.file, part.file) for part in parts),
        title=_work_title(parts) if movements else grade.profile.title,
        notes=counted(sum(part.profile.note_count for part in parts), "note"),
        length=clock(sum(part.profile.seconds for part in parts)),
        composer=grade.profile.composer,
        facts=_facts(parts[0].profile),
        exam=exam_text(grade.exam_level),
        reasons=reasons(grade, summed),
        families=summed,
        rubric_name=grade.rubric.name,
        level_text=level_text(grade),
        likely=f"likely {likely_text(grade)}" if grade.likely[0] != grade.likely[1] else "",
        ladder=_ladder(grade),
        rules=tuple(one.sentence for one in grade.fired if grade.descriptors or not one.raised),
        limits=tuple(limit.sentence for limit in grade.limits),
        unanswered=unanswered_text(grade),
        second_opinion=grade.second_opinion,
        summary=_summary(grade, hardest_movement),
        advice=_advice(grade.hardest, hardest_movement),
        movements=movements,
        hardest_movement=hardest_movement,
        curve=_curve(grade),
        rubric=rubric_view(grade),
        skills=grade.skills,
        assumed=sentences(grade.assumptions_by(names), controls),
    )


def passage_text(passage: HardPassage) -> str:
    return f"{located(passage)}, {_hands(passage)}: {passage.why}"


def _hands(passage: HardPassage) -> str:
    """Counterpoint and cross-rhythms are never one hand's alone."""
    if passage.hand != "both" and any(one.hand == "both" for one in passage.figures):
        return f"both hands, chiefly the {passage.hand}"
    return _HANDS[passage.hand]


def passage_lines(hardest: tuple[HardPassage, ...]) -> list[str]:
    """Places that are hard in the same way share a line."""
    alike: dict[tuple[object, ...], list[HardPassage]] = {}
    for passage in hardest:
        alike.setdefault((passage.hand, *sorted(passage.reasons)), []).append(passage)
    return [f"{places_text(own)}, {_hands(own[0])}: {own[0].why}" for own in alike.values()]


def _facts(profile: Profile) -> tuple[str, ...]:
    tempo = profile.bars_tempo_bpm or profile.tempo_bpm
    pace = f"{value_name(1)} = {tempo:.0f}" if tempo else "as played"
    count, _, unit = profile.metre.partition("/")
    if tempo and (count in ("6", "9", "12") or unit == "2"):
        quarters = (12 if count in ("6", "9", "12") else 4) / int(unit)
        if beat := value_name(quarters):
            pace += f" ({beat} = {tempo / quarters:.0f})"
    if any(assumption.code == "tempo_guessed" for assumption in profile.assumptions):
        pace = f"{pace[:-1]}, assumed)" if pace.endswith(")") else f"{pace} (assumed)"
    part = f"bars {profile.bars}" if "-" in profile.bars else profile.bars and f"bar {profile.bars}"
    return tuple(filter(None, (part, profile.key, profile.metre, pace)))


def _work_title(movements: tuple[Grade, ...]) -> str:
    titles = {movement.profile.title.partition(": ")[0] for movement in movements}
    return (len(titles) == 1 and titles.pop()) or f"A work in {len(movements)} movements"


def _movement(movement: Grade, work: Grade, name: str) -> MovementView:
    return MovementView(
        file=name,
        title=movement.profile.title,
        level=movement.level,
        level_text=level_text(movement),
        likely=likely_text(movement),
        score=f"{movement.score:.2f}",
        curve=_curve(movement),
        hardest=movement.profile is work.profile,
    )


def _ladder(grade: Grade) -> tuple[tuple[str, str], ...]:
    levels = grade.rubric.levels
    low, high = map(levels.index, grade.likely)
    standings = dict.fromkeys(levels[low : high + 1], "likely") | {grade.level: "own"}
    return tuple((level, standings.get(level, "")) for level in levels)


def _curve(grade: Grade) -> CurveView:
    hardest = tuple(
        HardPlace(one.start, one.end, one.first_bar, one.last_bar, str(number), "hard", passage_text(one))
        for number, one in enumerate(grade.hardest, 1)
    )
    printed = list(grade.profile.printed)
    return CurveView(grade.profile.passages, grade.curve, hardest, repeats=printed != sorted(set(printed)))


def _summary(grade: Grade, hardest_movement: str) -> str:
    said = f"This piece is at {level_text(grade)}."
    if hardest_movement:
        said = f"This work is at {level_text(grade)}, the level of its hardest movement, {hardest_movement}."
    if grade.skills:
        said += f" Among the things it asks for: {listed([skill.what for skill in grade.needs[:_MOST_SKILLS_NAMED]])}."
    return said


def _advice(hardest: tuple[HardPassage, ...], movement: str) -> str:
    if not hardest or not hardest[0].stands_out:
        return ""
    first, *others = hardest[:_MOST_ADVISED]
    where = f"{named(first)} of {movement}" if movement else named(first)
    hand = "each hand" if first.hand == "both" else f"the {_HANDS[first.hand]}"
    advice = f"The hardest place is {where}. Begin there, slowly, with {hand} alone first."
    if others:
        advice += f" Then look at {places_text(others)}."
    return advice
