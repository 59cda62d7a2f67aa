"""One hand's scale, measured."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from assessor.listening.scales.finding import Part
from assessor.listening.scales.following import How
from assessor.listening.scales.lines import local_median
from assessor.listening.scales.spec import Patterns, keynotes
from assessor.listening.scales.theory import degrees
from assessor.music.names import Spelling, spelt
from assessor.music.notes import LETTERS


@dataclass(frozen=True, eq=False)
class Played:
    """Arrays have an entry for each note played, and a `step` is the index of one."""

    part: Part
    hand: str
    keynote: Spelling
    notes: np.ndarray
    spec: Patterns

    @cached_property
    def places(self) -> np.ndarray:
        return np.array([place for place, _ in self.part.followed.steps])

    @cached_property
    def onsets(self) -> np.ndarray:
        return self.notes["onset_seconds"]

    def steps(self, *hows: How) -> list[int]:
        return [step for step, (_, how) in enumerate(self.part.followed.steps) if how in hows]

    def written(self, place: int) -> Spelling:
        followed = self.part.followed
        degree, falling = followed.form.notes[place]
        way = degrees(followed.form.pattern)[falling]
        if len(way) > len(LETTERS):
            return spelt(followed.keynote + followed.form.semitones[place])
        return way[degree].above(self.keynote)

    def way(self, step: int) -> str:
        return "coming down" if self.part.followed.form.notes[self.places[step]][1] else "going up"

    @cached_property
    def missed(self) -> list[tuple[int, int]]:
        """Each place that was passed over, with the step after it."""
        before = np.append(-1, self.places[:-1])
        return [
            (place, step)
            for step in np.flatnonzero(self.places - before > 1).tolist()
            for place in range(before[step] + 1, self.places[step])
        ]

    @cached_property
    def joined(self) -> np.ndarray:
        """The steps that follow straight on from the note before."""
        onward = np.diff(self.places, prepend=-1) == 1
        return np.flatnonzero(onward[1:] & onward[:-1] & (np.diff(self.onsets) > 0)) + 1

    @cached_property
    def timed(self) -> np.ndarray:
        """Those of them whose gap should be even: the first and last notes and the turn may be dwelt on."""
        shape, places = self.part.followed.form.shape, self.places[self.joined]
        free = (places == 1) | (places == shape.turn + 1) | (places == self.places[-1])
        return self.joined[~free] if (~free).sum() >= self.spec.judging.least_gaps else self.joined

    def gaps(self, steps: np.ndarray) -> np.ndarray:
        return self.onsets[steps] - self.onsets[steps - 1]

    @cached_property
    def course(self) -> np.ndarray:
        """What each timed gap would be at a tempo that changes steadily, whatever the bumps."""
        logs, at = np.log(self.gaps(self.timed)), np.arange(len(self.timed))
        half = len(logs) // 2
        # Gaps an even number apart are compared, so that a limp is not taken for a change of tempo.
        lag = max(half - half % 2, 1)
        slope = np.median(logs[lag:] - logs[:-lag]) / lag
        return np.exp(slope * at + np.median(logs - slope * at))

    @cached_property
    def late(self) -> np.ndarray:
        """The share by which each timed gap is too long."""
        return self.gaps(self.timed) / self.course - 1

    @cached_property
    def stopped(self) -> np.ndarray:
        """Which timed gaps are stops."""
        stops = self.spec.habits.get("stops")
        long = self.late * self.course >= self.spec.judging.stop_seconds
        return long & (self.late >= (stops.least if stops else np.inf))

    @cached_property
    def flowing_gaps(self) -> np.ndarray:
        return self.gaps(self.timed[~self.stopped])

    @cached_property
    def unevenness(self) -> float:
        late = self.late[~self.stopped]
        return float(late.std() / (1 + late.mean()))

    @cached_property
    def louder(self) -> np.ndarray:
        """Each note's velocity beside that of the notes around it."""
        velocities = self.notes["velocity"].astype(float)
        return velocities - local_median(velocities)

    @cached_property
    def key_up(self) -> np.ndarray:
        """For each joined step, the share of its gap in which no key was down. Negative for an overlap."""
        return 1 - self.notes["duration_seconds"][self.joined - 1] / self.gaps(self.joined)

    @cached_property
    def broken(self) -> np.ndarray:
        """Which joined steps are not legato."""
        rules = self.spec.judging
        return self.key_up >= np.maximum(rules.break_share, rules.break_seconds / self.gaps(self.joined))

    @cached_property
    def thumbs(self) -> np.ndarray:
        """Which places of the form take the thumb in passing, by the standard fingering."""
        form = self.part.followed.form
        names = (form.pattern.fingering, form.pattern.fingering_down or form.pattern.fingering)
        ways = [self._thumb_degrees(name) for name in names]
        outermost = (max if self.hand == "right" else min)(form.shape.rungs)
        return np.array(
            [
                form.shape.plain and degree + 1 in ways[falling] and rung != outermost
                for rung, (degree, falling) in zip(form.shape.rungs, form.notes, strict=True)
            ]
        )

    def passes(self, steps: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """At which of some steps the thumb goes under, and at which a finger goes over it."""
        places, rungs = self.places[steps], np.array(self.part.followed.form.shape.rungs)
        outward = (rungs[places] > rungs[places - 1]) == (self.hand == "right")
        return outward & self.thumbs[places], ~outward & self.thumbs[places - 1]

    def _thumb_degrees(self, fingering: str | None) -> list[int]:
        hands = self.spec.fingerings.get(fingering or "", {})
        table = hands.get("right" if self.hand == "right" else "left", {})
        own = self.keynote.pitch_class
        rows = [row for keys, row in table.items() if any(key.pitch_class == own for key in keynotes(keys))]
        return rows[-1] if rows else []
