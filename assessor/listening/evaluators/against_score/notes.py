"""Wrong, missed and extra notes, and wrong octaves, against a score."""

from dataclasses import replace

import numpy as np

from assessor.listening.declarations import Kind, Merit, Sign, share
from assessor.listening.evaluators.against_score.octaves import Displaced, displaced
from assessor.listening.evaluators.against_score.settings import ScoreSettings
from assessor.listening.evaluators.evaluator import Context, Evaluation, Evaluator, Needs
from assessor.listening.facts import Facts
from assessor.listening.results import Finding
from assessor.music.alignment import Alignment
from assessor.music.notes import HAND_NAMES
from assessor.music.performance import Performance

METRICS = (
    share("wrong_rate", "Wrong notes", followed=True, meaning="For each written note that was reached."),
    share("missed_rate", "Missed notes"),
    share("extra_rate", "Extra notes"),
    share(
        "octave_rate",
        "Notes in the wrong octave",
        merit=Merit("Fewer notes are in the wrong octave", "More notes are in the wrong octave"),
    ),
)
WRONG = Kind(
    "wrong",
    "a wrong note",
    "wrong notes",
    "notes",
    Sign("wrong note", "cross", "x"),
    "Another key, up to an octave away, struck when a missing note was due.",
)
MISSED = Kind(
    "missed",
    "a missed note",
    "missed notes",
    "notes",
    Sign("missed note", "ring", "o"),
    "A written note left out. One inside a chord counts for less.",
)
EXTRA = Kind(
    "extra",
    "an extra note",
    "extra notes",
    "notes",
    Sign("extra note", "plus", "+"),
    "A note that is not written. A brushed one counts for less.",
)
OCTAVE = Kind(
    "octave",
    "a wrong octave",
    "wrong octaves",
    "notes",
    Sign("wrong octave", "square", "8"),
    "A stretch that one hand plays in another octave. Its notes are not also wrong.",
)

_NEIGHBOURS = 6  # matched notes on each side that give an extra note its bar, hand and usual loudness


def evaluate(context: Context) -> Evaluation:
    """Rates are per written note attempted, so a passage that is played twice counts twice.

    The first tries of a short retry are listed as extra notes but count for nothing: the restart does.
    """
    settings = context.settings(ScoreSettings)
    stretches = displaced(context.alignment, settings, context.grammar.chords.widest_seconds)
    alignment = _without(context.alignment, stretches)
    wrong, missed, extra = (
        _wrong(alignment, settings),
        _missed(alignment, settings),
        _extra(alignment, settings),
    )
    moved = np.concatenate([alignment.pairs[:0, 0], *(one.pairs[:, 0] for one in stretches)])
    attempted = len(np.union1d(alignment.pairs[:, 0], moved)) + len(wrong) + len(missed)
    counts = {
        "wrong_rate": len(wrong),
        "missed_rate": len(missed),
        "extra_rate": int((alignment.take_covered & ~_decorating(context))[alignment.extra].sum()),
        "octave_rate": len(moved),
    }
    rates = {name: count / attempted if attempted else None for name, count in counts.items()}
    return Evaluation(rates, (*(_octave(context, one) for one in stretches), *wrong, *missed, *extra))


def _decorating(context: Context) -> np.ndarray:
    """Which notes the ear takes for an ornament of three notes or more. One added note may as well be a slip."""
    found = np.zeros(len(context.take.notes), bool)
    found[[note for one in context.hearing.ornaments if len(one.notes) > 2 for note in one.notes]] = True
    return found


def _without(alignment: Alignment, stretches: list[Displaced]) -> Alignment:
    """The alignment less the wrong, missed and extra notes that are only in another octave."""
    if not stretches:
        return alignment
    notes, rows = np.concatenate([one.pairs for one in stretches]).T
    wrong = alignment.wrong[~np.isin(alignment.wrong[:, 0], notes) & ~np.isin(alignment.wrong[:, 1], rows)]
    missed = ~np.isin(alignment.missed, rows)
    return replace(
        alignment,
        wrong=wrong,
        extra=np.setdiff1d(alignment.extra, notes),
        missed=alignment.missed[missed],
        missed_seconds=alignment.missed_seconds[missed],
    )


def _octave(context: Context, stretch: Displaced) -> Finding:
    notes, rows = stretch.pairs.T
    first, last = (context.score.bar_label(row) for row in _outermost(context.score, rows))
    facts = Facts("high" if stretch.octaves > 0 else "low", to_bar=last, octaves=stretch.octaves)
    return replace(context.at_notes(OCTAVE, notes.tolist(), facts), bar=first, hand=HAND_NAMES[stretch.hand])


def _outermost(score: Performance, rows: np.ndarray) -> np.ndarray:
    """Of some notes, the first and the last on the page."""
    place = np.array([bar.printed for bar in score.bars])[score.notes["bar"][rows]] if score.bars else rows
    return rows[[place.argmin(), place.argmax()]]


def _wrong(alignment: Alignment, settings: ScoreSettings) -> list[Finding]:
    played, score = alignment.take.notes, alignment.reference
    return [
        Finding(
            WRONG.name,
            *_sounding(played[note], settings),
            bar=score.bar_label(written),
            hand=HAND_NAMES[score.notes["hand"][written]],
            facts=Facts(
                played_pitch=int(played["pitch"][note]), written_pitch=int(score.notes["pitch"][written])
            ),
            notes=(note,),
        )
        for note, written in alignment.wrong.tolist()
    ]


def _missed(alignment: Alignment, settings: ScoreSettings) -> list[Finding]:
    score = alignment.reference
    notes, missed = score.notes, alignment.missed
    onsets = notes["onset_seconds"]
    after = np.searchsorted(onsets, onsets[missed], side="right")
    # A chord's notes run from low to high, and a listener follows its top and its bass.
    inside = (np.searchsorted(onsets, onsets[missed]) < missed) & (missed < after - 1)
    return [
        Finding(
            MISSED.name,
            due,
            due,
            bar=score.bar_label(written),
            hand=HAND_NAMES[notes["hand"][written]],
            facts=Facts(written_pitch=int(notes["pitch"][written])),
            strength=settings.slight if hidden else 1.0,
        )
        for written, due, hidden in zip(
            missed.tolist(), alignment.missed_seconds.tolist(), inside.tolist(), strict=True
        )
    ]


def _extra(alignment: Alignment, settings: ScoreSettings) -> list[Finding]:
    played, score, pairs = alignment.take.notes, alignment.reference, alignment.pairs
    if not len(pairs):
        return []
    stumbled = _stumbled(alignment, settings)
    extra = np.union1d(alignment.extra[alignment.take_covered[alignment.extra]], stumbled)
    around = np.searchsorted(pairs[:, 0], extra)[:, None] + np.arange(-_NEIGHBOURS, _NEIGHBOURS)
    near = pairs[around.clip(0, len(pairs) - 1)]
    neighbours, own = played[near[..., 0]], played[extra][:, None]
    apart = abs(neighbours["onset_seconds"] - own["onset_seconds"])
    rows = np.arange(len(extra))
    in_time = near[rows, apart.argmin(axis=1), 1]
    in_reach = near[rows, (abs(neighbours["pitch"] - own["pitch"]) + 6 * apart).argmin(axis=1), 1]
    soft = played["velocity"][extra] < settings.brushed_velocity * np.median(neighbours["velocity"], axis=1)
    brushed = soft | (played["duration_seconds"][extra] < settings.brushed_seconds)
    findings = []
    for row, (note, again) in enumerate(zip(extra.tolist(), np.isin(extra, stumbled).tolist(), strict=True)):
        how = "again" if again else "brushed" if brushed[row] else "added"
        findings.append(
            Finding(
                EXTRA.name,
                *_sounding(played[note], settings),
                bar=score.bar_label(in_time[row]),
                hand=HAND_NAMES[score.notes["hand"][in_reach[row]]],
                facts=Facts(how, played_pitch=int(played["pitch"][note])),
                notes=(note,),
                strength={"added": 1.0, "brushed": settings.slight, "again": 0.0}[how],
            )
        )
    return findings


def _stumbled(alignment: Alignment, settings: ScoreSettings) -> np.ndarray:
    """The first tries at the few notes that a short retry goes over again."""
    pairs = alignment.pairs
    onsets = alignment.take.notes["onset_seconds"][pairs[:, 0]]
    found = [np.zeros(0, np.intp)]
    for jump in alignment.jumps:
        if jump.kind == "retry" and 0 <= jump.origin - jump.target < settings.stumble_notes:
            stop = np.searchsorted(onsets, (jump.left_seconds + jump.landed_seconds) / 2)
            last = pairs[max(stop - (jump.origin - jump.target + 1), 0) : stop]
            found.append(last[last[:, 1] >= jump.target, 0])
    return np.concatenate(found)


def _sounding(note: np.void, settings: ScoreSettings) -> tuple[float, float]:
    """From the strike to the release, but no more than the moment at which a slip is heard."""
    onset = float(note["onset_seconds"])
    return onset, onset + min(float(note["duration_seconds"]), settings.heard_seconds)


EVALUATOR = Evaluator(evaluate, Needs.SCORE, METRICS, (WRONG, MISSED, EXTRA, OCTAVE))
