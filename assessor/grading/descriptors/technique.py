"""What one hand has to do: speed, leaps, stretches, chords and held voices."""

from functools import lru_cache

import numpy as np

from assessor.grading.descriptors.figures.hand_traits import hand_traits
from assessor.grading.descriptors.fingering import fingering_cost
from assessor.grading.descriptors.measure import Measure
from assessor.grading.descriptors.sequences import earlier, steps
from assessor.grading.descriptors.strikes import FIGURE, Strikes
from assessor.music.ornaments import NEIGHBOUR_SIGNS

OCTAVE = 12
TENTH = 16  # a wider chord is rolled or shared between the hands
LONG_RUN = 64  # strikes


def leaps(hand: Strikes) -> np.ndarray:
    """Semitones by which each strike lies beyond an octave's reach from the one before."""
    return np.clip(np.minimum(hand.compass(2) - OCTAVE, hand.moves), 0, 2 * OCTAVE)


def _moving(hand: Strikes, kind: np.ndarray) -> np.ndarray:
    """Strikes of a kind that follow another of that kind on other keys."""
    return kind & earlier(kind, 1) & hand.changed


@lru_cache(maxsize=1)
def _awkwardness(hand: Strikes) -> np.ndarray:
    return 10 * fingering_cost(hand)


def widest_chord(hand: Strikes) -> float:
    return float(hand.span[~hand.rolled].max(initial=0))


def ornaments(hand: Strikes) -> float:
    """A strike counts once, however many signs and grace notes it has."""
    decorated = np.bitwise_or.reduceat(hand.notes["ornament"], hand.starts) & NEIGHBOUR_SIGNS > 0
    graces = hand.with_graces["onset_seconds"][hand.with_graces["grace"]]
    decorated[np.minimum(np.searchsorted(hand.seconds, graces - 1e-6), len(hand) - 1)] = True
    decorated |= steps(hand.in_trill.astype(int)) > 0
    return 100 * float(decorated.mean())


EACH_HAND = (
    Measure("usual_speed", "usual speed", "notes/s", "Speed at the average note; a chord counts once.",
            lambda hand: hand.usual(hand.speed)),
    Measure("steady_speed", "steady speed", "notes/s", "Speed kept up for three quarters of the notes.",
            lambda hand: hand.steady(hand.rate(~hand.in_trill, 2 * FIGURE))),
    Measure("peak_speed", "peak speed", "notes/s", "Speed in the fastest tenth; a chord counts once.",
            lambda hand: hand.peak(hand.speed), demand="quicker notes", window=8),
    Measure("sustained_speed", "sustained speed", "notes/s", "Speed kept up through the fastest runs of 64 notes.",
            lambda hand: hand.peak(hand.rate(~hand.in_trill, LONG_RUN))),
    Measure("density", "key density", "keys/s", "Keys struck in the busiest quarter, counting each of a chord.",
            lambda hand: hand.peak(hand.rate(hand.size * ~hand.in_trill), 0.25)),
    Measure("travel", "hand travel", "semitones/s", "Distance covered at the average note.",
            lambda hand: hand.usual(hand.rate(hand.moves))),
    Measure("leap_speed", "leaps at speed", "semitones/s", "Distance beyond an octave's reach, in the top tenth.",
            lambda hand: hand.peak(hand.rate(leaps(hand))), demand="leaps", window=8),
    Measure("leaps", "leaps", "%", "Moves that go beyond an octave's reach.",
            lambda hand: hand.percent(leaps(hand) > 0)),
    Measure("wide_moves", "wide moves", "%", "Pairs of notes or chords that cover more than a fifth.",
            lambda hand: hand.percent(hand.compass(2) > 7), log=False),
    Measure("position_changes", "position changes", "%", "Figures of six notes that leave a five-finger position.",
            lambda hand: hand.percent(hand.compass(6) > 7), log=False),
    Measure("figure_width", "width of figures", "semitones", "Keys covered by the average four notes in a row.",
            lambda hand: hand.usual(np.minimum(hand.compass(4), 3 * OCTAVE))),
    Measure("passage_width", "width of passages", "semitones", "Keys covered by the average 24 notes in a row.",
            lambda hand: hand.usual(np.minimum(hand.compass(24), 4 * OCTAVE))),
    Measure("wide_figure_speed", "wide figures at speed", "semitones/s", "Reach beyond a fifth in four notes, times speed.",
            lambda hand: hand.usual(hand.rate(np.clip(hand.compass(4) - 7, 0, 17)))),
    Measure("black_key_speed", "black keys at speed", "per min", "Rate of black keys at the average note.",
            lambda hand: hand.usual(60 * hand.rate(hand.black * ~hand.in_trill))),
    Measure("chord_share", "chords", "%", "Strikes of two or more keys.",
            lambda hand: hand.percent(hand.size > 1)),
    Measure("wide_chords", "wide chords", "%", "Chords that span an octave or more.",
            lambda hand: hand.percent(hand.span >= OCTAVE)),
    Measure("big_stretches", "big stretches", "%", "Chords that span more than an octave, rolled or not.",
            lambda hand: hand.percent(hand.span > OCTAVE), demand="stretches beyond an octave"),
    Measure("widest_chord", "widest chord", "semitones", "The widest chord that is not marked as rolled.",
            widest_chord, log=False, portable=False),
    Measure("stretch", "stretch", "semitones", "Width of the widest tenth of the chords and notes.",
            lambda hand: hand.peak(np.minimum(hand.span, TENTH)), log=False),
    Measure("chord_size", "chord size", "keys", "Keys in the thickest tenth of the chords and notes.",
            lambda hand: hand.peak(np.minimum(hand.size, 5)), log=False),
    Measure("octaves", "octaves", "per min", "Rate of moving octaves, in the tenth that has most.",
            lambda hand: hand.peak(60 * hand.rate(_moving(hand, hand.span == OCTAVE))),
            demand="octaves", window=8),
    Measure("double_notes", "double notes", "per min", "Rate of moving thirds to sixths, in the tenth that has most.",
            lambda hand: hand.peak(60 * hand.rate(_moving(hand, (hand.span >= 3) & (hand.span <= 9)))),
            demand="double notes", window=8),
    Measure("chord_speed", "chords at speed", "per s", "Rate of moves to a new chord, in the top tenth.",
            lambda hand: hand.peak(hand.rate((hand.size > 1) & hand.changed)),
            demand="chord changes", window=8),
    Measure("repeated_notes", "repeated notes", "per s", "Rate of restruck notes and chords, in the top tenth.",
            lambda hand: hand.peak(hand.rate(~hand.changed)), demand="repeated notes", window=8),
    Measure("held_voices", "held voices", "%", "Notes played while the same hand holds another.",
            lambda hand: hand.percent(hand_traits(hand).holding), demand="held notes against moving ones"),
    Measure("fingering", "awkward fingering", "per 10 notes", "Cost of stretches and shifts under the best fingering.",
            lambda hand: hand.usual(_awkwardness(hand))),
    Measure("fingering_speed", "fast fingering", "per 10 s", "Fingering cost times speed, in the top quarter.",
            lambda hand: hand.peak(_awkwardness(hand) * hand.speed, 0.25),
            demand="awkward fingering", window=8),
    Measure("ornaments", "ornaments", "%", "Notes with a trill, mordent, turn or grace note.",
            ornaments, portable=False),
)  # fmt: skip
