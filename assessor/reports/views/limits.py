"""The limits that a piece breaks, and the rules that its file cannot answer."""

from typing import Any

from assessor.grading.limits import Limit, not_shown
from assessor.grading.results import Grade
from assessor.music.note_values import in_note_names
from assessor.words import counted


def unanswered_text(grade: Grade) -> str:
    """Empty if every rule has an answer."""
    rules, rubric = grade.unanswered, grade.rubric
    if not rules:
        return ""
    own = rubric.levels.index(grade.level)
    higher = any(rule.at_least is not None and rubric.levels.index(rule.level) > own for rule in rules)
    return (
        f"This file does not show {not_shown(rules, grade.profile)}"
        f"{', so its level may be higher' * higher}. A score, such as MusicXML, would. "
        f"{counted(len(rules), 'rule')} went unanswered: {in_note_names('; '.join(rule.label for rule in rules))}."
    )


def limit_data(limit: Limit) -> dict[str, Any]:
    return {
        "rule": limit.name,
        "at_least": limit.rule.at_least,
        "at_most": limit.rule.at_most,
        "descriptors": [one.descriptor for one in limit.found],
        "bars": [{"first_bar": first, "last_bar": last} for first, last in limit.bars],
        "text": limit.sentence,
    }
