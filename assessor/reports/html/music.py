"""The score itself with its marked bars coloured, where the `engrave` extra is installed.

A long score is shown by the lines that have numbered passages. A bar is found by its position in the file, so
repeats, pickups and numbers that restart do not move a colour. A repeated bar is coloured if either time
through is marked.
"""

import json
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from lxml import etree
from markupsafe import Markup

from assessor.errors import InputError
from assessor.music.limits import Unreadable
from assessor.music.performance import Performance
from assessor.reports.html.engraved_line import Lines
from assessor.reports.html.faulty_notes import FaultyNote
from assessor.reports.html.notation import Notation, can_engrave, notation
from assessor.reports.html.rendering import render
from assessor.reports.html.typeset import typeset
from assessor.reports.views.highlights import MarkedBars

ENGRAVER = Path(__file__).with_name("engraver.py")
PATIENCE_SECONDS = 60
MOST_NOTES = 40_000
MOST_LINES = 16  # a longer score is shown by the lines that hold marked bars

_FAILURES = (
    InputError,
    Unreadable,
    OSError,
    subprocess.SubprocessError,
    ValueError,
    RecursionError,
    etree.Error,
)
_MEANINGS = {
    "hard": "The hardest bars are framed.",
    "trouble": "Bars with trouble have a solid frame.",
    "fixed": "Bars that have been fixed have a dashed frame.",
}


def engraved(
    score: Performance | None,
    marks: MarkedBars,
    faults: Sequence[FaultyNote] = (),
    *,
    excerpts: bool = False,
    place: int = 0,
) -> Markup:
    """Nothing without verovio or a notated score. `place` keeps apart the ids of several scores on a page."""
    if not (score and score.score and score.score.tells("values") and can_engrave()) or (
        excerpts and not marks
    ):
        return Markup()
    if len(score.notes) > MOST_NOTES:
        return _excuse("The score is too long to draw.")
    try:
        source = notation(score.score.document) if score.score.document else typeset(score.score)
        answer = _ask(score, source, marks, faults, whole_up_to=0 if excerpts else MOST_LINES)
        lines = Lines(answer, {bar.printed: bar.label for bar in score.bars}, marks, faults, f"glyph{place}")
        drawn = {number: lines.draw(svg) for number, svg in answer["lines"]}
    except _FAILURES:
        return _excuse("The music could not be drawn from this file.")
    if not drawn:
        return Markup()
    tones = {mark.tone for mark in marks}
    said = [meaning for tone, meaning in _MEANINGS.items() if tone in tones]
    if lines.faults_drawn:
        said.append(
            "A ringed note was not played, and a cross shows the key that was struck instead or as well."
        )
    if len(drawn) < answer["count"]:
        which = "some of the" if answer["left_out"] else "the"
        said.append(f"Only {which} lines that hold numbered passages are shown.")
    font = Markup(answer["font"] if lines.needs_font else "")  # from verovio's own files
    return Markup(render("music.html", caption=" ".join(said), lines=drawn, glyphs=lines.glyphs(), font=font))


def _excuse(caption: str) -> Markup:
    return Markup(render("music.html", caption=caption, lines={}))


def _ask(
    score: Performance, source: Notation, marks: MarkedBars, faults: Sequence[FaultyNote], *, whole_up_to: int
) -> dict[str, Any]:
    if source.bar_count <= max(bar.printed for bar in score.bars):
        raise Unreadable("has other bars than were read")
    ranked = sorted((mark for mark in marks if mark.label), key=lambda mark: int(mark.label))
    wanted = list(dict.fromkeys(printed for mark in ranked for printed in marks[mark]))
    wanted += sorted({fault.printed for fault in faults if fault.kind == "wrong"} - set(wanted))
    request = {
        "degrees": bool(faults),
        **source._asdict(),
        "wanted": wanted,
        "whole_up_to": whole_up_to,
        "most": MOST_LINES,
    }
    done = subprocess.run(
        [sys.executable, "-P", str(ENGRAVER)],
        input=json.dumps(request).encode(),
        capture_output=True,
        timeout=PATIENCE_SECONDS,
        check=True,
    )
    answer: dict[str, Any] = json.loads(done.stdout[done.stdout.rfind(b'\n{"bars"') :])
    return answer
