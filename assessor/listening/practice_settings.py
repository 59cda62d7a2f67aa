"""A grammar's `practice` section. The default values live in `grammars/classical.yaml` and nowhere else."""

from typing import Annotated

from pydantic import Field

from assessor.listening.settings import Positive, Reach, Weight
from assessor.specs.defaults import DefaultedSection
from assessor.specs.fields import Strict

_Share = Annotated[float, Field(ge=0, le=1)]
_Seconds = Annotated[float, Field(ge=0, le=1e6)]


class AttemptSettings(Strict):
    break_seconds: Positive = Field(description="A silence this much longer than is written ends an attempt.")
    pause_seconds: Positive = Field(description="A wait this much too long is a stop,")
    pause_ratio: Positive = Field(description="if it is also this many times the usual gap.")
    fewest_chords: int = Field(ge=3, le=200, description="Fewer chords are no attempt.")
    least_right: _Share = Field(description="With a smaller share of right notes, it is some other music.")
    resting_hand: _Share = Field(description="A hand that plays at most this share of its notes is resting.")


class PieceSettings(Strict):
    shared: _Share = Field(description="A score is tried where it has this share of the figures played,")
    rival: _Share = Field(description="and this share of as many as the likeliest score has.")
    change_notes: Positive = Field(description="A change of piece must explain this many more notes.")
    sure_chords: Reach = Field(description="A piece was played if one attempt follows it for this long.")


class RepeatSettings(Strict):
    alike: _Share = Field(description="Two chords that share this much of their keys are the same.")
    chords: Reach = Field(description="This many in a row are music that was heard before,")
    chords_after_pause: Reach = Field(description="or this many after a stop.")
    group_chords: Reach = Field(description="A group has at least this many chords.")


class RunSettings(Strict):
    back_bars: int = Field(ge=0, le=200, description="A run-through may go back, or skip, this many bars,")
    tries: Reach = Field(description="up to this many times at one place,")
    wait_seconds: Positive = Field(description="and may wait this long.")
    nearly_all: _Share = Field(description="The cleanest is chosen of those with this share of the longest.")
    stop_notes: Positive = Field(description="In that choice a stop counts as this many wrong notes,")
    half_speed: _Share = Field(description="and half the speed as this share of wrong notes.")


class RecordingSettings(Strict):
    shortest_seconds: _Seconds = Field(description="A shorter recording is always judged whole.")
    other_share: _Share = Field(description="It is practice if this share lies outside the best run-through,")
    other_runs: Reach = Field(description="with this many fresh starts,")
    other_seconds: _Seconds = Field(description="or lasting this long.")
    worn_times: Reach = Field(description="Without a score, that share must be music played this often.")
    further: Positive = Field(description="Another take with this many times the notes of that run-through,")
    further_speed: _Share = Field(description="at this share of its speed or more, cannot lose to it,")
    further_credit: Weight = Field(description="and gains this many times the change that makes a verdict.")


class PracticeSettings(DefaultedSection):
    """How a stretch of practice is taken apart."""

    section = "practice"

    attempts: AttemptSettings = Field(description="Where one attempt ends and the next begins.")
    pieces: PieceSettings = Field(description="Which of several scores is being played.")
    repeats: RepeatSettings = Field(description="Without a score, which attempts share their music.")
    runs: RunSettings = Field(description="What a run-through is, and which is the best.")
    recordings: RecordingSettings = Field(description="When only the best run-through is judged.")
