"""Played notes without a partner: ornaments, and wrong keys that stand in for missing notes."""

import numpy as np

from assessor.music.alignment.events import OCTAVE, WRITTEN_SECONDS
from assessor.music.alignment.matching import TimeMap
from assessor.music.alignment.settings import AddedNoteSettings, WrongNoteSettings
from assessor.music.notes import Ornament
from assessor.music.ornaments import DOWN, NEIGHBOUR_SIGNS, UP, Shape, Steps, signed_notes

_LOOK_AHEAD = 6  # a trill's next note is among this many, as the other hand plays between
_RIVALS = 8  # spare notes on each side of a missing note that are considered
_FIGURES = (
    *((UP, DOWN), (DOWN, UP)),
    *((DOWN, DOWN, UP), (UP, UP, DOWN)),
    *((UP, DOWN, DOWN, UP), (DOWN, UP, UP, DOWN)),
)


def ornament_notes(
    played: np.ndarray, spare: np.ndarray, written: np.ndarray, time_map: TimeMap, settings: AddedNoteSettings
) -> np.ndarray:
    """Which of the spare played notes belong to a written ornament, or to one that the player added."""
    onsets, pitch = played["onset_seconds"], played["pitch"]
    found = in_trill(played, settings, recorded=True) | _in_added_figure(played, spare, settings)
    signed = signed_notes(written)
    begins = time_map.due(signed["onset_seconds"]) - settings.early_seconds
    ends = time_map.due(signed["onset_seconds"] + signed["duration_seconds"]) + settings.late_seconds
    firsts, stops = np.searchsorted(onsets, [begins, ends])
    steps = np.where(signed["ornament"] & NEIGHBOUR_SIGNS, settings.widest_step, 0)
    for first, stop, key, step in zip(firsts, stops, signed["pitch"], steps, strict=True):
        found[first:stop] |= abs(pitch[first:stop] - key) <= step
    return found & spare


def _in_added_figure(played: np.ndarray, spare: np.ndarray, settings: AddedNoteSettings) -> np.ndarray:
    """Mordents and turns: quick figures that end on a key they have struck, with only that note written."""
    found = np.zeros(len(played), bool)
    if np.count_nonzero(spare) < 2:
        return found
    steps, pitch = _steps(played, settings), played["pitch"]
    for way in _FIGURES:
        shape = Shape(way, slowest_seconds=settings.slowest_seconds)
        rows = steps.openings(shape).reshape(-1, shape.length)
        main = pitch[rows] == pitch[rows[:, -1:]]
        one_written = (spare[rows].sum(axis=1) == shape.length - 1) & (spare[rows] | main).all(axis=1)
        found[rows[one_written & main[:, -3]]] = True
    return found


def _steps(notes: np.ndarray, settings: AddedNoteSettings) -> Steps:
    return Steps(
        notes["onset_seconds"],
        notes["pitch"],
        widest_step=settings.widest_step,
        look_ahead=_LOOK_AHEAD,
        fastest_seconds=settings.fastest_seconds,
    )


def through_tremolo(written: np.ndarray, rows: range) -> range:
    """Some written notes, and all that sound under a tremolo in which they end. A route may linger at its start."""
    signed, onsets = signed_notes(written), written["onset_seconds"]
    begun = signed[(signed["ornament"] == Ornament.TREMOLO) & (signed["onset_seconds"] <= onsets[rows[-1]])]
    end = (begun["onset_seconds"] + begun["duration_seconds"]).max(initial=0)
    return range(rows.start, max(rows.stop, int(np.searchsorted(onsets, end - WRITTEN_SECONDS))))


def in_trill(notes: np.ndarray, settings: AddedNoteSettings, *, recorded: bool) -> np.ndarray:
    """Which notes are in a trill that is played or written out. In a score, a slow one is a measured figure."""
    steps = _steps(notes, settings)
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
