"""The page for one piece, or for one work and its movements."""

from collections.abc import Sequence

import numpy as np

from assessor.errors import InputError
from assessor.grading.results import Grade
from assessor.music.performance import Performance
from assessor.music.reading import read
from assessor.reports.grade import level_text, likely_text, passage_text, why_text
from assessor.reports.html import page
from assessor.reports.html.lesson_note import grade_note
from assessor.reports.html.markup import Markup, joined, tag
from assessor.reports.html.music import engraved
from assessor.reports.html.names import refusals
from assessor.reports.html.notation import can_engrave
from assessor.reports.html.rubric import difficulty_curve, ladder, rubric_table
from assessor.reports.text import clock
from assessor.reports.views.highlights import Highlight, MarkedBars
from assessor.reports.views.names import distinct_names, file_name, renamed
from assessor.words import sentence_case

_SLACK_SECONDS = 1e-4
_MOST_CURVES = 12  # movements beyond these are only listed


def grade_page(grade: Grade, *, refused: Sequence[InputError] = ()) -> str:
    """`refused` are the movements that could not be read."""
    parts = grade.movements or (grade,)
    names = distinct_names([*(part.file for part in parts), *(refusal.file for refusal in refused)])
    name = names[grade.profile.file]
    if grade.movements:
        titles = {part.profile.title.partition(": ")[0] for part in parts}
        title = (len(titles) == 1 and titles.pop()) or f"A work in {len(parts)} movements"
    else:
        title = grade.profile.title or name
    facts = [
        None if grade.movements or title == name else name,
        f"{sum(part.profile.note_count for part in parts):,} notes",
        f"{clock(sum(part.profile.seconds for part in parts))} long",
        f"rubric: {file_name(grade.rubric.name)}",
    ]
    return page.document(
        "Difficulty report",
        title,
        facts,
        explanation(grade, names),
        refusals(refused, names),
        page.assumed(renamed(grade.assumed, names)),
    )


def explanation(grade: Grade, names: dict[str, str], *, among_others: int | None = None) -> Markup:
    """From the level to the rubric. `among_others` is the piece's place on a page that has several."""
    name = names[grade.profile.file]
    likely = f"likely {likely_text(grade)}" if grade.likely[0] != grade.likely[1] else None
    hardest = f": {name}" if grade.movements else ""
    music = engraved(*hard_bars(grade), excerpts=among_others is not None, place=among_others or 0)
    return joined(
        page.answer(level_text(grade), likely),
        ladder(grade),
        (tag("p", rule) for rule in grade.rules),
        grade.second_opinion and tag("p", f"Second opinion: {grade.second_opinion}"),
        page.note(grade_note(grade, name)),
        _movements(grade, names),
        page.section(f"Where it is hardest{hardest}", _hardest(grade), whole=True),
        page.section("Skills needed", page.bullets(map(sentence_case, grade.skills), class_="columns")),
        page.section(f"The music{hardest}", music),
        page.section(f"Why this level{hardest}", tag("p", why_text(grade)), rubric_table(grade)),
        _other_movements(grade, names),
    )


def hard_bars(grade: Grade) -> tuple[Performance | None, MarkedBars]:
    """A profile does not keep its bars, so the file is read again, if it is one that can be engraved."""
    profile = grade.profile
    try:
        score = read(profile.file) if can_engrave(profile.file) else None
    except InputError:
        score = None
    if score is None or not (score.tempo_bpm and profile.tempo_bpm):
        return None, {}
    starts = np.array([bar.start_seconds for bar in score.bars]) * score.tempo_bpm / profile.tempo_bpm
    marks = {}
    for number, passage in enumerate(grade.hardest, 1):
        first, stop = np.searchsorted(starts, np.array([passage.start, passage.end]) - _SLACK_SECONDS)
        # Silent bars at the close take no time, so only their labels tell whether a passage has them.
        closing = (passage.end, passage.last_bar) == (profile.passages[-1].end, profile.passages[-1].last_bar)
        bars = score.bars[first : None if closing else stop]
        if not bars or (bars[0].label, bars[-1].label) != (passage.first_bar, passage.last_bar):
            return None, {}  # the file has changed since it was graded
        marks[
            Highlight(passage.start, passage.end, passage.first_bar, passage.last_bar, str(number), "hard")
        ] = tuple(bar.printed for bar in bars)
    return score, marks


def _hardest(grade: Grade) -> Markup:
    passages = (
        (page.badge(str(number)), sentence_case(passage_text(passage)))
        for number, passage in enumerate(grade.hardest, 1)
    )
    starts = list(grade.profile.printed)
    return joined(
        None if starts == sorted(set(starts)) else page.caption("Repeats are shown as they are played."),
        difficulty_curve(grade),
        page.bullets(passages, class_="places"),
    )


def _movements(grade: Grade, names: dict[str, str]) -> Markup | None:
    rows = (
        (names[part.file], part.profile.title or None, part.level, likely_text(part), f"{part.score:.2f}")
        for part in grade.movements
    )
    return page.section(
        "Movements", page.table(("File", "Title", "Level", "Likely", "Points"), rows, align="nnrrr")
    )


def _other_movements(grade: Grade, names: dict[str, str]) -> list[Markup | None]:
    others = [part for part in grade.movements if part.profile is not grade.profile]
    return [
        page.section(f"Where it is hardest: {names[part.file]}", _hardest(part), whole=True)
        for part in others[:_MOST_CURVES]
    ]
