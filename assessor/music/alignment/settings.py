"""A grammar's `alignment` section. The default values live in `grammars/classical.yaml` and nowhere else."""

from typing import Annotated

from assessor.specs.constraints import Field
from assessor.specs.defaults import DefaultedSection
from assessor.specs.fields import Strict

_Seconds = Annotated[float, Field(ge=0, le=60)]
_Reach = Annotated[float, Field(gt=0, le=60)]
_Factor = Annotated[float, Field(ge=0, le=1000)]
_Share = Annotated[float, Field(ge=0, le=1)]
_Chords = Annotated[int, Field(ge=0, le=1000)]


class MatchSettings(Strict):
    reach_seconds: _Reach = Field(description="A written key may be struck this long from when it is due,")
    reach_gaps: _Factor = Field(description="plus this many times the gap to the chord on that side.")
    loose_seconds: _Reach = Field(description="The reach of grace notes and of chords marked to be spread.")
    grace_seconds: _Seconds = Field(description="Each grace note is due this long before the next note.")
    silent_hand: _Share = Field(
        description="A hand is resting if it strikes at most this share of its notes."
    )


class WrongNoteSettings(Strict):
    within_seconds: _Seconds = Field(
        description="A spare key this near to a missing note may be in its place."
    )
    widest_semitones: int = Field(
        ge=0, le=87, description="A key further away is extra, and the note missed."
    )
    octave_semitones: _Factor = Field(description="Of several keys, one an octave away is as near as this.")
    semitones_per_second: _Factor = Field(description="Each second early or late is as far as this.")


class AddedNoteSettings(Strict):
    early_seconds: _Seconds = Field(description="A sign's notes may begin this long before its note is due,")
    late_seconds: _Seconds = Field(description="and go on this long after its end.")
    widest_step: int = Field(ge=1, le=12, description="They are within this many semitones of it.")
    trill_notes: int = Field(
        ge=3, le=32, description="Without a sign, this many alternating notes are a trill,"
    )
    fastest_seconds: _Reach = Field(description="if they are at least this far apart,")
    slowest_seconds: _Seconds = Field(description="and at most this far.")
    written_seconds: _Seconds = Field(description="A trill written out this fast need not be played in full.")


class JumpSettings(Strict):
    short_skip_chords: _Chords = Field(
        description="Passing over this many chords is missing them, not a skip."
    )
    seam_chords: _Chords = Field(description="A repeat may be left or entered this far from its sign.")
    section_chords: int = Field(ge=2, le=1000, description="Going back over fewer chords is a retry.")
    section_seconds: _Factor = Field(description="So is going back and playing for less time than this,")
    replayed_share: _Share = Field(description="or playing less than this share of the way again,")
    pause_ratio: _Factor = Field(description="or pausing first for over this many times a long gap.")
    long_gap_rank: _Share = Field(description="The gap at this rank among those before is a long one.")
    echo_share: _Share = Field(
        description="A part left out is a repeat if this share of it is found beside it,"
    )
    echo_reach: _Factor = Field(description="within this many times its own length.")


class AlignmentSettings(DefaultedSection):
    """How a take's notes and jumps are judged, once the route through the reference is found."""

    section = "alignment"

    matches: MatchSettings = Field(description="When a played note is the written one.")
    wrong_notes: WrongNoteSettings = Field(description="When a spare note is wrong, rather than extra.")
    ornaments: AddedNoteSettings = Field(description="When a spare note is part of an ornament.")
    jumps: JumpSettings = Field(description="When a jump is a repeat, rather than a retry or a skip.")
