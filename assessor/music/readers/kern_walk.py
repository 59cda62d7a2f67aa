"""The walk down a Humdrum file, which follows its spines as they split, join and end."""

import html
import math
import re
from dataclasses import dataclass

from assessor.music import limits
from assessor.music.limits import Unreadable
from assessor.music.marks.kinds import ALL_STAVES, KINDS, Sign
from assessor.music.notes import LEFT, RIGHT
from assessor.music.readers import navigation
from assessor.music.readers.builder import ScoreBuilder
from assessor.music.readers.kern_tokens import SPELLINGS, Token, dynamics, parse
from assessor.music.score import Clef, Key, Measure

ROW_WIDTH = 5

_METRE = re.compile(r"\*M([1-9][0-9]{0,2})/([1-9][0-9]{0,2})")
_TEMPO = re.compile(r"\*MM([0-9]{1,4}(?:\.[0-9]+)?)")
_BAR_NUMBER = re.compile(r"[0-9]{1,6}[a-z]?")
_TEXT = re.compile(r"!+LO:TX:(?:[^:]*:)*?t=([^:]*)")
_RECORD = re.compile(r"!!!([A-Z]{3})[^:]{0,12}:(.*)")
_MARK = re.compile(r"\*\w+")
_CLEF = re.compile(r"\*clef([GFC])(v*)(\^*)([1-5])")
_KEY = re.compile(r"\*([a-gA-G])([-#]?):([a-z]{3})?")
_MODES = {
    mode[:3]: mode for mode in ("ionian", "dorian", "phrygian", "lydian", "mixolydian", "aeolian", "locrian")
}
_MOST_ROWS = ROW_WIDTH * limits.NOTES
_MOST_MISFITS = 50
_SLACK_BEATS = 1e-6


@dataclass(slots=True)
class _Spine:
    """One column. A split spine is two of these with the same `track`."""

    kind: str
    track: int
    end_beats: float = 0.0  # of its last note, from the start of the measure
    ossia: bool = False
    voice: int = 1  # its place among the columns of its track

    def twin(self) -> "_Spine":
        return _Spine(self.kind, self.track, self.end_beats, self.ossia)


@dataclass
class Staff:
    name: str = ""
    code: str = ""
    number: int | None = None


def _number_voices(spines: list[_Spine]) -> None:
    for index, spine in enumerate(spines):
        spine.voice = spines[index - 1].voice + 1 if index and spines[index - 1].track == spine.track else 1


class Walk:
    def __init__(self) -> None:
        # Until the staves are known, the `staff` of a sign or a clef holds its track.
        self.score = ScoreBuilder(measures=[Measure("", 0)], implies_accidentals=True)
        self.tokens: dict[str, tuple[int, Token]] = {}  # each distinct token, with its number
        self.rows: list[float] = []  # for each token with notes: its number, measure, offset, track and voice
        self.fingerings: dict[int, str] = {}  # by row
        self.tonics: dict[tuple[int, float], tuple[str, str]] = {}  # mode and tonic, by place
        self.spines: list[_Spine] = []
        self.staves: dict[int, Staff] = {}
        self.hands: dict[int, int] = {}
        self.records: dict[str, str] = {}
        self.sections: list[tuple[str, int]] = []  # label, first measure
        self.expansions: dict[str, list[str]] = {}
        self.misfits: list[int] = []  # lines whose columns do not match the open spines
        self.now = 0.0
        self.tracks = 0
        self.begun = False  # whether the current measure has anything in it

    @property
    def place(self) -> tuple[int, float]:
        return len(self.score.measures) - 1, self.now

    def read(self, lines: list[str]) -> None:
        for number, line in enumerate(lines, 1):
            if not line or line[0] == "!":
                if "LO:TX" in line or line.startswith("!!!"):
                    self._comment(line)
                continue
            tokens = line.split("\t")
            if len(tokens) == len(self.spines) and line[0] not in "*=":
                self._data(tokens)
                continue
            if len(tokens) != len(self.spines) or line.startswith("**"):
                tokens = [token for token in tokens if token.strip()]
                if not tokens:
                    continue
                if all(token.startswith("**") for token in tokens):  # a new movement or variation starts
                    self.tracks, self.spines = 0, [_Spine("", 0) for _ in tokens]
                    limits.check_parts(len(tokens))
                elif not self.spines:
                    continue
                elif len(tokens) != len(self.spines):
                    self.misfits.append(number)
                    self._refit(tokens)
            if line.startswith("*"):
                self._interpret([token.strip() for token in tokens])
            elif line.startswith("="):
                self._barline(tokens[0])
            else:
                self._data(tokens)

    def _refit(self, tokens: list[str]) -> None:
        """Make the spines fit a line that follows an unmarked split or join, as hand-joined files have."""
        limits.check_parts(len(tokens))
        if len(self.misfits) > _MOST_MISFITS:
            raise Unreadable(
                f"is damaged: from line {self.misfits[0]} on, its columns do not match its spines"
            )
        spines = self.spines
        while len(spines) > len(tokens):
            twins = [
                index for index in range(1, len(spines)) if spines[index].track == spines[index - 1].track
            ]
            del spines[twins[-1] if twins else -1]
        used = {spine.track for spine in spines}
        spines += [_Spine("**kern", track) for track in range(self.tracks) if track not in used]
        spines += [spines[-1].twin() for _ in tokens[len(spines) :]]
        del spines[len(tokens) :]
        _number_voices(spines)

    def _data(self, tokens: list[str]) -> None:
        now, rows, known = self.now, self.rows, self.tokens
        measure, line_start = len(self.score.measures) - 1, len(rows)
        timed = grace = False
        for token, spine in zip(tokens, self.spines):  # noqa: B905 (the keyword is slow, and they always fit)
            if token == ".":
                continue
            if spine.kind == "**kern":
                number, (beats, notes, _, rest_signs) = known.get(token) or self._learn(token)
                if beats:
                    spine.end_beats, timed = now + beats, True
                elif notes:
                    grace = self.begun = True
                if spine.ossia:
                    continue
                if notes:
                    rows += (number, measure, now, spine.track, spine.voice)
                if rest_signs:
                    self.score.signs += [Sign(measure, now, spine.track, meaning) for meaning in rest_signs]
            elif spine.kind == "**dynam":
                self.score.signs += [Sign(measure, now, ALL_STAVES, meaning) for meaning in dynamics(token)]
            elif spine.kind == "**fing" and len(rows) > line_start:  # for the notes to its left
                self.fingerings.setdefault(len(rows) // ROW_WIDTH - 1, token)
        if timed and not grace:
            now += _SLACK_BEATS
            soonest = math.inf
            for spine in self.spines:
                if now < spine.end_beats < soonest:
                    soonest = spine.end_beats
            self.now = now if soonest == math.inf else soonest
            self.begun = True
        if line_start > _MOST_ROWS:
            limits.check_notes(line_start // ROW_WIDTH)

    def _learn(self, token: str) -> tuple[int, Token]:
        return self.tokens.setdefault(token, (len(self.tokens), parse(token)))

    def _barline(self, token: str) -> None:
        measures = self.score.measures
        number = _BAR_NUMBER.search(token)
        if self.begun:
            if not measures[-1].label and number:  # a pickup, or a first bar with no barline before it
                measures[-1].label = str(max(int(number[0].rstrip("abcdefghijklmnopqrstuvwxyz")) - 1, 0))
            self._next_measure(printed=measures[-1].printed + 1)
        if number:
            measures[-1].label = number[0]
        if (":|" in token or ":!" in token) and len(measures) > 1:
            measures[-2].times = 2
        if "|:" in token or "!:" in token:
            measures[-1].opens_repeat = True

    def _next_measure(self, *, printed: int) -> None:
        measures = self.score.measures
        measures[-1].length_beats = round(self.now, 9)
        measures.append(Measure(measures[-1].label, printed))
        limits.check_bars(len(measures))
        for spine in self.spines:
            spine.end_beats -= self.now
        self.now, self.begun = 0.0, False

    def _comment(self, line: str) -> None:
        if record := _RECORD.match(line):
            text = html.unescape(record[2].strip()[:400])
            self.records.setdefault(record[1], text)
            if record[1] == "OMD" and (self.spines or not self.rows):
                self.score.mark("words", *self.place, text=text)
                self.score.measures[-1].starts_trio |= navigation.names_trio(text)
            return
        tokens = line.split("\t")
        local = len(tokens) == len(self.spines) and not line.startswith("!!")
        for column, token in enumerate(tokens):
            if (found := _TEXT.match(token[:400])) and ":problem" not in token:
                text = html.unescape(found[1]).replace("\\n", " ")
                own = local and self.spines[column].kind == "**kern"
                self.score.mark(
                    "words", *self.place, text=text, staff=self.spines[column].track if own else ALL_STAVES
                )
                navigation.mark_words(self.score.measures[-1], text, at_start=not self.now)

    def _interpret(self, tokens: list[str]) -> None:
        spines: list[_Spine] = []
        swapped = []
        for index, (token, spine) in enumerate(zip(tokens, self.spines, strict=True)):
            if token == "*v" and index and tokens[index - 1] == "*v" and self._joins(tokens, index):
                spines[-1].end_beats = max(spines[-1].end_beats, spine.end_beats)
                spines[-1].ossia &= spine.ossia
                continue
            if token == "*-":
                continue
            spines.append(spine)
            if token == "*^":
                spines.append(spine.twin())
            elif token == "*+":
                spines.append(_Spine("", 0))
            elif token == "*x":
                swapped.append(len(spines) - 1)
            elif token.startswith("**"):
                spine.kind, spine.track = token, self.tracks
                self.tracks += 1
                limits.check_parts(self.tracks)
            elif token != "*":
                self._tandem(token, spine)
        if len(swapped) == 2:
            first, second = swapped
            spines[first], spines[second] = spines[second], spines[first]
        limits.check_parts(len(spines))
        self.spines = spines
        _number_voices(spines)

    def _joins(self, tokens: list[str], index: int) -> bool:
        """Whether a *v joins its neighbour. Where two staves each join their own halves at once, it does not."""
        tracks = [spine.track for spine in self.spines[max(index - 2, 0) : index + 2]]
        both = tokens[max(index - 2, 0) : index + 2] == ["*v"] * 4
        return not (both and tracks[0] == tracks[1] != tracks[2] == tracks[3])

    def _tandem(self, token: str, spine: _Spine) -> None:
        score = self.score
        if (name := _MARK.match(token)) and name[0] in SPELLINGS:
            for meaning in SPELLINGS[name[0]]:
                track = ALL_STAVES if KINDS[meaning.kind].scope == "piece" else spine.track
                score.signs.append(Sign(*self.place, track, meaning))
        elif metre := _METRE.match(token):
            score.measures[-1].metre = (int(metre[1]), int(metre[2]))
        elif tempo := _TEMPO.match(token):
            # Beside a printed heading, which would hold any metronome mark, it is only the encoder's choice.
            kind = "playback_tempo" if "OMD" in self.records else "metronome"
            score.mark(kind, *self.place, value=float(tempo[1]))
        elif token.startswith("*>"):
            self._section(token[2:])
        elif token.startswith(("*S/", "*Xstrophe")):
            spine.ossia = token == "*S/ossia"
        elif spine.kind != "**kern":
            return
        elif token.startswith("*k["):
            score.keys.append(Key(*self.place, token.count("#") - token.count("-")))
        elif key := _KEY.match(token):
            mode = _MODES.get(key[3], "major" if key[1].isupper() else "minor")
            self.tonics.setdefault(self.place, (mode, key[1].upper() + key[2].replace("-", "b")))
        elif clef := _CLEF.match(token):
            score.clefs.append(
                Clef(*self.place, spine.track, clef[1], int(clef[4]), len(clef[3]) - len(clef[2]))
            )
        elif self.rows:
            return
        elif token in ("*RH", "*LH"):
            self.hands[spine.track] = RIGHT if token == "*RH" else LEFT
        elif staff := re.fullmatch(r"\*staff([0-9]{1,2})", token):
            self.staves.setdefault(spine.track, Staff()).number = int(staff[1])
        elif token.startswith('*I"'):
            self.staves.setdefault(spine.track, Staff()).name = token[3:60]
        elif re.fullmatch(r"\*I[a-z]+", token):
            self.staves.setdefault(spine.track, Staff()).code = token[2:20]

    def _section(self, label: str) -> None:
        if "[" in label:
            name, _, listed = label.rstrip("]").partition("[")
            limits.check_bars(listed.count(","))
            self.expansions.setdefault(name, [section.strip() for section in listed.split(",")])
            return
        measures = self.score.measures
        if self.begun:
            self._next_measure(printed=measures[-1].printed)
        if self.sections[-1:] != [(label, len(measures) - 1)]:
            self.sections.append((label, len(measures) - 1))
