"""When loose timing is expression: only where the loudness rises and falls too.

The pedal earns no room, since anyone can press it.
"""

from typing import NamedTuple

import numpy as np

from assessor.listening.analysis.events import Events
from assessor.listening.analysis.pulse import Tempo
from assessor.listening.settings import Reach, Span
from assessor.music.windows import neighbours, ramp, running_mean
from assessor.specs.constraints import Field
from assessor.specs.defaults import DefaultedSection


class Rubato(DefaultedSection):
    section = "rubato"

    allowance: float = Field(ge=0, description="Room given to shaped playing, in times its own wavering.")
    trust: float = Field(ge=0, le=1, description="A doubtful note or rhythm counts this much less there.")
    steady: float = Field(ge=0, description="Wavering up to this share is steady playing and earns no room.")
    most: float = Field(ge=1, description="The room is never more than this ratio, however the pulse wavers.")
    swell: Span = Field(description="The rise and fall of velocity that makes playing shaped.")
    swell_notes: Reach = Field(description="Loudness is averaged over this many notes on each side.")
    context_gaps: Reach = Field(description="Gaps on each side over which all this is measured.")
    like_gaps: Reach = Field(description="A steady gap has its like within this many on each side.")
    quick_seconds: float = Field(gt=0, description="A shorter gap wavers only by its share of this.")
    lost: Span = Field(description="With a score, the share of gaps beyond `most` that forfeits the room.")
    pedal_depth: int = Field(ge=1, le=127, description="The pedal is down from this depth.")

    def heard(self, gaps: np.ndarray) -> np.ndarray:
        """How far each gap's unevenness counts. In a quick note a large share is still only an instant."""
        return np.minimum(gaps / self.quick_seconds, 1)

    def leeway(self, shaped: np.ndarray, wavering: np.ndarray | float) -> np.ndarray:
        """Shaped playing earns room in proportion to its own wavering, up to a limit that faults cannot raise."""
        return shaped * np.clip(self.allowance * (wavering - self.steady), 0, np.log(self.most))


class Timing(NamedTuple):
    """A value for each gap. Distances are logs of ratios, so 0.1 is about 10%."""

    off: np.ndarray  # from the nearest allowed ratio to the pulse; positive if too long
    wavering: np.ndarray  # the mean size of that in the music around, or less if the gaps are like each other
    shaped: np.ndarray  # 0 where the playing is plain, up to 1 where dynamics shape it
    leeway: np.ndarray  # further distance allowed as rubato
    slack: np.ndarray  # further lengthening allowed toward the end of a phrase


def shaping(notes: np.ndarray, events: Events, settings: Rubato) -> np.ndarray:
    """For each gap, from 0 where the playing around it is plain to 1 where dynamics shape it."""
    line, reach = (
        running_mean(notes["velocity"], settings.swell_notes)[events.starts[:-1]],
        settings.context_gaps,
    )
    swell = np.sqrt(abs(running_mean(line**2, reach) - running_mean(line, reach) ** 2))
    return ramp(swell, *settings.swell)


def measure_timing(
    gaps: np.ndarray, off: np.ndarray, shaped: np.ndarray, slack: np.ndarray, tempo: Tempo, settings: Rubato
) -> Timing:
    """A written rhythm may be off the pulse, but it recurs: a gap is also held against the second most like it."""
    logs = np.log(gaps)
    apart = np.sort(abs(neighbours(logs, settings.like_gaps) - logs[:, None]), axis=1)
    unlike = np.fmin(apart[:, 1], tempo.worst_misfit)
    astray = np.minimum(abs(off), tempo.worst_misfit)
    wavering = np.minimum(
        *(running_mean(one * settings.heard(gaps), settings.context_gaps) for one in (astray, unlike))
    )
    leeway = settings.leeway(shaped, running_mean(astray, settings.context_gaps))
    return Timing(off, wavering, shaped, leeway, slack)
