"""A score's tempo at each point, from its metronome marks, its words, or the user."""

from itertools import groupby
from typing import NamedTuple

import numpy as np

from assessor.music import limits
from assessor.music.readers import tempo_words
from assessor.music.readers.score import MEASURE, Metre, Score, TempoSign

EXPORTERS_BPM = 120  # what notation programs write when nobody chose a tempo
_MOST_SIGNS = 20_000


class Opening(NamedTuple):
    bpm: float
    marked: bool
    assumed: tuple[str, ...] = ()


class Plan(NamedTuple):
    opening_bpm: float
    marked: bool
    changes: list[tuple[int, float, float]]  # measure, offset, quarter notes a minute
    assumed: tuple[str, ...]


def unmarked_opening(texts: list[str], metre: Metre, playback_bpm: float | None = None) -> Opening:
    """The tempo of a piece with no metronome mark: from the first text that suggests one, or a default."""
    advice = "Set another with --tempo."
    if found := tempo_words.opening(texts, metre):
        words, bpm = found
        return Opening(
            bpm, False, (f'No metronome mark: "{words}" was taken as quarter = {bpm:.0f}. {advice}',)
        )
    if playback_bpm:
        said = f"No tempo is marked, so the file's playback setting of quarter = {playback_bpm:.0f} was used."
        return Opening(playback_bpm, False, (f"{said} {advice}",))
    bpm = tempo_words.default_bpm()
    return Opening(bpm, False, (f"No tempo is marked, so quarter = {bpm:.0f} was assumed. {advice}",))


def tempo_plan(score: Score, notes: np.ndarray, tempo: float | None) -> Plan:
    """`tempo` replaces the opening tempo, and scales every later one with it."""
    metres: list[Metre] = []
    for measure in score.measures:
        metres.append(measure.metre or (metres[-1] if metres else (4, 4)))
    signs = _merged(score.tempos[:_MOST_SIGNS])
    # A heading may stand over the first full bar, after a pickup or a silent bar.
    first = int(notes[:, MEASURE].min())
    first += score.measures[first].length_beats < 4 * metres[first][0] / metres[first][1]
    early = [sign for sign in signs if sign.measure <= first]
    number = next((sign for sign in early if sign.bpm), None)
    if number:  # of several numbers at the very start, the last is the one that plays
        number = [sign for sign in early if sign.bpm and sign[:2] == number[:2]][-1]
    texts = [sign.text for sign in early] + score.headings
    if number and number.bpm and (number.printed or number.bpm != EXPORTERS_BPM or number.text):
        opening = Opening(number.bpm, True)
    else:
        opening = unmarked_opening(texts, metres[min(first, len(metres) - 1)], number and number.bpm)
    later = [
        sign for sign in signs if sign.measure > first or (number and sign.bpm and sign[:2] > number[:2])
    ]
    changes, guessed = _changes(later, opening.bpm, metres, score)
    if tempo is None:
        return Plan(opening.bpm, opening.marked, changes, opening.assumed + guessed)
    scaled = [(measure, offset, bpm * tempo / opening.bpm) for measure, offset, bpm in changes]
    return Plan(tempo, True, scaled, guessed)


def _merged(signs: list[TempoSign]) -> list[TempoSign]:
    """One sign for each place, with all its words and its best number."""
    merged = []
    for place, group in groupby(sorted(signs, key=lambda sign: sign[:2]), key=lambda sign: sign[:2]):
        here = list(group)
        texts = list(dict.fromkeys(sign.text[:200] for sign in here if sign.text))[:8]
        in_words = [bpm for text in texts if (bpm := tempo_words.metronome_mark(text))]
        numbers = [sign.bpm for sign in here if sign.bpm][::-1] + in_words
        usable = [bpm for bpm in numbers if limits.SLOWEST_BPM / 2 <= bpm <= limits.FASTEST_BPM]
        printed = bool(in_words) or any(sign.printed for sign in here)
        merged.append(TempoSign(*place, "\n".join(texts), usable[0] if usable else None, printed))
    return merged


def _changes(
    signs: list[TempoSign], opening_bpm: float, metres: list[Metre], score: Score
) -> tuple[list[tuple[int, float, float]], tuple[str, ...]]:
    numbered = {sign.measure for sign in signs if sign.bpm}
    changes, guessed = [], []
    steady = opening_bpm  # leaves out the playback settings that shape a ritardando
    for sign in signs:
        change = tempo_words.change(sign.text, metres[sign.measure], steady, opening_bpm)
        if sign.bpm:
            changes.append((sign.measure, sign.offset_beats, sign.bpm))
            steady = sign.bpm if sign.printed or change else steady
        elif change and not numbered & {sign.measure, sign.measure + 1}:
            if change.guessed and change.bpm != steady:
                guessed.append(f'"{change.words}" in bar {score.measures[sign.measure].label}')
            steady = min(max(change.bpm, limits.SLOWEST_BPM), limits.FASTEST_BPM)
            changes.append((sign.measure, sign.offset_beats, steady))
    if not guessed:
        return changes, ()
    listed = ", ".join(guessed[:3]) + (f" and {len(guessed) - 3} more" if len(guessed) > 3 else "")
    return changes, (f"Changes of tempo were estimated from words: {listed}.",)
