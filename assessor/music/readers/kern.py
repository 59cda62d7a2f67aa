"""Humdrum files with **kern spines."""

import re

import numpy as np

from assessor.music import limits
from assessor.music.assumptions import Assumption
from assessor.music.limits import Unreadable
from assessor.music.readers import repeats
from assessor.music.readers.ensemble import Player, pianists_parts
from assessor.music.readers.kern_walk import Staff, Walk
from assessor.music.readers.score import LINE, Measure, Score, TempoSign

_KEYBOARD_CODES = ("piano", "cemba", "clavi", "forte")


def read_kern(data: bytes) -> Score:
    limits.check_size(len(data), "kern")
    limits.check_lines(max(data.count(b"\n"), data.count(b"\r")))
    if re.search(rb"\*\*kern +\*\*", data):
        raise Unreadable("has spaces between its spines, where Humdrum needs tabs")
    walk = Walk()
    walk.read(re.split(r"\r\n?|\n", data.decode("utf-8-sig", errors="replace")))
    score = walk.score
    if walk.spines and walk.begun:
        raise Unreadable("is cut off: it stops in the middle of a bar, without closing its spines")
    if walk.spines:
        score.assumptions.append(
            Assumption("damaged_file", "The file stops without closing its spines, so it may be cut off.")
        )
    if walk.misfits:
        score.assumptions.append(
            Assumption(
                "damaged_file",
                f"The columns do not match the open spines at line {walk.misfits[0]}, so the hands may be "
                "wrong from there on.",
            )
        )
    if not walk.rows:
        raise Unreadable("has no notes")
    score.measures[-1].length_beats = walk.now
    _number_bars(score.measures)
    score.order = _expanded(walk)
    if not walk.begun and score.order is None:
        score.order = repeats.playing_order(score.measures, score.assumptions)
    if not walk.begun and score.order:  # what follows the last barline is not a bar
        score.order = [index for index in score.order if index < len(score.measures) - 1]
    score.notes = _pianists_notes(walk)
    score.title = walk.records.get("OTL", "")
    score.headings = [walk.records[key] for key in ("OMV", "OTL", "AGN", "OPR") if key in walk.records]
    if movement := walk.records.get("OMV"):
        score.tempos.append(TempoSign(0, 0.0, movement))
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
        walk.score.assumptions.append(
            Assumption(
                "repeats_unclear", "The file's list of repeats names a missing section, so it was not used."
            )
        )
        return None
    limits.check_bars(sum(len(spans[label]) for label in listed))
    return [*range(starts[0]), *(index for label in listed for index in spans[label])]


def _pianists_notes(walk: Walk) -> np.ndarray:
    """The notes of the piano's spines, with lines numbered from the top staff, which is the last spine."""
    notes = np.array(walk.rows, dtype=float).reshape(-1, 6)
    of_note = notes[:, LINE].astype(np.intp)
    tracks = np.flatnonzero(np.bincount(of_note)).tolist()[::-1]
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
    lines = np.full(max(tracks) + 1, -1)
    for index in chosen:
        lines[tracks[index]] = line = (staves[index].number or 0) if numbered else index
        if tracks[index] in walk.hands:
            walk.score.hand_of_line[line] = walk.hands[tracks[index]]
    notes[:, LINE] = lines[of_note]
    return notes[notes[:, LINE] >= 0]
