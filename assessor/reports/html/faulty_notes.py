"""Wrong, missed and stray notes, drawn on the engraved stave."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, NamedTuple

import numpy as np
from lxml.builder import E

from assessor.music.names import Spelling, key_at, spelling_of, spelt
from assessor.music.notes import LETTERS
from assessor.music.readers.xml_loading import Element

if TYPE_CHECKING:
    from assessor.listening.results import Review

_SIGNS = {-2: "♭♭", -1: "♭", 0: "", 1: "♯", 2: "♯♯"}
_FARTHEST_SEMITONES = 12  # a key further from the written one would be drawn off its stave
_NUMBER = re.compile(r"-?\d+")


class FaultyNote(NamedTuple):
    """A written note is known by its bar, its line or space, and its turn among the bar's notes there."""

    kind: str  # wrong, missed or extra; a stray note stands beside the nearest written one
    printed: int
    degree: int  # letters above the C of octave 0
    turn: int
    turns: int
    steps: int = 0  # letters from the written note up to the played one
    label: str = ""  # the played note's name


def faulty_notes(review: "Review") -> list[FaultyNote]:
    """Those of a take's faults that a reader would want to see: not keys that were only brushed."""
    from assessor.listening.advice.misplayed import placed  # which a grade's page does without
    from assessor.music.alignment.settings import AlignmentSettings

    alignment = review.alignment
    if not alignment or not (score := alignment.reference).score or score.written is None:
        return []
    page = score.score.notes
    degrees = _degree(page["pitch"], page["step"], page["alter"])
    printed = np.array([measure.printed for measure in score.score.measures])[page["measure"]]
    # Grace notes have the beat of the note that they lead to, and stand before it in the order of the file.
    graces_to_come = page["grace"] * (len(page) - np.arange(len(page)))
    beats = score.score.measure_starts[page["measure"]] + page["offset_beats"] - 1e-8 * graces_to_come
    found = []
    for finding, row in placed(review.findings, alignment, AlignmentSettings.default()):
        if finding.kind == "extra" and finding.facts.how != "added":
            continue
        note, written = int(score.notes["written"][row]), spelling_of(score, row)
        turns = np.unique(beats[(printed == printed[note]) & (degrees == degrees[note]) & ~page["hidden"]])
        turn = int(np.searchsorted(turns, beats[note]))
        fault = FaultyNote(finding.kind, int(printed[note]), int(degrees[note]), turn, len(turns))
        if (pitch := finding.facts.played_pitch) is not None:
            pitch -= 12 * alignment.octaves[score.notes["hand"][row]]
            if abs(pitch - score.notes["pitch"][row]) > _FARTHEST_SEMITONES:
                continue
            played = spelt(pitch, key_at(score, row), near=written)
            fault = fault._replace(
                steps=int(_degree(pitch, *played)) - fault.degree, label=_label(played, written)
            )
        found.append(fault)
    return list(dict.fromkeys(found))


def _degree(pitch: np.ndarray | int, step: np.ndarray | int, alter: np.ndarray | int) -> np.ndarray:
    return (np.subtract(pitch, alter) // 12 - 1) * len(LETTERS) + step


def _label(played: Spelling, written: Spelling) -> str:
    natural = "♮" if played.step == written.step and written.alter else ""
    return played.letter + (_SIGNS.get(played.alter) or natural)


def drawn_on(measure: Element, faults: Sequence[FaultyNote], degrees: Mapping[str, int]) -> Iterator[Element]:
    """Marks to lay over one of verovio's measures. A note that is not found for certain gets none."""
    lines = [_NUMBER.findall(line.get("d", "")) for line in measure.iterfind("{*}g[@class='staff']/{*}path")]
    if len(lines) < 2:
        return
    space = int(lines[1][1]) - int(lines[0][1])
    heads: dict[int | None, list[tuple[int, int]]] = {}
    for note in measure.iterfind(".//{*}g[@class='note']"):
        if (head := note.find("{*}g[@class='notehead']/{*}use")) is not None:
            x, y = map(int, _NUMBER.findall(head.get("transform", ""))[:2])
            heads.setdefault(degrees.get(note.get("id", "")), []).append((x, y))
    for fault in faults:
        places = sorted(heads.get(fault.degree, []))
        # Two voices that share a note may be drawn side by side.
        turns = [
            at
            for before, at in zip([None, *places], places, strict=False)
            if not before or at[0] - before[0] > 1.4 * space
        ]
        if len(turns) == fault.turns:
            yield _mark(fault, turns[fault.turn][0] + 0.6 * space, turns[fault.turn][1], space)


def _mark(fault: FaultyNote, x: float, y: float, space: float) -> Element:
    """A ring round a note that was not played, and a cross with its name for one that was."""

    def numbers(**values: float) -> dict[str, str]:
        return {key.replace("_", "-"): f"{value:.0f}" for key, value in values.items()}

    mark = E("g", {"class": "fault", "data-fault": fault.kind, "data-bar": str(fault.printed)})
    if fault.kind != "extra":
        ring = numbers(cx=x, cy=y, rx=1.05 * space, ry=0.85 * space, stroke_width=0.16 * space)
        mark.append(E("ellipse", ring, fill="none"))
    if fault.label:
        x, arm = x + 1.7 * space, 0.42 * space
        y -= space / 2 * fault.steps
        cross = f"M{x - arm:.0f} {y - arm:.0f}l{2 * arm:.0f} {2 * arm:.0f}m0 {-2 * arm:.0f}l{-2 * arm:.0f} {2 * arm:.0f}"
        mark.append(E("path", numbers(stroke_width=0.24 * space), d=cross))
        mark.append(
            E("text", fault.label, numbers(x=x + 0.6 * space, y=y + 0.55 * space, font_size=1.6 * space))
        )
    return mark
