"""What to learn next: the pieces of a library that are a little harder than a given one."""

from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from assessor.errors import InputError
from assessor.grading.descriptors.catalogue import CATALOGUE
from assessor.grading.descriptors.strikes import Texture
from assessor.grading.descriptors.technique import TENTH
from assessor.grading.grade import brief_grade
from assessor.grading.profile import Profile
from assessor.grading.profile import profile as measure
from assessor.grading.results import BriefGrade
from assessor.grading.rubric import Rubric
from assessor.grading.skills import skill_table
from assessor.library.preferences import Preferences
from assessor.music.alignment import align, fingerprint
from assessor.music.performance import Performance
from assessor.music.reading import read

_STRETCH = "either.widest_chord"
_FEW_SHARED_FIGURES = 0.25  # a score and a take of it share over 0.4, and unrelated scores about 0.13


class Change(NamedTuple):
    descriptor: str
    before: float | None
    after: float


class Suggestion(NamedTuple):
    grade: BriefGrade
    step_levels: float
    harder_in: tuple[Change, ...]  # the rubric's rows that gain the most points
    skill: Change | None  # the skill that was asked for
    new_skills: tuple[str, ...]  # keys of the skill table
    stretch_semitones: int
    split_chords: int  # so wide that any hand rolls them or shares them with the other


class Suggestions(NamedTuple):
    after: BriefGrade
    preferences: Preferences
    pieces: tuple[Suggestion, ...]  # best first
    beyond: BriefGrade | None  # if there are none, the nearest piece that is too big a step
    looked_at: int
    refused: tuple[InputError, ...]


class _Candidate(NamedTuple):
    """In order of preference."""

    too_far: bool
    no_more_skill: bool
    recorded: bool
    miss_levels: float
    position: int
    step_levels: float
    grade: BriefGrade
    profile: Profile


def suggest(
    library: Iterable[Profile | InputError], after: Performance, rubric: Rubric, preferences: Preferences
) -> Suggestions:
    """Rank a library's pieces as the next after one, with each piece once however many files hold it."""
    current = measure(after)
    start = brief_grade(current, rubric)
    refused, looked_at = [], 0
    candidates: dict[bytes, _Candidate] = {}  # exact copies are one candidate
    for profile in library:
        if isinstance(profile, InputError):
            refused.append(profile)
            continue
        looked_at += 1
        grade = brief_grade(profile, rubric)
        step = _height(grade) - _height(start)
        if step > 0 and _suits(profile, preferences):
            too_far, skill = step > preferences.step_levels + 1, _skill_change(current, profile, preferences)
            no_more_skill = skill is not None and skill.after <= (skill.before or 0)
            rank = (True, False, False) if too_far else (False, no_more_skill, profile.tempo_bpm is None)
            brief = replace(profile, passages=(), printed=(), local=np.zeros(0))
            candidate = _Candidate(*rank, abs(step - preferences.step_levels), looked_at, step, grade, brief)
            candidates.setdefault(profile.values.tobytes(), candidate)

    chosen: list[Suggestion] = []
    taken, beyond = {after: fingerprint(after)}, None
    for candidate in sorted(candidates.values()):
        if len(chosen) == preferences.count or (candidate.too_far and chosen):
            break
        try:
            piece = read(candidate.grade.file)
        except InputError as refusal:
            refused.append(refusal)
            continue
        if preferences.max_stretch_semitones is not None and _chords_wider(
            piece, preferences.max_stretch_semitones
        ):
            continue
        if _is_among(piece, taken):
            continue
        if candidate.too_far:
            beyond = candidate.grade
            break
        taken[piece] = fingerprint(piece)
        chosen.append(_explained(candidate, piece, current, preferences))
    return Suggestions(start, preferences, tuple(chosen), beyond, looked_at, tuple(refused))


def _is_among(piece: Performance, others: dict[Performance, np.ndarray]) -> bool:
    """Whether it is the same music as one of the others, whose fingerprints spare most of the aligning."""
    own = fingerprint(piece)
    return any(
        np.isin(own, figures).sum() >= _FEW_SHARED_FIGURES * min(len(own), len(figures))
        and (align(piece, other) if len(piece.notes) <= len(other.notes) else align(other, piece)).same_piece
        for other, figures in others.items()
    )


def _height(grade: BriefGrade) -> float:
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


def _suits(profile: Profile, preferences: Preferences) -> bool:
    if (
        preferences.max_stretch_semitones is not None
        and (profile.value(_STRETCH) or 0) > preferences.max_stretch_semitones
    ):
        return False
    skill = skill_table()[preferences.skill] if preferences.skill else None
    return skill is None or skill.is_needed(profile)


def _skill_change(current: Profile, profile: Profile, preferences: Preferences) -> Change | None:
    return (
        _change(skill_table()[preferences.skill].descriptor, current, profile) if preferences.skill else None
    )


def _change(name: str, current: Profile, profile: Profile) -> Change:
    return Change(name, current.value(name), profile.value(name) or 0.0)


def _explained(
    candidate: _Candidate, piece: Performance, current: Profile, preferences: Preferences
) -> Suggestion:
    profile, rubric = candidate.profile, candidate.grade.rubric
    gains = rubric.points(profile.values) - rubric.points(current.values)
    rows: dict[str, str] = {}  # one for each measure, so that the two hands do not say the same thing twice
    for row in np.argsort(-gains, kind="stable")[: np.count_nonzero(gains > 0)]:
        rows.setdefault(CATALOGUE[rubric.rows[row]].measure.key, rubric.rows[row])
    new_skills = (
        name
        for name, skill in skill_table().items()
        if skill.descriptor != _STRETCH and skill.is_needed(profile) and not skill.is_needed(current)
    )
    stretch = int(profile.value(_STRETCH) or 0)
    return Suggestion(
        candidate.grade,
        candidate.step_levels,
        tuple(_change(name, current, profile) for name in list(rows.values())[:2]),
        _skill_change(current, profile, preferences),
        tuple(new_skills),
        stretch,
        _chords_wider(piece, TENTH),
    )


def _chords_wider(piece: Performance, semitones: int) -> int:
    """Unrolled chords beyond a width."""
    hands = Texture(piece).hands.values()
    return sum(int(np.count_nonzero((hand.span > semitones) & ~hand.rolled)) for hand in hands)
