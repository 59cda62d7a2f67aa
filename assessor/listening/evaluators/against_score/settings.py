"""The `score:` section of a grammar: how a take is held against its written score."""

from assessor.specs.constraints import Field
from assessor.specs.defaults import DefaultedSection


class ScoreSettings(DefaultedSection):
    section = "score"

    brushed_seconds: float = Field(ge=0, description="An extra note shorter than this was only brushed.")
    brushed_velocity: float = Field(
        ge=0, le=1, description="So was one softer than this share of the notes around it."
    )
    slight: float = Field(
        ge=0, le=1, description="What a brushed key, a missing inner note or a borderline rhythm counts for."
    )
    stumble_notes: int = Field(
        ge=0, description="Going back over this many notes or fewer also lists them as extra notes."
    )
    tempo_chords: int = Field(ge=2, le=100, description="Chords on each side that set the local tempo.")
    rhythm_ratio: float = Field(
        gt=1, description="A note this many times too long or too short at the local tempo is a rhythm error."
    )
    rhythm_seconds: float = Field(ge=0, description="It must also be out by this long.")
    hesitation_ratio: float = Field(
        gt=1, description="A gap this many times its written length is a hesitation."
    )
    hesitation_seconds: float = Field(gt=0, description="It must also be this much too long.")
    breath_ratio: float = Field(
        ge=1,
        description="How much more time a long note, an ornament, a slowing or the close may take.",
    )
    closing_chords: int = Field(ge=0, description="How many chords before the end count as closing notes.")
    complete_share: float = Field(gt=0, le=1, description="A take that covers less of the score is partial.")
    long_note_ratio: float = Field(
        gt=1, description="A note this many times the usual written gap is a long one."
    )
    most_strength: float = Field(ge=1, description="The longest hesitation counts as this many plain ones.")
    prevailing_chords: int = Field(
        ge=2, le=200, description="Chords on each side that set the prevailing tempo."
    )
    misread_ratio: float = Field(
        gt=1, description="Notes in a row this many times too long or short at it are misread,"
    )
    misread_step: float = Field(gt=1, description="if the pace steps by this ratio on the way in and out.")
    swing_ratio: float = Field(
        ge=1, le=5, description="Under a mark of swing, the first eighth over the second."
    )
    fermata_ratio: float = Field(ge=1, description="How many times its length a fermata may last.")
    change_ratio: float = Field(
        ge=1, description="How far a rit., an accel. or a breath may change the pace."
    )
    change_beats: float = Field(gt=0, description="How long a rit. or an accel. lasts if no end is printed.")
    heard_seconds: float = Field(ge=0, description="A wrong or extra note stands out for this long at most.")
    octave_notes: int = Field(ge=2, description="This many notes of a hand in another octave are one fault.")
    octave_share: float = Field(
        gt=0, le=1, description="Where this share of the notes is unmatched, other octaves are tried."
    )
