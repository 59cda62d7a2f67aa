"""What every evaluator starts from: a take's chords, pulse, voices, ornaments and phrases, found once."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from assessor.listening.analysis import phrases, slips
from assessor.listening.analysis.events import ChordSettings, Events, find_events, from_first_note
from assessor.listening.analysis.ngrams import Pitch, load_table, spell
from assessor.listening.analysis.ornaments import Figure, OrnamentSettings, find_ornaments
from assessor.listening.analysis.phrases import Phrases
from assessor.listening.analysis.pulse import (
    Rhythm,
    Tempo,
    commonest_gap,
    counted_out,
    local_pulse,
    off_pulse,
)
from assessor.listening.analysis.rubato import Rubato, Timing, measure_timing, shaping
from assessor.listening.analysis.slips import Slips
from assessor.listening.settings import Shortest
from assessor.music.notes import LEFT
from assessor.music.performance import Performance
from assessor.music.voices import predecessors, separate_voices
from assessor.music.windows import running_sum
from assessor.specs.constraints import Field
from assessor.specs.fields import Strict


class Voices(Strict):
    leap_cost: float = Field(ge=0, description="The cost of each semitone between a voice's notes.")
    gap_cost: float = Field(ge=0, description="The cost of each beat for which the voice has been silent.")
    held_cost: float = Field(ge=0, description="The cost of joining a voice whose note is still down.")
    most_voices: int = Field(ge=1, le=16, description="How many voices are followed at once.")


class HearingSettings(Strict):
    """The part of a grammar that says how a take is heard, before anything is judged."""

    description: str = Field(description="What the grammar is for, in a line.")
    shortest: Shortest = Field(description="How little is too little to judge.")
    chords: ChordSettings = Field(description="Which notes are struck together.")
    tempo: Tempo = Field(description="How the pulse is found.")
    voices: Voices = Field(description="How notes are joined into lines.")
    pitch: Pitch = Field(description="Pitch errors by n-grams.")
    slips: Slips = Field(description="Wrong notes by several cues, without a score.")
    rhythm: Rhythm = Field(description="Rhythm errors against ratios of the pulse.")
    phrases: Phrases = Field(description="Where phrases end, and the slowing allowed there.")
    rubato: Rubato = Field(description="When loose timing is expression.")
    ornaments: OrnamentSettings = Field(description="Quick figures, which are never errors.")


@dataclass(frozen=True, eq=False)
class Hearing:
    """Times inside are seconds from the first note. Findings go back on the take's own clock.

    A gap is the time from one chord of the skeleton to the next.
    """

    take: Performance
    grammar: HearingSettings

    @cached_property
    def notes(self) -> np.ndarray:
        return from_first_note(self.take.notes)

    @cached_property
    def origin_seconds(self) -> float:
        return float(self.take.notes["onset_seconds"][0])

    @cached_property
    def ornaments(self) -> list[Figure]:
        return find_ornaments(self.notes, self.grammar.ornaments)

    @cached_property
    def in_ornament(self) -> np.ndarray:
        inside = np.zeros(len(self.notes), bool)
        inside[[note for figure in self.ornaments for note in figure.notes]] = True
        return inside

    @cached_property
    def chords(self) -> Events:
        """The chords of all the notes."""
        return find_events(self.notes, self.grammar.chords)

    @cached_property
    def skeleton_notes(self) -> np.ndarray:
        """The notes that carry the rhythm: an ornament stands as its first note."""
        kept = ~self.in_ornament
        kept[[figure.notes[0] for figure in self.ornaments]] = True
        return self.notes[kept]

    @cached_property
    def skeleton(self) -> Events:
        return find_events(self.skeleton_notes, self.grammar.chords)

    @cached_property
    def gaps(self) -> np.ndarray:
        return self.skeleton.gaps

    @cached_property
    def ornamented(self) -> np.ndarray:
        """Whether an ornament is under way in each gap, which frees its timing."""
        onsets = self.notes["onset_seconds"][self.in_ornament]
        edges, margin = self.skeleton.seconds, self.grammar.chords.together_seconds
        return np.searchsorted(onsets, edges[1:] + margin) > np.searchsorted(onsets, edges[:-1] - margin)

    @cached_property
    def beat_seconds(self) -> float:
        return commonest_gap(self.gaps, self.grammar.tempo)

    @cached_property
    def pulse_seconds(self) -> np.ndarray:
        return local_pulse(self.gaps, self.beat_seconds, self.grammar.tempo, self.grammar.rhythm)

    @cached_property
    def silence_seconds(self) -> np.ndarray:
        """The time at the end of each gap in which no key is down."""
        notes, events = self.skeleton_notes, self.skeleton
        sounding = np.maximum.accumulate(notes["onset_seconds"] + notes["duration_seconds"])
        return np.maximum(events.seconds[1:] - sounding[events.starts[1:] - 1], 0)

    @cached_property
    def counted_out(self) -> np.ndarray:
        """Which gaps are long notes or rests that end on the pulse."""
        gaps, grammar = self.gaps, self.grammar
        held = 1 - self.silence_seconds / gaps
        # Music comes to rest with the bass, where there is one, whereas a learner stops anywhere.
        bass = np.logical_or.reduceat(self.skeleton_notes["hand"] == LEFT, self.skeleton.starts)[:-1]
        at_rest = bass | (running_sum(bass, grammar.phrases.phrase_gaps) == 0) | (held < 0.5)
        return at_rest & counted_out(gaps, self.pulse_seconds, held, grammar.tempo, grammar.rhythm)

    @cached_property
    def phrase_ends(self) -> np.ndarray:
        return phrases.find_ends(self.skeleton_notes, self.skeleton, self.grammar.phrases)

    @cached_property
    def timing(self) -> Timing:
        grammar = self.grammar
        off = off_pulse(self.gaps, self.pulse_seconds, grammar.rhythm)
        off[self.counted_out & (abs(off) > np.log1p(grammar.rhythm.long_tolerance[1]))] = 0
        shaped = shaping(self.skeleton_notes, self.skeleton, grammar.rubato)
        slack = phrases.slack(self.phrase_ends, grammar.phrases)
        return measure_timing(self.gaps, off, shaped, slack, grammar.tempo, grammar.rubato)

    @property
    def shaped(self) -> float:
        """From 0 if the take is played plainly to 1 if dynamics shape it throughout."""
        return float(self.timing.shaped.mean()) if len(self.gaps) else 0.0

    @cached_property
    def previous_in_voice(self) -> np.ndarray:
        """The note before each one in its voice, or -1."""
        notes, beat = self.notes, self.beat_seconds
        voice = separate_voices(
            notes["onset_seconds"] / beat,
            notes["duration_seconds"] / beat,
            notes["pitch"],
            self.chords.starts,
            **self.grammar.voices.model_dump(),
        )
        return predecessors(voice)

    @cached_property
    def symbols(self) -> np.ndarray:
        settings = self.grammar.pitch
        bounds = self.grammar.chords.together_seconds, settings.medium_from, settings.long_from
        return spell(self.notes, self.previous_in_voice, self.beat_seconds, bounds)

    @cached_property
    def note_chances(self) -> np.ndarray:
        settings = self.grammar.pitch
        return load_table(settings.table_path).chances(self.symbols, self.previous_in_voice, settings.order)

    @cached_property
    def slip_cues(self) -> dict[str, np.ndarray]:
        return slips.slip_cues(
            self.notes, self.chords, self.previous_in_voice, self.note_chances, self.grammar.slips
        )

    @cached_property
    def slip_odds(self) -> np.ndarray:
        return slips.slip_odds(self.slip_cues, self.grammar.slips)
