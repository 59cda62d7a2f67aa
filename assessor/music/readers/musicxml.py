"""MusicXML, partwise or timewise."""

import re
from dataclasses import dataclass

import numpy as np

from assessor.music import limits
from assessor.music.limits import Unreadable
from assessor.music.notes import LEFT, RIGHT
from assessor.music.readers.draft import counted
from assessor.music.readers.ensemble import Player, pianists_parts
from assessor.music.readers.instruments import named_hand
from assessor.music.readers.musicxml_part import COLUMNS, CUE, RUN, VOICE, Part
from assessor.music.readers.score import DURATION, FLAGS, LINE, MEASURE, OFFSET, Measure, Score, bar_beats
from assessor.music.readers.xml_loading import Element, finished_elements

_TAGS = ("measure", "score-part", "work-title", "movement-title", "credit-words", "software")
# These mark every small note as a cue, so a cadenza or a whole accompaniment may be made of "cues".
_CUES_ARE_SMALL_NOTES = re.compile(r"MuseScore (?:[12]|3\.[0-5])|Finale|Sibelius|Dolet")
_MOST_STAVES = 16
_ROUNDING_BEATS = 0.06


@dataclass
class _Listed:
    """A part's entry in the part list."""

    name: str = ""
    instrument: str = ""
    program: int | None = None


def read_musicxml(data: bytes) -> Score:
    if len(data) > limits.NOTES * 20:
        limits.check_notes(data.count(b"<pitch>"))
        limits.check_tags(data.count(b"<"))
    score = Score()
    parts: dict[str, Part] = {}
    listed: dict[str, _Listed] = {}
    texts: dict[str, list[str]] = {tag: [] for tag in _TAGS}
    for element in finished_elements(data, _TAGS):
        if element.tag == "measure":
            _add_measure(element, parts, score.measures)
        elif element.tag == "score-part":
            listed[element.get("id", "")] = _listed(element)
        elif element.text and element.text.strip():
            texts[element.tag].append(element.text.strip())
        element.clear()
    titles = texts["work-title"][:1] + texts["movement-title"][:1]
    score.title = ": ".join(dict.fromkeys(titles)) or next(iter(texts["credit-words"]), "")
    score.headings = titles[::-1] + texts["credit-words"][:8]
    play_cues = any(map(_CUES_ARE_SMALL_NOTES.search, texts["software"]))
    _add_parts(
        score, [(listed.get(key, _Listed()), part) for key, part in parts.items()], play_cues=play_cues
    )
    _set_lengths(score.measures, list(parts.values()))
    return score


def _listed(element: Element) -> _Listed:
    program = element.findtext("midi-instrument/midi-program", "").strip()
    return _Listed(
        " ".join(element.findtext("part-name", "").split())[:60],
        element.findtext("score-instrument/instrument-name", "")[:60],
        int(program) - 1 if program.isdecimal() and len(program) < 4 and 0 < int(program) <= 128 else None,
    )


def _add_measure(element: Element, parts: dict[str, Part], measures: list[Measure]) -> None:
    parent = element.getparent()
    if parent is not None and parent.tag == "part":
        contents = [(parent.get("id", ""), element)]
    else:
        contents = [(part.get("id", ""), part) for part in element.iterchildren("part")]
    for key, content in contents:
        if key not in parts:
            parts[key] = Part()
            limits.check_parts(len(parts))
        index = len(parts[key].lengths)
        if index == len(measures):
            measures.append(Measure(element.get("number", "").strip()[:20] or str(index + 1), index))
            limits.check_bars(len(measures))
        parts[key].add(content, measures[index])


def _add_parts(score: Score, parts: list[tuple[_Listed, Part]], *, play_cues: bool) -> None:
    score.tempos = [sign for _, part in parts for sign in part.tempos]
    sounding = [(entry, part) for entry, part in parts if part.rows]
    if not sounding:
        raise Unreadable("has no notes that a piano could play")
    players = [Player(entry.name, entry.instrument, entry.program, part.staves) for entry, part in sounding]
    tables = []
    for place, chosen in enumerate(pianists_parts(players, score.assumed)):
        entry, part = sounding[chosen]
        rows = _rows(part, score.assumed, play_cues=play_cues)
        rows[:, LINE] = place * _MOST_STAVES + _home_staves(rows)
        tables.append(rows[:, :VOICE])
        score.dynamics += part.dynamics
        score.pedal += part.pedal
        score.key_fifths = part.key_fifths if score.key_fifths is None else score.key_fifths
        if part.staves == 1 and (hand := named_hand(entry.name)) is not None:
            score.hand_of_line[place * _MOST_STAVES] = hand
    score.notes = np.concatenate(tables)
    limits.check_notes(len(score.notes))
    lines = np.flatnonzero(np.bincount(score.notes[:, LINE].astype(np.intp))).tolist()
    if len(tables) == 1 and len(lines) == 1 and part.staves == 2:  # the other staff has only rests
        score.hand_of_line[lines[0]] = LEFT if lines[0] else RIGHT


def _rows(part: Part, assumed: list[str], *, play_cues: bool) -> np.ndarray:
    try:
        rows = np.array(part.rows, dtype=float).reshape(-1, COLUMNS)
    except OverflowError:
        raise Unreadable("is damaged: it has a pitch or a staff that is not valid") from None
    times = rows[:, [OFFSET, DURATION]]
    if not ((times >= 0) & (times < 1e6)).all():
        raise Unreadable("is damaged: it has a note whose length is negative or endless")
    played = (rows[:, FLAGS].astype(np.int32) & CUE == 0) | play_cues
    if played.mean() < 0.9:
        assumed.append(f"Left out {counted(int((~played).sum()), 'cue note')}, which another player plays.")
    if part.extra_staves:
        ossia = np.any(
            [rows[:, LINE] == staff for staff in range(_MOST_STAVES) if staff in part.extra_staves], 0
        )
        if np.any(ossia) and not np.all(ossia):
            assumed.append(f"Left out {counted(int(np.sum(ossia)), 'note')} on an ossia staff.")
            played &= ~ossia
    return rows[played]


def _home_staves(rows: np.ndarray) -> np.ndarray:
    """The staff, from 0, of the hand that plays each note: a voice keeps its hand when it crosses over."""
    staves = np.clip(rows[:, LINE], 1, _MOST_STAVES).astype(np.intp) - 1
    if not staves.any():
        return staves
    count = int(staves.max()) + 1
    voices, measures = rows[:, VOICE].astype(np.intp), rows[:, MEASURE].astype(np.intp)
    runs = np.cumsum((np.diff(rows[:, RUN], prepend=-1) != 0) | (np.diff(voices, prepend=-1) != 0))

    def tally(groups: np.ndarray) -> np.ndarray:
        return np.bincount(groups * count + staves, minlength=(groups.max() + 1) * count).reshape(-1, count)

    by_voice, by_run = tally(voices), tally(runs)
    home = by_voice.argmax(axis=1)[voices]
    settled = (by_voice.max(axis=1) >= 0.7 * by_voice.sum(axis=1))[voices]
    # Some programs number the voices afresh on each staff or in each bar. A voice that stays on the other
    # staff for a whole bar has crossed only if it left its own staff empty.
    crossed = (by_run[runs, home] > 0) | (tally(measures)[measures, home] == 0)
    return np.where(settled & crossed, home, by_run.argmax(axis=1)[runs])


def _set_lengths(measures: list[Measure], parts: list[Part]) -> None:
    """A measure lasts as long as its longest part, which makes pickups and cadenzas come out right."""
    longest = np.zeros(len(measures))
    for part in parts:
        longest[: len(part.lengths)] = np.maximum(longest[: len(part.lengths)], part.lengths)
    nominal = 4.0
    for measure, length in zip(measures, longest.tolist(), strict=True):
        if not length < 1e6:
            raise Unreadable(f"is damaged: bar {measure.label} has no end")
        nominal = bar_beats(measure.metre) if measure.metre else nominal
        measure.length_beats = nominal if not length or abs(length - nominal) < _ROUNDING_BEATS else length
