"""Where the hands go and what each holds. The notes alone tell most of this, so a recording does too."""

import numpy as np

from assessor.grading.descriptors.notations import PERCENTAGE, PITCH
from assessor.grading.descriptors.printed.page import Found, Hand, Page, Printed, ones
from assessor.music.notes import LETTERS

_FIFTH_LETTERS, _FIFTH_SEMITONES = 4, 7


def _letters(written: np.ndarray) -> np.ndarray:
    return len(LETTERS) * ((written["pitch"].astype(int) - written["alter"]) // 12) + written["step"]


def five_finger_shifts(hand: Hand) -> Found:
    """The hand stays for as long as it can. A position is five letters, or a fifth where notes are not spelt."""
    strikes, written = hand.strikes, hand.page.tells("spelling")
    places = _letters(hand.page.score.notes.take(strikes.notes["written"])) if written else strikes.pitches
    reach = _FIFTH_LETTERS if written else _FIFTH_SEMITONES
    lows, highs = (extreme.reduceat(places, strikes.starts).tolist() for extreme in (np.minimum, np.maximum))
    shifts, bottom, top = [], lows[0], highs[0]
    for at, (low, high) in enumerate(zip(lows, highs, strict=True)):
        bottom, top = low if low < bottom else bottom, high if high > top else top
        if top - bottom > reach:
            shifts.append(at)
            bottom, top = low, high
    return ones(hand.strike_bars[shifts])


def hands_together(page: Page) -> Found:
    """Notes at whose middle the other hand has a key down, so that a legato change of hands is none."""
    hands = [hand.notes for hand in page.texture.hands.values()]
    bars = [np.zeros(0, int)]
    for own, other in zip(hands, hands[::-1], strict=True) if len(hands) > 1 else ():
        middles = own["onset_seconds"] + own["duration_seconds"] / 2
        held = np.maximum.accumulate(np.append(-np.inf, other["onset_seconds"] + other["duration_seconds"]))
        bars.append(
            page.bars_of(own)[held[np.searchsorted(other["onset_seconds"], middles, "right")] > middles]
        )
    together = np.concatenate(bars)
    return Found(together, np.full(len(together), 100 / sum(map(len, hands))))


def chord_notes(page: Page) -> Found:
    return Found(page.bars_of(page.texture.notes)[page.texture.starts], page.texture.size)


def clef_changes(page: Page) -> Found:
    seen, measures = set(), []
    for clef in page.score.clefs:
        if clef.staff in seen and clef[:2] > (0, 0) and clef.measure < len(page.bar_of_measure):
            measures.append(clef.measure)
        seen.add(clef.staff)
    bars = page.bar_of_measure[measures]
    return ones(bars[bars >= 0])


ANY_HAND = (
    Printed("notes", "notes", "notes", "Keys struck, with repeats. A silent hand has none.",
            lambda hand: ones(hand.page.bars_of(hand.strikes.with_graces)), also="count only alone silent"),
    Printed("lowest_pitch", "lowest note", "MIDI key", "The lowest key.",
            lambda hand: Found(hand.strike_bars, hand.strikes.low), direction=-1, combine=np.fmin, notation=PITCH,
            blank=np.nan, also="bottom"),
)  # fmt: skip

EACH_HAND = (
    Printed("highest_pitch", "highest note", "MIDI key", "The highest key.",
            lambda hand: Found(hand.strike_bars, hand.strikes.high), combine=np.fmax, notation=PITCH, blank=np.nan,
            also="top"),
    Printed("chord_notes", "largest chord", "notes", "The most keys that the hand strikes at once.",
            lambda hand: Found(hand.strike_bars, hand.strikes.size), combine=np.fmax, also="in a"),
    Printed("five_finger_shifts", "moves out of position", "moves", "Times that it must leave a five-finger position.",
            five_finger_shifts, also="hand 5"),
)  # fmt: skip

BOTH_HANDS = (
    Printed("chord_notes", "largest chord", "notes", "The most keys that the two hands strike at once.",
            chord_notes, combine=np.fmax, also="in a"),
    Printed("hands_together", "hands together", "%", "Notes played while the other hand plays or holds a note.",
            hands_together, notation=PERCENTAGE, also="separately"),
    Printed("clef_changes", "clef changes", "changes", "Changes of clef, on either staff.", clef_changes,
            needs="clefs"),
)  # fmt: skip
