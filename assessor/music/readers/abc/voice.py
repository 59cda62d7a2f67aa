"""The notes and signs of one voice of an ABC tune, which takes its music a line at a time."""

from collections.abc import Callable
from typing import Any

from assessor.music import limits
from assessor.music.limits import Unreadable
from assessor.music.marks.kinds import ALL_STAVES, KINDS, Meaning, Sign, spellings
from assessor.music.marks.symbols import CODA, SEGNO
from assessor.music.metre import bar_beats
from assessor.music.notes import MAJOR_SCALE
from assessor.music.readers import navigation
from assessor.music.readers.abc import fields
from assessor.music.readers.abc.bars import Bars
from assessor.music.readers.abc.rows import (
    ALTER,
    DURATION,
    FINGER,
    FLAGS,
    PITCH,
    SIGNS,
    TUPLET,
    TUPLET_OF,
    WRITTEN,
    Row,
    Shared,
)
from assessor.music.readers.abc.tokens import TOKEN, Decoration, decoration, printed, understood
from assessor.music.readers.builder import ACCIDENTAL, GRACE, TIE_START, TIE_STOP
from assessor.music.score import Clef, Key

_LONGEST_NOTE_BEATS = 256
_MOST_AT_ONCE = 32  # decorations on a note, and notes of a chord that a later sign can reach
_TUPLET_TIMES = {2: 3, 3: 2, 4: 3, 6: 2, 8: 3}
_MIDDLE_LINES = {("G", 2): (6, 4), ("F", 4): (1, 3), ("C", 3): (0, 4), ("C", 4): (5, 3)}  # step and octave


class Voice(Bars):
    def __init__(self, number: int, shared: Shared) -> None:
        super().__init__(shared)
        self.number = number
        self.name, self.program, self.sings = "", 0, False
        self.key, self.unit_beats = fields.NO_KEY, 0.0
        self.clef: tuple[str, int, int] | None = None
        self.octaves = self.semitones = 0
        self.silent: set[int] = set()  # bars of rest, which are as long as the other voices'
        self.signs: list[Sign] = []
        self.keys: list[Key] = []
        self.clefs: list[Clef] = []
        self._accidentals: dict[int, int] = {}
        self._waiting: list[Decoration] = []
        self._last: list[Row] = []  # the latest note or chord
        self._last_beats = 0.0
        self._chord: list[Row] | None = None
        self._chord_waiting: list[Decoration] = []
        self._tied_in_chord: list[Row] = []
        self._in_grace = False
        self._last_grace: list[Row] = []
        self._stretch = 1.0  # what a broken rhythm leaves for the next note
        self._tuplets: list[list[int]] = []  # so many, in the time of so many, and the notes to come
        self._ties: dict[int, list[Row]] = {}  # by line
        self._ties_into_endings: list[Row] = []
        self._slurs: list[int] = []  # for each open one, how many notes came before it

    def set_key(self, value: str) -> None:
        self.key, self._accidentals = fields.key(value, self.key), {}
        self.keys.append(Key(self.bar, self.now, *self.key[:3]))
        self.shared.hides_accidentals |= self.key.alters != fields.signature(self.key.fifths)
        self.set_clef(value)

    def set_clef(self, value: str) -> None:
        """The settings that K: and V: fields share."""
        if len(value) < 4:
            return
        said = fields.settings(value)
        self.name = fields.text(said.get("name") or said.get("nm") or self.name).replace("\\n", " ")[:60]
        if clef := fields.clef(value):
            self.clef = clef
            self.clefs.append(Clef(self.bar, self.now, 0, *clef))
        # `bass middle=d` prints the notes two octaves below their letters, and a pianist plays what is printed.
        kind, middle = understood(said.get("middle") or said.get("m") or "z")
        usual = _MIDDLE_LINES.get((self.clef or ("G", 2))[:2])
        if kind == "note" and usual and usual[0] == middle[0] and not said.keys() & {"transpose", "t"}:
            self.octaves = usual[1] - middle[1]
        self.octaves = fields.whole_number(said.get("octave"), self.octaves)
        self.semitones = fields.whole_number(said.get("transpose") or said.get("t"), self.semitones)

    def set_tempo(self, value: str) -> None:
        words, bpm = fields.tempo(value, self.unit_beats)
        said = [Meaning("words", text=words)] * bool(words) + [Meaning("metronome", value=bpm)] * bool(bpm)
        self.signs += [Sign(self.bar, self.now, ALL_STAVES, meaning) for meaning in said]

    def say(self, words: str) -> None:
        """A heading in the music, such as Trio."""
        self._decoration(printed(fields.text(words)))

    def play(self, line: str, start: int = 0) -> tuple[str, int] | None:
        """Take the music up to the next inline field, and give that field and its end."""
        for found in TOKEN.finditer(line, start):
            kind, value = understood(found[0])
            if kind == "note":
                self._note(*value)
            elif kind == "field":
                return value.strip("[]"), found.end()
            else:
                _ACTIONS[kind](self, value)
        return None

    def end(self) -> None:
        """Close the last bar, whether or not a bar line does."""
        self._bar_line("|")
        self.bars.pop()

    def _note(self, step: int, octave: int, alter: int | None, multiple: float) -> None:
        shared, flags = self.shared, 0
        natural = 12 * (octave + 1 + self.octaves + (self.clef[2] if self.clef else 0)) + MAJOR_SCALE[step]
        natural += self.semitones
        place = step if shared.accidentals_reach == "pitch" else 7 * octave + step
        if alter is not None:
            flags = ACCIDENTAL
            shared.hides_accidentals |= shared.accidentals_reach == "not"
            if shared.accidentals_reach != "not":
                self._accidentals[place] = alter
        if self._ties:
            for tied in self._ties.get(self.line, ()):
                if (
                    tied[PITCH] - tied[ALTER] == natural
                    and alter in (None, tied[ALTER])
                    and not self._in_grace
                ):
                    tied[FLAGS] |= TIE_START
                    alter, flags = tied[ALTER], flags | TIE_STOP
        if alter is None:
            alter = self.key.alters[step]
            if self._accidentals and place in self._accidentals:
                alter, shared.hides_accidentals = self._accidentals[place], True
        beats = multiple * self.unit_beats
        row = [
            self.bar,
            self.now,
            beats,
            beats,
            natural + alter,
            step,
            alter,
            0,
            0,
            self.number,
            self.line,
            0,
            0,
            flags,
        ]
        shared.rows.append(row)
        if len(shared.rows) > limits.NOTES:
            limits.check_notes(len(shared.rows))
        if self._chord is None:
            self._event([row], beats)
        else:
            self._chord.append(row)
            if self._waiting:
                self._decorate([row])

    def _event(self, rows: list[Row], beats: float) -> None:
        """Time moves on by a note, a chord or a rest."""
        if not beats <= _LONGEST_NOTE_BEATS:
            raise Unreadable(f"is damaged: bar {self.bar + 1} has a note length that no music has")
        if self._in_grace:
            for row in rows:
                row[DURATION], row[WRITTEN], row[FLAGS] = (
                    0.0,
                    row[WRITTEN] / self.unit_beats / 2,
                    row[FLAGS] | GRACE,
                )
            if self._waiting:  # a slur may start on a grace note, but other signs wait for the main one
                others = [one for one in self._waiting if one != _SLUR and not one.finger]
                self._waiting = [one for one in self._waiting if one == _SLUR or one.finger]
                self._decorate(rows)
                self._waiting = others
            self._last_grace = rows
            self.silent.discard(self.bar)
            return
        if self._waiting:
            self._decorate(rows)
        if self._stretch != 1 or self._tuplets:
            beats *= self._scale(rows)
        if self._ties:
            self._ties.pop(self.line, None)
        if self.silent and rows:
            self.silent.discard(self.bar)
        self._last, self._last_beats = rows, beats
        self.now += beats

    def _scale(self, rows: list[Row]) -> float:
        count = time = 1
        for tuplet in self._tuplets:
            count, time = count * tuplet[0], time * tuplet[1]
            tuplet[2] -= 1
        self._tuplets = [tuplet for tuplet in self._tuplets if tuplet[2] > 0]
        stretch, self._stretch = self._stretch, 1.0
        for row in rows:
            row[WRITTEN] *= stretch
            row[DURATION] *= stretch * time / count
            if count > 1:
                row[TUPLET], row[TUPLET_OF] = min(count, 999), min(time, 999)
        return stretch * time / count

    def _rest(self, multiple: float) -> None:
        if self._chord is None:
            self._event([], multiple * self.unit_beats)

    def _silent_bars(self, count: float) -> None:
        limits.check_bars(int(min(count, limits.BARS + 1)))
        for index in range(int(count)):
            if index:
                self._bar_line("|")
            if not self.now and not self.line and not self._in_grace:
                self.silent.add(self.bar)
            self._event([], min(bar_beats(self.metre or (4, 4)), _LONGEST_NOTE_BEATS))

    def _open_chord(self, _: str) -> None:
        if self._chord is None:
            self._chord, self._chord_waiting, self._waiting = [], self._waiting, []
            self._tied_in_chord = []

    def _close_chord(self, multiple: float) -> None:
        """A chord lasts as long as its first note."""
        rows, self._chord = self._chord, None
        if rows is None:
            return
        self._waiting = self._chord_waiting + self._waiting
        if not rows:
            return
        for row in rows:
            row[DURATION] = row[WRITTEN] = row[WRITTEN] * multiple
        first = rows[0][WRITTEN]
        self._event(rows, first if all(row[WRITTEN] <= _LONGEST_NOTE_BEATS for row in rows) else float("inf"))
        if self._tied_in_chord:
            self._ties[self.line] = self._tied_in_chord[:_MOST_AT_ONCE]

    def _old_chord(self, chord: str) -> None:
        self.play(chord)

    def _tie(self, _: str) -> None:
        if self._chord is not None:
            self._tied_in_chord += self._chord[-1:]
        else:
            self._ties[self.line] = (self._last_grace if self._in_grace else self._last)[:_MOST_AT_ONCE]

    def _broken(self, sign: str) -> None:
        if self._in_grace or self._chord is not None or not self._last_beats:
            return
        short = 0.5 ** len(sign)
        first, self._stretch = (2 - short, short) if sign[0] == ">" else (short, 2 - short)
        for row in self._last:
            row[DURATION] *= first
            row[WRITTEN] *= first
        self.now += self._last_beats * (first - 1)
        self._last_beats = 0.0

    def _tuplet(self, token: str) -> None:
        count, time, notes = (int(number or 0) for number in f"{token[1:]}::".split(":")[:3])
        compound = self.metre is not None and self.metre[0] in (6, 9, 12)
        if not self._in_grace:
            time = time or _TUPLET_TIMES.get(count, 3 if compound else 2)
            self._tuplets = [*self._tuplets[-2:], [count, time, notes or count]]

    def _grace(self, brace: str) -> None:
        self._in_grace = brace == "{"

    def _slur(self, token: str) -> None:
        if token != ")":
            self._slurs.append(len(self.shared.rows))
            self._decoration(_SLUR)
        elif self._slurs:
            rows = self._chord or (self._last_grace if self._in_grace else self._last)
            if self._slurs.pop() < len(self.shared.rows):
                self._sign(rows[0] if rows else self.shared.rows[-1], _SLUR_END)
            elif _SLUR in self._waiting:
                self._waiting.remove(_SLUR)

    def _symbol(self, letter: str) -> None:
        self._decoration(decoration(self.shared.symbols.get(letter, "")))

    def _decoration(self, sign: Decoration) -> None:
        if any(sign) and len(self._waiting) < _MOST_AT_ONCE:
            self._waiting.append(sign)

    def _sign(self, row: Row, meanings: tuple[Meaning, ...]) -> None:
        row[SIGNS] = (*(row[SIGNS] or ()), *meanings)[:_MOST_AT_ONCE]

    def _decorate(self, rows: list[Row]) -> None:
        """Put the signs that wait on a note, a chord or a rest."""
        waiting, self._waiting = self._waiting, []
        fingers = [sign.finger for sign in waiting if sign.finger]
        for row, finger in zip(rows, fingers, strict=False):
            row[FINGER] = finger
        for meanings, ornament, _, jump in waiting:
            for row in rows if ornament else ():
                row[FLAGS] |= ornament
            for meaning in meanings:
                scope = KINDS[meaning.kind].scope
                if rows and scope in ("note", "voice"):
                    self._sign(rows[0], (meaning,))
                elif scope == "voice":
                    self._waiting.append(_SLUR)
                else:
                    self.signs.append(Sign(self.bar, self.now, 0, meaning))
            if jump:
                navigation.mark_words(self.bars[self.bar], jump, at_start=not self.now)

    def _overlay(self, token: str) -> None:
        self.overlay(token)
        if token == "&":
            self._accidentals, self._last, self._last_beats = {}, [], 0.0

    def _bar_line(self, token: str) -> None:
        if self._chord is not None:
            self._close_chord(1.0)
        self._in_grace, self._accidentals, self._last_beats = False, {}, 0.0
        if self._waiting or token != "|":
            self._section_line(token)
        else:
            self.next_bar()

    def _section_line(self, token: str) -> None:
        """A bar line with signs on it. A segno or a coda sign there belongs to the bar that follows."""
        drawn = token.rstrip("0123456789,- ")
        later = [sign for sign in self._waiting if sign == _SLUR or sign.jump in (SEGNO, CODA)]
        jumps = [sign.jump for sign in self._waiting if sign.jump and sign not in later]
        self._waiting = [sign._replace(jump="") for sign in self._waiting if sign not in later]
        self._decorate([])
        self._waiting = later
        self.section_line(drawn, jumps)
        if token != drawn:
            self._start_ending(token[len(drawn) :])

    def _start_ending(self, token: str) -> None:
        self._last_beats = 0.0
        if 1 in self.start_ending(token):
            self._ties_into_endings = self._ties.get(0, [])
        elif self._ties_into_endings:
            self._ties[0] = self._ties_into_endings


_SLUR = Decoration(spellings("abc")["("])
_SLUR_END = spellings("abc")[")"]
_ACTIONS: dict[str, Callable[[Voice, Any], None]] = {
    "bar": Voice._bar_line,
    "rest": Voice._rest,
    "silent_bars": Voice._silent_bars,
    "decoration": Voice._decoration,
    "symbol": Voice._symbol,
    "ending": Voice._start_ending,
    "tuplet": Voice._tuplet,
    "overlay": Voice._overlay,
    "slur": Voice._slur,
    "tie": Voice._tie,
    "broken": Voice._broken,
    "grace": Voice._grace,
    "chord": Voice._open_chord,
    "chord_end": Voice._close_chord,
    "old_chord": Voice._old_chord,
}
