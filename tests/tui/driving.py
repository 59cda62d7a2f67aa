"""Running the app without a terminal, and reading its screen."""

import asyncio
from contextlib import asynccontextmanager
from functools import wraps

from textual.events import Key, Paste

from assessor.tui.app import AssessApp


class User:
    def __init__(self, pilot):
        self.pilot, self.app = pilot, pilot.app

    async def settle(self):
        """Wait until no work is under way and none has led to more."""
        async with asyncio.timeout(300):
            quiet = 0
            while quiet < 2:
                await self.pilot.pause(0)
                running = [worker.wait() for worker in self.app.workers if not worker.is_finished]
                await asyncio.gather(*running, return_exceptions=True)
                quiet = 0 if running else quiet + 1
        await self.pilot.pause()

    async def press(self, *keys):
        for key in keys:
            await self.pilot.press(key)
            await self.settle()

    async def burst(self, *keys):
        """Keys that arrive all at once, as over a slow connection."""
        for key in keys:
            self.app.post_message(Key(key, key if len(key) == 1 else None))
        await self.settle()

    async def type(self, text):
        self.app.post_message(Paste(str(text)))
        await self.settle()

    async def answer(self, key, text):
        """Open a dialog by its key, type into it and accept."""
        await self.press(key)
        await self.type(text)
        await self.press("enter")

    async def click(self, target=None, **where):
        await self.pilot.click(target, **where)
        await self.settle()

    @property
    def screen(self):
        return self.app.screen

    @property
    def lines(self):
        return [strip.text.rstrip() for strip in self.screen._compositor.render_strips()]

    @property
    def text(self):
        """The screen as one line, so that wrapping does not matter."""
        return " ".join(" ".join(self.lines).split())

    @property
    def notices(self):
        return [notice.message for notice in self.app._notifications]

    @property
    def errors(self):
        return [notice.message for notice in self.app._notifications if notice.severity == "error"]


@asynccontextmanager
async def using(path, *, size=(80, 24), errors=0, **options):
    """The app swallows exceptions, so leaving checks that it reported no more than were expected."""
    app = AssessApp(path, **options)
    app.NOTIFICATION_TIMEOUT = 600
    async with app.run_test(size=size) as pilot:
        user = User(pilot)
        await user.settle()
        yield user
        assert len(user.errors) == errors, user.errors


def driven(test):
    @wraps(test)
    def run(*arguments, **fixtures):
        asyncio.run(test(*arguments, **fixtures))

    return run
