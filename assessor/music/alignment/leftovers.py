"""Played notes without a partner: ornaments, and wrong keys that stand in for missing notes."""

import numpy as np

from assessor.music.alignment.events import DECORATED
from assessor.music.alignment.matching import TimeMap
from assessor.music.notes import Ornament

ORNAMENT_LEAD_SECONDS = 0.35  # an ornament may start this long before its note is due
SHAKE_SECONDS = 0.16  # the slowest alternation that is a trill without a sign
WRITTEN_SHAKE_SECONDS = 0.1  # and in a score, where a slower one is a measured figure
SHAKE_NOTES = 4
WRONG_SECONDS = 0.1  # a key this near to a missing note's due time may stand in for it
WRONG_SEMITONES = 12


def ornament_notes(played: np.ndarray, written: np.ndarray, time_map: TimeMap) -> np.ndarray:
    """Which played notes could belong to a written ornament, or to a trill that the player added."""
    onsets, pitch = played["onset_seconds"], played["pitch"]
    found = shakes(played, recorded=True)
    signed = written[written["ornament"] & DECORATED > 0]
    first = np.searchsorted(onsets, time_map.due(signed["onset_seconds"]) - ORNAMENT_LEAD_SECONDS)
    stop = np.searchsorted(onsets, time_map.due(signed["onset_seconds"] + signed["duration_seconds"]) + 0.1)
    reach = np.where(signed["ornament"] & DECORATED == Ornament.TREMOLO, 0, 2)
    for low, high, key, steps in zip(first, stop, signed["pitch"], reach, strict=True):
        found[low:high] |= abs(pitch[low:high] - key) <= steps
    return found


def shakes(notes: np.ndarray, *, recorded: bool) -> np.ndarray:
    """Notes in a quick alternation of two neighbouring keys."""
    onsets, pitch = notes["onset_seconds"], notes["pitch"]
    slowest = SHAKE_SECONDS if recorded else WRITTEN_SHAKE_SECONDS
    found = np.zeros(len(onsets), bool)
    if len(onsets) < SHAKE_NOTES:
        return found
    index = np.arange(len(onsets))
    following = np.full(len(onsets), -1)
    for step in range(6, 0, -1):
        gap, interval = onsets[step:] - onsets[:-step], abs(pitch[step:] - pitch[:-step])
        neighbour = (gap > 0.025) & (gap < slowest) & (interval > 0) & (interval <= 2)
        following[:-step][neighbour] = index[step:][neighbour]
    chain = index[None, :]
    for _ in range(SHAKE_NOTES - 1):
        chain = np.vstack([chain, following[chain[-1]]])[:, following[chain[-1]] >= 0]
    found[chain[:, (pitch[chain[2:]] == pitch[chain[:-2]]).all(axis=0)]] = True
    return found


def stand_ins(
    played: np.ndarray, pitch: np.ndarray, due: np.ndarray, earliest: np.ndarray, latest: np.ndarray
) -> np.ndarray:
    """Rows of (spare played note, missing note), the closest in key and time first.

    A stand-in falls between `earliest` and `latest`, give or take WRONG_SECONDS.
    """
    onsets = played["onset_seconds"]
    if not len(onsets) or not len(pitch):
        return np.zeros((0, 2), np.intp)
    spare = np.searchsorted(onsets, due)[:, None] + np.arange(-8, 8)
    spare = np.clip(spare, 0, len(onsets) - 1)
    interval = abs(played["pitch"][spare] - pitch[:, None])
    struck = onsets[spare]
    possible = (struck >= earliest[:, None] - WRONG_SECONDS) & (struck <= latest[:, None] + WRONG_SECONDS)
    possible &= (interval <= WRONG_SEMITONES) & (interval > 0)
    distance = np.where(interval == 12, 4, interval) + 10 * abs(struck - due[:, None])
    order = np.argsort(distance[possible], kind="stable")
    partner: dict[int, int] = {}
    filled = set()
    for note, missing in zip(
        spare[possible][order].tolist(), np.nonzero(possible)[0][order].tolist(), strict=True
    ):
        if note not in partner and missing not in filled:
            partner[note] = missing
            filled.add(missing)
    return np.array(sorted(partner.items()), np.intp).reshape(-1, 2)
