"""Wrong notes without a score: unlikely n-grams, and slips judged from several cues together."""

from __future__ import annotations

from typing import TYPE_CHECKING

import numpy as np

from assessor.listening.analysis.events import Events, labels, occurrences, shifted
from assessor.listening.results import Evaluation, Metric
from assessor.listening.settings import Slips
from assessor.music.notes import pitch_name
from assessor.music.windows import chance, ramp, running_mean, running_sum

if TYPE_CHECKING:
    from assessor.listening.analysis.hearing import Hearing
    from assessor.listening.grammar import Grammar

METRICS = {
    "pitch_error_rate": Metric("Unlikely intervals", "%", 100, 1),
    "slip_rate": Metric("Notes that sound wrong", "%", 100, 1),
}

_LOOK_BACK = 8  # earlier notes that may still be sounding


def evaluate(hearing: Hearing, grammar: Grammar) -> Evaluation:
    """Both rates are per note, and a slip counts by its chance of being wrong. An ornament's notes are never errors."""
    plain, pitch = ~hearing.in_ornament, hearing.notes["pitch"]
    unlikely = np.flatnonzero(plain & (hearing.note_chances < grammar.pitch.threshold)).tolist()
    doubt = chance(hearing.slip_odds)
    slips = np.flatnonzero(plain & (doubt >= grammar.slips.least_chance)).tolist()
    held = ramp(hearing.notes["duration_seconds"], 0, grammar.slips.plain_seconds)
    strength = ramp(doubt, 0, grammar.slips.plain_chance) * held
    strength *= 1 - grammar.rubato.trust * hearing.shaped
    findings = [
        hearing.at_notes("pitch", (note,), detail=f"an unlikely move to {pitch_name(pitch[note])}")
        for note in unlikely
    ] + [
        hearing.at_notes(
            "slip", (note,), detail=f"{pitch_name(pitch[note])} may be wrong", strength=strength[note]
        )
        for note in slips
    ]
    rates = {
        "pitch_error_rate": len(unlikely) / len(pitch),
        "slip_rate": float(doubt[slips].sum()) / len(pitch),
    }
    return Evaluation(dict(rates), tuple(findings))


def slip_odds(cues: dict[str, np.ndarray], settings: Slips) -> np.ndarray:
    """The log odds that each note is wrong."""
    return settings.base + np.sum([weight * cues[name] for name, weight in settings.cues], axis=0)


def slip_cues(
    notes: np.ndarray, events: Events, before: np.ndarray, chances: np.ndarray, settings: Slips
) -> dict[str, np.ndarray]:
    """The evidence on each note, named as in the grammar. Each cue is 0 when absent and near 1 when plain."""
    surprise = -np.log10(chances) / 4
    sequel = running_mean(surprise, settings.near_notes)
    sequel[before[before >= 0]] = surprise[before >= 0]
    return {
        "unlikely_move": surprise,
        "unlikely_sequel": sequel,
        **_key_cues(notes["pitch"], settings),
        **_harmony_cues(notes, events, settings),
        **_repeat_cues(notes["pitch"], events),
    }


def _key_cues(pitch: np.ndarray, settings: Slips) -> dict[str, np.ndarray]:
    rows, classes = np.arange(len(pitch)), pitch % 12
    played = classes[:, None] == np.arange(12)
    near, wide = (running_sum(played, reach) for reach in (settings.near_notes, settings.wide_notes))
    # The best-fitting major scale, or its relative minor, is the seven fifths in a row that are heard most.
    scales = (7 * np.arange(12)[:, None] - np.arange(12)) % 12 < 7
    fits = wide @ scales
    scale = fits.argmax(axis=1)
    outside = wide.sum(axis=1) - fits[rows, scale]
    by_key = np.argsort(pitch, kind="stable")
    place = pitch[by_key].astype(np.int64) * (len(pitch) + 2 * settings.wide_notes) + by_key
    strikes = np.empty(len(pitch))
    strikes[by_key] = np.searchsorted(place, place + settings.wide_notes, side="right") - np.searchsorted(
        place, place - settings.wide_notes
    )
    return {
        "rare_nearby": 1 / near[rows, classes],
        "rare_in_passage": np.log(wide.sum(axis=1) / wide[rows, classes]) / 4,
        "out_of_key": ~scales[classes, scale] * (1 - np.minimum(4 * outside / wide.sum(axis=1), 1)),
        "unused_key": 1 / strikes,
    }


def _harmony_cues(notes: np.ndarray, events: Events, settings: Slips) -> dict[str, np.ndarray]:
    pitch, onset = notes["pitch"], notes["onset_seconds"]
    end = onset + notes["duration_seconds"]
    cues = {name: np.zeros(len(notes)) for name in ("clash", "two_keys", "doubled", "consonant")}
    for back in range(1, min(_LOOK_BACK, len(notes) - 1) + 1):
        size = abs(pitch[back:] - pitch[:-back])
        together = events.of_note[back:] == events.of_note[:-back]
        overlap = np.minimum(end[back:], end[:-back]) - onset[back:]
        heard = together | (overlap >= settings.clash_seconds)
        found = {
            "clash": heard & ((size % 12 == 1) | (size % 12 == 11)),
            "two_keys": together & (size > 0) & (size <= 2),
            "doubled": heard & (size % 12 == 0),
            "consonant": heard & np.isin(size % 12, (3, 4, 5, 7, 8, 9)),
        }
        for name, pairs in found.items():
            cues[name][back:] += pairs
            cues[name][:-back] += pairs
    cues = {name: np.minimum(counts, 1) for name, counts in cues.items()}
    velocity, length = notes["velocity"].astype(float), np.log(np.maximum(notes["duration_seconds"], 0.01))
    softer = 1 - velocity / np.maximum(running_mean(velocity, settings.near_notes), 1)
    shorter = running_mean(length, settings.near_notes) - length
    cues["glancing"] = np.clip(2 * softer, 0, 1) * np.clip(shorter, 0, 1)
    return cues


def _repeat_cues(pitch: np.ndarray, events: Events) -> dict[str, np.ndarray]:
    """Music repeats itself, and a slip seldom does."""
    chord = events.of_note
    first, earlier, later, last = (shifted(events.keys, by) for by in (-2, -1, 1, 2))

    def beside(*context: np.ndarray) -> np.ndarray:
        """Whether its context comes elsewhere with a neighbouring key, and never with this one."""
        place = labels(*context)[chord] * 256 + pitch
        return (occurrences(place) == 1) & np.any(
            [np.isin(place + step, place) for step in (-2, -1, 1, 2)], axis=0
        )

    alone = occurrences(earlier[chord], later[chord], pitch) == 1
    once = 1 / occurrences(earlier[chord], pitch) + 1 / occurrences(later[chord], pitch)
    return {
        "differs_from_repeat": alone * (1 - 1 / occurrences(earlier, later)[chord]),
        "beside_repeat": (beside(first, earlier) | beside(later, last)) * (once == 2),
        "heard_again": 1 - once / 2,
    }
