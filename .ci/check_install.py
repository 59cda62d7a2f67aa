"""Run an installed `assess` that has no extras, from a folder outside the checkout."""

import asyncio
import csv
import json
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

HEAVY = {"torch", "sklearn", "scipy", "music21", "textual"}


def assess(*arguments):
    """The command's output, and the top-level modules that it imported."""
    command = [sys.executable, "-X", "importtime", Path(sys.executable).with_name("assess"), *arguments]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stderr[-2000:]
    return done.stdout, {
        line.rpartition("|")[2].strip().partition(".")[0] for line in done.stderr.splitlines()
    }


async def ui_shows(text):
    from assessor.tui.app import AssessApp

    app = AssessApp(Path("music"))
    async with app.run_test(size=(120, 30)) as pilot:
        for _ in range(600):
            await pilot.pause(0.1)
            if text in app.export_screenshot():
                return True
    return False


assert find_spec("torch") is None
assert "site-packages" in find_spec("assessor").origin
assess("examples", "music")
assert assess("--version")[0].startswith("assess ")

table, imported = assess("grade", "music/prelude-in-c.mid")
assert "numpy" in imported and not imported & HEAVY, imported & HEAVY
[graded] = json.loads(assess("grade", "music/prelude-in-c.mid", "--format", "json")[0])
[row] = csv.DictReader(assess("grade", "music/prelude-in-c.mid", "--format", "csv")[0].splitlines())
assert f"Level {graded['level']} of 9" in table and row["level"] == graded["level"]

takes = "music/lesson-old.mid", "music/lesson-new.mid"
output, imported = assess("progress", *takes, "--format", "json", "--html", "lesson.html")
assert json.loads(output)["verdict"] == "better" and not imported & HEAVY
assert "<svg" in Path("lesson.html").read_text(encoding="utf-8")

assert asyncio.run(ui_shows("Minuet"))
print("The installed wheel grades, compares and opens the UI.")
