"""MusicXML, partwise or timewise."""

import re
from collections.abc import Iterator
from itertools import chain, pairwise
from typing import NamedTuple

import numpy as np

from assessor.music import limits
from assessor.music.bars import counted_afresh
from assessor.music.heading import is_name
from assessor.music.limits import Unreadable
from assessor.music.marks.kinds import ALL_STAVES, TEMPO_SIGNS, Sign
from assessor.music.metre import bar_beats
from assessor.music.notes import LEFT, RIGHT
from assessor.music.readers.builder import ScoreBuilder
from assessor.music.readers.ensemble import Player, pianists_parts, role
from assessor.music.readers.instruments import named_hand
from assessor.music.readers.musicxml_notes import MOST_STAVES, Notes, cut_out_notes
from assessor.music.readers.musicxml_part import Part
from assessor.music.readers.xml_loading import Element, as_bytes_of_ascii, finished_elements
from assessor.music.score import Measure
from assessor.words import counted

_TAGS = (
    "measure",
    "score-part",
    "part-group",
    "work-title",
    "movement-title",
    "credit-words",
    "software",
    "creator",
)
# These mark every small note as a cue, so a cadenza or a whole accompaniment may be made of "cues".
_CUES_ARE_SMALL_NOTES = re.compile(r"MuseScore (?:[12]|3\.[0-5])|Finale|Sibelius|Dolet")
_ROUNDING_BEATS = 0.06


class _Listed(NamedTuple):
    """A part's entry in the part list."""

    name: str = ""
    instrument: str = ""
    program: int | None = None


class _Sounding(NamedTuple):
    entry: _Listed
    part: Part
    notes: np.ndarray  # WRITTEN_NOTE
    cue: np.ndarray
    strands: np.ndarray  # a strand is a stretch of notes with no <backup> in it


def read_musicxml(data: bytes) -> ScoreBuilder:
    if len(data) > 3 * limits.XML_TAGS:
        limits.check_tags(data.count(b"<"))
    score = ScoreBuilder(measures=[Measure("", 0)])
    rest, notes = cut_out_notes(as_bytes_of_ascii(data), score)
    parts: dict[str, Part] = {}
    listed: dict[str, _Listed] = {}
    texts: dict[str, list[str]] = {tag: [] for tag in _TAGS}
    group = ""  # the name beside the brace or bracket that is open in the part list
    for element in finished_elements(rest, _TAGS):
        if element.tag == "measure":
            _add_measure(element, parts, score.measures, notes)
        elif element.tag == "score-part":
            listed[element.get("id", "")] = _listed(element, group)
        elif element.tag == "part-group":
            group = element.findtext("group-name", group) if element.get("type") == "start" else ""
        elif element.text and element.text.strip() and element.get("type", "composer") == "composer":
            texts[element.tag].append(element.text.strip())
        element.clear()
    score.measures.pop()
    _find_movements(score.measures)
    titles = list(filter(is_name, texts["work-title"][:1] + texts["movement-title"][:1]))
    score.title = ": ".join(dict.fromkeys(titles)) or next(iter(texts["credit-words"]), "")
    score.composer = next(iter(texts["creator"]), "")
    score.headings = titles[::-1] + texts["credit-words"][:8]
    play_cues = any(map(_CUES_ARE_SMALL_NOTES.search, texts["software"]))
    entries = [listed.get(key, _Listed()) for key in parts]
    sounding = list(_sounding(notes, entries, list(parts.values()), score))
    _add_parts(score, sounding, list(parts.values()), play_cues=play_cues)
    _set_lengths(score, list(parts.values()))
    return score


def _listed(element: Element, group: str) -> _Listed:
    program = element.findtext("midi-instrument/midi-program", "").strip()
    return _Listed(
        " ".join(f"{group if role(group) else ''} {element.findtext('part-name', '')}".split())[:60],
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
            parts[key] = Part(notes.run_lengths, measures)
            limits.check_parts(len(parts))
        index = len(parts[key].lengths)
        if index == len(measures) - 1:
            limits.check_bars(len(measures))
            measures[index].label = _label(element, measures[index - 1].label or "0") or str(index + 1)
            measures.append(Measure("", index + 1))
        parts[key].add(content)


def _label(measure: Element, before: str) -> str:
    """A bar that is left out of the count has a name such as "X1", which is not printed."""
    label = measure.get("number", "").strip()[:20]
    return before if label.startswith("X") and measure.get("implicit") == "yes" else label


def _find_movements(measures: list[Measure]) -> None:
    for measure, afresh in zip(measures, counted_afresh([one.label for one in measures]), strict=True):
        measure.starts_movement |= afresh


def _sounding(
    notes: Notes, entries: list[_Listed], parts: list[Part], score: ScoreBuilder
) -> Iterator[_Sounding]:
    """The parts that have notes, now that the walk through their measures has found where their runs lie."""
    places = np.zeros((6, len(notes.run_lengths)))
    owners = np.full(len(notes.run_lengths), -1)
    for owner, part in enumerate(parts):
        if part.runs:
            runs = np.fromiter(chain.from_iterable(part.runs), float).reshape(-1, 6).T
            numbers = runs[0].astype(np.intp)
            places[:, numbers], owners[numbers] = runs, owner
    _, measures, starts, divisions, transpositions, strands = places.take(notes.run, axis=1)
    written, owners = notes.written, owners[notes.run]
    divisions[owners < 0] = 1
    written["measure"], written["offset_beats"] = measures, starts + written["offset_beats"] / divisions
    written["duration_beats"] /= divisions
    written["pitch"] = (written["pitch"] + transpositions).clip(-1, 128)
    note_signs = list(score.note_signs)
    for owner, (entry, part) in enumerate(zip(entries, parts, strict=True)):
        rests = written.compress((owners == owner) & ~notes.pitched)
        for measure, offset, staff, signs in rests[["measure", "offset_beats", "staff", "signs"]].tolist():
            part.signs += [
                Sign(measure, offset, staff, one) for one in note_signs[signs] if one.kind != "dynamic"
            ]
        if len(own := np.flatnonzero((owners == owner) & notes.pitched)):
            yield _Sounding(entry, part, written.take(own), notes.cue[own], strands[own])


def _add_parts(score: ScoreBuilder, sounding: list[_Sounding], parts: list[Part], *, play_cues: bool) -> None:
    if not sounding:
        raise Unreadable("has no notes that a piano could play")
    players = [Player(*one.entry, one.part.staves) for one in sounding]
    tables, top_staves, top = [], {}, 0
    for chosen in pianists_parts(players, score.assumptions):
        entry, part, notes, cue, strands = sounding[chosen]
        played = _played(notes, cue & (not play_cues), part, score)
        notes = notes if played.all() else notes.compress(played)
        notes["hand_staff"] = top + home_staves(notes, strands[played])
        notes["staff"] += top
        tables.append(notes)
        score.keys += part.keys
        score.clefs += [clef._replace(staff=top + clef.staff) for clef in part.clefs]
        if part.staves == 1 and (hand := named_hand(entry.name)) is not None:
            score.hand_of_staff[top] = hand
        top_staves[part] = top
        score.measure_repeats += _measure_repeats(part, top)
        top = max(top + min(part.staves, MOST_STAVES), int(notes["staff"].max(initial=0)) + 1)
    for one in parts:
        score.signs += _signs(one, top_staves.get(one))
    score.notes = tables[0] if len(tables) == 1 else np.concatenate(tables)
    staves = np.flatnonzero(np.bincount(score.notes["hand_staff"])).tolist()
    if len(tables) == 1 and len(staves) == 1 and part.staves == 2:  # the other staff has only rests
        score.hand_of_staff[staves[0]] = LEFT if staves[0] else RIGHT


def _measure_repeats(part: Part, top_staff: int) -> Iterator[tuple[int, int, int]]:
    for staff in range(min(part.staves, MOST_STAVES)):
        changes = [(at, back) for at, own, back in part.measure_repeats if own in (staff, ALL_STAVES)]
        for (start, back), (stop, _) in pairwise([*changes, (len(part.lengths), 0)]):
            yield from ((measure, top_staff + staff, back) for measure in range(start, stop) if back)


def _signs(part: Part, top_staff: int | None) -> list[Sign]:
    """Of another player's signs, which have no staff here, only those for the tempo concern the pianist."""
    if top_staff is None:
        return [sign._replace(staff=ALL_STAVES) for sign in part.signs if sign.meaning.kind in TEMPO_SIGNS]
    if not top_staff:
        return part.signs
    return [
        sign if sign.staff == ALL_STAVES else sign._replace(staff=top_staff + sign.staff)
        for sign in part.signs
    ]


def _played(notes: np.ndarray, cue: np.ndarray, part: Part, score: ScoreBuilder) -> np.ndarray:
    """Which notes are neither cues nor an alternative reading."""
    played = ~cue
    # A few cues beside the pianist's own notes need no word. Those that leave a staff silent for a bar do.
    places = notes["measure"] * MOST_STAVES + notes["staff"]
    if cue.any() and (played.mean() < 0.9 or not np.isin(places[cue], places[played]).all()):
        count = counted(int(cue.sum()), "cue note")
        score.assume("notes_left_out", f"Left out {count}, which another player plays.")
    ossia = np.isin(notes["staff"], list(part.extra_staves)) if part.extra_staves else np.zeros(0, bool)
    if ossia.any() and not ossia.all():
        score.assume("notes_left_out", f"Left out {counted(int(ossia.sum()), 'note')} on an ossia staff.")
        played &= ~ossia
    return played


def home_staves(notes: np.ndarray, strands: np.ndarray) -> np.ndarray:
    """The staff of the hand that plays each note: a voice keeps its hand when it crosses over."""
    staves, voices, measures = (notes[name].astype(np.intp) for name in ("staff", "voice", "measure"))
    if not staves.any():
        return staves
    count = int(staves.max()) + 1
    runs = np.cumsum((np.diff(strands, prepend=-1) != 0) | (np.diff(voices, prepend=-1) != 0))

    def tally(groups: np.ndarray) -> np.ndarray:
        return np.bincount(groups * count + staves, minlength=(groups.max() + 1) * count).reshape(-1, count)

    by_voice, by_run = tally(voices), tally(runs)
    home = by_voice.argmax(axis=1)[voices]
    settled = (by_voice.max(axis=1) >= 0.7 * by_voice.sum(axis=1))[voices]
    # Some programs number the voices afresh on each staff or in each bar. A voice that stays on the other
    # staff for a whole bar has crossed only if it left its own staff empty.
    crossed = (by_run[runs, home] > 0) | (tally(measures)[measures, home] == 0)
    return np.where(settled & crossed, home, by_run.argmax(axis=1)[runs])


def _set_lengths(score: ScoreBuilder, parts: list[Part]) -> None:
    """A measure lasts as long as its longest part, which makes pickups and cadenzas come out right.

    Only a note can overfill one, as editors leave rests and spacers hanging over the bar line.
    """
    longest, sounding = np.zeros((2, len(score.measures)))
    for part in parts:
        longest[: len(part.lengths)] = np.maximum(longest[: len(part.lengths)], part.lengths)
    notes = score.notes
    np.maximum.at(sounding, notes["measure"], notes["offset_beats"] + notes["duration_beats"])
    nominal = None
    for measure, length, end in zip(score.measures, longest.tolist(), sounding.tolist(), strict=True):
        if not length < 1e6:
            raise Unreadable(f"is damaged: bar {measure.label} has no end")
        nominal = bar_beats(measure.metre) if measure.metre else nominal
        if nominal and length > nominal - _ROUNDING_BEATS and end < nominal + _ROUNDING_BEATS:
            length = nominal
        measure.length_beats = length or nominal or 4.0
