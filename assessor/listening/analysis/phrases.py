"""Where phrases and sections end, by grouping rules after Lerdahl and Jackendoff."""

import numpy as np

from assessor.listening.analysis.events import Events, labels, shifted
from assessor.listening.settings import Positive, Reach, Weight
from assessor.music.windows import neighbours, running_mean, running_median
from assessor.specs.constraints import Field
from assessor.specs.defaults import DefaultedSection
from assessor.specs.fields import Strict

PHRASE, SECTION = 1, 2


class GroupingRules(Strict):
    long_gap: Weight = Field(description="The next note comes later than usual.")
    long_note: Weight = Field(description="A note is held longer than usual.")
    rest: Weight = Field(description="Every key is let go.")
    leap: Weight = Field(description="The top line leaps.")
    fading: Weight = Field(description="The chord is softer than those around it.")
    parallel: Weight = Field(description="What follows begins something heard before.")


class Phrases(DefaultedSection):
    section = "phrases"

    rules: GroupingRules = Field(description="The weight of each sign that a phrase has ended.")
    long_ratio: float = Field(gt=1, description="A gap or a note this many times the usual is a plain sign.")
    leap_semitones: Positive = Field(description="So is this leap,")
    fading_velocity: Positive = Field(description="and this fall in velocity.")
    least_strength: float = Field(description="The weights that an end must gather.")
    phrase_gaps: Reach = Field(description="A phrase end is the strongest within this many gaps.")
    section_gaps: Reach = Field(description="A section end is the strongest within this many.")
    approach_gaps: Reach = Field(description="Slowing may begin this many gaps before an end.")
    phrase_slack: float = Field(ge=0, description="The share by which a phrase's last gap may be longer.")
    section_slack: float = Field(ge=0, description="The same for a section.")
    final_slack: float = Field(ge=0, description="The same for the end of the take.")


def grouping_cues(notes: np.ndarray, events: Events, settings: Phrases) -> dict[str, np.ndarray]:
    """How strongly each rule puts a boundary in each gap, from 0 to 1."""
    gaps, starts, reach = events.gaps, events.starts, settings.phrase_gaps
    usual, doublings = running_median(gaps, reach), np.log2(settings.long_ratio)
    held = np.maximum.reduceat(notes["duration_seconds"], starts)[:-1]
    sounding = np.maximum.accumulate(notes["onset_seconds"] + notes["duration_seconds"])[starts[1:] - 1]
    loudest = np.maximum.reduceat(notes["velocity"], starts).astype(float)
    opening = labels(*(shifted(events.keys, by) for by in range(4)))
    first_heard = np.unique(opening, return_index=True)[1][opening]
    returns = (first_heard < np.arange(len(opening)) - reach) & (first_heard != shifted(first_heard, -1) + 1)
    return {
        "long_gap": np.clip(np.log2(gaps / usual) / doublings, 0, 1),
        "long_note": np.clip(np.log2(np.maximum(held, 1e-3) / usual) / doublings, 0, 1),
        "rest": np.clip((events.seconds[1:] - sounding) / usual, 0, 1),
        "leap": np.minimum(abs(np.diff(events.top)) / settings.leap_semitones, 1),
        "fading": np.clip((running_mean(loudest, reach) - loudest)[:-1] / settings.fading_velocity, 0, 1),
        "parallel": returns[1:].astype(float),
    }


def find_ends(notes: np.ndarray, events: Events, settings: Phrases) -> np.ndarray:
    """PHRASE or SECTION for each gap that follows the end of one, else 0. The last gap ends a section."""
    if len(events.starts) < 2:
        return np.zeros(0, np.int8)
    cues = grouping_cues(notes, events, settings)
    strength = np.sum([weight * cues[name] for name, weight in settings.rules], axis=0).astype(np.float32)
    ends = np.zeros(len(strength), np.int8)
    for level, reach in ((PHRASE, settings.phrase_gaps), (SECTION, settings.section_gaps)):
        strongest = ~(neighbours(strength, reach) > strength[:, None]).any(axis=1)
        ends[strongest & (strength >= settings.least_strength)] = level
    ends[-1] = SECTION
    return ends


def slack(ends: np.ndarray, settings: Phrases) -> np.ndarray:
    """The log of how much longer each gap may be. It grows evenly over the approach to an end."""
    at_end = np.log1p([0, settings.phrase_slack, settings.section_slack])[ends]
    at_end[-1:] = np.log1p(settings.final_slack)
    approach = range(settings.approach_gaps)
    return np.max([shifted(at_end, by, 0) * (1 - by / settings.approach_gaps) for by in approach], axis=0)
