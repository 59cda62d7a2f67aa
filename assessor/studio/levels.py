"""A pupil's working level, from the grades of the pieces that they play."""

from collections.abc import Sequence

import numpy as np

from assessor.batch.records import measure, restore
from assessor.errors import InputError
from assessor.grading.grade import brief_grade
from assessor.grading.results import BriefGrade
from assessor.grading.rubric import Rubric
from assessor.music.writing import midi_bytes
from assessor.studio.desk import Desk, Source
from assessor.studio.pupils import WorkingLevel, current_pieces, played_well
from assessor.studio.sitting import Question, Sitting
from assessor.studio.term import History, PieceHistory, Take


def working_levels(sitting: Sitting, terms: Sequence[History], rubric: Rubric) -> list[WorkingLevel | None]:
    """A piece is graded from its score or, without one, as it was played."""
    settings = sitting.grammar.term
    secure = {
        piece: take for term in terms for piece in term.pieces if (take := played_well(piece, settings))
    }
    chosen = [
        [piece for piece in term.pieces if piece in secure]
        or [piece for piece in current_pieces(term.pieces, settings) if piece.latest.mark]
        for term in terms
    ]
    asked = {piece: _question(secure.get(piece, piece.latest)) for pieces in chosen for piece in pieces}
    distinct = {question.key: question for question in asked.values()}
    records = dict(
        zip(distinct, sitting.answer_all("Grading", _measured, bytes, [*distinct.values()]), strict=True)
    )

    def level(piece: PieceHistory) -> WorkingLevel | None:
        if isinstance(record := records[asked[piece].key], InputError):
            return None
        profile = restore(record, asked[piece].file)
        return WorkingLevel(brief_grade(profile, rubric), profile, piece, piece in secure)

    return [
        max(
            filter(None, map(level, pieces)),
            key=lambda one: height(one.grade) * (1 if one.secure else -1),
            default=None,
        )
        for pieces in chosen
    ]


def _question(take: Take) -> Question:
    file = take.score or take.file
    rows = take.entry.run.rows if take.entry.run.said and not take.score else None
    return Question(file.path, (file.source.digest, rows), (file.source, rows), len(file.source.data))


def _measured(desk: Desk, source: Source, rows: tuple[int, int] | None) -> bytes:
    data = midi_bytes(desk.read(source).notes[slice(*rows)]) if rows else source.data
    return measure(data, tempo=None, hands="auto")


def height(grade: BriefGrade) -> float:
    """The level as a number, with the share of the way to the next. A rule's level is kept."""
    rubric = grade.rubric
    level = rubric.levels.index(grade.level)
    widths = np.diff(rubric.starts)
    usual = float(np.median(widths))
    # The first level starts at no points, which no piece has, so only its top counts as a level's width.
    width = float(widths[level]) if 0 < level < len(widths) else usual
    floor = float(rubric.starts[level] if level else rubric.starts[1] - usual)
    share = (grade.score - floor) / width
    return level + min(max(share, 0 if level else -np.inf), 0.999 if level < len(widths) else np.inf)
