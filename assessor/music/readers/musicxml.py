"""MusicXML, partwise or timewise."""

import re
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from assessor.music import limits
from assessor.music.assumptions import Assumption
from assessor.music.limits import Unreadable
from assessor.music.notes import LEFT, RIGHT
from assessor.music.readers.ensemble import Player, pianists_parts
from assessor.music.readers.instruments import named_hand
from assessor.music.readers.musicxml_notes import CUE, Notes, cut_out_notes
from assessor.music.readers.musicxml_part import Part
from assessor.music.readers.score import DURATION, FLAGS, LINE, MEASURE, OFFSET, Measure, Score, bar_beats
from assessor.music.readers.xml_loading import Element, as_bytes_of_ascii, finished_elements
from assessor.words import counted

_TAGS = ("measure", "score-part", "work-title", "movement-title", "credit-words", "software")
# These mark every small note as a cue, so a cadenza or a whole accompaniment may be made of "cues".
_CUES_ARE_SMALL_NOTES = re.compile(r"MuseScore (?:[12]|3\.[0-5])|Finale|Sibelius|Dolet")
# Rows have the columns of Score.notes, with the printed staff as their line, and then these two.
# A strand is a stretch of notes with no <backup> in it.
_VOICE, _STRAND = 6, 7
_MOST_STAVES = 16
_ROUNDING_BEATS = 0.06


class _Listed(NamedTuple):
    """A part's entry in the part list."""

    name: str = ""
    instrument: str = ""
    program: int | None = None


class _Sounding(NamedTuple):
    entry: _Listed
    part: Part
    rows: np.ndarray


def read_musicxml(data: bytes) -> Score:
    if len(data) > 3 * limits.XML_TAGS:
        limits.check_tags(data.count(b"<"))
    rest, notes = cut_out_notes(as_bytes_of_ascii(data))
    score = Score()
    parts: dict[str, Part] = {}
    listed: dict[str, _Listed] = {}
    texts: dict[str, list[str]] = {tag: [] for tag in _TAGS}
    for element in finished_elements(rest, _TAGS):
        if element.tag == "measure":
            _add_measure(element, parts, score.measures, notes)
        elif element.tag == "score-part":
            listed[element.get("id", "")] = _listed(element)
        elif element.text and element.text.strip():
            texts[element.tag].append(element.text.strip())
        element.clear()
    titles = texts["work-title"][:1] + texts["movement-title"][:1]
    score.title = ": ".join(dict.fromkeys(titles)) or next(iter(texts["credit-words"]), "")
    score.headings = titles[::-1] + texts["credit-words"][:8]
    play_cues = any(map(_CUES_ARE_SMALL_NOTES.search, texts["software"]))
    rows = _rows(notes, list(parts.values()))
    sounding = [
        _Sounding(listed.get(key, _Listed()), part, own)
        for (key, part), own in zip(parts.items(), rows, strict=True)
        if len(own)
    ]
    score.tempos = [sign for part in parts.values() for sign in part.tempos]
    _add_parts(score, sounding, play_cues=play_cues)
    _set_lengths(score, list(parts.values()))
    return score


def _listed(element: Element) -> _Listed:
    program = element.findtext("midi-instrument/midi-program", "").strip()
    return _Listed(
        " ".join(element.findtext("part-name", "").split())[:60],
        element.findtext("score-instrument/instrument-name", "")[:60],
        int(program) - 1 if program.isdecimal() and len(program) < 4 and 0 < int(program) <= 128 else None,
    )


def _add_measure(element: Element, parts: dict[str, Part], measures: list[Measure], notes: Notes) -> None:
    parent = element.getparent()
    if parent is not None and parent.tag == "part":
        contents = [(parent.get("id", ""), element)]
    else:
        contents = [(part.get("id", ""), part) for part in element.iterchildren("part")]
    for key, content in contents:
        if key not in parts:
            parts[key] = Part(notes.run_lengths)
            limits.check_parts(len(parts))
        index = len(parts[key].lengths)
        if index == len(measures):
            measures.append(Measure(element.get("number", "").strip()[:20] or str(index + 1), index))
            limits.check_bars(len(measures))
        parts[key].add(content, measures[index])


def _rows(notes: Notes, parts: list[Part]) -> Iterator[np.ndarray]:
    """Each part's notes, now that the walk through its measures has found where their runs lie."""
    places = np.zeros((len(notes.run_lengths), 6))
    owners = np.full(len(places), -1)
    for owner, part in enumerate(parts):
        if part.runs:
            runs = np.array(part.runs, dtype=float)
            numbers = runs[:, 0].astype(np.intp)
            places[numbers], owners[numbers] = runs, owner
    for owner in range(len(parts)):
        own = np.flatnonzero(owners[notes.run] == owner)
        _, measure, start, divisions, transposition, strand = places[notes.run[own]].T
        offset = start + notes.offset[own] / divisions
        times_and_pitch = (offset, notes.duration[own] / divisions, notes.pitch[own] + transposition)
        yield np.column_stack(
            (measure, *times_and_pitch, notes.staff[own], notes.flags[own], notes.voice[own], strand)
        )


def _add_parts(score: Score, sounding: list[_Sounding], *, play_cues: bool) -> None:
    if not sounding:
        raise Unreadable("has no notes that a piano could play")
    players = [
        Player(entry.name, entry.instrument, entry.program, part.staves) for entry, part, _ in sounding
    ]
    tables = []
    for place, chosen in enumerate(pianists_parts(players, score.assumptions)):
        entry, part, rows = sounding[chosen]
        rows = _played(rows, part, score.assumptions, play_cues=play_cues)
        rows[:, LINE] = place * _MOST_STAVES + _home_staves(rows)
        tables.append(rows[:, :_VOICE])
        score.dynamics += part.dynamics
        score.pedal += part.pedal
        score.key_fifths = part.key_fifths if score.key_fifths is None else score.key_fifths
        if part.staves == 1 and (hand := named_hand(entry.name)) is not None:
            score.hand_of_line[place * _MOST_STAVES] = hand
    score.notes = np.concatenate(tables)
    lines = np.flatnonzero(np.bincount(score.notes[:, LINE].astype(np.intp))).tolist()
    if len(tables) == 1 and len(lines) == 1 and part.staves == 2:  # the other staff has only rests
        score.hand_of_line[lines[0]] = LEFT if lines[0] else RIGHT


def _played(rows: np.ndarray, part: Part, assumptions: list[Assumption], *, play_cues: bool) -> np.ndarray:
    """The notes that are neither cues nor an alternative reading."""
    played = (rows[:, FLAGS].astype(np.int32) & CUE == 0) | play_cues
    if played.mean() < 0.9:
        assumptions.append(
            Assumption(
                "notes_left_out",
                f"Left out {counted(int((~played).sum()), 'cue note')}, which another player plays.",
            )
        )
    ossia = np.isin(rows[:, LINE], list(part.extra_staves)) if part.extra_staves else np.zeros(0, bool)
    if ossia.any() and not ossia.all():
        assumptions.append(
            Assumption("notes_left_out", f"Left out {counted(int(ossia.sum()), 'note')} on an ossia staff.")
        )
        played &= ~ossia
    return rows[played]


def _home_staves(rows: np.ndarray) -> np.ndarray:
    """The staff, from 0, of the hand that plays each note: a voice keeps its hand when it crosses over."""
    staves = np.clip(rows[:, LINE], 1, _MOST_STAVES).astype(np.intp) - 1
    if not staves.any():
        return staves
    count = int(staves.max()) + 1
    voices, measures = rows[:, _VOICE].astype(np.intp), rows[:, MEASURE].astype(np.intp)
    runs = np.cumsum((np.diff(rows[:, _STRAND], prepend=-1) != 0) | (np.diff(voices, prepend=-1) != 0))

    def tally(groups: np.ndarray) -> np.ndarray:
        return np.bincount(groups * count + staves, minlength=(groups.max() + 1) * count).reshape(-1, count)

    by_voice, by_run = tally(voices), tally(runs)
    home = by_voice.argmax(axis=1)[voices]
    settled = (by_voice.max(axis=1) >= 0.7 * by_voice.sum(axis=1))[voices]
    # Some programs number the voices afresh on each staff or in each bar. A voice that stays on the other
    # staff for a whole bar has crossed only if it left its own staff empty.
    crossed = (by_run[runs, home] > 0) | (tally(measures)[measures, home] == 0)
    return np.where(settled & crossed, home, by_run.argmax(axis=1)[runs])


def _set_lengths(score: Score, parts: list[Part]) -> None:
    """A measure lasts as long as its longest part, which makes pickups and cadenzas come out right.

    Only a note can overfill one, as editors leave rests and spacers hanging over the bar line.
    """
    longest, sounding = np.zeros((2, len(score.measures)))
    for part in parts:
        longest[: len(part.lengths)] = np.maximum(longest[: len(part.lengths)], part.lengths)
    notes = score.notes
    np.maximum.at(sounding, notes[:, MEASURE].astype(np.intp), notes[:, OFFSET] + notes[:, DURATION])
    nominal = None
    for measure, length, end in zip(score.measures, longest.tolist(), sounding.tolist(), strict=True):
        if not length < 1e6:
            raise Unreadable(f"is damaged: bar {measure.label} has no end")
        nominal = bar_beats(measure.metre) if measure.metre else nominal
        if nominal and length > nominal - _ROUNDING_BEATS and end < nominal + _ROUNDING_BEATS:
            length = nominal
        measure.length_beats = length or nominal or 4.0
