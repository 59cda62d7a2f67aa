"""What stands at the head of a piece: its title, composer, key and metre."""

import re
from pathlib import PurePath

import numpy as np

from assessor.music.names import Spelling, spelt
from assessor.music.notes import LETTERS
from assessor.music.performance import Performance

# How well each degree fits a major key and a minor one, after Krumhansl and Kessler.
KEY_DEGREES = np.array(
    [
        [6.35, 2.23, 3.48, 2.33, 4.38, 4.09, 2.52, 5.19, 2.39, 3.66, 2.29, 2.88],
        [6.33, 2.68, 3.52, 5.38, 2.60, 3.53, 2.54, 4.75, 3.98, 2.69, 3.34, 3.17],
    ]
)
_KEYS = np.array([np.roll(degrees, tonic) for degrees in KEY_DEGREES for tonic in range(12)])
_MODES = ("major", "minor")
_FIFTHS = (7 * np.add.outer([0, 3], np.arange(12)) + 5) % 12 - 5  # the usual signature of each of those keys
_OPENING_NOTES = 100  # which count as much as the whole piece
_LAST_BASS, _SIGNATURE = 0.25, 0.35  # added to a key's correlation when they agree with it
_MODAL_FIFTHS = 2  # a mode, or an old signature, puts the key no further from the printed one
_CLEAR = 0.6  # with less, a piece is in no key

_NUMBER = r"(?<![^\W\d_])(op(?:us)?|bwv|hwv|woo|hob|kv?|d|l|sz|no|nr)[\s._-]*(\d+)"
_SPELT = {"op": "op.", "opus": "op.", "no": "no.", "nr": "no.", "woo": "WoO", "hob": "Hob.", "sz": "Sz."}
_NO_NAME = (
    r"(©|copyright\W+(\d{4}|\w+\.\w)|all rights reserved).*"
    r"|untitled( score)?[ -]?\d*|title|track ?\d+|music21( fragment)?|composer( / arranger)?"
)
_LONGEST_SUBTITLE = 40


def is_name(text: str) -> bool:
    """False of what programs save where nobody gave a title or a composer."""
    return any(map(str.isalnum, text)) and not re.fullmatch(_NO_NAME, text, re.IGNORECASE)


def title_of(piece: Performance) -> str:
    """The title, with the catalogue number or the movement's that the page gives beside it."""
    title, headings = piece.title, piece.score.headings if piece.score else ()
    if not is_name(title):
        return ""
    if not re.search(_NUMBER, title, re.IGNORECASE):
        for heading in headings:
            if len(heading) <= _LONGEST_SUBTITLE and (found := re.search(_NUMBER, heading, re.IGNORECASE)):
                title = f"{title}, {' '.join(heading[found.start() :].split())}"
                break
    movement = next((heading for heading in headings[:1] if re.fullmatch(r"\d", heading)), None)
    return f"{title}: movement {movement}" if movement else title


def told_apart(title: str, file: str) -> str:
    """Every piece of an album may carry the album's title. Then only the file's name says which it is."""
    if not title or re.search(r"\d", title):
        return title
    stem = PurePath(file).stem
    found = re.search(_NUMBER + r"(?:[\s._-]*(?:n[or]?[\s._-]*)?(\d+))?(.*)", stem, re.IGNORECASE)
    if not found:
        return title
    catalogue, number, part, rest = found.groups()
    said = f"{title}, {_SPELT.get(catalogue.lower(), catalogue.upper())} {int(number)}"
    said += f" no. {int(part)}" if part else ""
    words = [word for word in re.findall(r"[^\W_]+", rest) if word.lower() not in title.lower().split()]
    return f"{said} ({' '.join(words)})" if words else said


def composer_of(piece: Performance) -> str:
    named = piece.score.composer if piece.score else ""
    return named if is_name(named) else ""


def is_minor(notes: np.ndarray, fifths: int, *, said_major: bool = False) -> bool:
    """Which of a key signature's two keys some notes are in. Programs say "major" unasked, so it is only a hint."""
    fit = _correlations(notes)
    fit[:, _last_bass(notes)] += _LAST_BASS
    return bool(fit[1, (7 * fifths + 9) % 12] > fit[0, 7 * fifths % 12] + _LAST_BASS * said_major)


def _correlations(notes: np.ndarray) -> np.ndarray:
    """How well the notes fit each major key and each minor key, from C."""
    lengths = np.sqrt(notes["duration_seconds"]) + 1e-6
    heard = sum(
        np.bincount(notes["pitch"][:count] % 12, lengths[:count], 12) / lengths[:count].sum()
        for count in (len(notes), _OPENING_NOTES)
    )
    with np.errstate(invalid="ignore"):
        return np.nan_to_num(np.corrcoef(heard, _KEYS)[0, 1:]).reshape(2, 12)


def _last_bass(notes: np.ndarray) -> int:
    sounding = notes["onset_seconds"] + notes["duration_seconds"] > notes["onset_seconds"][-1] - 1e-3
    return int(notes["pitch"][sounding].min(initial=notes["pitch"][-1]) % 12)


def metre_of(piece: Performance) -> str:
    """The time signature of the first bar played, such as "3/4". Empty if there is none."""
    if piece.score is None or not piece.score.order:
        return ""
    first, metres = piece.score.order[0], piece.score.metres
    before = [metre for measure, metre in metres.items() if measure <= first]
    if not before:
        return ""
    metre, second = before[-1], metres.get(first + 1)
    if second and first + 2 not in metres and metre[0] / metre[1] < second[0] / second[1]:
        metre = second  # a MIDI file gives an upbeat a time signature of its own
    return "{}/{}".format(*metre)


def key_of(piece: Performance) -> str:
    """Such as "G minor": as the file names it, or else as the notes suggest. Empty if they suggest none."""
    printed = piece.score.keys[0] if piece.score and piece.score.keys else None
    if printed and printed.tonic and printed.mode:
        letter, signs = printed.tonic[0].upper(), printed.tonic[1:]
        return f"{Spelling(LETTERS.index(letter), signs.count('#') - signs.count('b')).name()} {printed.mode}"
    notes = piece.notes[~piece.notes["grace"]]
    if np.count_nonzero(np.bincount(notes["pitch"] % 12)) < 3:
        return ""
    fit = _correlations(notes)
    if fit.max() < _CLEAR:
        return ""
    fit[:, _last_bass(notes)] += _LAST_BASS
    signatures = _FIFTHS
    if piece.key_fifths is not None:
        apart = (_FIFTHS - piece.key_fifths + 6) % 12 - 6
        signatures = np.where(apart, _FIFTHS, piece.key_fifths)
        fit[apart == 0] += _SIGNATURE
        # The signature of a MIDI file may be wrong, and none at all says little.
        if piece.key_fifths and piece.score and piece.score.tells("spelling"):
            fit[abs(apart) > _MODAL_FIFTHS] = -np.inf
    minor, tonic = divmod(int(fit.argmax()), 12)
    return f"{spelt(tonic, int(signatures[minor, tonic])).name()} {_MODES[minor]}"
