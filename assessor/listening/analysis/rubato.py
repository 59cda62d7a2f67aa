"""When loose timing is expression: only where the playing is also shaped by pedal or dynamics."""

from typing import NamedTuple

import numpy as np
from pydantic import Field

from assessor.listening.analysis.events import Events
from assessor.listening.analysis.pulse import Tempo
from assessor.listening.settings import Reach, Span
from assessor.music.windows import ramp, running_mean
from assessor.specs.defaults import DefaultedSection


class Rubato(DefaultedSection):
    section = "rubato"

    allowance: float = Field(ge=0, description="Room given to shaped playing, in times its own wavering.")
    trust: float = Field(ge=0, le=1, description="A doubtful note or rhythm counts this much less there.")
    steady: float = Field(ge=0, description="Wavering up to this share is steady playing and earns no room.")
    pedalled: Span = Field(description="The share of time on the pedal that makes playing shaped.")
    pedal_chords: Reach = Field(description="A pedal that is held over more chords is no shaping.")
    pedalled_swell: Span = Field(description="Nor is any pedal without this rise and fall of velocity.")
    swell: Span = Field(description="The rise and fall that makes playing shaped with no pedal.")
    swell_chords: Reach = Field(description="Loudness is averaged over this many chords on each side.")
    context_gaps: Reach = Field(description="Gaps on each side over which all this is measured.")
    pedal_depth: int = Field(ge=1, le=127, description="The pedal is down from this depth.")


class Timing(NamedTuple):
    """A value for each gap. Distances are logs of ratios, so 0.1 is about 10%."""

    off: np.ndarray  # from the nearest allowed ratio to the pulse; positive if too long
    wavering: np.ndarray  # the mean size of that in the music around
    shaped: np.ndarray  # 0 where the playing is plain, up to 1 where pedal and dynamics shape it
    leeway: np.ndarray  # further distance allowed as rubato
    slack: np.ndarray  # further lengthening allowed toward the end of a phrase


def pedalled_gaps(events: Events, pedal: np.ndarray, origin_seconds: float, settings: Rubato) -> np.ndarray:
    """The share of each gap on a pedal that is changed with the music. One left down shapes nothing."""
    down = np.concatenate([[False], pedal["depth"] >= settings.pedal_depth, [False]])
    moves = np.append(pedal["time_seconds"] - origin_seconds, np.inf)[np.diff(down)]
    presses, lifts = moves[::2], moves[1::2]
    chords = np.searchsorted(events.seconds, lifts) - np.searchsorted(events.seconds, presses)
    changed = moves[np.repeat(chords <= settings.pedal_chords, 2)]
    moments = events.seconds[:-1, None] + events.gaps[:, None] * np.linspace(0.3, 0.9, 4)
    return (np.searchsorted(changed, moments + 1e-7) % 2).mean(axis=1)


def shaping(notes: np.ndarray, events: Events, pedalled: np.ndarray, settings: Rubato) -> np.ndarray:
    """For each gap, from 0 where the playing around it is plain to 1 where pedal and dynamics shape it."""
    reach = settings.context_gaps
    loudest = np.maximum.reduceat(notes["velocity"], events.starts)[:-1]
    line = running_mean(loudest, settings.swell_chords)
    swell = np.sqrt(abs(running_mean(line**2, reach) - running_mean(line, reach) ** 2))
    by_pedal = ramp(running_mean(pedalled, reach), *settings.pedalled) * ramp(swell, *settings.pedalled_swell)
    return np.minimum(by_pedal + ramp(swell, *settings.swell), 1)


def measure_timing(
    off: np.ndarray, shaped: np.ndarray, slack: np.ndarray, tempo: Tempo, settings: Rubato
) -> Timing:
    """Shaped playing earns room in proportion to its own wavering."""
    wavering = running_mean(np.minimum(abs(off), tempo.worst_misfit), settings.context_gaps)
    leeway = settings.allowance * shaped * np.maximum(wavering - settings.steady, 0)
    return Timing(off, wavering, shaped, leeway, slack)
