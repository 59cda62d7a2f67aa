"""Played notes without a partner: ornaments, and wrong keys that stand in for missing notes."""

import numpy as np

from assessor.music.alignment.events import OCTAVE
from assessor.music.alignment.matching import TimeMap
from assessor.music.alignment.settings import AddedNoteSettings, WrongNoteSettings
from assessor.music.ornaments import ADDING_SIGNS, NEIGHBOUR_SIGNS, Steps

_LOOK_AHEAD = 6  # a trill's next note is among this many, as the other hand plays between
_RIVALS = 8  # spare notes on each side of a missing note that are considered


def ornament_notes(
    played: np.ndarray, written: np.ndarray, time_map: TimeMap, settings: AddedNoteSettings
) -> np.ndarray:
    """Which played notes could belong to a written ornament, or to a trill that the player added."""
    onsets, pitch = played["onset_seconds"], played["pitch"]
    found = in_trill(played, settings, recorded=True)
    signed = written[written["ornament"] & ADDING_SIGNS > 0]
    begins = time_map.due(signed["onset_seconds"]) - settings.early_seconds
    ends = time_map.due(signed["onset_seconds"] + signed["duration_seconds"]) + settings.late_seconds
    firsts, stops = np.searchsorted(onsets, [begins, ends])
    steps = np.where(signed["ornament"] & NEIGHBOUR_SIGNS, settings.widest_step, 0)
    for first, stop, key, step in zip(firsts, stops, signed["pitch"], steps, strict=True):
        found[first:stop] |= abs(pitch[first:stop] - key) <= step
    return found


def in_trill(notes: np.ndarray, settings: AddedNoteSettings, *, recorded: bool) -> np.ndarray:
    """Which notes are in a trill that is played or written out. In a score, a slow one is a measured figure."""
    steps = Steps(
        notes["onset_seconds"],
        notes["pitch"],
        widest_step=settings.widest_step,
        look_ahead=_LOOK_AHEAD,
        fastest_seconds=settings.fastest_seconds,
    )
    slowest = settings.slowest_seconds if recorded else settings.written_seconds
    found = np.zeros(len(notes), bool)
    found[steps.trills(fewest_notes=settings.trill_notes, slowest_seconds=slowest)] = True
    return found


def stand_ins(
    spares: np.ndarray, pitch: np.ndarray, due: np.ndarray, heard: np.ndarray, settings: WrongNoteSettings
) -> np.ndarray:
    """Rows of (spare played note, missing note). The closest in key and time are paired first.

    A stand-in is struck near the time from when the missing note was `due` to when its chord was `heard`.
    """
    onsets = spares["onset_seconds"]
    if not len(onsets) or not len(pitch):
        return np.zeros((0, 2), np.intp)
    # These have a row for each missing note, and a column for each of its rivals.
    rival = np.clip(np.searchsorted(onsets, due)[:, None] + np.arange(-_RIVALS, _RIVALS), 0, len(onsets) - 1)
    interval, struck = abs(spares["pitch"][rival] - pitch[:, None]), onsets[rival]
    earliest = np.minimum(due, heard)[:, None] - settings.within_seconds
    latest = np.maximum(due, heard)[:, None] + settings.within_seconds
    possible = (
        (struck >= earliest) & (struck <= latest) & (interval > 0) & (interval <= settings.widest_semitones)
    )
    in_key = np.where(interval == OCTAVE, settings.octave_semitones, interval)
    in_time = settings.semitones_per_second * abs(struck - due[:, None])
    closest_first = np.argsort((in_key + in_time)[possible], kind="stable")
    options = np.stack([rival[possible], np.nonzero(possible)[0]], axis=1)[closest_first]

    partner: dict[int, int] = {}
    filled = set()
    for spare, missing in options.tolist():
        if spare not in partner and missing not in filled:
            partner[spare] = missing
            filled.add(missing)
    return np.array(sorted(partner.items()), np.intp).reshape(-1, 2)
