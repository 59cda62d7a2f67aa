"""Keeping going, heard in one take alone: stops, restarts, hesitations and dragging."""

from __future__ import annotations

from typing import TYPE_CHECKING

import numpy as np

from assessor.listening.analysis.events import labels, shifted
from assessor.listening.results import Evaluation, Finding, Metric
from assessor.music.windows import neighbours, ramp, row_quantile

if TYPE_CHECKING:
    from collections.abc import Iterable

    from assessor.listening.analysis.hearing import Hearing
    from assessor.listening.grammar import Grammar
    from assessor.listening.settings import Continuity

METRICS = {
    "stops": Metric("Stops"),
    "restarts": Metric("Restarts"),
    "hesitations": Metric("Hesitations"),
    "recovery_seconds": Metric("Time to get going again", "s", digits=1),
}


def evaluate(hearing: Hearing, grammar: Grammar) -> Evaluation:
    """Each gap is at most one of a restart, a stop, a hesitation or dragging."""
    settings, gaps, timing = grammar.continuity, hearing.gaps, hearing.timing
    if len(gaps) < 3:
        return Evaluation(dict.fromkeys(METRICS))
    logs = np.log(gaps)
    around = neighbours(logs, settings.context_gaps)
    usual, free = row_quantile(around, 0.5), timing.leeway + timing.slack
    alike = np.log1p(settings.alike)
    again = _longer_than_elsewhere(hearing, logs)
    unlike = np.sort(np.nan_to_num(abs(around - logs[:, None]), nan=np.inf), axis=1)[:, :2].mean(axis=1)
    # A length is taken as written if the same notes have it elsewhere, or it is common and on the pulse.
    written = (abs(again) < alike) | ((unlike < alike) & (abs(timing.off) < alike))
    unsteady = ramp(timing.wavering, *settings.unsteady) * (1 - timing.shaped)

    # So is a held note that ends on the pulse in steady playing, even if there is no other like it.
    suspect = ~written * np.maximum(ramp(abs(timing.off), alike / 2, 1.5 * alike), unsteady)
    over = logs - row_quantile(around, settings.long_note_rank) - free
    endless = ramp(over, *np.log(settings.endless_ratio)) * ~written
    stop = np.maximum(
        ramp(_silence(hearing) / np.exp(free), *settings.silent_seconds) * (over > alike) * ~written,
        ramp(over, *np.log(settings.stop_ratio))
        * (gaps >= settings.silent_seconds[1])
        * np.maximum(suspect, endless),
    )
    late = np.fmax(again, np.clip(np.minimum(unlike, logs - usual), 0, None) * suspect)
    hesitation = ramp(late - free, *np.log(settings.hesitation_ratio))
    hesitation *= gaps * -np.expm1(-late) >= settings.hesitation_seconds
    crawl = np.minimum(logs, shifted(logs, 1, -np.inf)) - usual - free
    drag = ramp(crawl, *np.log(settings.drag_ratio)) * unsteady * (gaps >= settings.drag_seconds)

    found = {}
    strengths = np.stack([stop, hesitation, drag]) * ~hearing.ornamented
    for gap in np.flatnonzero(strengths.any(axis=0)).tolist():
        row = strengths[:, gap].argmax()
        kind = ("stop", "hesitation", "drag")[row]
        detail = (f"stopped for {gaps[gap]:.1f} s", "hesitated", "slowed to a crawl")[row]
        found[gap] = hearing.at_gap(kind, gap, detail=detail, strength=strengths[row, gap])
    for gap, chords in _restarts(hearing, np.where(written, -np.inf, logs - free), usual, settings).items():
        found[gap] = hearing.at_gap("restart", gap, detail=f"went back {chords} notes or chords")
    return Evaluation(count_breaks(found.values(), grammar), tuple(found.values()))


def count_breaks(findings: Iterable[Finding], grammar: Grammar) -> dict[str, float | None]:
    """This module's metrics, from findings of any source. Faint ones are not counted."""
    plain = [finding for finding in findings if finding.strength >= grammar.continuity.counted_from]
    kinds = [finding.kind for finding in plain]
    waits = [finding.end - finding.start for finding in plain if finding.kind in ("stop", "restart")]
    return {
        **{f"{kind}s": kinds.count(kind) for kind in ("stop", "restart", "hesitation")},
        "recovery_seconds": sum(waits) / len(waits) if waits else None,
    }


def _longer_than_elsewhere(hearing: Hearing, logs: np.ndarray) -> np.ndarray:
    """Each gap against the nearest in length of those where the same chords recur, or NaN if they do not."""
    keys = hearing.skeleton.keys
    place = labels(shifted(keys, -1)[:-1], keys[:-1], keys[1:], shifted(keys, 2)[:-1])
    order = np.lexsort((logs, place))
    step = np.where(np.diff(place[order]) == 0, np.diff(logs[order]), np.nan)
    over_shorter, under_longer = np.append(np.nan, step), np.append(step, np.nan)
    longer = np.empty(len(logs))
    longer[order] = np.where(
        np.isnan(over_shorter) | (under_longer < over_shorter), -under_longer, over_shorter
    )
    return longer


def _silence(hearing: Hearing) -> np.ndarray:
    """The seconds at the end of each gap in which no key is down, or 0 if the pedal is."""
    notes, events = hearing.skeleton_notes, hearing.skeleton
    sounding = np.maximum.accumulate(notes["onset_seconds"] + notes["duration_seconds"])
    silence = np.maximum(events.seconds[1:] - sounding[events.starts[1:] - 1], 0)
    return silence * ~hearing.pedal_down(events.seconds[1:] - silence / 2)


def _restarts(hearing: Hearing, logs: np.ndarray, usual: np.ndarray, settings: Continuity) -> dict[int, int]:
    """The gaps after which the player goes back, and by how many chords.

    Music repeats itself too, but then it pauses at the same place again. A retry runs on through it.
    """
    keys, gaps = hearing.skeleton.keys.tolist(), hearing.gaps
    least = np.log(settings.restart_ratio)
    found = {}
    for gap in np.flatnonzero((logs - usual >= least) & (gaps >= settings.restart_seconds)).tolist():
        resumed = gap + 1
        for back in range(settings.restart_chords[0], min(settings.restart_chords[1], resumed) + 1):
            if resumed + back > len(gaps):
                break
            first, second = keys[resumed - back : resumed], keys[resumed : resumed + back]
            if first[0] != second[0] or len(set(first)) < 2:
                continue
            alike = sum(one == other for one, other in zip(first, second, strict=True))
            if alike >= settings.restart_match * back and logs[gap] - np.log(gaps[gap + back]) >= least:
                found[gap] = back
                break
    return found
