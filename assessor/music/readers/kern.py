"""Humdrum files with **kern spines."""

import re
from itertools import chain, pairwise

import numpy as np

from assessor.music import limits
from assessor.music.limits import Unreadable
from assessor.music.marks.kinds import ALL_STAVES, TEMPO_SIGNS
from assessor.music.readers.builder import ScoreBuilder, written_notes
from assessor.music.readers.ensemble import Player, pianists_parts
from assessor.music.readers.kern_tokens import NOTE_FIELDS
from assessor.music.readers.kern_walk import ROW_WIDTH, Staff, Walk
from assessor.music.rendering import repeats
from assessor.music.score import Document, Key, Measure

_ENDING = re.compile(r"(\D{0,40})([1-9])(?:st|nd|rd|th|\.)?(?: ?ending)?")
_SURNAME_FIRST = re.compile(r"^\[?([^\d,(]+), ([^\d,(\]]+)\]?$")  # an editor may put it in brackets
_KEYBOARD_CODES = ("piano", "cemba", "clavi", "forte")


def read_kern(data: bytes) -> ScoreBuilder:
    limits.check_size(len(data), "kern")
    limits.check_lines(max(data.count(b"\n"), data.count(b"\r")))
    if re.search(rb"\*\*kern +\*\*", data):
        raise Unreadable("has spaces between its spines, where Humdrum needs tabs")
    walk = Walk()
    walk.read(
        data.decode("utf-8-sig", errors="replace").replace("\r\n", "\n").replace("\r", "\n").split("\n")
    )
    score = walk.score
    if walk.spines and walk.begun:
        raise Unreadable("is cut off: it stops in the middle of a bar, without closing its spines")
    if walk.spines:
        score.assume("damaged_file", "The file stops without closing its spines, so it may be cut off.")
    if walk.misfits:
        score.assume(
            "damaged_file",
            f"The columns do not match the open spines at line {walk.misfits[0]}, so the hands may be "
            "wrong from there on.",
        )
    if not walk.rows:
        raise Unreadable("has no notes")
    score.measures[-1].length_beats = walk.now
    _number_bars(score.measures)
    score.order = _expanded(walk)
    if score.order is None:
        _mark_endings(walk)
    if not walk.begun and score.order is None:
        score.order = repeats.playing_order(score.measures, score.assumptions)
    if not walk.begun and score.order:  # what follows the last barline is not a bar
        score.order = [index for index in score.order if index < len(score.measures) - 1]
    _keep_pianists_staves(walk, _notes(walk))
    score.keys = _keys(walk)
    score.document = Document("kern", data)
    score.title = walk.records.get("OTL", "")
    score.composer = _SURNAME_FIRST.sub(r"\2 \1", walk.records.get("COM", ""))
    score.headings = [walk.records[key] for key in ("OMV", "OTL", "AGN", "OPR") if key in walk.records]
    if movement := walk.records.get("OMV"):
        score.mark("words", 0, 0.0, text=movement)
    return score


def _number_bars(measures: list[Measure]) -> None:
    """Count the bars of a file that does not number them."""
    for measure in measures:
        measure.label = measure.label or str(measure.printed + 1)


def _expanded(walk: Walk) -> list[int] | None:
    """The measures in the order of the file's expansion list, if it has one that can be followed."""
    listed = walk.expansions.get("")
    if not listed:
        return None
    starts = [start for _, start in walk.sections]
    ends = [*starts[1:], len(walk.score.measures)]
    spans: dict[str, range] = {}
    for (label, start), end in zip(walk.sections, ends, strict=False):
        spans.setdefault(label, range(start, end))
    if any(label not in spans for label in listed):
        walk.score.assume(
            "repeats_unclear", "The file's list of repeats names a missing section, so it was not used."
        )
        return None
    limits.check_bars(sum(len(spans[label]) for label in listed))
    return [*range(starts[0]), *(index for label in listed for index in spans[label])]


def _mark_endings(walk: Walk) -> None:
    """Sections with names such as A1 and A2, either side of a repeat sign, are first and second endings."""
    measures = walk.score.measures
    for (name, start), (next_name, stop) in pairwise(walk.sections):
        own, following = _ENDING.fullmatch(name), _ENDING.fullmatch(next_name)
        if (
            not (own and following and start < stop and measures[stop - 1].times)
            or measures[start].opens_repeat
        ):
            continue
        if start and own[1] == following[1] and int(following[2]) == int(own[2]) + 1:
            measures[start].endings, measures[stop - 1].closes_ending = frozenset({int(own[2])}), True
            measures[stop].endings = frozenset({int(following[2])})


def _keys(walk: Walk) -> list[Key]:
    """Kern gives the signature and the key's name apart, and either may change without the other."""
    signatures = {key[:2]: key.fifths for key in reversed(walk.score.keys)}
    keys: list[Key] = []
    for place in sorted({*signatures, *walk.tonics}):
        if place in signatures or keys:
            fifths = signatures[place] if place in signatures else keys[-1].fifths
            unchanged = keys[-1][3:] if keys and keys[-1].fifths == fifths else (None, None)
            keys.append(Key(*place, fifths, *walk.tonics.get(place, unchanged)))
    return keys


def _notes(walk: Walk) -> np.ndarray:
    """Every note, with its track for a staff."""
    _, values, signs_of_token, _ = zip(*(token for _, token in walk.tokens.values()), strict=True)
    table = np.fromiter(chain.from_iterable(values), float).reshape(-1, len(NOTE_FIELDS) + 1).T
    signs = np.array([walk.score.number_of(own) if own else 0 for own in chain.from_iterable(signs_of_token)])
    sizes = np.fromiter(map(len, signs_of_token), np.intp)

    places = np.fromiter(walk.rows, float, len(walk.rows)).reshape(-1, ROW_WIDTH).T
    numbers = places[0].astype(np.intp)
    counts = sizes[numbers]
    limits.check_notes(int(counts.sum()))
    firsts = np.cumsum(counts) - counts
    ids = np.arange(counts.sum())
    in_table = ids + np.repeat((np.cumsum(sizes) - sizes)[numbers] - firsts, counts)
    *columns, flags = table.take(in_table, axis=1)
    _, measures, offsets, tracks, voices = np.repeat(places, counts, axis=1)
    notes = written_notes(
        flags.astype(np.int32),
        id=ids,
        measure=measures,
        offset_beats=offsets,
        staff=tracks,
        voice=voices,
        signs=signs[in_table],
        **dict(zip(NOTE_FIELDS, columns, strict=True)),
    )
    for row, token in walk.fingerings.items():
        for index, text in enumerate(token.split()[: counts[row]]):
            if finger := re.search("[1-5]", text):
                notes["finger"][firsts[row] + index] = int(finger[0])
    return notes


def _keep_pianists_staves(walk: Walk, notes: np.ndarray) -> None:
    """Staves are numbered from the top one, which is the last spine."""
    score = walk.score
    tracks = np.flatnonzero(np.bincount(notes["staff"])).tolist()[::-1]
    staves = [walk.staves.get(track, Staff()) for track in tracks]
    players = [
        Player(staff.name or staff.code, "piano", 0, 1)
        if staff.code in _KEYBOARD_CODES
        else Player(staff.name or staff.code, "", 52 if staff.code else None, 1)
        for staff in staves
    ]
    chosen = pianists_parts(players, walk.score.assumptions)
    numbered = all(staves[index].number is not None for index in chosen)
    numbered &= len({staves[index].number for index in chosen}) > 1
    ranks = {tracks[index]: (staves[index].number or 0) if numbered else index for index in chosen}
    staff_of = {track: sorted(set(ranks.values())).index(rank) for track, rank in ranks.items()}
    score.hand_of_staff = {
        staff: walk.hands[track] for track, staff in staff_of.items() if track in walk.hands
    }
    score.clefs = [
        clef._replace(staff=staff_of[clef.staff]) for clef in score.clefs if clef.staff in staff_of
    ]
    score.signs = [
        sign._replace(staff=staff_of.get(sign.staff, ALL_STAVES))
        for sign in score.signs
        if sign.staff == ALL_STAVES or sign.staff in staff_of or sign.meaning.kind in TEMPO_SIGNS
    ]
    if len(staff_of) > len(set(staff_of.values())):  # spines that share a staff are different voices
        notes["voice"] = (
            np.unique(notes["staff"].astype(np.intp) * limits.PARTS + notes["voice"], return_inverse=True)[1]
            + 1
        )
    staves_by_track = np.array([staff_of.get(track, -1) for track in range(max(tracks) + 1)])
    notes["staff"] = notes["hand_staff"] = staves_by_track[notes["staff"]]
    score.notes = notes if len(chosen) == len(tracks) else notes.compress(notes["staff"] >= 0)
