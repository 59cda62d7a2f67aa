"""Two takes as each other's score: where they differ, how likely it is that this take is the one at fault."""

from typing import NamedTuple

import numpy as np

from assessor.listening.events import shifted
from assessor.listening.hearing import Hearing
from assessor.listening.results import Evaluation, Finding
from assessor.listening.verdict_settings import Comparison
from assessor.listening.windows import chance, neighbours, ramp, running_median
from assessor.music.alignment import Alignment
from assessor.music.notes import HAND_NAMES, pitch_name

_POOLING_ROUNDS = 4


class _Gaps(NamedTuple):
    """The gaps between chords that both takes play, by where each starts and ends in either take."""

    start: np.ndarray
    end: np.ndarray
    other_start: np.ndarray
    other_end: np.ndarray


def evaluate(hearing: Hearing, other: Hearing, alignment: Alignment) -> Evaluation:
    """The faults of one take that the other lacks, from `align(hearing.take, other.take)`."""
    notes, timing = _notes(hearing, other, alignment), _timing(hearing, other, alignment)
    return Evaluation(notes.metrics | timing.metrics, notes.findings + timing.findings)


def share_blame(log_odds: np.ndarray, sizes: np.ndarray, settings: Comparison) -> np.ndarray:
    """The chance that each difference is this take's fault. Faults tend to gather in one of the takes."""
    blame = chance(log_odds)
    for _ in range(_POOLING_ROUNDS):
        own, others = (sizes @ share - sizes * share + 1 for share in (blame, 1 - blame))
        blame = chance(log_odds + settings.blame_pooled * np.log(own / others))
    return blame


def _notes(hearing: Hearing, other: Hearing, alignment: Alignment) -> Evaluation:
    """`note_faults` is per note played."""
    settings = hearing.grammar.comparison
    wrong = alignment.wrong[
        ~hearing.in_ornament[alignment.wrong[:, 0]] & ~other.in_ornament[alignment.wrong[:, 1]]
    ]
    extra = alignment.extra[alignment.take_covered[alignment.extra] & ~hearing.in_ornament[alignment.extra]]
    plain = ~other.in_ornament[alignment.missed]
    missed, due = alignment.missed[plain], alignment.missed_seconds[plain]
    odds, other_odds = hearing.slip_odds, other.slip_odds
    evidence = np.concatenate(
        [
            odds[wrong[:, 0]] - other_odds[wrong[:, 1]],
            odds[extra] + settings.blame_added,
            -other_odds[missed] - settings.blame_added,
        ]
    )
    sizes = np.concatenate([np.ones(len(wrong)), _audible(hearing, extra), _audible(other, missed, due=True)])
    blame = share_blame(evidence, sizes, settings)
    findings = []
    pitch, other_notes = hearing.notes["pitch"], other.notes
    for row in np.flatnonzero(blame >= settings.least_blame).tolist():
        strength = float(blame[row] * sizes[row])
        if row < len(wrong):
            note, theirs = wrong[row].tolist()
            detail = f"{pitch_name(pitch[note])} for {pitch_name(other_notes['pitch'][theirs])}"
            findings.append(hearing.at_notes("wrong", (note,), detail=detail, strength=strength))
        elif (row := row - len(wrong)) < len(extra):
            detail = f"{pitch_name(pitch[extra[row]])} added"
            findings.append(hearing.at_notes("extra", (int(extra[row]),), detail=detail, strength=strength))
        else:
            theirs, when = other_notes[missed[row - len(extra)]], float(due[row - len(extra)])
            detail, hand = f"{pitch_name(theirs['pitch'])} left out", HAND_NAMES[theirs["hand"]]
            findings.append(Finding("missed", when, when, hand=hand, detail=detail, strength=strength))
    played = max(int(alignment.take_covered.sum()), 1)
    return Evaluation({"note_faults": float(sizes @ np.maximum(2 * blame - 1, 0)) / played}, tuple(findings))


def _audible(hearing: Hearing, rows: np.ndarray, due: bool = False) -> np.ndarray:
    """How much it matters whether some notes are there: less if brushed, or hidden inside a chord."""
    settings, notes, chords = hearing.grammar.score, hearing.notes[rows], hearing.chords
    chord = chords.of_note[rows]
    inside = (notes["pitch"] < chords.top[chord]) & (notes["pitch"] > chords.bass[chord])
    loudest = np.maximum.reduceat(hearing.notes["velocity"], chords.starts)[chord]
    brushed = (notes["duration_seconds"] < settings.brushed_seconds) | (
        notes["velocity"] < settings.brushed_velocity * loudest
    )
    return np.where(inside | brushed, settings.slight, 1.0)


def _timing(hearing: Hearing, other: Hearing, alignment: Alignment) -> Evaluation:
    """`rhythm_faults` and `breaks` are per gap. A break is a hesitation, a stop or a restart."""
    settings = hearing.grammar.comparison
    findings = [
        Finding("restart", jump.left_seconds, max(jump.landed_seconds, jump.left_seconds), detail="went back")
        for jump in alignment.jumps
        if jump.kind == "retry"
    ]
    gaps = _shared_gaps(alignment)
    if len(gaps.start) < hearing.grammar.shortest.cases or not len(hearing.gaps) or not len(other.gaps):
        return Evaluation({"rhythm_faults": None, "breaks": None}, tuple(findings))
    own, theirs = np.round(gaps.end - gaps.start, 6), np.round(gaps.other_end - gaps.other_start, 6)
    logs, other_logs = np.log(np.maximum(own, 1e-3)), np.log(np.maximum(theirs, 1e-3))
    longer = logs - other_logs
    longer -= running_median(longer, settings.tempo_gaps)

    here, there = _gap_at(hearing, gaps.start, gaps.end), _gap_at(other, gaps.other_start, gaps.other_end)
    beyond = abs(longer) - np.minimum(hearing.timing.leeway[here], other.timing.leeway[there])
    closing = np.minimum(len(hearing.gaps) - here, len(other.gaps) - there) <= settings.closing_gaps
    beyond -= np.where(closing, np.log1p(hearing.grammar.phrases.final_slack), 0)
    apart_seconds = np.where(longer > 0, own, theirs) * -np.expm1(-abs(longer))
    heard = ~hearing.ornamented[here] & ~other.ornamented[there]
    differs = (
        ramp(beyond, *np.log(settings.differs))
        * heard
        * (apart_seconds >= hearing.grammar.chords.rolled_seconds)
    )
    waits = ramp(beyond, *np.log(settings.waits)) * ramp(apart_seconds, *settings.wait_seconds)

    evidence = (
        settings.blame_longer * longer
        + settings.blame_rarer * (_rarity(logs, hearing) - _rarity(other_logs, hearing))
        + settings.blame_uneven * (_unlike_neighbours(logs) - _unlike_neighbours(other_logs))
    )
    blame = share_blame(evidence, differs, settings)
    waits *= longer > 0
    for gap in np.flatnonzero((blame >= settings.least_blame) & (differs + waits > 0)).tolist():
        span = float(gaps.start[gap]), float(gaps.end[gap])
        if waits[gap] >= hearing.grammar.continuity.counted_from:
            kind = (
                "stop" if apart_seconds[gap] >= hearing.grammar.continuity.silent_seconds[1] else "hesitation"
            )
            detail = f"stopped for {own[gap]:.1f} s" if kind == "stop" else "hesitated"
            findings.append(Finding(kind, *span, detail=detail, strength=float(blame[gap] * waits[gap])))
        else:
            findings.append(
                Finding("rhythm", *span, detail="out of time", strength=float(blame[gap] * differs[gap]))
            )
    owned = np.maximum(2 * blame - 1, 0)
    restarts = sum(finding.kind == "restart" for finding in findings)
    metrics: dict[str, float | None] = {
        "rhythm_faults": float(differs @ owned) / len(own),
        "breaks": float(waits @ owned + restarts) / len(own),
    }
    return Evaluation(metrics, tuple(findings))


def _shared_gaps(alignment: Alignment) -> _Gaps:
    maps = [np.stack([one.take_seconds, one.reference_seconds]) for one in alignment.passes]
    starts = np.concatenate([np.zeros((2, 0)), *(points[:, :-1] for points in maps)], axis=1)
    ends = np.concatenate([np.zeros((2, 0)), *(points[:, 1:] for points in maps)], axis=1)
    return _Gaps(starts[0], ends[0], starts[1], ends[1])


def _gap_at(hearing: Hearing, start: np.ndarray, end: np.ndarray) -> np.ndarray:
    middle = (start + end) / 2 - hearing.origin_seconds + 1e-7
    return np.clip(np.searchsorted(hearing.skeleton.seconds, middle) - 1, 0, len(hearing.gaps) - 1)


def _rarity(logs: np.ndarray, hearing: Hearing) -> np.ndarray:
    """Minus the log of how many gaps around each one have about its length."""
    grammar = hearing.grammar
    apart = (
        neighbours(logs, grammar.continuity.context_gaps) - logs[:, None]
    ) / grammar.comparison.like_lengths
    return -np.log1p(np.nansum(np.exp(-0.5 * apart**2), axis=1))


def _unlike_neighbours(logs: np.ndarray) -> np.ndarray:
    sides = [np.minimum(abs(logs - shifted(logs, by, np.inf)), np.log(2)) for by in (-2, -1, 1, 2)]
    return np.mean(sides, axis=0)
