"""Finding a keyboard among the MIDI ports."""

import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Any, Literal, NamedTuple

import mido

from assessor.errors import AssessError, InputError, OptionError
from assessor.extras import how_to_install
from assessor.words import listed

Direction = Literal["input", "output"]

_LOOPBACKS = ("midi through", "wavetable synth")  # ports that a system has with nothing plugged in


class Port(NamedTuple):
    name: str
    direction: Direction
    backend: mido.Backend

    @property
    def is_keyboard(self) -> bool:
        return not any(name in self.name.lower() for name in _LOOPBACKS)

    @contextmanager
    def opened(self, **options: Any) -> Iterator[tuple[Any, Callable[[], bool]]]:
        """mido's port, and a test of whether its keyboard is still there, which the port itself never says."""
        import rtmidi

        try:
            port = getattr(self.backend, f"open_{self.direction}")(self.name, **options)
        except OSError:
            raise InputError(self.name, "cannot be opened; another program may be using it") from None
        # mido's list connects to the sound system anew each time, which can cost a recording some notes.
        lookout = (rtmidi.MidiIn if port.is_input else rtmidi.MidiOut)(getattr(rtmidi, f"API_{port.api}"))
        try:
            with port:
                yield port, lambda: self.name in lookout.get_ports()
        finally:
            lookout.delete()


def ports(direction: Direction) -> list[Port]:
    """Those of the first sound system that has a keyboard, or of the one that MIDO_BACKEND names."""
    try:
        default = mido.Backend(load=True)
    except ImportError:
        raise AssessError(f"a keyboard needs the keyboard extra; {how_to_install('keyboard')}") from None
    systems = [default]
    if "MIDO_BACKEND" not in os.environ:
        systems = [mido.Backend(api=api) for api in default.module.get_api_names()]
    found: list[Port] = []
    for system in systems:
        with _without_driver_chatter():
            own = [Port(name, direction, system) for name in _names(system, direction)]
        if any(port.is_keyboard for port in own):
            return own
        found = found or own
    return found


def choose(direction: Direction, name: str | None = None) -> Port:
    """The port with this name, or with it in its name. With no name, the only keyboard."""
    every = ports(direction)
    if name is None:
        fitting = [port for port in every if port.is_keyboard]
    else:
        fitting = [port for port in every if port.name == name]
        fitting = fitting or [port for port in every if name.casefold() in port.name.casefold()]
    if len(fitting) == 1:
        return fitting[0]
    if fitting:
        raise OptionError("port", f"must say which keyboard: {_quoted(fitting)}")
    if name is not None and every:
        raise OptionError("port", f"{name!r} names no port; found {_quoted(every)}")
    raise AssessError("no MIDI keyboard was found; plug one in and switch it on")


def _quoted(some: list[Port]) -> str:
    return listed([repr(port.name) for port in some])


def _names(backend: mido.Backend, direction: Direction) -> list[str]:
    with suppress(OSError):  # as when a sound system is not running
        return list(getattr(backend, f"get_{direction}_names")())
    return []


@contextmanager
def _without_driver_chatter() -> Iterator[None]:
    """ALSA and JACK write straight to the error stream when they are not running."""
    sys.stderr.flush()
    kept, nowhere = os.dup(2), os.open(os.devnull, os.O_WRONLY)
    os.dup2(nowhere, 2)
    try:
        yield
    finally:
        os.dup2(kept, 2)
        os.close(kept)
        os.close(nowhere)
