"""The `expression:` section of a grammar."""

from assessor.listening.settings import Reach, Span
from assessor.specs.constraints import Field
from assessor.specs.defaults import DefaultedSection
from assessor.specs.fields import Strict


class Hands(Strict):
    apart_seconds: float = Field(gt=0, description="By ear, hands this far apart may be meant together,")
    apart_share: float = Field(gt=0, le=1, description="if that is under this share of the gaps around.")
    heard_seconds: Span = Field(description="The gap between the hands that is heard as two sounds.")


class Tune(Strict):
    widest_step: int = Field(ge=1, description="A tune moves mostly by this many semitones or fewer.")
    held_seconds: float = Field(
        ge=0, description="A note is no tune if a higher one is held this far into it,"
    )
    inner_notes: int = Field(ge=0, le=32, description="for up to this many notes after the higher one.")
    seconds: float = Field(gt=0, description="The time on each side over which the hands are compared.")
    tuneful: float = Field(ge=0, le=1, description="A line with this share of steps may be the tune,")
    tuneless: float = Field(ge=0, le=1, description="and one with less than this only accompanies.")
    sung_seconds: float = Field(ge=0, description="Notes that come faster are a run or a figure.")
    near_seconds: float = Field(gt=0, description="A chord is held against the tune this near to it.")
    doubling: float = Field(ge=0, description="The velocity that twice as many notes add to a chord.")
    drowns: Span = Field(description="By how much a chord is louder than the tune when it covers it.")
    doubt: float = Field(ge=0, description="It may be this much louder again if the left hand has a tune.")


class Articulation(Strict):
    break_seconds: Span = Field(description="The silence that breaks a legato.")
    break_share: float = Field(ge=0, le=1, description="With no slur, it must also be this share of the gap.")
    repeat_seconds: float = Field(ge=0, description="A repeated key is allowed this much more.")
    longest_seconds: float = Field(gt=0, description="By ear, a longer gap may hold a rest.")
    staccato_share: Span = Field(description="The share of its value at which a staccato is too long,")
    staccato_seconds: float = Field(ge=0, description="if it also sounds for this long.")
    coloured: Span = Field(description="The rise and fall of a tune in which pedalled staccato is meant.")
    long_seconds: float = Field(gt=0, description="A note that is due to last this long is a long note,")
    dropped_share: Span = Field(description="and is cut short if this share of it is silent.")


class Pedalling(Strict):
    settle_seconds: float = Field(ge=0, description="The pedal may be changed this long after a chord.")
    ring_seconds: float = Field(gt=0, description="A note is heard for this long after it is struck.")
    clashes: Span = Field(description="How many stale notes, a step from new ones, make a blur.")
    joins_depth: int = Field(ge=1, le=127, description="From this depth the pedal may join notes.")
    half_depth: Span = Field(description="The depths between which the pedal is partly down.")
    marked_share: Span = Field(description="The share of a pedal mark for which the pedal must be down.")


class Dynamics(Strict):
    bars: Reach = Field(description="The most bars on each side of a mark that are compared.")
    step: Span = Field(description="The change of velocity that is heard as a new dynamic.")
    hairpin: Span = Field(description="The change that is heard as a crescendo, a diminuendo or an accent.")
    accent_notes: Reach = Field(description="An accent is held against this many notes on each side.")
    fewest_notes: int = Field(
        ge=2, description="A mark is judged if it holds for this many notes of the tune."
    )
    shape_notes: Reach = Field(description="The tune's loudness is averaged over this many on each side.")
    shaped: float = Field(gt=0, description="A tune that rises and falls by this much is not flat at all.")


class TempoMarks(Strict):
    before_chords: Reach = Field(description="The chords before a mark that give the tempo.")
    longest_bars: Reach = Field(description="A mark with no printed end is followed for this many bars.")
    change: Span = Field(description="The ratio of tempos that is heard as a rit. or an accel.")
    fermata: Span = Field(description="The ratio to its value that is heard as a pause.")


class ExpressionSettings(DefaultedSection):
    section = "expression"

    least_trust: float = Field(gt=0, le=1, description="What a take tells less surely is not measured.")
    stretch_seconds: float = Field(gt=0, description="A habit's worst stretch is this long,")
    stretch_share: float = Field(gt=0, le=1, description="or this share of the take if that is longer.")
    praised: float = Field(ge=0, le=1, description="Up to this share of faults, a thing is well done.")
    hands: Hands = Field(description="Which strikes are meant together.")
    tune: Tune = Field(description="Which hand has the tune, and how loud the rest is.")
    articulation: Articulation = Field(description="Legato, staccato and long notes.")
    pedal: Pedalling = Field(description="Blur, and pedal marks.")
    dynamics: Dynamics = Field(description="Dynamic marks, hairpins and the shape of the tune.")
    tempo_marks: TempoMarks = Field(description="Rit., accel. and fermatas.")
