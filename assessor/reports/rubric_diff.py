"""Two rubrics compared: the pieces that change level, why, and the edits themselves."""

from collections.abc import Sequence
from typing import Any

from assessor.errors import InputError
from assessor.grading.descriptors.catalogue import CATALOGUE
from assessor.grading.rubric_diff import Move
from assessor.reports.text import csv_text, json_text, page, paragraph, refusal_data, section
from assessor.scoring.edits import Edit
from assessor.specs.writing import inline
from assessor.words import counted

_MOST_ROWS = 3
_DIRECTIONS = {1: "up", -1: "down", 0: None}


def diff_report(
    edits: Sequence[Edit], moves: Sequence[Move], graded: int, refused: Sequence[InputError], form: str
) -> str:
    if form == "json":
        return json_text(
            {
                "graded": graded,
                "changed": [_data(move) for move in moves],
                "edits": [edit._asdict() for edit in edits],
                "refused": list(map(refusal_data, refused)),
            }
        )
    if form == "csv" and not graded:
        return edits_csv(edits)
    if form == "csv":
        headers = ("file", "old_level", "new_level", "direction", "old_score", "new_score")
        rows = ([*(data[key] for key in headers), " ".join(data["why"])] for data in map(_data, moves))
        return csv_text((*headers, "why"), rows)
    return page(
        paragraph(_answer(moves, graded)) if graded else "",
        "\n".join(section(_heading(move), why_moved(move)) for move in moves),
        edits_text(edits),
    )


def upgrade_text(name: str, upgrade: tuple[str, str] | None) -> str:
    if upgrade is None:
        return paragraph(f"{name} extends no earlier edition of a built-in, so there is nothing to upgrade.")
    old, new = upgrade
    return paragraph(f"{name} rests on {old}. Writing `extends: {new}` in its place would do this:")


def edits_text(edits: Sequence[Edit]) -> str:
    return section("Edits", map(_edit_text, edits)) or "The two rubrics have the same rows, levels and rules."


def edits_csv(edits: Sequence[Edit]) -> str:
    return csv_text(Edit._fields, ((*edit[:2], *map(_cell, edit[2:])) for edit in edits))


def _cell(value: object) -> object:
    return inline(value) if isinstance(value, dict) else value


def _answer(moves: Sequence[Move], graded: int) -> str:
    pieces = counted(graded, "piece")
    if not moves:
        return f"No level changes among {pieces}."
    counts = {
        word: sum(move.direction == direction for move in moves)
        for direction, word in {1: "up", -1: "down", 0: "to another scale"}.items()
    }
    ways = ", ".join(f"{count} {word}" for word, count in counts.items() if count)
    return f"{len(moves)} of {pieces} change{'s' * (len(moves) == 1)} level: {ways}."


def _heading(move: Move) -> str:
    return f"{move.old.file}: {move.old.level} -> {move.new.level}"


def why_moved(move: Move) -> list[str]:
    """Sentences on the rows, levels and rules that changed a piece's level."""
    sentences = []
    if move.rows:
        rows = [f"{CATALOGUE[name].label} {shift:+.2f}" for name, shift in move.rows[:_MOST_ROWS]]
        if rest := move.rows[_MOST_ROWS:]:
            rows.append(f"other rows {sum(shift for _, shift in rest):+z.2f}")
        sentences.append(f"{move.old.score:.2f} -> {move.new.score:.2f} points: {'; '.join(rows)}.")
    elif move.levels:
        sentences.append(f"It still has {move.new.score:.2f} points.")
    for _, name, old, new in move.levels:
        if new is None:
            sentences.append(f"There is no longer a level {name}.")
        else:
            sentences.append(f"Level {name} now starts at {new:g}{'' if old is None else f', not {old:g}'}.")
    for when, grade in (("Before", move.old), ("Now", move.new)):  # of rules alone, the last decides
        sentences += [f"{when}: {rule}" for rule in (grade.rules if grade.descriptors else grade.rules[-1:])]
    return sentences


def _edit_text(edit: Edit) -> str:
    name = {"levels": "level ", "bands": "band ", "rules": "rule "}.get(edit.section, "") + edit.name
    name = name or edit.section
    if edit.old is None:
        return f"added {name}: {inline(edit.new)}"
    if edit.new is None:
        return f"removed {name}"
    return f"{name}: {inline(edit.old)} -> {inline(edit.new)}"


def _data(move: Move) -> dict[str, Any]:
    return {
        "file": move.old.file,
        "old_level": move.old.level,
        "new_level": move.new.level,
        "direction": _DIRECTIONS[move.direction],
        "old_score": round(move.old.score, 4),
        "new_score": round(move.new.score, 4),
        "descriptors": [{"name": name, "change": round(shift, 4)} for name, shift in move.rows],
        "why": why_moved(move),
    }
