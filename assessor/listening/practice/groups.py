"""Without a score: attempts, lettered so that those which share their music share a letter."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from string import ascii_uppercase

import numpy as np

from assessor.listening.practice.cuts import cut_points
from assessor.listening.practice.repeats import SLIP, find_repeats
from assessor.listening.practice.results import TALLY, Attempt
from assessor.listening.practice.runs import hands_by_ear
from assessor.listening.practice_settings import PracticeSettings
from assessor.music.alignment.events import chord_keys
from assessor.music.notes import silences
from assessor.music.performance import Performance

Stretch = tuple[Performance, range]  # some rows of a recording


def letter(number: int) -> str:
    """A to Z, then A2 to Z2, and so on."""
    again, at = divmod(number, len(ascii_uppercase))
    return f"{ascii_uppercase[at]}{again + 1 if again else ''}"


def attempts_by_ear(stretches: Sequence[Stretch], settings: PracticeSettings) -> list[Attempt]:
    """The stretches are heard one after another, so a group may run over several recordings."""
    if not stretches:
        return []
    heard = _end_to_end(stretches, 2 * settings.runs.wait_seconds)
    chords, firsts = chord_keys(heard), np.cumsum([0, *(len(rows) for _, rows in stretches)])
    repeats, count = find_repeats(chords, settings), len(chords.seconds)
    place = np.cumsum(~repeats.heard_before)[repeats.origin] - 1  # in the music, with each chord counted once
    step = np.diff(place, prepend=0)
    silence = silences(heard.notes)[np.searchsorted(chords.of_note, np.arange(count))]
    paused = repeats.stopped & (silence >= settings.attempts.pause_seconds)
    rests = repeats.origin[
        repeats.heard_before & (step > 0) & (step <= SLIP)
    ]  # where it goes on as it did before
    broke = (paused & ~np.isin(repeats.origin, rests)) | (silence >= settings.attempts.break_seconds)
    broke |= paused & (abs(step) > SLIP)
    broke[chords.of_note[firsts[:-1]]] = True
    group = _groups(place, broke, abs(step) > 2 * SLIP, settings)
    edges = broke | (np.diff(group, prepend=-1) != 0) | ((step < -2 * SLIP) & repeats.stopped)
    edges[repeats.drills()] = True
    numbers: dict[int, int] = {}
    attempts = []
    for first, stop in _pieces(edges, broke, settings.repeats.chords_after_pause):
        if stop - first < settings.attempts.fewest_chords:
            continue
        number = numbers.setdefault(int(np.bincount(group[first:stop]).argmax()), len(numbers))
        rows = chords.notes_of(first, stop)
        which = int(np.searchsorted(firsts, rows.start, "right")) - 1
        take, shift = stretches[which][0], stretches[which][1].start - int(firsts[which])
        own = range(rows.start + shift, rows.stop + shift)
        start, last = take.notes["onset_seconds"][[own[0], own[-1]]].tolist()
        ringing = min(float(take.notes["duration_seconds"][own[-1]]), settings.attempts.break_seconds)
        follows = float(chords.seconds[min(stop, count - 1)] - chords.seconds[stop - 1])
        end = last + (ringing if stop == count or broke[stop] else follows)
        tally = np.zeros(1, TALLY)
        tally["seconds"], tally["beats"], tally["right"] = last - start, stop - first - 1, len(own)
        tally["written"], tally["stops"] = len(own), repeats.stopped[first + 1 : stop].sum()
        attempt = Attempt(
            start=start,
            end=end,
            first_bar=None,
            last_bar=None,
            file=take.file,
            score=None,
            group=letter(number),
            hands=hands_by_ear(take, own, settings),
            tempo=None,
            notes=own,
            bars=range(number, number + 1),
            after_stop=bool(repeats.stopped[first] or broke[first]),
            tallies=tally,
            trace=np.array([[start, number], [end, number + 1]]),
        )
        attempts.append(attempt)
    return attempts


def _end_to_end(stretches: Sequence[Stretch], between_seconds: float) -> Performance:
    parts, clock = [], 0.0
    for take, rows in stretches:
        part = take.notes[rows.start : rows.stop].copy()
        part["onset_seconds"] += clock - part["onset_seconds"][0]
        clock = part["onset_seconds"][-1] + between_seconds
        parts.append(part)
    return replace(stretches[0][0], notes=np.concatenate(parts), source="keyboard")


def _groups(
    place: np.ndarray, broke: np.ndarray, jumped: np.ndarray, settings: PracticeSettings
) -> np.ndarray:
    """Each chord's group. The music is divided where the player comes in and breaks off."""
    firsts = np.flatnonzero(broke | jumped)
    stops = np.append(firsts[1:], len(place))
    long = stops - firsts >= settings.repeats.chords_after_pause
    spans = np.sort(np.stack([place[firsts[long]], place[stops[long] - 1] + 1], axis=1), axis=1)
    cuts = cut_points(
        spans,
        int(place.max()) + 1,
        apart=settings.repeats.group_chords,
        share=settings.repeats.cut_share,
        blur=SLIP,
    )
    size = int(place.max()) + 2
    crossed = np.cumsum(
        np.bincount(spans[:, 0] + 1, minlength=size + 1) - np.bincount(spans[:, 1], minlength=size + 1)
    )
    after_break = place[broke & (np.diff(np.maximum.accumulate(place), prepend=-1) > 0)]  # and new
    return np.searchsorted(np.union1d(cuts, after_break[crossed[after_break] <= 0]), place, "right")


def _pieces(edges: np.ndarray, broke: np.ndarray, fewest: int) -> Iterator[tuple[int, int]]:
    """The chords between edges. A few that lie between two others go with the ones before."""
    kept: list[int] = []
    for first, stop in pairwise([*np.flatnonzero(edges).tolist(), len(edges)]):
        if broke[first] or (stop - first >= fewest and first - kept[-1] >= fewest):
            kept.append(first)
    return pairwise([*kept, len(edges)])
