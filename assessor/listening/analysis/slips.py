"""The cues that give a wrong note away without a score, and the odds that they add up to."""

import numpy as np

from assessor.listening.analysis.events import Events, labels, occurrences, shifted
from assessor.listening.settings import Positive, Reach, Weight
from assessor.music.windows import ramp, running_mean, running_sum
from assessor.specs.constraints import Field
from assessor.specs.defaults import DefaultedSection
from assessor.specs.fields import Strict

_LOOK_BACK = 8  # earlier notes that may still be sounding
_CONSONANT = np.isin(np.arange(12), (3, 4, 5, 7, 8, 9))  # by semitones
# The cues that do not rest on how often the take itself has a note.
_OF_ANY_NOTE = ("unlikely_move", "unlikely_sequel", "out_of_key", "clash", "two_keys", "doubled", "consonant")


class SlipCues(Strict):
    unlikely_move: Weight = Field(description="The n-grams did not expect the note.")
    unlikely_sequel: Weight = Field(description="They did not expect the next note in its voice.")
    rare_nearby: Weight = Field(description="Few of the nearest notes have its letter name.")
    rare_in_passage: Weight = Field(description="Few in the whole passage do.")
    out_of_key: Weight = Field(description="It is outside a scale that the passage keeps to.")
    unused_key: Weight = Field(description="The passage seldom uses that very key.")
    clash: Weight = Field(description="It sounds a semitone, or that plus octaves, from another note.")
    two_keys: Weight = Field(description="It is struck with the key beside it.")
    doubled: Weight = Field(description="It sounds with its octave.")
    consonant: Weight = Field(description="It sounds with a third, fourth, fifth or sixth.")
    glancing: Weight = Field(description="It is both softer and shorter than its neighbours.")
    differs_from_repeat: Weight = Field(description="The same place comes elsewhere without it.")
    beside_repeat: Weight = Field(
        description="The chords before or after it come elsewhere with a key beside it."
    )
    heard_again: Weight = Field(description="It comes elsewhere before or after the same chord.")


class CueScales(Strict):
    surprise_digits: Positive = Field(description="A move as rare as ten to the minus this is a plain cue.")
    rarity: Positive = Field(description="So is a letter name whose share has this negative logarithm.")
    chromatic_share: Positive = Field(description="With this share of notes outside it, no scale is kept to.")
    softer_share: Positive = Field(description="A glancing note is plain when softer by this share.")


class Slips(DefaultedSection):
    section = "slips"

    least_chance: float = Field(gt=0, le=1, description="A note this likely to be wrong is a finding.")
    plain_chance: float = Field(gt=0, le=1, description="One this likely counts in full,")
    plain_seconds: float = Field(gt=0, description="if it is also held this long.")
    near_notes: Reach = Field(description="Notes on each side that count as nearby.")
    wide_notes: Reach = Field(description="Notes on each side that make the passage.")
    clash_seconds: float = Field(ge=0, description="Notes that overlap this long sound together.")
    scales: CueScales = Field(description="What makes each cue a plain one.")
    base: Weight = Field(description="The log odds that a note is wrong, before any cue.")
    cues: SlipCues = Field(description="What each cue adds to the log odds.")


def slip_odds(cues: dict[str, np.ndarray], settings: Slips) -> np.ndarray:
    """The log odds that each note is wrong."""
    return settings.base + np.sum([weight * cues[name] for name, weight in settings.cues], axis=0)


def misreading_odds(cues: dict[str, np.ndarray], settings: Slips) -> np.ndarray:
    """The same for a note that is played alike every time. A misreading is no likelier right for being common."""
    return slip_odds({name: cue * (name in _OF_ANY_NOTE) for name, cue in cues.items()}, settings)


def slip_cues(
    notes: np.ndarray, events: Events, before: np.ndarray, chances: np.ndarray, settings: Slips
) -> dict[str, np.ndarray]:
    """The evidence on each note, named as in the grammar. Each cue is 0 when absent and near 1 when plain."""
    surprise = -np.log10(chances) / settings.scales.surprise_digits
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
        "rare_in_passage": np.log(wide.sum(axis=1) / wide[rows, classes]) / settings.scales.rarity,
        "out_of_key": ~scales[classes, scale]
        * (1 - ramp(outside / wide.sum(axis=1), 0, settings.scales.chromatic_share)),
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
            "consonant": heard & _CONSONANT[size % 12],
        }
        for name, pairs in found.items():
            cues[name][back:] += pairs
            cues[name][:-back] += pairs
    cues = {name: np.minimum(counts, 1) for name, counts in cues.items()}
    velocity, length = notes["velocity"].astype(float), np.log(np.maximum(notes["duration_seconds"], 0.01))
    softer = 1 - velocity / np.maximum(running_mean(velocity, settings.near_notes), 1)
    shorter = running_mean(length, settings.near_notes) - length
    cues["glancing"] = ramp(softer, 0, settings.scales.softer_share) * np.clip(shorter, 0, 1)
    return cues


def _repeat_cues(pitch: np.ndarray, events: Events) -> dict[str, np.ndarray]:
    """Music repeats itself, and a slip seldom does."""
    chord = events.of_note
    first, earlier, later, last = (shifted(events.keys, by) for by in (-2, -1, 1, 2))

    def beside(*context: np.ndarray) -> np.ndarray:
        """Whether its context comes elsewhere with a neighbouring key, and never with this one."""
        place = labels(*context)[chord] * 256 + pitch
        places, which, counts = np.unique(place, return_inverse=True, return_counts=True)
        near = np.diff(places, prepend=-np.inf, append=np.inf) <= 2  # a tone
        return ((counts == 1) & (near[:-1] | near[1:]))[which]

    alone = occurrences(earlier[chord], later[chord], pitch) == 1
    once = 1 / occurrences(earlier[chord], pitch) + 1 / occurrences(later[chord], pitch)
    return {
        "differs_from_repeat": alone * (1 - 1 / occurrences(earlier, later)[chord]),
        "beside_repeat": (beside(first, earlier) | beside(later, last)) * (once == 2),
        "heard_again": 1 - once / 2,
    }
