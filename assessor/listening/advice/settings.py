"""A grammar's `advice` section."""

from pydantic import Field

from assessor.specs.defaults import DefaultedSection
from assessor.specs.fields import Strict


class Threshold(Strict):
    least: float = Field(gt=0, description="The habit is raised from this amount, in its own unit.")
    weight: float = Field(
        ge=0, le=1000, description="How much it matters beside the others; 0 never raises it."
    )


class AdviceSettings(DefaultedSection):
    section = "advice"

    most: int = Field(ge=0, description="No more pieces of advice than this are given.")
    most_strengths: int = Field(ge=0, description="Nor more strengths than this.")
    clear: float = Field(
        gt=0, le=1, description="A topic is praised only under this share of its thresholds."
    )
    habits: dict[str, Threshold] = Field(description="When each habit is raised.")
