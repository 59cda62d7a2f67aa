"""Two takes as each other's score: where their notes differ, which take is more likely at fault."""

import numpy as np

from assessor.listening.analysis.hearing import Hearing
from assessor.listening.evaluators.against_take.timing import share_blame, shared_gaps
from assessor.listening.results import Evaluation, Finding
from assessor.music.alignment import Alignment
from assessor.music.notes import HAND_NAMES, pitch_name
from assessor.music.windows import chance


def evaluate_notes(hearing: Hearing, other: Hearing, alignment: Alignment) -> Evaluation:
    """The faults of one take that the other lacks, from `align(hearing.take, other.take)`.

    Both rates are per note played, and `wrong_notes` takes in added ones.
    """
    settings, wrong, extra = hearing.grammar.comparison, alignment.wrong, alignment.extra
    wrong = wrong[~hearing.in_ornament[wrong[:, 0]] & ~other.in_ornament[wrong[:, 1]]]
    extra = extra[alignment.take_covered[extra] & ~hearing.in_ornament[extra]]
    plain = ~other.in_ornament[alignment.missed] & ~_in_stumble(other, alignment)
    missed, due = alignment.missed[plain], alignment.missed_seconds[plain]
    odds, other_odds = hearing.slip_odds, other.slip_odds
    evidence = np.concatenate(
        [
            odds[wrong[:, 0]] - other_odds[wrong[:, 1]],
            odds[extra] + settings.blame_added,
            -other_odds[missed] - settings.blame_added,
        ]
    )
    sizes = np.concatenate(
        [jarring(alignment, wrong, hearing), audible(hearing, extra), audible(other, missed)]
    )
    blame = share_blame(evidence, sizes, settings)
    struck = np.concatenate([wrong[:, 0], extra]).tolist()
    findings = []
    for row in np.flatnonzero(blame >= settings.least_blame).tolist():
        strength = float(blame[row] * sizes[row])
        if row < len(struck):
            kind, how = "extra", "added"
            if row < len(wrong):
                kind, how = "wrong", f"for {pitch_name(other.notes['pitch'][wrong[row, 1]])}"
            detail = f"{pitch_name(hearing.notes['pitch'][struck[row]])} {how}"
            findings.append(hearing.at_notes(kind, (struck[row],), detail=detail, strength=strength))
        else:
            theirs, when = other.notes[missed[row - len(struck)]], float(due[row - len(struck)])
            detail, hand = f"{pitch_name(theirs['pitch'])} left out", HAND_NAMES[theirs["hand"]]
            findings.append(Finding("missed", when, when, hand=hand, detail=detail, strength=strength))
    owned = sizes * np.maximum(2 * blame - 1, 0) / max(int(alignment.take_covered.sum()), 1)
    rates: dict[str, float | None] = {
        "wrong_notes": float(owned[: len(struck)].sum()),
        "missed_notes": float(owned[len(struck) :].sum()),
    }
    return Evaluation(rates, tuple(findings))


def _in_stumble(other: Hearing, alignment: Alignment) -> np.ndarray:
    """Which missed notes the other take played while it was held up. They are its second tries."""
    gaps = shared_gaps(alignment, other.grammar.comparison)
    held_up = gaps.longer <= -np.log(other.grammar.comparison.waits[0])
    starts, ends = (np.sort(edge[held_up]) for edge in (gaps.other_start, gaps.other_end))
    onsets, margin = other.take.notes["onset_seconds"][alignment.missed], other.grammar.chords.rolled_seconds
    return np.searchsorted(starts, onsets + margin) > np.searchsorted(ends, onsets - margin)


def audible(hearing: Hearing, rows: np.ndarray) -> np.ndarray:
    """How much it matters whether some notes are there, from 1 down.

    A note counts less if it is brushed, and a likely one less again for each way in which it blends in:
    under the top of a chord, doubling a note that sounds, or striking a key that has only just been let go.
    """
    settings, notes, chords = hearing.grammar.score, hearing.notes, hearing.chords
    pitch, onset, velocity = notes["pitch"], notes["onset_seconds"], notes["velocity"]
    by_key = np.argsort(pitch, kind="stable")
    rested = onset[by_key[1:]] - (onset + notes["duration_seconds"])[by_key[:-1]]
    again = np.zeros(len(notes), bool)
    again[by_key[1:]] = (np.diff(pitch[by_key]) == 0) & (rested <= hearing.grammar.chords.together_seconds)
    blends = hearing.slip_cues["doubled"] + ((pitch < chords.top[chords.of_note]) | again)
    likely = chance(hearing.slip_odds) < hearing.grammar.slips.plain_chance / 2
    soft = velocity < settings.brushed_velocity * np.maximum.reduceat(velocity, chords.starts)[chords.of_note]
    brushed = soft | (notes["duration_seconds"] < settings.brushed_seconds)
    return (settings.slight ** np.maximum(brushed, likely * blends))[rows]


def jarring(alignment: Alignment, wrong: np.ndarray, hearing: Hearing) -> np.ndarray:
    """The same for wrong notes: the right note in another octave counts less."""
    apart = alignment.take.notes["pitch"][wrong[:, 0]] - alignment.reference.notes["pitch"][wrong[:, 1]]
    return np.where(apart % 12, 1.0, hearing.grammar.score.slight)
