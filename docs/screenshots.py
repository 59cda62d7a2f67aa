"""Redraw the UI's screenshots from the bundled examples: python docs/screenshots.py"""

import asyncio
import re
import tempfile
from pathlib import Path

from textual.pilot import Pilot

from assessor.tui.app import AssessApp

IMAGES = Path(__file__).parent / "images"
FONTS = "Menlo, Consolas, DejaVu Sans Mono"


async def press(pilot: Pilot, *keys: str) -> None:
    """Press each key and wait for the work that it starts."""
    for key in keys:
        await pilot.press(key)
        await pilot.pause(0.3)
        while any(not worker.is_finished for worker in pilot.app.workers):
            await pilot.pause(0.3)


async def shoot(pilot: Pilot, name: str, columns: int, rows: int) -> None:
    """Save the screen, with local fonts in place of those that Rich would fetch."""
    await pilot.resize_terminal(columns, rows)
    await pilot.pause(0.5)
    svg = re.sub(r"@font-face \{.*?\}", "", pilot.app.export_screenshot(), flags=re.DOTALL)
    svg = re.sub(r"terminal-\d+", name, svg.replace("Fira Code", FONTS))
    (IMAGES / f"ui-{name}.svg").write_text(svg, encoding="utf-8")


async def draw(folder: Path) -> None:
    async with AssessApp(folder).run_test() as pilot:
        await press(pilot, "escape", "t", "end", "up")
        await shoot(pilot, "library", 100, 13)
        await press(pilot, "enter")
        await shoot(pilot, "piece", 124, 24)
        await press(pilot, "e")
        area = pilot.app.screen.area
        weight = re.search(r"\{weight: +", area.text)
        area.move_cursor(area.document.get_location_from_index(weight.end() + 1))
        await press(pilot, "backspace", "5")
        await shoot(pilot, "editor", 132, 24)
        await press(pilot, "escape", "end", "enter", "2", "t", "f2")
        await shoot(pilot, "lesson", 124, 32)


if __name__ == "__main__":
    IMAGES.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as empty:
        asyncio.run(draw(Path(empty)))
