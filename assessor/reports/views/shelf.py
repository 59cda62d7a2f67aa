"""Many pieces, each with its level."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from string import ascii_lowercase

from assessor.grading.results import BriefGrade
from assessor.reports.views.levels import called, likely_text

RARE = "*"  # for the assumptions that are left when the letters run out


@dataclass(frozen=True, eq=False)
class PieceView:
    file: str
    title: str
    composer: str
    level: str
    likely: str
    second_opinion: str | None
    score: str
    assumed: str  # the letters of its assumptions


@dataclass(frozen=True, eq=False)
class LevelView:
    name: str
    heading: str
    pieces: tuple[PieceView, ...]  # easiest first


@dataclass(frozen=True, eq=False)
class ShelfView:
    rubric_name: str
    reach: str  # such as "from Level 1 to Level 4"
    pieces: tuple[PieceView, ...]  # in the order given
    levels: tuple[LevelView, ...]  # all of the rubric's
    has_likely: bool
    assumed: tuple[str, ...]  # the commonest first, lettered from a
    assumed_more: bool


def piece_view(grade: BriefGrade, *, name: str | None = None, assumed: str = "") -> PieceView:
    return PieceView(
        file=name or grade.file,
        title=grade.title,
        composer=grade.composer,
        level=grade.level,
        likely=likely_text(grade),
        second_opinion=grade.second_opinion,
        score=f"{grade.score:.2f}",
        assumed=assumed,
    )


def shelf_view(grades: Sequence[BriefGrade], *, names: Mapping[str, str] | None = None) -> ShelfView:
    """Of one grade or more. `names` stand for the files' paths."""
    names, rubric = names or {}, grades[0].rubric
    assumed = [grade.assumed for grade in grades]
    counts = Counter(sentence for said in assumed for sentence in said)
    letters = dict(zip((sentence for sentence, _ in counts.most_common()), ascii_lowercase, strict=False))
    pieces = []
    for grade, said in zip(grades, assumed, strict=True):
        own_letters = dict.fromkeys(letters.get(sentence, RARE) for sentence in said)
        pieces.append(piece_view(grade, name=names.get(grade.file), assumed=", ".join(own_letters)))
    by_level: dict[str, list[PieceView]] = {level: [] for level in rubric.levels}
    for _, piece in sorted(zip(grades, pieces, strict=True), key=lambda pair: pair[0].score):
        by_level[piece.level].append(piece)
    levels = tuple(LevelView(name, called(name), tuple(found)) for name, found in by_level.items())
    easiest, *harder = (level.heading for level in levels if level.pieces)
    return ShelfView(
        rubric_name=rubric.name,
        reach=f"from {easiest} to {harder[-1]}" if harder else f"all at {easiest}",
        pieces=tuple(pieces),
        levels=levels,
        has_likely=bool(rubric.spec.spread),
        assumed=tuple(letters),
        assumed_more=len(counts) > len(letters),
    )
