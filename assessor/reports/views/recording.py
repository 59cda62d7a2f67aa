"""What is said before, during and after a recording."""

from assessor.keyboard.recording import Ending, Playing, Recording
from assessor.words import clock, counted

_ENDINGS: dict[Ending, str] = {
    "asked": "",
    "silence": "",
    "unplugged": "The keyboard was unplugged. ",
    "limit": "A take can be no longer. ",
}


def invitation(silence_seconds: float) -> str:
    return f"Play when you are ready. Any key, or {silence_seconds:g} seconds of silence, ends the take."


def playing_line(playing: Playing) -> str:
    if not playing.notes:
        return "Waiting for the first note."
    return f"{clock(playing.seconds)}  {counted(playing.notes, 'note')}" + (
        f"  bar {playing.bar}" if playing.bar else ""
    )


def saved_line(made: Recording) -> str:
    return (
        f"{_ENDINGS[made.ended]}Saved {counted(made.notes, 'note')} ({clock(made.seconds)}) as {made.file}."
    )
