"""Facts about each strike of the hands together, for the shapes of corpora/figures.yaml to test."""

from collections.abc import Callable
from functools import cached_property

import numpy as np

from assessor.grading.descriptors.figures.hand_traits import HandTraits, hand_traits, ratio
from assessor.grading.descriptors.figures.metre import bar_grid, syncopated, two_against_three
from assessor.grading.descriptors.figures.table import figure_table
from assessor.grading.descriptors.sequences import later, patterns
from assessor.grading.descriptors.strikes import Texture
from assessor.music.marks.kinds import PEDAL_DOWN

_GENERIC = np.array([0, 1, 1, 2, 2, 3, 3, 4, 5, 5, 6, 6, 7])  # steps of the scale, by semitones


class JointTraits:
    def __init__(self, texture: Texture) -> None:
        self.part, self.size, self.speed = texture, texture.size, texture.speed
        self.hands = {name: hand_traits(hand) for name, hand in texture.hands.items()}
        self.latest = texture.latest
        self.strikes = dict(zip(("right", "left"), texture.struck, strict=True))

    def of_hand(self, name: str, trait: Callable[[HandTraits], np.ndarray]) -> np.ndarray:
        """One hand's trait where that hand strikes, and NaN elsewhere."""
        if name not in self.hands:
            return np.full(len(self.part), np.nan)
        return np.where(self.strikes[name], trait(self.hands[name])[self.latest[name]], np.nan)

    def _either(self, trait: Callable[[HandTraits, HandTraits], np.ndarray]) -> np.ndarray:
        """The greater of a trait that each hand has against the other."""
        if len(self.hands) < 2:
            return np.zeros(len(self.part))
        right, left = self.hands.values()
        return np.fmax(
            self.of_hand("right", lambda own: trait(own, left)),
            self.of_hand("left", lambda own: trait(own, right)),
        )

    @cached_property
    def _grid(self) -> tuple[np.ndarray, np.ndarray]:
        return bar_grid(self.part)

    @cached_property
    def live(self) -> np.ndarray:
        return np.full(len(self.part), not self.part.piece.bars)

    @cached_property
    def two_against_three(self) -> np.ndarray:
        return two_against_three(self.part, *self._grid) if self.part.piece.bars else ~self.live

    @cached_property
    def right_alone(self) -> np.ndarray:
        return ~self.strikes["left"]

    @cached_property
    def left_alone(self) -> np.ndarray:
        return ~self.strikes["right"]

    @cached_property
    def both_sound(self) -> np.ndarray:
        ends = [np.maximum.accumulate(hand.release)[self.latest[name]] for name, hand in self.hands.items()]
        soon = self.part.seconds + 0.1 * later(self.part.gap_seconds)
        pedalled = self.live & (self.pedal_depth > PEDAL_DOWN / 2)
        return ((np.min(ends, axis=0) > soon) | pedalled) & (len(ends) == 2)

    @cached_property
    def pedal_depth(self) -> np.ndarray:
        """How far down the pedal is, or is marked to be, just before the next strike."""
        pedal, seconds = self.part.piece.pedal, self.part.seconds
        moments = seconds + figure_table().held_share * (later(seconds) - seconds)
        return np.append(0, pedal["depth"])[np.searchsorted(pedal["time_seconds"], moments, side="right")]

    @cached_property
    def _imitated(self) -> np.ndarray:
        """The strike ends a turn of melody that the other hand has too, at another time."""

        def turns(hand: HandTraits) -> np.ndarray:
            intervals = np.sign(hand.rise) * _GENERIC[np.minimum(hand.move, 12)]
            return patterns(intervals + 8, figure_table().imitated_notes - 1)

        def shared(own: HandTraits, other: HandTraits) -> np.ndarray:
            mine, theirs = turns(own), turns(other)
            known = np.sort(theirs)
            found = known.take(np.searchsorted(known, mine), mode="clip") == mine
            return found & (mine != theirs[_nearest(own, other)])

        return self._either(shared)

    @cached_property
    def right_imitated(self) -> np.ndarray:
        return np.where(self.strikes["right"], self._imitated, np.nan)

    @cached_property
    def left_imitated(self) -> np.ndarray:
        return np.where(self.strikes["left"], self._imitated, np.nan)

    @cached_property
    def crossed(self) -> np.ndarray:
        """Semitones by which a strike lies beyond the other hand, which plays on either side of it."""

        def beyond(own: HandTraits, other: HandTraits) -> np.ndarray:
            before, after, _ = _around(own, other)
            busy = other.part.seconds[after] - other.release[before] <= 2 * np.maximum(
                own.gap, later(own.gap)
            )
            busy &= before != after
            if own.part.left:
                return busy * (own.part.low - np.maximum(other.part.high[before], other.part.high[after]))
            return busy * (np.minimum(other.part.low[before], other.part.low[after]) - own.part.high)

        return self._either(beyond)

    @cached_property
    def against(self) -> np.ndarray:
        """How far one of a hand's even notes is from fitting the other hand's quicker even notes, up to 0.5.

        It is the lesser of two misfits: of the two speeds from a whole ratio, and of the note from the other's.
        """

        def misfit(own: HandTraits, other: HandTraits) -> np.ndarray:
            before, after, share = _around(own, other)
            gap, limit = other.gap[after], own.even_ratio**0.5
            even = (later(own.uneven) < limit) & (before != after) & (gap < own.gap)
            even &= (other.uneven[after] < limit) & (later(other.uneven)[after] < limit)
            speeds = (own.gap + later(own.gap)) * 1.5 / (other.gap[before] + gap + later(other.gap)[after])
            return even * np.minimum(np.abs(speeds - np.rint(speeds)), np.minimum(share, 1 - share))

        return self._either(misfit)

    @cached_property
    def syncopated(self) -> np.ndarray:
        """Off the beat and held across it. With no bars, the other hand's even notes stand for the beat."""
        if self.part.piece.bars:
            each = [
                self.of_hand(name, lambda own: syncopated(own, *self._grid) & ~own.holding)
                for name in self.hands
            ]
            return np.fmax.reduce(each)

        def across(own: HandTraits, other: HandTraits) -> np.ndarray:
            _, after, share = _around(own, other)
            beat = other.gap[after]
            steady = other.even[after] & later(other.even)[after] & (np.abs(share - 0.5) < 0.2)
            held = own.release > other.part.seconds[after]
            return steady & held & (ratio(later(own.gap), beat) < own.even_ratio**0.5) & ~own.holding

        return self._either(across)


def _around(own: HandTraits, other: HandTraits) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """The other hand's strikes before and after each of this hand's, and the share of the way between them."""
    seconds = other.part.seconds
    following = np.searchsorted(seconds, own.part.seconds, side="right")
    before, after = np.maximum(following - 1, 0), np.minimum(following, len(seconds) - 1)
    return before, after, np.clip((own.part.seconds - seconds[before]) / other.gap[after], 0, 1)


def _nearest(own: HandTraits, other: HandTraits) -> np.ndarray:
    before, after, share = _around(own, other)
    return np.where(share < 0.5, before, after)
