"""From a file's staves, tracks or channels to the two hands.

Of two staves the upper is the right hand, and a MusicXML voice keeps its hand when it crosses. Two tracks or
channels go by their names, or else their register. Of three or more, the notes between the outer ones are
inferred. One part stays in one hand if it is within a hand's reach.
"""

import re
from collections.abc import Mapping

import numpy as np

from assessor.errors import OptionError
from assessor.music.assumptions import Assumption
from assessor.music.chords import find_chords
from assessor.music.hands import infer_hands, sole_hand
from assessor.music.notes import HAND_NAMES, LEFT, LETTERS, MAJOR_SCALE, RIGHT, pitch_name

_KEY = re.compile(r"([a-g])([#♯b♭]?)([0-8])")
_WAYS = ("auto", "infer", "swap", "right", "left")
_MINOR_SHARE = 0.1  # a staff with fewer of the notes is an extra one, not one hand's own
_REACH = 12  # semitones
_ONE_HAND_RANGE = 31
_CHORD_SECONDS = 0.04
_BOTH = 1 << RIGHT | 1 << LEFT


def split_key(hands: str) -> int | None:
    """The right hand's lowest key if the option names one. Any other unknown value is refused."""
    if hands.lower() in _WAYS:
        return None
    if not (key := _KEY.fullmatch(hands.lower())):
        raise OptionError("hands", f"takes {', '.join(_WAYS)} or a key such as C4, not {hands!r}")
    shift = {"": 0, "#": 1, "♯": 1}.get(key[2], -1)
    return MAJOR_SCALE[LETTERS.index(key[1].upper())] + shift + 12 * (int(key[3]) + 1)


def assign_hands(
    notes: np.ndarray, staves: np.ndarray, stated: Mapping[int, int], hands: str
) -> tuple[np.ndarray, bool, list[Assumption]]:
    """Each note's hand, whether hands were inferred, and what to tell the user. Notes are in order."""
    way = hands.lower()
    if (key := split_key(way)) is not None:
        said = f"As asked, the right hand was given {pitch_name(key)} and every key above it."
        return np.where(notes["pitch"] >= key, RIGHT, LEFT), False, [Assumption("hands_as_asked", said)]
    if way in HAND_NAMES:
        said = f"As asked, every note was given to the {way} hand."
        return np.full(len(notes), HAND_NAMES.index(way)), False, [Assumption("hands_as_asked", said)]
    if way == "infer":
        return (
            infer_hands(notes),
            True,
            [Assumption("hands_inferred", "As asked, the hands were inferred from the notes.")],
        )
    hand, inferred, assumptions = _from_file(notes, staves, stated)
    if way == "swap":
        return (
            RIGHT + LEFT - hand,
            inferred,
            [*assumptions, Assumption("hands_as_asked", "As asked, the hands were swapped.")],
        )
    return hand, inferred, assumptions


def in_both_hands(hands: np.ndarray, staves: np.ndarray, firsts: np.ndarray) -> np.ndarray:
    """Which strikes are written on a staff of each hand.

    `staves` has every written note, and each strike stands for those from its index in `firsts` to the next.
    """
    hands_of_staff = np.zeros(staves.max() + 1, np.uint8)  # a bit for each hand
    np.bitwise_or.at(hands_of_staff, staves[firsts], (1 << hands).astype(np.uint8))
    hands_of_staff[hands_of_staff == _BOTH] = 0  # a middle voice is neither hand's own
    return np.bitwise_or.reduceat(hands_of_staff[staves], firsts) == _BOTH


def _from_file(
    notes: np.ndarray, staves: np.ndarray, stated: Mapping[int, int]
) -> tuple[np.ndarray, bool, list[Assumption]]:
    sizes = np.bincount(staves)
    used = np.flatnonzero(sizes).tolist()
    known = {staff: stated[staff] for staff in used if staff in stated}
    if len(used) == 1:
        return _from_one_staff(notes, known.get(used[0]))
    main_staff = staves == sizes.argmax()
    if main_staff.mean() > 0.95 and _share_out_of_reach(notes[main_staff]) > 0.2:  # the rest are strays
        return _from_one_staff(notes, None)
    if _contradict_register(notes, staves, known):
        known = {}
    if len(used) == 2 and len(known) == 1:
        ((staff, hand),) = known.items()
        known[sum(used) - staff] = RIGHT + LEFT - hand
    if len(known) < len(used) or len(set(known.values())) == 1:
        main = [staff for staff in used if sizes[staff] >= _MINOR_SHARE * len(notes)]
        top, *_, bottom = main if len(main) > 1 else used
        if len(set(known.values())) < 2:
            known = {top: RIGHT, bottom: LEFT}
    of_staff = np.full(len(sizes), -1)
    of_staff[list(known)] = list(known.values())
    hands = of_staff[staves]
    if (unknown := hands < 0).any():
        hands[unknown] = infer_hands(notes)[unknown]
        said = (
            f"The music is on {len(used)} staves or tracks, so the hand was inferred for "
            f"{unknown.sum():,} of its {len(notes):,} notes."
        )
        return hands, bool(unknown.mean() > _MINOR_SHARE), [Assumption("some_hands_inferred", said)]
    return hands, False, []


def _contradict_register(notes: np.ndarray, staves: np.ndarray, stated: Mapping[int, int]) -> bool:
    """Whether the names put the left hand far above the right for the whole piece, and so are mixed up."""
    if len(set(stated.values())) < 2:
        return False
    means = np.bincount(staves, notes["pitch"]) / np.maximum(np.bincount(staves), 1)
    right, left = ([means[staff] for staff in stated if stated[staff] == hand] for hand in (RIGHT, LEFT))
    return bool(min(left) - max(right) > _REACH / 2)


def _from_one_staff(notes: np.ndarray, stated: int | None) -> tuple[np.ndarray, bool, list[Assumption]]:
    share_out_of_reach = _share_out_of_reach(notes)
    if stated is not None and share_out_of_reach < 0.1:
        return np.full(len(notes), stated), False, []
    if share_out_of_reach < 0.02 and np.ptp(notes["pitch"]) <= _ONE_HAND_RANGE and _moves_as_one(notes):
        hand = sole_hand(notes["pitch"])
        said = (
            f"The file does not name the hands. One hand can play it all, taken to be the {HAND_NAMES[hand]}."
        )
        return np.full(len(notes), hand), True, [Assumption("hands_inferred", said)]
    said = "The file does not separate the hands, so they were inferred."
    return infer_hands(notes), True, [Assumption("hands_inferred", said)]


def _share_out_of_reach(notes: np.ndarray) -> float:
    """The share of notes struck while a key more than an octave away is well and truly down."""
    onset, pitch = notes["onset_seconds"], notes["pitch"]
    held_until = onset + 0.7 * notes["duration_seconds"]
    far = np.zeros(len(notes), bool)
    for back in range(1, min(len(notes), 9)):
        far[back:] |= (held_until[:-back] > onset[back:]) & (abs(pitch[back:] - pitch[:-back]) > _REACH)
    return float(far.mean())


def _moves_as_one(notes: np.ndarray) -> bool:
    """Whether the notes are one line or one hand's chords, and not two hands an octave or less apart."""
    together = np.diff(find_chords(notes["onset_seconds"], together=_CHORD_SECONDS).of_note) == 0
    wide = abs(np.diff(notes["pitch"])) >= np.where(together, _REACH - 3, _REACH + 1)
    return bool(wide.sum() <= 0.05 * len(notes))
