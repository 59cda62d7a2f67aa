"""A score's tempo at each point, from its metronome marks, its words, or the user.

A playback tempo is not on the page, so it is reported as assumed and a take is not held against it. Kern's
`*MM` is one where the file has a printed heading. A mark that differs from its playback tempo by a dotted
note or more is taken to be misspelt. Programs write a tempo when nobody chose one, so LilyPond's 60 counts as
none, and so does MusicXML's bare 120 where a word says more. Later words, such as Presto or più mosso, are
estimated. Ritardando, accelerando and fermatas are not applied.
"""

import math
import re
from functools import cached_property
from itertools import groupby
from typing import NamedTuple

import numpy as np

from assessor.music import limits
from assessor.music.assumptions import Assumption
from assessor.music.marks import tempo_words
from assessor.music.marks.kinds import TEMPO_SIGNS, Sign
from assessor.music.metre import Metre, bar_beats
from assessor.music.score import SLACK_BEATS, Score

EXPORTERS_BPM = 120  # what notation programs write when nobody chose a tempo
_SECTION_BARS = 32
_HEADING_FACTOR = 2  # how far a number may be from the usual speed of a word, and still be its mark
_OTHER_NOTE = 1.4  # two tempos this far apart differ by a dot or more
_MOST_SIGNS = 20_000


class TempoSign(NamedTuple):
    """All that one place says of the tempo."""

    measure: int
    offset_beats: float
    text: str
    bpm: float | None
    printed: bool  # the number is on the page, and not only a playback setting


class Opening(NamedTuple):
    bpm: float
    marked: bool
    assumptions: tuple[Assumption, ...] = ()


class Plan(NamedTuple):
    opening_bpm: float
    marked: bool
    changes: list[tuple[int, float, float]]  # measure, offset, quarter notes a minute
    assumptions: tuple[Assumption, ...]


def unmarked_opening(
    texts: list[str], metre: Metre, onset_beats: np.ndarray, playback_bpm: float | None = None
) -> Opening:
    """The tempo of a piece with no metronome mark: from the first text that suggests one, or a default."""
    if found := tempo_words.opening(texts, metre, step_beats(onset_beats)):
        words, bpm = found
        return _guessed(bpm, f'No metronome mark: "{words}" was taken as crotchet = {bpm:.0f}.')
    if playback_bpm:
        return playback_opening(playback_bpm)
    bpm = tempo_words.default_bpm()
    return _guessed(bpm, f"No tempo is marked, so crotchet = {bpm:.0f} was assumed.")


def playback_opening(bpm: float) -> Opening:
    said = f"The file plays at crotchet = {bpm:.0f}, which programs also write when no tempo was chosen."
    return _guessed(bpm, said)


def _guessed(bpm: float, fact: str) -> Opening:
    return Opening(bpm, False, (Assumption("tempo_guessed", fact, "tempo"),))


def step_beats(onset_beats: np.ndarray) -> float | None:
    """The usual distance from one onset to the next: the note value in which the music moves."""
    steps = np.diff(np.sort(onset_beats))
    steps = steps[steps > 0.01]
    return float(np.exp(np.log(np.minimum(steps, 2)).mean())) if len(steps) >= 8 else None


def tempo_plan(score: Score, tempo: float | None) -> Plan:
    """`tempo` replaces the opening tempo, and scales every later one with it."""
    markings = TempoMarkings(score)
    number = markings.opening_number()
    if number and number.bpm and (number.printed or number.bpm != EXPORTERS_BPM or number.text):
        said = f"Crotchet = {number.bpm:.0f} is the file's playback tempo, not a metronome mark."
        opening = Opening(number.bpm, True) if number.printed else _guessed(number.bpm, said)
        later = [
            sign
            for sign in markings.signs
            if sign.measure > markings.first or (sign.bpm and (sign >= number or sign.bpm != EXPORTERS_BPM))
        ]
    else:
        metre, onsets = markings.metres[markings.first], markings.onsets_from(markings.first)
        opening = unmarked_opening(markings.opening_texts(), metre, onsets, number and number.bpm)
        later = [
            sign for sign in markings.signs if sign.measure > markings.first or (sign.bpm and sign != number)
        ]
    changes, guessed = _changes(later, opening.bpm, markings)
    if tempo is None:
        return Plan(opening.bpm, opening.marked, changes, opening.assumptions + guessed)
    scaled = [(measure, offset, bpm * tempo / opening.bpm) for measure, offset, bpm in changes]
    return Plan(tempo, True, scaled, guessed)


class TempoMarkings:
    """A score's tempo signs, with the metre and the note values that each of them governs."""

    def __init__(self, score: Score) -> None:
        self.score = score
        self.signs = _merged([sign for sign in score.signs if sign.meaning.kind in TEMPO_SIGNS][:_MOST_SIGNS])
        self.metres: list[Metre] = []
        for measure in score.measures:
            self.metres.append(measure.metre or (self.metres[-1] if self.metres else (4, 4)))
        # A heading may stand over the first full bar, after a pickup or a silent bar.
        first = int(score.notes["measure"].min())
        first += score.measures[first].length_beats < bar_beats(self.metres[first])
        self.first = min(first, len(score.measures) - 1)

    def opening_texts(self) -> list[str]:
        return [sign.text for sign in self.signs if sign.measure <= self.first] + [*self.score.headings]

    def opening_number(self) -> TempoSign | None:
        """The number that the music starts at, which is not one that changes it within the first bar."""
        early = [sign for sign in self.signs if sign.measure <= self.first]
        numbered = [sign for sign in early if sign.bpm]
        notes = self.score.notes[self.score.notes["measure"] == self.first]
        start = (self.first, notes["offset_beats"].min() + SLACK_BEATS if len(notes) else math.inf)
        heads = [sign for sign in numbered if sign[:2] <= start]
        if named := [sign for sign in heads if sign.printed or tempo_words.change(sign.text)]:
            return named[0]
        # Of bare playback settings, a slow one is a pause.
        fastest = max(heads, key=lambda sign: sign.bpm or 0, default=None)
        if fastest and fastest.bpm != EXPORTERS_BPM:
            return fastest
        # A mark may be hung on a later note, to stand clear of the heading that it belongs to.
        late = numbered[len(heads) :]
        words = [sign.text for sign in early if sign[:2] <= start]
        heading = tempo_words.opening(words, self.metres[self.first], None)
        if late and heading:
            fits = 1 / _HEADING_FACTOR < (late[0].bpm or 0) / heading[1] < _HEADING_FACTOR
            return late[0] if fits and not tempo_words.change(late[0].text) else fastest
        return late[0] if late else fastest

    def onsets_from(self, measure: int) -> np.ndarray:
        """The beats of the notes in the section that starts at a measure."""
        starts, onsets = self._written_beats
        last = min(measure + _SECTION_BARS, len(self.metres))
        return onsets[slice(*np.searchsorted(onsets, starts[[measure, last]]))]

    @cached_property
    def _written_beats(self) -> tuple[np.ndarray, np.ndarray]:
        starts, notes = self.score.measure_starts, self.score.notes
        return starts, np.sort(starts[notes["measure"]] + notes["offset_beats"])


def _merged(signs: list[Sign]) -> list[TempoSign]:
    """One sign for each place, with all its words and its best number."""
    merged = []
    for place, group in groupby(sorted(signs, key=lambda sign: sign[:2]), key=lambda sign: sign[:2]):
        here = [sign.meaning for sign in group]
        texts = list(dict.fromkeys(sign.text[:200] for sign in here if sign.text))[:8]
        in_words = [bpm for text in texts if (bpm := tempo_words.metronome_mark(text))]
        marks, settings = (
            [sign.value for sign in reversed(here) if sign.kind == kind]
            for kind in ("metronome", "playback_tempo")
        )
        mark, setting = _usable(marks + in_words), _usable(settings)
        # Files often get a mark's note wrong, or lose it to a music font, and have its playback tempo right.
        if mark and (not setting or 1 / _OTHER_NOTE < mark / setting < _OTHER_NOTE):
            bpm, printed = mark, True
        else:
            bpm, printed = setting, not mark and any(re.search(r"=\D{0,8}\d\d", text) for text in texts)
        merged.append(TempoSign(place[0], place[1], "\n".join(texts), bpm, printed))
    return merged


def _usable(tempos: list[float]) -> float | None:
    return next((bpm for bpm in tempos if limits.SLOWEST_BPM / 2 <= bpm <= limits.FASTEST_BPM), None)


def _changes(
    signs: list[TempoSign], opening_bpm: float, markings: TempoMarkings
) -> tuple[list[tuple[int, float, float]], tuple[Assumption, ...]]:
    numbered = {sign.measure for sign in signs if sign.bpm}
    changes, guessed = [], []
    base = steady = opening_bpm  # the last tempo that was named, and that tempo after any "più mosso"
    factor = 1.0
    known = {
        (tempo_words.plain(text), markings.metres[markings.first]): base for text in markings.opening_texts()
    }
    for sign in signs:
        change = tempo_words.change(sign.text) if sign.text else None
        metre = markings.metres[sign.measure]
        if sign.bpm:
            changes.append((sign.measure, sign.offset_beats, sign.bpm))
            if sign.printed or change:  # any other number only shapes a ritardando
                base, steady, factor = sign.bpm, sign.bpm, 1.0
                known[tempo_words.plain(sign.text), metre] = base
            continue
        if change is None or numbered & {sign.measure, sign.measure + 1}:
            continue
        if change.kind == "step":
            # A repeated "più mosso" does not pile up, and "meno mosso" after it goes back.
            factor = 1.0 if (factor - 1) * (change.amount - 1) < 0 else change.amount
            bpm = base * factor
            steady = bpm if change.words[:1].isupper() else steady
        elif change.kind == "resume":
            bpm = steady
        else:
            key = (tempo_words.plain(change.words), metre)
            if change.kind == "new" and key not in known:
                step = step_beats(markings.onsets_from(sign.measure))
                known[key] = tempo_words.quarters_a_minute(change.amount, metre, step)
            bpm = base = steady = known[key] if change.kind == "new" else opening_bpm
            factor = 1.0
        if change.kind in ("step", "new") and bpm != (changes[-1][2] if changes else opening_bpm):
            guessed.append(f'"{change.words[:40]}" in bar {markings.score.measures[sign.measure].label}')
        changes.append((sign.measure, sign.offset_beats, bpm))
    if not guessed:
        return changes, ()
    listed = ", ".join(guessed[:3]) + (f" and {len(guessed) - 3} more" if len(guessed) > 3 else "")
    return changes, (
        Assumption("tempo_changes_guessed", f"Changes of tempo were estimated from words: {listed}."),
    )
