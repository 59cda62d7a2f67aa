"""A grammar's `practice` section. The default values live in `grammars/classical.yaml` and nowhere else."""

from typing import Annotated

from assessor.listening.settings import Positive, Reach, Weight
from assessor.specs.constraints import Field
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
    explained: _Share = Field(description="No other is tried where one accounts for this share of the notes.")
    change_notes: Positive = Field(description="A change of piece must explain this many more notes.")
    sure_notes: Reach = Field(description="A piece was played if one attempt has this many right notes,")
    fault_notes: Weight = Field(description="less this many for each fault.")
    fumble_seconds: _Seconds = Field(
        description="Between attempts, less than this of other music is a fumble."
    )


class RepeatSettings(Strict):
    alike: _Share = Field(description="Two chords that share this much of their keys are the same.")
    chords: Reach = Field(description="This many in a row are music that was heard before,")
    chords_after_pause: Reach = Field(description="or this many after a stop.")
    group_chords: Reach = Field(description="A group has at least this many chords.")
    cut_share: Positive = Field(description="One ends where this share of the attempts that get there do.")


class RunSettings(Strict):
    back_bars: int = Field(ge=0, le=200, description="A run-through may go back, or skip, this many bars,")
    tries: Reach = Field(description="up to this many times at one place,")
    wait_seconds: Positive = Field(description="and may wait this long.")
    nearly_all: _Share = Field(description="The cleanest is chosen of those with this share of the longest.")
    stop_notes: Positive = Field(description="In that choice a stop counts as this many wrong notes,")
    restart_notes: Positive = Field(description="a step back as this many more,")
    half_speed: _Share = Field(description="and half the speed as this share of wrong notes.")


class RecordingSettings(Strict):
    shortest_seconds: _Seconds = Field(description="A shorter recording is always judged whole.")
    other_share: _Share = Field(description="It is practice if this share lies outside the best run-through,")
    other_runs: Reach = Field(description="with this many fresh starts,")
    other_seconds: _Seconds = Field(description="or lasting this long.")
    again_share: _Share = Field(description="With a score, this share must also go over bars again.")
    worn_times: Reach = Field(description="Without a score, that share must be music played this often.")
    further: Positive = Field(description="Another take with this many times the notes of that run-through,")
    further_speed: _Share = Field(description="at this share of its speed or more, cannot lose to it,")
    further_credit: Weight = Field(description="and gains this many times the change that makes a verdict.")


class PassageSettings(Strict):
    fewest_bars: Reach = Field(description="A passage has at least this many bars.")
    cut_share: Positive = Field(description="One ends where this share of the attempts that get there do.")
    fewest_tries: int = Field(ge=2, le=200, description="With fewer tries, it has no trend.")
    least_change: _Share = Field(description="It gets cleaner if faults fall by this share of its notes,")
    change_share: _Share = Field(description="and by this share of themselves.")
    faster: float = Field(ge=1, le=10, description="It gets faster or slower by this ratio.")


class HabitSettings(Strict):
    most: int = Field(ge=0, le=200, description="No more advice than this is given,")
    most_passages: Reach = Field(description="and a habit is raised for no more passages than this.")
    clean: _Share = Field(description="With this share of right notes, a passage is secure.")
    poor: _Share = Field(description="With a smaller share than this, a bar went wrong.")
    repeats: Reach = Field(description="A passage that is tried this often is being drilled.")
    full_speed: Positive = Field(description="This share of the score's tempo is full speed,")
    slow: Positive = Field(description="and this share is slow practice.")
    restarts: Reach = Field(description="Going back to the start this often is a habit,")
    restart_share: _Share = Field(description="if it is this share of all restarts.")
    opening_bars: int = Field(
        ge=0, le=200, description="From within this many bars, it is work on the opening."
    )
    short_bars: Reach = Field(description="An attempt of up to this many bars is work on a spot.")
    failures: Reach = Field(description="A bar that goes wrong every time, and this often, needs such work.")
    least_time: _Share = Field(description="Such bars are raised if they take this share of the time.")
    much_time: _Share = Field(description="This share of the time is too much for a secure passage.")
    praised_share: _Share = Field(
        description="Slow or one-handed work is praised from this share of the time."
    )


class PracticeSettings(DefaultedSection):
    """How a stretch of practice is taken apart."""

    section = "practice"

    attempts: AttemptSettings = Field(description="Where one attempt ends and the next begins.")
    pieces: PieceSettings = Field(description="Which of several scores is being played.")
    repeats: RepeatSettings = Field(description="Without a score, which attempts share their music.")
    runs: RunSettings = Field(description="What a run-through is, and which is the best.")
    passages: PassageSettings = Field(description="How the music is divided, and whether repeating helped.")
    habits: HabitSettings = Field(description="The advice about practising.")
    recordings: RecordingSettings = Field(description="When only the best run-through is judged.")
