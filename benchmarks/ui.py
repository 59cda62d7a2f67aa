"""How soon the UI appears, and how soon a library follows an edit of the rubric.

python -m benchmarks.ui [FOLDER]

The folder's pieces are repeated until there are 1,000. By default it holds the examples.
"""

import argparse
import asyncio
import os
import pty
import re
import select
import statistics
import subprocess
import sys
import termios
import time
from dataclasses import replace
from itertools import cycle, islice
from pathlib import Path

from textual.events import Key

from assessor.grading.profile import Profile
from assessor.music.examples import FOLDER
from assessor.tui.app import AssessApp

PIECES = 1000
RUNS = 9
EDITS = 30


def first_screen(folder: Path) -> tuple[float, float]:
    """Wall and CPU seconds from starting the command on a terminal until its keys are drawn."""
    ours, theirs = pty.openpty()
    termios.tcsetwinsize(theirs, (24, 80))
    began, seen = time.perf_counter(), b""
    command = [sys.executable, "-m", "assessor", "ui", str(folder)]
    with subprocess.Popen(command, stdin=theirs, stdout=theirs, stderr=theirs) as process:
        try:
            while b"Quit" not in seen or b"Rubric" not in seen:
                if not select.select([ours], [], [], 30)[0]:
                    raise TimeoutError(seen.decode(errors="replace"))
                seen += os.read(ours, 1 << 16)
            wall = time.perf_counter() - began
        finally:
            before = os.times()
            process.kill()
    after = os.times()
    os.close(ours)
    os.close(theirs)
    return wall, sum(after[2:4]) - sum(before[2:4])


async def rescoring(folder: Path) -> list[tuple[float, float]]:
    """Wall and CPU seconds from each key press in the editor until the rescored table is drawn."""
    app = AssessApp(folder)
    async with app.run_test(size=(120, 40)) as pilot:
        await pilot.pause()
        library = app.screen
        while library.scores is None or any(not worker.is_finished for worker in app.workers):
            await pilot.pause(0.2)
        shelf = library.shelf
        profiles = [item.result for item in shelf.items if isinstance(item.result, Profile)]
        copies = islice(cycle(profiles), max(PIECES - len(profiles), 0))
        shelf.deliver(replace(one, file=f"{at}/{one.file}") for at, one in enumerate(copies))
        shelf.collect()
        await pilot.press("e")
        await pilot.pause(0.5)
        editor = app.screen
        weight = re.search(r"\{weight: +", editor.area.text).end()
        editor.area.move_cursor(editor.area.document.get_location_from_index(weight))
        drawn, show = asyncio.Event(), editor.effect.show

        def show_and_tell(measured: object) -> None:
            show(measured)
            editor.effect.listing.call_after_refresh(drawn.set)

        editor.effect.show = show_and_tell
        timings = []
        for edit in range(EDITS):
            await pilot.pause(0.1)
            drawn.clear()
            wall, cpu = time.perf_counter(), time.process_time()
            app.post_message(Key("backspace", None) if edit % 2 else Key("3", "3"))
            await drawn.wait()
            timings.append((time.perf_counter() - wall, time.process_time() - cpu))
            rescored = editor.effect.rescored
            assert len(rescored.rows) >= PIECES and bool(rescored.signs) != edit % 2
        return timings


def line(label: str, timings: list[tuple[float, float]], target_ms: int) -> str:
    wall, cpu = ([1000 * seconds for seconds in column] for column in zip(*timings, strict=True))
    return (
        f"{label}: median {statistics.median(wall):.0f} ms, slowest {max(wall):.0f} ms, "
        f"median CPU {statistics.median(cpu):.0f} ms (target {target_ms:,} ms)"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path, default=FOLDER)
    folder = parser.parse_args().folder
    print(line("First screen", [first_screen(folder) for _ in range(RUNS)], 1000))
    print(line(f"{PIECES:,} pieces rescored", asyncio.run(rescoring(folder)), 100))


if __name__ == "__main__":
    main()
