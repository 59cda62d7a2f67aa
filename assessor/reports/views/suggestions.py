"""What to learn next, and what each piece asks that the current one does not."""

from bisect import bisect
from collections.abc import Mapping
from dataclasses import dataclass

from assessor.grading.results import BriefGrade
from assessor.grading.skills import family_of, family_table, interval_name
from assessor.library.suggestions import Suggestion, Suggestions
from assessor.reports.views.levels import level_text
from assessor.studio.pupils import Pupil, WorkingLevel
from assessor.words import counted, listed

_MOST_NEW = 3  # skills named for a piece
_STEPS = (0.3, 1.0)  # in levels: where a step begins, and a big one


@dataclass(frozen=True, eq=False)
class SuggestionView:
    file: str
    title: str
    reason: str  # its level, how big a step it is, and in what
    assumed: tuple[str, ...]


@dataclass(frozen=True, eq=False)
class SuggestionsView:
    answer: str
    pieces: tuple[SuggestionView, ...]  # best first
    after: str
    assumed: tuple[str, ...]  # of the piece that they follow


def suggestions_view(found: Suggestions, *, names: Mapping[str, str] | None = None) -> SuggestionsView:
    """In the answer, `names` stand for the files' paths."""
    pieces = tuple(
        SuggestionView(
            file=one.grade.file,
            title=": ".join(filter(None, [one.grade.composer, one.grade.title])),
            reason=f"{level_text(one.grade)}, {_step_text(one.step_levels)}. {why_text(one)}",
            assumed=_facts(one.grade),
        )
        for one in found.pieces
    )
    after = found.pupil.level.piece.name if found.pupil and found.pupil.level else found.after.file
    assumed = _facts(found.after) if found.pupil else found.after.assumed
    return SuggestionsView(_answer(found, names or {}), pieces, after, assumed)


def _facts(grade: BriefGrade) -> tuple[str, ...]:
    """What was assumed of a piece to which no option applies."""
    return tuple(dict.fromkeys(one.text for one in grade.assumptions))


def why_text(suggestion: Suggestion) -> str:
    """What the piece asks that the current one does not."""
    sentences = [f"To help with {habit.remedy.name}: {habit.remedy.says}." for habit in suggestion.habits]
    if suggestion.skill:
        sentences.append(f"It works on {suggestion.skill.phrase}.")
    if families := dict.fromkeys(family_of(change.descriptor) for change in suggestion.harder_in):
        sentences.append(f"It {listed([family_table()[family].more for family in families])}.")
    if suggestion.new_needs:
        sentences.append(f"New: {'; '.join(skill.phrase for skill in suggestion.new_needs[:_MOST_NEW])}.")
    if suggestion.stretch_semitones:
        sentences.append(f"Widest chord: {interval_name(suggestion.stretch_semitones)}.")
    if count := suggestion.split_chords:
        sentences.append(
            f"{counted(count, 'chord')} wider than a tenth must be rolled or shared between the hands."
        )
    return " ".join(sentences)


def _answer(found: Suggestions, names: Mapping[str, str]) -> str:
    def name(grade: BriefGrade) -> str:
        return names.get(grade.file, grade.file)

    start = f"{name(found.after)} ({level_text(found.after)})"
    if found.pupil and found.pupil.level:
        answer = _for_pupil(found, found.pupil, found.pupil.level)
    elif found.pieces:
        answer = f"After {start}, try {name(found.pieces[0].grade)}."
    else:
        files = "one file" if found.looked_at == 1 else counted(found.looked_at, "file")
        answer = f"No other piece in the {files}{_wanted(found)} is a little harder than {start}."
    if found.beyond:
        answer += f" The nearest is much harder: {name(found.beyond)} ({level_text(found.beyond)})."
    return answer


def _for_pupil(found: Suggestions, pupil: Pupil, level: WorkingLevel) -> str:
    piece = f"{level.piece.name} ({level_text(found.after)})"
    said = [
        f"The hardest piece that {pupil.name} plays well is {piece}."
        if level.secure
        else f"{pupil.name} plays no piece well yet, so these stay near the easiest in hand, {piece}."
    ]
    if pupil.habits:
        said.append(f"Lasting habits: {listed([habit.remedy.name for habit in pupil.habits])}.")
    if not found.pieces:
        said.append(f"No new piece in the {counted(found.looked_at, 'file')}{_wanted(found)} is near enough.")
    return " ".join(said)


def _step_text(step_levels: float) -> str:
    if step_levels <= 0:
        return "no harder"
    return ("slightly harder", "a step harder", "a big step harder")[bisect(_STEPS, step_levels)]


def _wanted(found: Suggestions) -> str:
    skill, stretch = found.preferences.skill, found.preferences.max_stretch_semitones
    wishes = [f"works on {skill.replace('-', ' ')}"] if skill else []
    if stretch is not None:
        wishes.append(f"stays within {interval_name(stretch)}")
    return f" that {' and '.join(wishes)}" if wishes else ""
