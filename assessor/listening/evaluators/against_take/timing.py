"""Where two takes' timing differs, which of them is more likely at fault."""

from typing import NamedTuple

import numpy as np

from assessor.listening.analysis.events import shifted
from assessor.listening.analysis.hearing import Hearing
from assessor.listening.compare.verdict_settings import Comparison
from assessor.listening.results import Evaluation, Finding
from assessor.music.alignment import Alignment, Jump
from assessor.music.windows import chance, neighbours, ramp, running_median

_POOLING_ROUNDS = 4


class SharedGaps(NamedTuple):
    """The gaps between chords that both takes play, by where each starts and ends in either take."""

    start: np.ndarray
    end: np.ndarray
    other_start: np.ndarray
    other_end: np.ndarray
    seconds: np.ndarray
    other_seconds: np.ndarray
    longer: np.ndarray  # the log of this take's gap over the other's, once the local tempo ratio is taken out

    @property
    def apart_seconds(self) -> np.ndarray:
        return np.where(self.longer > 0, self.seconds, self.other_seconds) * -np.expm1(-abs(self.longer))


def shared_gaps(alignment: Alignment, settings: Comparison) -> SharedGaps:
    maps = [np.stack([one.take_seconds, one.reference_seconds]) for one in alignment.passes]
    starts = np.concatenate([np.zeros((2, 0)), *(points[:, :-1] for points in maps)], axis=1)
    ends = np.concatenate([np.zeros((2, 0)), *(points[:, 1:] for points in maps)], axis=1)
    own, theirs = np.maximum(np.round(ends - starts + 1e-8, 6), 1e-3)
    longer = np.log(own) - np.log(theirs)
    if len(longer):
        longer -= running_median(longer, settings.tempo_gaps)
    return SharedGaps(starts[0], ends[0], starts[1], ends[1], own, theirs, longer)


def share_blame(log_odds: np.ndarray, sizes: np.ndarray, settings: Comparison) -> np.ndarray:
    """The chance that each difference is this take's fault. Faults tend to gather in one of the takes."""
    blame = chance(log_odds)
    for _ in range(_POOLING_ROUNDS):
        own, others = (sizes @ share - sizes * share + 1 for share in (blame, 1 - blame))
        blame = chance(log_odds + settings.blame_pooled * np.log(own / others))
    return blame


def evaluate_timing(
    hearing: Hearing,
    other: Hearing,
    alignment: Alignment,
    *,
    scored: tuple[Alignment, Alignment] | None = None,
) -> Evaluation:
    """`rhythm_faults` and `breaks` are per gap. A break is a hesitation, a stop or a restart.

    `scored` has both takes' alignments to a score, if there is one. It then decides who is at fault.
    """
    grammar, settings = hearing.grammar, hearing.grammar.comparison
    findings = [
        Finding("restart", jump.left_seconds, max(jump.landed_seconds, jump.left_seconds), detail="went back")
        for jump in _retries(scored[0] if scored else alignment, grammar.shortest.cases)
    ]
    restarts, gaps = len(findings), shared_gaps(alignment, settings)
    if len(gaps.start) < grammar.shortest.cases or not len(hearing.gaps) or not len(other.gaps):
        return Evaluation({"rhythm_faults": None, "breaks": None}, tuple(findings))

    here, there = _gap_at(hearing, gaps.start, gaps.end), _gap_at(other, gaps.other_start, gaps.other_end)
    closing = np.minimum(len(hearing.gaps) - here, len(other.gaps) - there) <= settings.closing_gaps
    beyond = abs(gaps.longer) - closing * np.log1p(grammar.phrases.final_slack)
    beyond -= _leeway(hearing, other, here, there)
    heard = (
        ~hearing.ornamented[here]
        & ~other.ornamented[there]
        & (gaps.apart_seconds >= grammar.rhythm.error_seconds[0])
    )
    differs = ramp(beyond, *np.log(settings.differs)) * heard
    waits = (
        ramp(beyond, *np.log(settings.waits))
        * ramp(gaps.apart_seconds, *settings.wait_seconds)
        * (gaps.longer > 0)
    )
    stopped = ramp(gaps.apart_seconds, *grammar.continuity.silent_seconds)

    logs, other_logs = np.log(gaps.seconds), np.log(gaps.other_seconds)
    evidence = (
        settings.blame_longer * gaps.longer
        + settings.blame_rarer * (_rarity(logs, hearing) - _rarity(other_logs, hearing))
        + settings.blame_uneven * (_unlike_neighbours(logs) - _unlike_neighbours(other_logs))
    )
    if scored:
        own = _off_score(scored[0], gaps.start, gaps.end, settings)
        theirs = _off_score(scored[1], gaps.other_start, gaps.other_end, settings)
        evidence = np.where(np.isnan(own - theirs), evidence, settings.blame_written * (own - theirs))
    blame = share_blame(evidence, differs, settings)
    plain = np.minimum(differs, gaps.apart_seconds / grammar.rhythm.error_seconds[1])
    plain *= 1 - grammar.rubato.trust * hearing.timing.shaped[here]
    for gap in np.flatnonzero((blame >= settings.least_blame) & (differs + waits > 0)).tolist():
        kind, detail, size = "rhythm", "out of time", plain[gap]
        if waits[gap] >= grammar.continuity.counted_from:
            kind, detail, size = "hesitation", "hesitated", waits[gap]
            if stopped[gap] >= grammar.continuity.counted_from:
                kind, detail = "stop", f"stopped for {gaps.seconds[gap]:.1f} s"
        span = float(gaps.start[gap]), float(gaps.end[gap])
        findings.append(Finding(kind, *span, detail=detail, strength=float(blame[gap] * size)))
    owned = np.maximum(2 * blame - 1, 0)
    breaks = (waits * (1 + (settings.stop_counts - 1) * stopped)) @ owned + settings.stop_counts * restarts
    metrics: dict[str, float | None] = {
        "rhythm_faults": float(differs @ owned) / len(logs),
        "breaks": float(breaks) / len(logs),
    }
    return Evaluation(metrics, tuple(findings))


def _retries(alignment: Alignment, margin: int) -> list[Jump]:
    """Going back from where the reference ends is no retry: the take may only be going on to music like it."""
    last = len(alignment.reference.notes) - margin
    return [jump for jump in alignment.jumps if jump.kind == "retry" and jump.origin < last]


def _off_score(alignment: Alignment, start: np.ndarray, end: np.ndarray, settings: Comparison) -> np.ndarray:
    """How far some gaps of a take are from their written lengths, as the log of a ratio; NaN if unknown."""
    written = shared_gaps(alignment, settings)
    if not len(written.start):
        return np.full(len(start), np.nan)
    middle = (start + end) / 2
    rows = np.maximum(np.searchsorted(written.start, middle + 1e-7) - 1, 0)
    return np.where(middle <= written.end[rows], abs(written.longer[rows]), np.nan)


def _leeway(hearing: Hearing, other: Hearing, here: np.ndarray, there: np.ndarray) -> np.ndarray:
    """Room for rubato: the lesser of the two takes', so that wavering cannot excuse itself.

    Against plain playing or a machine's there would be none, so then the shaped take keeps its own.
    """
    own, theirs = hearing.timing.leeway[here], other.timing.leeway[there]
    unlike = abs(hearing.timing.shaped[here] - other.timing.shaped[there])
    wavering = np.minimum(hearing.timing.wavering[here], other.timing.wavering[there])
    unlike = np.maximum(unlike, 1 - ramp(wavering, 0, hearing.grammar.rubato.steady))
    return np.maximum(np.minimum(own, theirs), unlike * np.maximum(own, theirs))


def _gap_at(hearing: Hearing, start: np.ndarray, end: np.ndarray) -> np.ndarray:
    middle = (start + end) / 2 - hearing.origin_seconds + 1e-7
    return np.clip(np.searchsorted(hearing.skeleton.seconds, middle) - 1, 0, len(hearing.gaps) - 1)


def _rarity(logs: np.ndarray, hearing: Hearing) -> np.ndarray:
    """Minus the log of how many gaps around each one have about its length."""
    around = neighbours(logs, hearing.grammar.continuity.context_gaps)
    apart = (around - logs[:, None].astype(np.float32)) / hearing.grammar.comparison.like_lengths
    return -np.log1p(np.nansum(np.exp(-0.5 * apart**2), axis=1))


def _unlike_neighbours(logs: np.ndarray) -> np.ndarray:
    sides = [np.minimum(abs(logs - shifted(logs, by, np.inf)), np.log(2)) for by in (-2, -1, 1, 2)]
    return np.mean(sides, axis=0)
