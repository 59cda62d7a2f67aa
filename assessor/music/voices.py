"""Splitting polyphony into lines of single notes, by greedy cost."""

from itertools import pairwise

import numpy as np


def separate_voices(
    onset: np.ndarray,
    duration: np.ndarray,
    pitch: np.ndarray,
    chord_starts: np.ndarray,
    *,
    leap_cost: float,
    gap_cost: float,
    held_cost: float,
    most_voices: int,
) -> np.ndarray:
    """The voice of each note, numbered from 0 in order of entry. Times are in any one unit.

    Joining a voice costs `leap_cost` a semitone from its last note, `gap_cost` for each unit of time since
    that note was let go, and `held_cost` if that note is still down halfway through the new one. The notes
    of a chord take voices cheapest first, and one that is left over starts a voice. Only the `most_voices`
    heard last stay open, so a forearm on the keys does not slow everything after it.
    """
    onsets, ends, pitches = onset.tolist(), (onset + duration).tolist(), pitch.tolist()
    middles = (onset + duration / 2).tolist()
    bounds = [*chord_starts.tolist(), len(onsets)]
    voice_of = [-1] * len(onsets)
    last_notes: list[int] = []  # of the open voices, the most recent last
    voices = 0
    for first, stop in pairwise(bounds):
        options = []
        for note in range(first, stop):
            key, start, middle = pitches[note], onsets[note], middles[note]
            for last in last_notes:
                cost, end = leap_cost * abs(key - pitches[last]), ends[last]
                if end < start:
                    cost += gap_cost * (start - end)
                elif end > middle:
                    cost += held_cost
                options.append((cost, note, last))
        options.sort()
        waiting = stop - first
        for _, note, last in options:
            if voice_of[note] < 0 and last in last_notes:
                voice_of[note] = voice_of[last]
                last_notes.remove(last)
                waiting -= 1
                if not waiting:
                    break
        for note in range(first, stop):
            if voice_of[note] < 0:
                voice_of[note] = voices
                voices += 1
            last_notes.append(note)
        del last_notes[:-most_voices]
    return np.array(voice_of, dtype=np.intp)


def predecessors(voice: np.ndarray) -> np.ndarray:
    """For each note, the row of the note before it in its voice, or -1."""
    order = np.argsort(voice, kind="stable")
    before = np.full(len(voice), -1, dtype=np.intp)
    same = voice[order[1:]] == voice[order[:-1]]
    before[order[1:][same]] = order[:-1][same]
    return before
