"""What every evaluator starts from: a take's chords, pulse, voices, ornaments and phrases, found once."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np

from assessor.listening.analysis import phrases
from assessor.listening.analysis.events import Events, find_events, from_first_note
from assessor.listening.analysis.ngrams import load_table, spell
from assessor.listening.analysis.ornaments import Figure, find_ornaments
from assessor.listening.evaluators.by_ear import pitch, rhythm
from assessor.listening.evaluators.by_ear.tempo import commonest_gap, local_pulse
from assessor.listening.grammar import Grammar
from assessor.listening.results import Finding, Review
from assessor.music.notes import HAND_NAMES
from assessor.music.performance import Performance
from assessor.music.voices import predecessors, separate_voices


@dataclass(frozen=True, eq=False)
class Hearing:
    """Times inside are seconds from the first note. Findings go back on the take's own clock.

    A gap is the time from one chord of the skeleton to the next.
    """

    take: Performance
    grammar: Grammar
    reviews: dict[Performance | None, Review] = field(default_factory=dict)  # those made so far, by score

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
    def phrase_ends(self) -> np.ndarray:
        return phrases.find_ends(self.skeleton_notes, self.skeleton, self.grammar.phrases)

    @cached_property
    def timing(self) -> rhythm.Timing:
        return rhythm.measure_timing(self, self.grammar)

    @property
    def shaped(self) -> float:
        """From 0 if the take is played plainly to 1 if pedal and dynamics shape it throughout."""
        return float(self.timing.shaped.mean()) if len(self.gaps) else 0.0

    @cached_property
    def before(self) -> np.ndarray:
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
        return spell(self.notes, self.before, self.beat_seconds, bounds)

    @cached_property
    def note_chances(self) -> np.ndarray:
        settings = self.grammar.pitch
        return load_table(settings.table_path).chances(self.symbols, self.before, settings.order)

    @cached_property
    def slip_cues(self) -> dict[str, np.ndarray]:
        return pitch.slip_cues(self.notes, self.chords, self.before, self.note_chances, self.grammar.slips)

    @cached_property
    def slip_odds(self) -> np.ndarray:
        return pitch.slip_odds(self.slip_cues, self.grammar.slips)

    def pedal_down(self, seconds: np.ndarray) -> np.ndarray:
        """Whether the sustain pedal is down at some moments."""
        pedal = self.take.pedal
        changes = np.searchsorted(pedal["time_seconds"] - self.origin_seconds, seconds + 1e-7)
        return np.concatenate([[False], pedal["depth"] >= self.grammar.rubato.pedal_depth])[changes]

    def at_notes(self, kind: str, rows: Sequence[int], *, detail: str, strength: float = 1.0) -> Finding:
        """A finding from the first of some notes to the last."""
        start, end = self.take.notes["onset_seconds"][[rows[0], rows[-1]]].tolist()
        hand = HAND_NAMES[self.take.notes["hand"][rows[0]]]
        return Finding(
            kind, start, end, hand=hand, detail=detail, notes=tuple(rows), strength=float(strength)
        )

    def at_gap(self, kind: str, gap: int, *, detail: str, strength: float = 1.0) -> Finding:
        start, end = (self.origin_seconds + self.skeleton.seconds[gap : gap + 2]).tolist()
        return Finding(kind, start, end, detail=detail, strength=float(strength))
