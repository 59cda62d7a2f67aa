"""Runs verovio as a program of its own, so that a crash or a hang in it costs only the music.

It reads a request as JSON and writes one SVG for each chosen line of music. It imports nothing of ours.
"""

import json
import re
import sys
from bisect import bisect_right
from pathlib import Path
from typing import Any

_OPTIONS = {
    "pageWidth": 2100,
    "pageHeight": 6000,
    "pageMarginTop": 0,
    "pageMarginBottom": 10,
    "pageMarginLeft": 40,
    "pageMarginRight": 10,
    "adjustPageHeight": True,
    "systemMaxPerPage": 1,
    "breaks": "auto",
    "header": "none",
    "footer": "none",
    "minLastJustification": 0.5,
    "expandNever": True,
    "font": "Leipzig",
    "smuflTextFont": "none",
    "svgViewBox": True,
    "svgFormatRaw": True,
    "svgRemoveXlink": True,
}


def engrave(request: dict[str, Any]) -> dict[str, Any]:
    """`wanted` lists printed bars, most wanted first. The `most` lines that hold them are drawn, or all."""
    import verovio

    verovio.enableLog(verovio.LOG_OFF)
    toolkit = verovio.toolkit()
    toolkit.setOptions({**_OPTIONS, "inputFrom": request["format"]})
    if not toolkit.loadData(request["text"]):
        sys.exit(1)
    mei = toolkit.getMEI()
    bars = printed_bars(mei, request["bar_lines"])
    element = {printed: name for name, held in bars.items() for printed in held}
    count = toolkit.getPageCount()
    marked = list(
        dict.fromkeys(toolkit.getPageWithElement(element[printed]) for printed in request["wanted"])
    )
    lines = range(1, count + 1) if count <= request["whole_up_to"] else sorted(marked[: request["most"]])
    return {
        "bars": bars,
        "degrees": degrees(mei) if request["degrees"] else {},
        "count": count,
        "left_out": len(set(marked) - set(lines)),
        "lines": [(line, toolkit.renderToSVG(line)) for line in lines],
        "font": (Path(toolkit.getResourcePath()) / "Leipzig.css").read_text(encoding="utf-8"),
    }


def printed_bars(mei: str, bar_lines: list[int]) -> dict[str, list[int]]:
    """The file's bars within each of verovio's measures, by the measure's id."""
    bars = {}
    for name, _, inside in (measure.partition('"') for measure in mei.split('<measure xml:id="')[1:]):
        if bar_lines:
            lines = re.findall(
                r'<(?:note|rest|mRest|multiRest|space|mSpace) xml:id="[a-zA-Z]+-L(\d+)F', inside
            )
            bars[name] = sorted({bisect_right(bar_lines, int(line)) - 1 for line in lines})
        elif found := re.fullmatch(r"printed-(\d+)", name):
            bars[name] = [int(found[1])]
    return bars


def degrees(mei: str) -> dict[str, int]:
    """Each note's letters above the C of octave 0, as it sounds, by its id."""
    notes = (dict(re.findall(r'([\w:.]+)="([^"]*)"', note)) for note in re.findall("<note ([^>]*)>", mei))
    return {
        note["xml:id"]: 7 * int(note.get("oct.ges", note["oct"])) + "cdefgab".index(note["pname"])
        for note in notes
        if "oct" in note and "pname" in note
    }


if __name__ == "__main__":
    # Verovio's libraries print to standard output, so the answer is set apart on the last line.
    print("\n" + json.dumps(engrave(json.load(sys.stdin))))
