"""Two takes as each other's score: where their notes differ, which take is more likely at fault."""

from dataclasses import replace

import numpy as np

from assessor.listening.analysis.events import labels
from assessor.listening.analysis.hearing import Hearing
from assessor.listening.analysis.slips import misreading_odds
from assessor.listening.declarations import Merit, share
from assessor.listening.evaluators.against_score.notes import EXTRA, MISSED, WRONG
from assessor.listening.evaluators.against_score.settings import ScoreSettings
from assessor.listening.evaluators.against_take.shared_gaps import share_blame, shared_gaps
from assessor.listening.evaluators.comparison import Comparison
from assessor.listening.evaluators.evaluator import Context, Evaluation, Evaluator, Needs
from assessor.listening.facts import Facts
from assessor.listening.results import Finding
from assessor.music.alignment import Alignment
from assessor.music.notes import HAND_NAMES
from assessor.music.windows import chance

WRONG_NOTES = share(
    "wrong_notes",
    "Noticeable wrong or added notes",
    shown="without_score",
    merit=Merit("Fewer wrong or added notes", "More wrong or added notes"),
    meaning="Brushed keys, doublings and inner notes count less.",
)
MISSED_NOTES = share(
    "missed_notes",
    "Noticeable missed notes",
    shown="without_score",
    merit=Merit("Fewer notes left out", "More notes left out"),
)


def evaluate(context: Context) -> Evaluation:
    """The faults of one take that the other lacks. With a score, `weighed` says so instead.

    Both rates are per note played, and `wrong_notes` takes in added ones.
    """
    if context.to_score:
        return Evaluation()
    hearing, other, alignment = context.hearing, context.pairing.other, context.pairing.forth
    settings, sizing = context.settings(Comparison), context.settings(ScoreSettings)
    wrong, extra = alignment.wrong, alignment.extra
    wrong = wrong[~hearing.in_ornament[wrong[:, 0]] & ~other.in_ornament[wrong[:, 1]]]
    extra = extra[alignment.take_covered[extra] & ~hearing.in_ornament[extra]]
    plain = ~other.in_ornament[alignment.missed] & ~_in_stumble(other, alignment, settings)
    missed, due = alignment.missed[plain], alignment.missed_seconds[plain]
    odds, other_odds = hearing.slip_odds, other.slip_odds
    evidence = np.concatenate(
        [
            _less_likely(hearing, other, wrong),
            odds[extra] + settings.blame_added,
            -other_odds[missed] - settings.blame_added,
        ]
    )
    sizes = np.concatenate(
        [jarring(alignment, wrong, sizing), audible(hearing, extra, sizing), audible(other, missed, sizing)]
    )
    blame = share_blame(evidence, sizes, settings)
    played, theirs = hearing.notes["pitch"].tolist(), other.notes["pitch"].tolist()
    struck = [
        context.at_notes(WRONG, (note,), Facts("", played[note], theirs[row])) for note, row in wrong.tolist()
    ]
    struck += [context.at_notes(EXTRA, (note,), Facts("added", played[note])) for note in extra.tolist()]
    left_out = [
        Finding(
            MISSED.name,
            when,
            when,
            None,
            HAND_NAMES[other.notes["hand"][row]],
            Facts(written_pitch=theirs[row]),
        )
        for row, when in zip(missed.tolist(), due.tolist(), strict=True)
    ]
    findings = [
        replace(difference, strength=float(blamed * size))
        for difference, blamed, size in zip(struck + left_out, blame, sizes, strict=True)
        if blamed >= settings.least_blame
    ]
    owned = sizes * np.maximum(2 * blame - 1, 0) / max(int(alignment.take_covered.sum()), 1)
    wrong_rate, missed_rate = (float(part.sum()) for part in np.split(owned, [len(struck)]))
    return Evaluation({"wrong_notes": wrong_rate, "missed_notes": missed_rate}, findings)


def _less_likely(hearing: Hearing, other: Hearing, wrong: np.ndarray) -> np.ndarray:
    """The log odds against this take where the two strike different keys. Those that recur are judged as one."""
    (own, theirs), grammar = wrong.T, hearing.grammar
    keys = labels(hearing.notes["pitch"][own], other.notes["pitch"][theirs])
    misread, other_misread = (misreading_odds(one.slip_cues, grammar.slips) for one in (hearing, other))
    times, summed = np.bincount(keys)[keys], np.bincount(keys, misread[own] - other_misread[theirs])[keys]
    slipped = hearing.slip_odds[own] - other.slip_odds[theirs]
    return np.where(times >= grammar.shortest.cases, summed / times, slipped)


def _in_stumble(other: Hearing, alignment: Alignment, settings: Comparison) -> np.ndarray:
    """Which missed notes the other take played while it was held up. They are its second tries."""
    gaps = shared_gaps(alignment, settings)
    held_up = gaps.longer <= -np.log(settings.waits[0])
    starts, ends = (np.sort(edge[held_up]) for edge in (gaps.other_start, gaps.other_end))
    onsets, margin = other.take.notes["onset_seconds"][alignment.missed], other.grammar.chords.rolled_seconds
    return np.searchsorted(starts, onsets + margin) > np.searchsorted(ends, onsets - margin)


def audible(hearing: Hearing, rows: np.ndarray, settings: ScoreSettings) -> np.ndarray:
    """How much it matters whether some notes are there, from 1 down.

    A note counts less if it is brushed, and a likely one less again for each way in which it blends in:
    under the top of a chord, doubling a note that sounds, or striking a key that has only just been let go.
    """
    notes, chords = hearing.notes, hearing.chords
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


def jarring(alignment: Alignment, wrong: np.ndarray, settings: ScoreSettings) -> np.ndarray:
    """The same for wrong notes: the right note in another octave counts less."""
    apart = alignment.take.notes["pitch"][wrong[:, 0]] - alignment.reference.notes["pitch"][wrong[:, 1]]
    return np.where(apart % 12, 1.0, settings.slight)


EVALUATOR = Evaluator(evaluate, Needs.OTHER_TAKE, (WRONG_NOTES, MISSED_NOTES), (WRONG, MISSED, EXTRA))
