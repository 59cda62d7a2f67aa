"""What `record` and `play` share: naming a port, and stopping at a key press."""

import argparse
import os
import signal
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from typing import TYPE_CHECKING

from assessor.reports import text

if TYPE_CHECKING:
    from assessor.keyboard.ports import Direction


def add_port(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--port", metavar="NAME", help="part of a port's name (default: the only keyboard)")
    parser.add_argument("--list", action="store_true", help="list the ports, and do nothing else")


def list_ports(direction: "Direction", form: str) -> int:
    from assessor.keyboard.ports import ports

    print(
        text.formatted(
            [port.name for port in ports(direction)],
            form,
            text=lambda names: "\n".join(map(text.printable, names)) or "No MIDI port was found.",
            data=lambda names: [{"port": name} for name in names],
            rows=lambda names: text.csv_text(["port"], ([name] for name in names)),
        )
    )
    return 0


@contextmanager
def until_a_key() -> Iterator[threading.Event]:
    """An event that is set by a key press, by Ctrl-C, or by a request to end the process."""
    stop = threading.Event()

    def wait_for_key() -> None:
        with suppress(OSError):
            if os.read(0, 64):
                stop.set()

    with ExitStack() as undo:
        for number in (signal.SIGINT, signal.SIGTERM):
            # From a thread of its own, since the one that is interrupted may hold the event's lock.
            earlier = signal.signal(number, lambda *_: threading.Thread(target=stop.set).start())
            undo.callback(signal.signal, number, earlier)
        if os.isatty(0) and os.name == "posix":  # elsewhere the key is Enter
            import termios
            import tty

            undo.callback(termios.tcsetattr, 0, termios.TCSAFLUSH, termios.tcgetattr(0))
            tty.setcbreak(0)
        threading.Thread(target=wait_for_key, daemon=True).start()
        yield stop
