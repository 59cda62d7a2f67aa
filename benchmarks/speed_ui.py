"""Opens a folder in the UI, with no terminal, and ends once every piece is graded and listed.

python -m benchmarks.speed_ui FOLDER
"""

import asyncio
import sys
from pathlib import Path

from assessor.tui.app import AssessApp


async def open_library(folder: Path) -> None:
    app = AssessApp(folder)
    async with app.run_test(size=(80, 24)) as pilot:
        await pilot.pause()
        library = app.screen
        while library.scores is None or len(library.scores.levels) < library.shelf.expected:
            await asyncio.sleep(0.05)


if __name__ == "__main__":
    asyncio.run(open_library(Path(sys.argv[1])))
