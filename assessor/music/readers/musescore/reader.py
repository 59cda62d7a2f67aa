"""A MuseScore document: its titles and parts, and the pianist's notes and lines.

Versions 2 to 4 are read, from the full score and not the players' own copies. Hidden dynamics, pedalling and
articulation are left out, since the pupil cannot see them. Swing that is set in the style of a version 4
file, and not by a text, is not read.
"""

import re
from itertools import chain
from typing import NamedTuple

import numpy as np

from assessor.music import limits
from assessor.music.limits import Unreadable
from assessor.music.marks.kinds import ALL_STAVES, TEMPO_SIGNS, Meaning, Sign
from assessor.music.notes import LEFT, MAJOR_SCALE, RIGHT
from assessor.music.readers.builder import ScoreBuilder, written_notes
from assessor.music.readers.ensemble import Player, pianists_parts
from assessor.music.readers.instruments import named_hand
from assessor.music.readers.musescore.chords import GRACE_AFTER, SILENT, SMALL, cut_out_chords, without
from assessor.music.readers.musescore.signs import text_of
from assessor.music.readers.musescore.walk import ROW_WIDTH, Walk, clef_named
from assessor.music.readers.musicxml_signs import number
from assessor.music.readers.xml_loading import Element, finished_elements
from assessor.music.score import NO_STEP, SLACK_BEATS, Clef, Key
from assessor.words import counted

_TAGS = ("Measure", "Part", "VBox", "TBox", "HBox", "metaTag", "Division")
_VERSION = re.compile(rb"""<museScore\s+version=["'](\d{1,3})""")
_SWUNG = re.compile(rb"<swingUnit>\w")
_NEWEST = 4
_FOR_EVERY_PLAYER = (*TEMPO_SIGNS, "swing", "ritardando", "accelerando")


class _Part(NamedTuple):
    player: Player
    staves: range  # among all the staves of the file
    unplayed: list[int]  # those for drums or tablature, and hidden ones
    ossias: list[int]
    clefs: list[Clef]


def read_musescore(data: bytes) -> ScoreBuilder:
    if len(data) > 3 * limits.XML_TAGS:
        limits.check_tags(data.count(b"<"))
    version = int(found[1]) if (found := _VERSION.search(data)) else 0
    if not 2 <= version <= _NEWEST:
        raise Unreadable(
            f"is not from MuseScore 2 to {_NEWEST}; open it in MuseScore and export it as MusicXML"
        )
    # Up to version 3, each player's own copy follows the full score.
    if (copies := data.find(b"<Score>", data.find(b"<Score>") + 1)) > 0:
        data = data[:copies] + b"</Score></museScore>"
    head, staves, music = data.partition(b"<Measure")
    try:
        rest, chords = cut_out_chords(without(head, b"Style") + staves + music)
    except (ValueError, IndexError, OverflowError, ZeroDivisionError):
        raise Unreadable("is damaged: a note has a pitch or a length that is not valid") from None
    walk = Walk(chords)
    if _SWUNG.search(head):
        walk.score.mark("swing", 0, 0.0)
    parts = _read_document(rest, walk)
    notes, flags = _notes(walk)
    walk.place_markers()
    _add_lines(walk, notes, flags)
    _keep_pianists_staves(walk, parts, notes, (flags & SMALL > 0) & (flags & SILENT > 0) & ~notes["grace"])
    return walk.score


def _read_document(data: bytes, walk: Walk) -> list[_Part]:
    score = walk.score
    parts: list[_Part] = []
    texts: dict[str, str] = {}  # those of the title frame by their style, and the file's properties by name
    staff, staff_element = -1, None
    for element in finished_elements(data, _TAGS):
        if element.tag == "Measure":
            if element.getparent() is not staff_element:
                staff, staff_element = staff + 1, element.getparent()
                limits.check_parts(staff + 1)
            walk.measure(element, staff)
        elif element.tag == "Part":
            parts.append(_part(element, parts[-1].staves.stop if parts else 0))
            limits.check_parts(max(parts[-1].staves.stop, len(parts)))
        elif element.tag == "metaTag":
            texts[f"property {element.get('name')}"] = element.text or ""
        elif element.tag == "Division":
            walk.ticks_per_beat = number(element.text) or walk.ticks_per_beat
        else:
            framed = [
                (one.findtext("style", "").lower(), text_of(one)) for one in element.iterchildren("Text")
            ]
            if not score.measures:
                texts = dict(framed) | texts
                score.headings += [text for style, text in framed if style not in ("composer", "lyricist")][
                    :8
                ]
            walk.frame(element, [text for _, text in framed])
        element.clear()
    # The properties often keep the words of the template, such as "Untitled score", so the page comes first.
    titles = [title for name in ("workTitle", "movementTitle") if (title := texts.get(f"property {name}"))]
    score.title = texts.get("title") or ": ".join(dict.fromkeys(titles))
    score.composer = texts.get("composer") or texts.get("property composer", "")
    score.headings = [*score.headings[:8], *titles[::-1]]
    return parts


def _part(element: Element, first: int) -> _Part:
    staves = dict(enumerate(element.iterchildren("Staff"), first))
    unplayed, ossias, clefs = [], [], []
    for staff, one in staves.items():
        kind = one.find("StaffType")
        hidden = "0" in (element.findtext("show"), one.findtext("isStaffVisible"))
        if hidden or (kind is not None and kind.get("group", "pitched") != "pitched"):
            unplayed.append(staff)
        elif len(staves) > 2 and "1" in (
            one.findtext(tag) for tag in ("cutaway", "small", "StaffType/small")
        ):
            ossias.append(staff)
        name = one.findtext("defaultClef") or one.findtext("defaultConcertClef") or "G"
        clefs += clef_named(name, 0, 0.0, staff)
    name = text_of(element, "Instrument/longName") or element.findtext("trackName", "")
    instrument = element.findtext("Instrument/trackName") or element.findtext("Instrument/instrumentId", "")
    found = element.find("Instrument/Channel/program")
    program = None if found is None else min(int(number(found.get("value"))), 127)
    player = Player(
        " ".join(name.split())[:60], instrument[:60], program, len(staves) - len(unplayed + ossias)
    )
    return _Part(player, range(first, first + len(staves)), unplayed, ossias, clefs)


def _notes(walk: Walk) -> tuple[np.ndarray, np.ndarray]:
    """Every note as it is written, before any octave sign, and its flags."""
    score, chords = walk.score, walk.chords
    places = np.fromiter(walk.rows, float, len(walk.rows)).reshape(-1, ROW_WIDTH).T
    numbers = places[0].astype(np.intp)
    columns = ((len(one.notes), *one[1:6], score.number_of(one.signs) if one.signs else 0) for one in chords)
    of_chord = np.fromiter(chain.from_iterable(columns), float).reshape(-1, 7)
    sizes = of_chord[:, 0].astype(np.intp)
    counts = sizes[numbers]
    for row in np.flatnonzero((counts == 0) & (of_chord[numbers, 6] > 0)).tolist():  # rests with signs
        _, measure, offset, _, staff, *_ = places[:, row].tolist()
        score.signs += [Sign(int(measure), offset, int(staff), one) for one in chords[numbers[row]].signs]
    if not counts.any():
        raise Unreadable("has no notes")
    limits.check_notes(int(counts.sum()))
    ids = np.arange(counts.sum())
    in_chord = ids - np.repeat(np.cumsum(counts) - counts, counts)
    numbers = np.repeat(numbers, counts)
    table = np.fromiter(chain.from_iterable(chain.from_iterable(one.notes for one in chords)), np.int32)
    pitches, fifths, fingers, flags = table.reshape(-1, 4)[(np.cumsum(sizes) - sizes)[numbers] + in_chord].T
    size, values, dots, moves, chord_flags, top_flags, signs = of_chord[numbers].T
    flags = flags | chord_flags.astype(np.int32) | (top_flags * (in_chord == size - 1)).astype(np.int32)
    _, measures, offsets, beats, staves, voices, tuplets, spans = np.repeat(places, counts, axis=1)
    steps, alters = (fifths + 1) % 7 * 4 + 3, (fifths + 1) // 7 - 2  # 13 is F, 14 is C, and so on
    spelt = (np.take(MAJOR_SCALE, steps % 7) + alters - pitches) % 12 == 0
    return written_notes(
        flags,
        id=ids,
        measure=measures,
        offset_beats=offsets.round(9),
        duration_beats=beats,
        pitch=pitches,
        step=np.where(spelt, steps % 7, NO_STEP),
        alter=alters * spelt,
        value=values,
        dots=dots,
        tuplet=tuplets * (tuplets != spans),
        tuplet_of=spans * (tuplets != spans),
        staff=(staves + moves).clip(0),
        hand_staff=staves,
        voice=voices + 1,
        finger=fingers,
        signs=signs * (in_chord == 0),
    ), flags


def _add_lines(walk: Walk, notes: np.ndarray, flags: np.ndarray) -> None:
    """Turn lines into signs, and move the notes under octave signs to where they sound."""
    score, measures = walk.score, walk.score.measures
    starts = np.cumsum([0.0, *(measure.length_beats for measure in measures)])
    ottavas: dict[int, list[tuple[float, float, float]]] = {}
    for label, line in enumerate(walk.lines, 1):
        at, offset = max(line.end or walk.line_ends.get(line.label, (len(measures), 0.0)), line.start)
        if at >= len(measures) or (offset < SLACK_BEATS and at > line.start[0]):
            at = min(at, len(measures)) - 1
            offset = measures[at].length_beats
        if line.meaning is None:
            measures[at].closes_ending = True
            continue
        score.signs.append(Sign(*line.start, line.staff, line.meaning._replace(number=label)))
        if line.meaning.kind != "words":
            score.signs.append(
                Sign(at, max(offset, 0.0), line.staff, Meaning(line.meaning.kind, True, number=label))
            )
        if line.meaning.kind == "ottava":
            span = (starts[line.start[0]] + line.start[1], starts[at] + offset, line.meaning.value)
            ottavas.setdefault(line.staff, []).append(span)
    onsets = starts[notes["measure"]] + notes["offset_beats"] + np.where(flags & GRACE_AFTER, -1e-3, 1e-3)
    for staff, spans in ottavas.items():
        begins, ends, shifts = np.array(sorted(spans)).T
        rows = np.flatnonzero(notes["hand_staff"] == staff)  # as MuseScore plays a note that crosses over
        latest = np.searchsorted(begins, onsets[rows]) - 1
        notes["pitch"][rows] += (shifts[latest] * ((latest >= 0) & (onsets[rows] < ends[latest]))).astype(
            np.int16
        )


def _keep_pianists_staves(walk: Walk, parts: list[_Part], notes: np.ndarray, cue: np.ndarray) -> None:
    score = walk.score
    used = set(np.flatnonzero(np.bincount(notes["hand_staff"])).tolist())
    parts = [part for part in parts if used & ({*part.staves} - {*part.unplayed, *part.ossias})]
    if not parts:
        raise Unreadable("has no notes that a piano could play")
    parts = [parts[index] for index in pianists_parts([part.player for part in parts], score.assumptions)]
    kept = [staff for part in parts for staff in part.staves if staff not in part.unplayed + part.ossias]
    new = {old: staff for staff, old in enumerate(kept)}
    of_old = np.full(limits.PARTS + 4, -1)
    of_old[kept] = range(len(kept))
    own = of_old[notes["hand_staff"]] >= 0
    ossia = np.isin(notes["hand_staff"], [staff for part in parts for staff in part.ossias])
    if ossia.any():
        score.assume("notes_left_out", f"Left out {counted(int(ossia.sum()), 'note')} on an ossia staff.")
    if cues := int((cue & own).sum()):
        score.assume("notes_left_out", f"Left out {counted(cues, 'cue note')}, which another player plays.")
    score.notes = notes = notes.compress(own & ~cue)
    notes["hand_staff"], printed = of_old[notes["hand_staff"]], of_old[notes["staff"]]
    notes["staff"] = np.where(printed < 0, notes["hand_staff"], printed)

    score.signs = [
        sign._replace(staff=new.get(sign.staff, ALL_STAVES))
        for sign in score.signs
        if sign.staff in new or sign.staff == ALL_STAVES or sign.meaning.kind in _FOR_EVERY_PLAYER
    ]
    opening = {clef.staff for clef in score.clefs if clef[:2] == (0, 0.0)}
    defaults = [clef for part in parts for clef in part.clefs if clef.staff not in opening]
    score.clefs = [
        clef._replace(staff=new[clef.staff]) for clef in defaults + score.clefs if clef.staff in new
    ]
    score.keys = [key for staff, key in walk.keys if staff in new] + [Key(0, 0.0, 0)]
    last = len(score.measures)
    score.measure_repeats = [
        (at, new[staff], back) for at, staff, back in score.measure_repeats if staff in new and 0 <= at < last
    ]
    for part in parts:
        staves = [new[staff] for staff in part.staves if staff in new]
        if len(staves) == 1 and (hand := named_hand(part.player.name)) is not None:
            score.hand_of_staff[staves[0]] = hand
    if len(parts) == 1 and len(kept) == 2 and len(playing := used & {*kept}) == 1:  # the other has only rests
        score.hand_of_staff = {0: RIGHT} if kept[0] in playing else {1: LEFT}
