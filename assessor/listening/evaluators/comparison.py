"""The `comparison:` section of a grammar: how a take is held against another, and against what is due."""

from assessor.listening.settings import Reach, Span
from assessor.specs.constraints import Field
from assessor.specs.defaults import DefaultedSection


class Comparison(DefaultedSection):
    section = "comparison"

    whole_share: float = Field(
        gt=0, le=1, description="If less of a take is shared, only that part is compared."
    )
    tempo_gaps: Reach = Field(description="Gaps on each side that set the takes' local tempo ratio.")
    differs: Span = Field(description="The ratio between the takes' gaps that is a difference in rhythm.")
    differ_seconds: Span = Field(description="It must also be this long.")
    waits: Span = Field(description="The ratio that is a hesitation,")
    wait_seconds: Span = Field(description="if the gap is also this much longer.")
    stop_counts: float = Field(ge=1, description="A stop or a restart counts as this many hesitations.")
    closing_gaps: int = Field(ge=0, description="Slowing in this many gaps before the end is free.")
    like_lengths: float = Field(gt=0, description="Gaps within about this share are the same note value.")
    blame_longer: float = Field(ge=0, description="Evidence against the take with the longer gap.")
    blame_rarer: float = Field(ge=0, description="Evidence against the take in which that length is rarer.")
    blame_uneven: float = Field(ge=0, description="Evidence against the take that breaks an even run.")
    blame_added: float = Field(description="Evidence that a note in one take alone was added, not missed.")
    blame_pooled: float = Field(ge=0, le=1, description="How far a take's other faults count against it.")
    least_blame: float = Field(
        ge=0.5, le=1, description="A difference is a finding from this share of blame."
    )
    confirmed: float = Field(ge=0, le=1, description="What a doubt counts for if both takes play it alike.")
    fluent_pace: float = Field(gt=0, description="Playing under this many chords a second plods.")
    fluent_mark: float = Field(
        gt=0, description="With a metronome mark, so does playing under this share of it."
    )
    word_within: float = Field(ge=1, description="A tempo word is kept to up to this many times its speed.")
    slow_words_bpm: float = Field(
        ge=0, description="A word that is slower than this leaves as much room below its speed."
    )
