"""An audit of a syllabus, in words."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from assessor.grading.descriptors.catalogue import CATALOGUE
from assessor.grading.descriptors.figures.table import figure_table
from assessor.grading.skills import family_table, interval_name, skill_table
from assessor.library.audit import Audit, Broken, Difference, ListedLevel, ListedPiece, Step
from assessor.music.note_values import in_note_names
from assessor.reports.views.levels import called, likely_text
from assessor.reports.views.names import file_name
from assessor.words import counted, listed

LEVEL_HEADERS = ("Level", "Pieces", "Too easy", "Too hard", "Middle piece", "Step")

_MOST_REASONS = 2
_LEAST_REASON = 1 / 3  # of the greatest


class Misplaced(NamedTuple):
    piece: ListedPiece
    number: int  # in the list and on the chart
    heading: str
    reasons: tuple[str, ...]


@dataclass(frozen=True, eq=False)
class AuditView:
    sheet: str
    rubric: str
    answer: str
    detail: str
    misplaced: tuple[Misplaced, ...]  # the farthest first
    broken: tuple[str, ...]  # each rule, and how many pieces break it
    steps: tuple[str, ...]  # those that are too steep, or no step up
    untaught: tuple[str, ...]
    levels: tuple[tuple[str | int | None, ...], ...]  # under LEVEL_HEADERS
    skills: tuple[tuple[str, tuple[int, ...]], ...]  # the pieces of each level that need it
    assumed: tuple[str, ...]


def audit_view(audit: Audit) -> AuditView:
    wrong = sorted((piece for piece in audit.pieces if piece.misplaced), key=lambda piece: -abs(piece.off))
    rises = [None, *(f"{step.rise:+z.1f}" for step in audit.steps)]
    counts = [level.taught for level in audit.levels]
    taught = {skill: tuple(count[skill] for count in counts) for skill in skill_table()}
    first_met = sorted(
        filter(lambda skill: any(taught[skill]), taught), key=lambda skill: [not n for n in taught[skill]]
    )
    return AuditView(
        sheet=file_name(str(audit.labels.sheet)),
        rubric=file_name(audit.rubric.name),
        answer=_answer(audit, wrong),
        detail=_detail(audit),
        misplaced=tuple(Misplaced(one, at, _heading(one), reasons(one)) for at, one in enumerate(wrong, 1)),
        broken=tuple(_broken_rules(audit.pieces)),
        steps=tuple(filter(None, (step_text(step, audit.rubric.levels) for step in audit.steps))),
        untaught=tuple(_untaught(audit)),
        levels=tuple(_level_row(level, rise, audit) for level, rise in zip(audit.levels, rises, strict=True)),
        skills=tuple((skill_text(skill), taught[skill]) for skill in first_met),
        assumed=tuple(_assumed(audit)),
    )


def skill_text(name: str) -> str:
    skill = skill_table()[name]
    figure = figure_table().figures[skill.figure].name if skill.figure else name
    least = f"{interval_name(int(skill.above) + 1)} or more"
    return skill.says.format(figure=figure, pace="", value=least).strip()


def reasons(piece: ListedPiece) -> tuple[str, ...]:
    """Why it is not at its listed level."""
    said = [broken_text(one, piece) for one in _telling(piece)]
    if piece.differences:
        said.append(
            f"Beside a typical piece of {called(piece.listed)}, it {_differences(piece.differences)}."
        )
    elif piece.off < 0 and not said:
        said.append(f"It has nothing that the rules keep for a level above {called(piece.level)}.")
    if piece.off and piece.guessed_tempo and any(one.family == "speed" for one in _chief(piece.differences)):
        said.append("Its tempo was guessed, so check that first.")
    return tuple(said)


def _telling(piece: ListedPiece) -> list[Broken]:
    """Of several bounds on one thing, such as 8 bars and 12, the one for the highest level says it all."""
    found: dict[object, Broken] = {}
    for one in piece.broken:
        rule = one.limit.rule
        found.setdefault(id(one) if rule.above is None else (one.file, *rule.names), one)
    return list(found.values())


def broken_text(broken: Broken, piece: ListedPiece) -> str:
    return f"{file_name(broken.file)}: " * (len(piece.files) > 1) + broken.limit.sentence


def step_text(step: Step, scale: Sequence[str]) -> str:
    """Empty for a sound step."""
    low, high = called(step.lower.name), called(step.upper.name)
    if step.rise <= 0:
        return f"{high} is no harder than {low}, going by their middle pieces."
    if not step.steep:
        return ""
    between = scale[int(step.lower.height) + 1 : int(step.upper.height)]
    said = (
        f"{low} to {high} climbs {step.rise:.1f} levels{', with no piece in between' * bool(step.skipped)}."
    )
    if step.differences:
        said += f" The middle piece of {high} {_differences(step.differences)}."
    return said + (
        f" Add pieces that the rubric puts at {listed(list(map(called, between)))}." if between else ""
    )


def _chief(differences: Sequence[Difference]) -> list[Difference]:
    return [one for one in differences[:_MOST_REASONS] if one.points / differences[0].points >= _LEAST_REASON]


def _differences(differences: Sequence[Difference]) -> str:
    phrases = []
    for family, points, name, value, usual in _chief(differences):
        words, row = family_table()[family], CATALOGUE[name]
        against = row.text(usual) if row.measure.unit == "%" else row.figure(usual)
        figures = f" ({row.label}: {row.text(value)} against {against})"
        phrases.append((words.more if points > 0 else words.less) + figures * (None not in (value, usual)))
    return listed(phrases)


def _heading(piece: ListedPiece) -> str:
    likely = f" (likely {likely_text(piece.grade)})" * (len(set(piece.grade.likely)) > 1)
    return f"{piece.title}, line {piece.line}: listed at {called(piece.listed)}, but graded {called(piece.level)}{likely}"


def _answer(audit: Audit, wrong: Sequence[ListedPiece]) -> str:
    if not wrong:
        return f"No piece is misplaced ({len(audit.pieces):,} checked)."
    hard = sum(piece.off > 0 for piece in wrong)
    ways = [f"{count:,} too {how}" for count, how in ((hard, "hard"), (len(wrong) - hard, "easy")) if count]
    verb, level = ("is", "its") if len(wrong) == 1 else ("are", "their")
    return f"{len(wrong):,} of {counted(len(audit.pieces), 'piece')} {verb} misplaced: {listed(ways)} for {level} level."


def _detail(audit: Audit) -> str:
    exact = sum(not piece.off for piece in audit.pieces)
    near = sum(bool(piece.off) and not piece.misplaced for piece in audit.pieces)
    said = f"The rubric ({file_name(audit.rubric.name)}) agrees with the listed level for {counted(exact, 'piece')}"
    return said + f", and is close for {near:,} more" * bool(near) + "."


def _broken_rules(pieces: Sequence[ListedPiece]) -> Iterator[str]:
    lines: dict[tuple[str, str, bool], set[int]] = {}
    for piece in pieces:
        for _, limit in _telling(piece):
            lines.setdefault((limit.name, limit.level, limit.rule.at_least is None), set()).add(piece.line)
    for (name, level, caps), own in sorted(lines.items(), key=lambda entry: -len(entry[1])):
        yield f"{in_note_names(name)} ({called(level)} at {'most' if caps else 'least'}): {counted(len(own), 'piece')}"


def _untaught(audit: Audit) -> Iterator[str]:
    for level, upper in pairwise(audit.levels):
        gaps = [one for one in audit.untaught if one.level == level.name]
        most = [one for one in gaps if 2 * one.after > len(upper.pieces)]
        if most:
            counts = [f"{skill_text(one.skill)} ({counted(one.after, 'piece')})" for one in most]
            yield f"Nothing in {called(level.name)} prepares for what {called(upper.name)} needs: {listed(counts)}."
        if lapsed := [skill_text(one.skill) for one in gaps if one not in most]:
            yield f"Missing from {called(level.name)}, but in the levels on both sides: {listed(lapsed)}."
    taught = {skill for piece in audit.pieces for skill in piece.skills}
    if never := [skill_text(skill) for skill in skill_table() if skill not in taught]:
        yield f"In no level: {'; '.join(never)}."


def _level_row(level: ListedLevel, rise: str | None, audit: Audit) -> tuple[str | int | None, ...]:
    easy, hard = (sum(piece.misplaced and piece.off * way > 0 for piece in level.pieces) for way in (-1, 1))
    return level.name, len(level.pieces), easy, hard, audit.rubric.levels[int(level.height)], rise


def _assumed(audit: Audit) -> Iterator[str]:
    labels, count = audit.labels, len(audit.pieces)
    if labels.renamed:
        typed, level = labels.renamed[0]
        yield (
            f'"{typed}" was taken as {called(level)} of {file_name(audit.rubric.name)}'
            + ", and so on" * (len(labels.renamed) > 1)
            + "."
        )
    if audit.rubric.rows and (guessed := sum(piece.guessed_tempo for piece in audit.pieces)):
        yield (
            f"The tempo was guessed for {guessed:,} of {counted(count, 'piece')}, for want of a metronome mark. "
            "A column named tempo can give it."
        )
    if silent := sum(bool(piece.unanswered) for piece in audit.pieces):
        yield f"For {counted(silent, 'piece')}, some rules ask about what the file does not show, so more may be broken."
    if labels.filled_down:
        yield f"{counted(labels.filled_down, 'row')} took the level above, as under a merged cell."
    if labels.pending:
        yield f"Lines left out as still to be confirmed: {', '.join(str(row.line) for row in labels.pending)}."
    if audit.refused:
        yield f"{counted(len({row.line for row in audit.refused}), 'row')} could not be used."
