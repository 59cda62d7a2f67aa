"""What to learn next: the pieces of a library that are a little harder than a given one, or than a pupil plays."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import lru_cache
from pathlib import Path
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
from assessor.grading.skills import NeededSkill, needed_skill, skill_table, skills_needed
from assessor.library.preferences import Preferences
from assessor.music.alignment import align, fingerprint
from assessor.music.heading import composer_of
from assessor.music.performance import Performance
from assessor.music.reading import read
from assessor.studio.habits import LastingHabit
from assessor.studio.levels import height
from assessor.studio.pupils import Pupil
from assessor.studio.term import File

_STRETCH = "either.widest_chord"
_FEW_SHARED_FIGURES = 0.25  # a score and a take of it share over 0.4, and unrelated scores about 0.13
_SHORTLIST, _OF_A_COMPOSER = 80, 8  # pieces that are weighed for a pupil
_EASIER_LEVELS = 0.5  # than the piece in hand, for a pupil who plays nothing well yet
_HABIT_LEVELS = 0.3  # by which a piece may miss the ideal step for each habit that it works on
_COMPOSER_LEVELS = 0.2  # and what it costs to be by the composer of a current piece


class Change(NamedTuple):
    descriptor: str
    before: float | None
    after: float


class Suggestion(NamedTuple):
    grade: BriefGrade
    step_levels: float
    harder_in: tuple[Change, ...]  # the rubric's rows that gain the most points
    skill: NeededSkill | None  # the skill that was asked for
    new_skills: tuple[str, ...]  # keys of the skill table
    new_needs: tuple[NeededSkill, ...]  # those of them that its grade lists
    stretch_semitones: int
    split_chords: int  # so wide that any hand rolls them or shares them with the other
    habits: tuple[LastingHabit, ...] = ()  # the pupil's, that it works on


class Suggestions(NamedTuple):
    after: BriefGrade
    preferences: Preferences
    pieces: tuple[Suggestion, ...]  # best first
    beyond: BriefGrade | None  # if there are none, the nearest piece that is too big a step
    looked_at: int
    refused: tuple[InputError, ...]
    pupil: Pupil | None = None  # `after` is then the piece that sets their level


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


def descriptors_needed(
    rubric: Rubric, preferences: Preferences, habits: Iterable[LastingHabit] = ()
) -> tuple[str, ...] | None:
    """What must be known of each piece of the library, or None for its whole profile."""
    remedies = [name for habit in habits if (name := habit.remedy.more or habit.remedy.less)]
    stretch = [_STRETCH] * (preferences.max_stretch_semitones is not None)
    return None if preferences.skill else (*rubric.needs, *stretch, *remedies)


def suggest(
    library: Iterable[Profile | InputError], after: Performance, rubric: Rubric, preferences: Preferences
) -> Suggestions:
    """Rank a library's pieces as the next after one, with each piece once however many files hold it."""
    search = _Search(library, measure(after), rubric, preferences, [after])
    for candidate in search.near:
        if search.is_full:
            break
        search.offer(candidate)
    return search.result()


def suggest_for(
    library: Iterable[Profile | InputError], pupil: Pupil, preferences: Preferences
) -> Suggestions:
    """New pieces a step above what a pupil plays well, for their lasting habits, by as many composers as possible.

    A pupil who plays nothing well yet is offered pieces at the level of the easiest in hand.
    """
    level = pupil.level
    if level is None:
        raise InputError(pupil.history.folder, "has no take that is long enough to tell the pupil's level")
    if not level.secure:
        preferences = replace(preferences, step_levels=0)
    played = [
        piece.score or max((take.file for take in piece.takes), key=_notes).piece for piece in pupil.pieces
    ]
    least = 0 if level.secure else -_EASIER_LEVELS
    search = _Search(library, level.profile, level.grade.rubric, preferences, played, least_step=least)
    scores = (piece.score for piece in pupil.current)
    of_late = {_surname(composer_of(score), score.file) for score in scores if score}
    waiting = _shortlist(search.near)
    suited = _suited(waiting, pupil.habits, search)

    def rank(candidate: _Candidate) -> tuple[object, ...]:
        composer = _by(candidate.grade)
        miss = candidate.miss_levels - _HABIT_LEVELS * min(len(suited[candidate.position]), 2)
        again = sum(composer == _by(one.grade) for one in search.chosen)
        return (
            candidate.no_more_skill,
            candidate.recorded,
            again,
            miss + _COMPOSER_LEVELS * (composer in of_late),
        )

    while waiting and not search.is_full:
        best = waiting.pop(min(range(len(waiting)), key=lambda at: rank(waiting[at])))
        search.offer(best, suited[best.position])
    found = search.result()
    return found._replace(pupil=pupil, refused=(*pupil.history.refused, *found.refused))


class _Search:
    """A library's pieces above a profile, and those that have been chosen of them."""

    def __init__(
        self,
        library: Iterable[Profile | InputError],
        current: Profile,
        rubric: Rubric,
        preferences: Preferences,
        known: Iterable[Performance],
        least_step: float = 0,
    ) -> None:
        self._current, self._start, self._preferences = current, brief_grade(current, rubric), preferences
        self._taken = {piece: fingerprint(piece) for piece in known}
        self._refused: dict[str, InputError] = {}
        self._looked_at = 0
        self.chosen: list[Suggestion] = []
        distinct: dict[tuple[int, int], _Candidate] = {}  # exact copies are one candidate
        for profile in library:
            if isinstance(profile, InputError):
                self._refused[profile.file] = profile
                continue
            self._looked_at += 1
            grade = brief_grade(profile, rubric)
            if (step := height(grade) - height(self._start)) > least_step and _suits(profile, preferences):
                distinct.setdefault(
                    (profile.note_count, profile.checksum), self._candidate(profile, grade, step)
                )
        ordered = sorted(distinct.values())
        self.near, self._far = ([one for one in ordered if one.too_far == far] for far in (False, True))

    def _candidate(self, profile: Profile, grade: BriefGrade, step: float) -> _Candidate:
        ideal, skill = self._preferences.step_levels, _skill_change(self._current, profile, self._preferences)
        no_more_skill = skill is not None and skill.after <= (skill.before or 0)
        rank = (True, False, False) if step > ideal + 1 else (False, no_more_skill, profile.tempo_bpm is None)
        return _Candidate(*rank, abs(step - ideal), self._looked_at, step, grade, profile)

    @property
    def is_full(self) -> bool:
        return len(self.chosen) >= self._preferences.count

    def read(self, candidate: _Candidate) -> Performance | None:
        try:
            return read(candidate.grade.file)
        except InputError as refusal:
            self._refused[refusal.file] = refusal
            return None

    def offer(self, candidate: _Candidate, habits: Sequence[LastingHabit] = ()) -> None:
        if piece := self._if_new(candidate):
            self._taken[piece] = fingerprint(piece)
            explained = _explained(candidate, piece, self._current, self._preferences)
            self.chosen.append(explained._replace(habits=tuple(habits)))

    def _if_new(self, candidate: _Candidate) -> Performance | None:
        """The piece, unless it is beyond the hand or is known or chosen already."""
        piece, reach = self.read(candidate), self._preferences.max_stretch_semitones
        if (
            piece is None
            or (reach is not None and _chords_wider(piece, reach))
            or _is_among(piece, self._taken)
        ):
            return None
        return piece

    def result(self) -> Suggestions:
        beyond = None if self.chosen else next((one.grade for one in self._far if self._if_new(one)), None)
        refused = tuple(self._refused.values())
        return Suggestions(
            self._start, self._preferences, tuple(self.chosen), beyond, self._looked_at, refused
        )


def _notes(file: File) -> int:
    return file.survey.notes


def _by(grade: BriefGrade) -> str:
    return _surname(grade.composer, grade.file)


@lru_cache(maxsize=4096)
def _surname(composer: str, file: str) -> str:
    """The same for "Schumann, Robert" and "R. Schumann (1810-1856)". A file that names none often starts with one."""

    def words(text: str) -> list[str]:
        return re.findall(
            r"[^\W\d_]{3,}", re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", text)).casefold()
        )

    named = words(re.split(r"(?i)[,(\d]|\b(?:op|arr)\b", composer)[0])
    return named[-1] if named else "".join(words(Path(file).stem)[:1])


def _shortlist(candidates: Sequence[_Candidate]) -> list[_Candidate]:
    """The nearest few of each composer, since some of them must be read."""
    seen, kept = Counter[str](), []
    for candidate in candidates:
        seen[composer := _by(candidate.grade)] += 1
        kept.append((seen[composer] > _OF_A_COMPOSER, candidate))
    return [candidate for _, candidate in sorted(kept)[:_SHORTLIST]]


def _suited(
    candidates: Sequence[_Candidate], habits: Sequence[LastingHabit], search: _Search
) -> defaultdict[int, list[LastingHabit]]:
    """By each candidate's position, the habits for which it has more of what helps than two in three of the others."""
    suited: defaultdict[int, list[LastingHabit]] = defaultdict(list)
    printed = []
    for candidate in candidates if any(habit.remedy.marks for habit in habits) else ():
        piece = search.read(candidate)
        bars = max(len(piece.bars), 1) if piece else 1
        printed.append(
            {kind: n / bars for kind, n in Counter(mark.kind for mark in piece.marks).items()}
            if piece
            else {}
        )
    for habit in habits if candidates else ():
        remedy = habit.remedy
        if name := remedy.more or remedy.less:
            amounts = np.array([one.profile.value(name) or 0 for one in candidates]) * (
                1 if remedy.more else -1
            )
        else:
            amounts = np.array([sum(counts.get(kind, 0) for kind in remedy.marks) for counts in printed])
        for at in np.flatnonzero(
            (amounts >= np.quantile(amounts, 2 / 3)) & (amounts > amounts.min())
        ).tolist():
            suited[candidates[at].position].append(habit)
    return suited


def _is_among(piece: Performance, others: dict[Performance, np.ndarray]) -> bool:
    """Whether it is the same music as one of the others, whose fingerprints spare most of the aligning."""
    own = fingerprint(piece)
    return any(
        np.isin(own, figures).sum() >= _FEW_SHARED_FIGURES * min(len(own), len(figures))
        and (align(piece, other) if len(piece.notes) <= len(other.notes) else align(other, piece)).same_piece
        for other, figures in others.items()
    )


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
    profile, rubric = (
        candidate.profile if candidate.profile.is_whole else measure(piece),
        candidate.grade.rubric,
    )
    gains = rubric.points(profile.values) - rubric.points(current.values)
    rows: dict[str, str] = {}  # one for each measure, so that the two hands do not say the same thing twice
    for row in np.argsort(-gains, kind="stable")[: np.count_nonzero(gains > 0)]:
        rows.setdefault(CATALOGUE[rubric.rows[row]].measure.key, rubric.rows[row])
    new_skills = tuple(
        name
        for name, skill in skill_table().items()
        if skill.descriptor != _STRETCH and skill.is_needed(profile) and not skill.is_needed(current)
    )
    stretch = int(profile.value(_STRETCH) or 0)
    return Suggestion(
        candidate.grade,
        candidate.step_levels,
        tuple(_change(name, current, profile) for name in list(rows.values())[:2]),
        needed_skill(preferences.skill, profile) if preferences.skill else None,
        new_skills,
        tuple(
            skill
            for skill in skills_needed(profile)
            if skill.name in new_skills and skill.name != preferences.skill
        ),
        stretch,
        _chords_wider(piece, TENTH),
    )


def _chords_wider(piece: Performance, semitones: int) -> int:
    """Unrolled chords beyond a width."""
    hands = Texture(piece).hands.values()
    return sum(int(np.count_nonzero((hand.span > semitones) & ~hand.rolled)) for hand in hands)
