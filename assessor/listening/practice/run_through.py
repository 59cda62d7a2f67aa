"""What to judge in a recording: all of a take, or the best run-through in a stretch of practice."""

from dataclasses import replace
from itertools import compress
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from assessor.listening.grammar import Grammar
from assessor.listening.practice.strays import without_strays
from assessor.listening.practice_settings import PracticeSettings
from assessor.music.alignment import in_key_of
from assessor.music.alignment.candidates import figures
from assessor.music.alignment.events import chord_keys
from assessor.music.assumptions import Assumption
from assessor.music.bars import BarRange, with_only, within
from assessor.music.notes import silences
from assessor.music.performance import Performance
from assessor.words import clock

if TYPE_CHECKING:  # a plain take of a score needs none of the practice modules
    from assessor.listening.practice.results import Attempt, RunThrough

BEST_RUN = "best_run_through"  # the code of the assumption


def is_picked(take: Performance) -> bool:
    """Whether a take is the best run-through in a stretch of practice."""
    return bool(picked_from(take))


def picked_from(take: Performance) -> list[str]:
    """The sentence that says so, if it is."""
    return [one.fact for one in take.assumptions if one.code == BEST_RUN]


def playing_seconds(take: Performance, grammar: Grammar) -> float:
    """How long was spent at the keys: from the first note to the last, less the long waits."""
    gaps = np.diff(take.notes["onset_seconds"])
    return float(gaps[gaps <= grammar.practice.runs.wait_seconds].sum())


def run_through(
    take: Performance, score: Performance | None, grammar: Grammar, bars: BarRange | None = None
) -> Performance:
    """The best run-through in a stretch of practice, with an assumption that says so; or else the take,
    less any stray notes around it.

    With `bars`, it is the run-through in which those bars went best.
    """
    settings, onsets = grammar.practice, take.notes["onset_seconds"]
    if is_picked(take):
        return take
    best = None
    if onsets[-1] - onsets[0] >= settings.recordings.shortest_seconds:
        best = _by_score(take, score, grammar, bars) if score else _by_ear(take, settings)
    if best is None or len(best.notes) < grammar.shortest.notes:
        return without_strays(take, score, grammar)
    from assessor.listening.practice.wording import lasting

    where = f"bars {best.first_bar}-{best.last_bar}, " if best.first_bar and not bars else ""
    fact = (
        f"{Path(take.file).name} is {lasting(onsets[-1] - onsets[0])} of practice, so only its best run-through "
        f"is judged: {where}from {clock(best.start)} to {clock(best.end)}."
    )
    part = with_only(take, take.notes[best.notes.start : best.notes.stop])
    return replace(part, assumptions=(Assumption(BEST_RUN, fact), *take.assumptions))


def _by_score(
    take: Performance, score: Performance, grammar: Grammar, bars: BarRange | None
) -> "RunThrough | None":
    settings, limits = grammar.practice, grammar.practice.recordings
    if _surplus(take, score) < limits.again_share:
        return None
    from assessor.listening.practice.attempts import aligned, attempts_in, is_played
    from assessor.listening.practice.runs import best_of, runs_by_score

    alignment = aligned(in_key_of(take, score, grammar.alignment), score, grammar)
    attempts = attempts_in(alignment, np.arange(len(take.notes)), settings.attempts)
    runs = runs_by_score(attempts, settings.runs)
    if not is_played(score, attempts, settings.pieces) or _replayed(attempts) < limits.again_share:
        return None
    best = best_of(runs, settings.runs)
    others = [run for run in runs if run is not best]
    seconds = sum(run.end - run.start for run in others)
    if seconds < limits.other_share * sum(run.end - run.start for run in runs):
        return None
    if len(others) < limits.other_runs and seconds < limits.other_seconds:
        return None
    if bars:
        set_bars = [bar.printed for bar in compress(score.bars, within(score, bars))]
        return best_of(runs_by_score(attempts, settings.runs, set_bars), settings.runs)
    return best


def _replayed(attempts: list["Attempt"]) -> float:
    """The share of the time that goes on bars which another attempt plays too. A skip or a long wait adds none."""
    bars = np.concatenate([one.bars for one in attempts])
    seconds = np.concatenate([one.tallies["seconds"] for one in attempts])
    once = np.zeros(bars.max() + 1)
    np.maximum.at(once, bars, seconds)
    return float(1 - once.sum() / seconds.sum())


def _surplus(take: Performance, score: Performance) -> float:
    """The share of the figures played that the score does not call for so often. It saves aligning a plain take."""
    played, times = np.unique(figures(chord_keys(take).keys), return_counts=True)
    written = np.sort(figures(chord_keys(score).keys), axis=None)
    due = np.searchsorted(written, played, "right") - np.searchsorted(written, played)
    return float((times - np.maximum(due, 1)).clip(min=0).sum() / times.sum())


def _by_ear(take: Performance, settings: PracticeSettings) -> "RunThrough | None":
    """Music repeats itself too, so it takes many restarts, or one after a real break, to tell practice."""
    from assessor.listening.practice.repeats import find_repeats
    from assessor.listening.practice.runs import best_of, runs_by_ear

    chords, limits = chord_keys(take), settings.recordings
    repeats = find_repeats(chords, settings)
    best = best_of(runs_by_ear(take, chords, repeats, settings), settings.runs)
    if best is None:
        return None
    restarts = repeats.restarts()
    outside = np.ones(len(chords.seconds), bool)
    outside[chords.of_note[best.notes.start : best.notes.stop]] = False
    gaps = np.diff(chords.seconds, append=chords.seconds[-1]).clip(max=settings.runs.wait_seconds)
    again = gaps[outside & repeats.heard_before].sum()
    if again < limits.other_share * gaps.sum():
        return None
    worn = gaps[np.bincount(repeats.origin)[repeats.origin] >= limits.worn_times].sum()
    often = len(restarts) >= limits.other_runs and worn >= limits.other_share * gaps.sum()
    silent = silences(take.notes)[np.searchsorted(chords.of_note, restarts)]
    after_a_break = again >= limits.other_seconds and (silent >= settings.runs.wait_seconds / 2).any()
    return best if often or after_a_break else None
