"""Which strikes go against the metre."""

import numpy as np

from assessor.grading.descriptors.figures.hand_traits import HandTraits
from assessor.grading.descriptors.figures.table import figure_table
from assessor.grading.descriptors.sequences import steps
from assessor.grading.descriptors.strikes import Texture
from assessor.music.metre import Metre, bar_beats
from assessor.music.score import SLACK_BEATS

_PLACES = 12  # in a quarter note, when looking for the downbeat
_MOST_SECTIONS = 8  # in one metre each, whose downbeats are looked for


def _pulses(metre: Metre) -> tuple[float, float, float, float]:
    """In quarter notes: the bar, its halves where it has four beats, the beat, and the beat's parts."""
    count, unit = metre[0], 4 / metre[1]
    compound = count % 3 == 0 and count > 3
    beat, bar = unit * (3 if compound else 1), bar_beats(metre)
    return bar, bar / 2 if bar == 4 * beat else bar, beat, unit if compound else beat / 2


def bar_grid(texture: Texture) -> tuple[np.ndarray, np.ndarray]:
    """For each bar, the beat at which it would begin if it were full, and its pulses."""
    piece, score = texture.piece, texture.piece.score
    starts, lengths = np.array([(bar.start_beats, bar.length_beats) for bar in piece.bars]).T
    metres = (score and score.metres) or {0: (4, 4)}
    measures = score.order if score else np.zeros(len(starts))
    in_force = np.maximum(np.searchsorted(list(metres), measures, side="right") - 1, 0)
    pulses = np.array([_pulses(metre) for metre in metres.values()])[in_force]
    lacking = pulses[:, 0] - lengths
    upbeat = -2
    for bar in np.flatnonzero(lacking > SLACK_BEATS).tolist():
        if piece.bars[bar].printed == 0 or (bar and lacking[bar - 1] > SLACK_BEATS and upbeat != bar - 1):
            starts[bar] -= lacking[bar]
            upbeat = bar
    if len(texture.hands) == 2 and not (score and score.tells("values")):
        for section in sorted(set(in_force.tolist()))[:_MOST_SECTIONS]:
            starts[in_force == section] += _downbeat(texture, starts, in_force == section)
    return starts, pulses


def _downbeat(texture: Texture, starts: np.ndarray, chosen: np.ndarray) -> float:
    """MIDI files often begin an upbeat on the bar line. The true one is where the long notes begin."""
    places, lengths = [], []
    for hand in texture.hands.values():
        first = hand.notes.take(hand.starts)
        places.append(np.rint((first["onset_beats"] - starts[first["bar"]]) * _PLACES).clip(0, 32 * _PLACES))
        lengths.append(np.maximum.reduceat(hand.notes["duration_beats"], hand.starts) * chosen[first["bar"]])
    weights = np.bincount(np.concatenate(places).astype(np.int64), np.concatenate(lengths))
    weights[0] *= figure_table().downbeat_trust
    return int(weights.argmax()) / _PLACES


def syncopated(traits: HandTraits, starts: np.ndarray, pulses: np.ndarray) -> np.ndarray:
    """Strikes off a pulse that are held across it, where the hand strikes next off that pulse too."""
    hand = traits.part
    onset, bar = hand.notes["onset_beats"][hand.starts], hand.notes["bar"][hand.starts]
    pulse = pulses[bar]
    place = (onset - starts[bar])[:, None]
    length = np.maximum.reduceat(hand.notes["duration_beats"], hand.starts)[:, None]
    wait = np.diff(onset, append=onset[-1] + length[-1])[:, None]
    past = (place + SLACK_BEATS) % pulse - SLACK_BEATS
    ahead = pulse - past
    crosses = (past > SLACK_BEATS) & (np.minimum(length, wait) > ahead + 4 * SLACK_BEATS)
    quarters = 4 * place / pulse[:, -1:]  # tuplets are not syncopated
    crosses &= np.abs(quarters - np.rint(quarters)) < 0.1
    # A long note that runs on to the next such pulse only ends a phrase early.
    return (crosses & (wait < ahead + pulse - SLACK_BEATS)).any(axis=1)


def two_against_three(texture: Texture, starts: np.ndarray, pulses: np.ndarray) -> np.ndarray:
    """Strikes halfway through a beat, of a hand that halves it while the other divides it in three."""
    first = texture.notes.take(texture.starts)
    place = (first["onset_beats"] - starts[first["bar"]]) / pulses[first["bar"], 2]
    whole = np.floor(place + SLACK_BEATS)
    beat = np.cumsum((steps(whole) != 0) | (steps(first["bar"]) != 0))
    half, third = (np.abs(np.abs(place - whole - 0.5) - off) < SLACK_BEATS for off in (0, 1 / 6))

    def has(strikes: np.ndarray) -> np.ndarray:
        return np.bincount(beat, strikes)[beat] > 0

    right, left = texture.struck
    in_three = has(third & right), has(third & left)
    return half & ((~left & in_three[1] & ~in_three[0]) | (~right & in_three[0] & ~in_three[1]))
