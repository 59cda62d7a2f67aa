import asyncio
import threading

import pytest
from textual.app import App
from textual.screen import Screen
from textual.widget import Widget

from assessor.tui.jobs import Job
from tests.tui.driving import driven


@pytest.mark.parametrize("closing", [False, True])
@driven
async def test_a_result_is_dropped_if_it_comes_while_its_screen_is_taken_apart(closing):
    release, shown = threading.Event(), []

    async def finish():
        release.set()
        await asyncio.wait([asyncio.ensure_future(worker.wait()) for worker in app.workers])

    class Part(Widget):
        async def on_unmount(self):
            if closing:
                await finish()

    app, screen = App(), Screen()
    async with app.run_test():
        await app.push_screen(screen)
        await screen.mount(Part())
        Job(screen).start(lambda unwanted: release.wait(), shown.append)
        await (app.pop_screen() if closing else finish())
    assert shown == ([] if closing else [True])
