"""What was read from a file."""

from collections import Counter
from fractions import Fraction
from typing import Any

import numpy as np

from assessor.music.marks.kinds import ALL_STAVES, KINDS, Mark
from assessor.music.note_values import value_name
from assessor.music.notes import HAND_NAMES, LETTERS, NO_BAR, Ornament, pitch_name
from assessor.music.performance import PEDAL_ON, Performance
from assessor.music.score import NO_STEP, Key, Score
from assessor.reports import text
from assessor.words import clock, counted

_STRIKE_FIELDS = ("onset", "duration", "pitch", "hand", "bar", "beat", "velocity", "grace", "ornaments")
_WRITTEN_FIELDS = ("spelling", "accidental", "value", "dots", "tuplet", "tied", "staff", "voice", "finger")
_FIELDS = (*_STRIKE_FIELDS, *_WRITTEN_FIELDS, "marks")
_FIRST_NOTES = 16
_FIRST_CHANGES = 6


def notes_json(piece: Performance) -> str:
    return text.json_text(
        {
            "file": piece.file,
            "title": piece.title,
            "recorded": piece.recorded,
            "source": piece.source,
            "trust": piece.trust._asdict(),
            "tempo": piece.tempo_bpm,
            "hands_inferred": piece.hands_inferred,
            "assumed": piece.assumed,
            "score": piece.score and _score_data(piece.score),
            "notes": _notes(piece),
            "marks": _marks(piece),
            "pedal": _pedal(piece.pedal),
            "soft_pedal": _pedal(piece.soft_pedal),
        }
    )


def notes_csv(piece: Performance) -> str:
    notes = (
        note | {"ornaments": " ".join(note["ornaments"]), "marks": "; ".join(note["marks"])}
        for note in _notes(piece)
    )
    return text.csv_text(_FIELDS, (list(note.values()) for note in notes))


def notes_page(piece: Performance, *, every_note: bool) -> str:
    rows = [
        (
            note["bar"],
            f"{note['onset']:.2f}",
            f"{note['duration']:.2f}",
            note["spelling"] or pitch_name(note["pitch"]),
            _written_value(note),
            note["hand"],
            _signs(note),
        )
        for note in _notes(piece, None if every_note else _FIRST_NOTES)
    ]
    more = len(piece.notes) - len(rows)
    return text.page(
        "\n".join(map(text.paragraph, [*_summary(piece), *(_notation(piece.score) if piece.score else ())])),
        text.table(("Bar", "Starts (s)", "Held (s)", "Key", "Value", "Hand", "Signs"), rows, align="rrrllll"),
        f"... and {more:,} more. Add --all to list them." if more else "",
        text.section("Assumed", piece.assumed),
    )


def _summary(piece: Performance) -> list[str]:
    notes = piece.notes
    seconds = (notes["onset_seconds"] + notes["duration_seconds"]).max() - notes["onset_seconds"][0]
    lines = [f"{piece.title or piece.file}: {len(notes):,} notes, lasting {clock(round(seconds))}."]
    if piece.recorded:
        lines.append("A live recording, so it has no bars and no written tempo.")
    else:
        printed = len({bar.printed for bar in piece.bars})
        played = 1 + int(np.count_nonzero(np.diff([bar.printed for bar in piece.bars])))
        repeats = f" ({played} with the repeats)" if played > printed else ""
        tempo = f"{value_name(1)} = {piece.tempo_bpm:.0f}{'' if piece.tempo_marked else ' (assumed)'}"
        lines.append(f"A score of {counted(printed, 'bar')}{repeats}, opening at {tempo}.")
    for hand, name in enumerate(HAND_NAMES):
        pitches = notes["pitch"][notes["hand"] == hand].tolist()
        keys = (
            f"{len(pitches):,}, from {pitch_name(min(pitches))} to {pitch_name(max(pitches))}"
            if pitches
            else "none"
        )
        lines.append(f"Notes in the {name} hand: {keys}{' (inferred)' * piece.hands_inferred}.")
    for name, pedal in (("sustain", piece.pedal), ("soft", piece.soft_pedal)):
        down = pedal["depth"] >= PEDAL_ON
        if presses := np.count_nonzero(np.diff(down, prepend=False) & down):
            lines.append(f"Presses of the {name} pedal: {presses:,}.")
    return lines


def _notation(score: Score) -> list[str]:
    def changes(name: str, found: list[tuple[int, str]]) -> list[str]:
        later = [f"{value} from bar {score.measures[at].label}" for at, value in found[1:_FIRST_CHANGES]]
        more = [counted(len(found) - _FIRST_CHANGES, "more change")] if len(found) > _FIRST_CHANGES else []
        return [f"{name}: {'; '.join([found[0][1], *later, *more])}."] if found else []

    kinds = Counter(mark.kind for mark in score.marks if mark.kind != "playback_tempo")
    marks = ", ".join(f"{kind.replace('_', ' ')} ({count:,})" for kind, count in kinds.most_common())
    return [
        *([f"Composer: {score.composer}"] if score.composer else []),
        *changes("Key", [(key.measure, _key_name(key)) for key in score.keys]),
        *changes("Time", [(at, f"{count}/{unit}") for at, (count, unit) in score.metres.items()]),
        *([f"Marks: {marks}."] if marks else []),
        *([] if score.tells("spelling") else ["MIDI does not show spelling, note values or printed marks."]),
    ]


def _key_name(key: Key) -> str:
    signature = (
        counted(abs(key.fifths), "sharp" if key.fifths > 0 else "flat")
        if key.fifths
        else "no sharps or flats"
    )
    name = " ".join(filter(None, (key.tonic, key.mode)))
    return f"{signature} ({name})" if name else signature


def _written_value(note: dict[str, Any]) -> str:
    """Such as "1/4." for a dotted quarter, or "1/8 3:2" for an eighth in a triplet."""
    if not note["value"]:
        return ""
    return f"{Fraction(note['value']) / 4}{'.' * note['dots']} {note['tuplet'] or ''}".strip()


def _signs(note: dict[str, Any]) -> str:
    own = ["grace"] * note["grace"] + ["tied"] * bool(note["tied"]) + note["ornaments"]
    return ", ".join(own + [f"finger {note['finger']}"] * bool(note["finger"]) + note["marks"])


def _pedal(moves: np.ndarray) -> list[dict[str, float]]:
    return [{"time": round(seconds, 4), "depth": depth} for seconds, depth in moves.tolist()]


def _score_data(score: Score) -> dict[str, Any]:
    def place(measure: int, offset: float) -> dict[str, Any]:
        return {"bar": score.measures[measure].label, "offset": round(offset, 4)}

    return {
        "composer": score.composer,
        "keys": [
            place(*key[:2]) | {"fifths": key.fifths, "mode": key.mode, "tonic": key.tonic}
            for key in score.keys
        ],
        "metres": [place(at, 0) | {"metre": f"{count}/{unit}"} for at, (count, unit) in score.metres.items()],
        "clefs": [
            place(*clef[:2])
            | {"staff": clef.staff + 1, "sign": clef.sign, "line": clef.line, "octaves": clef.octaves}
            for clef in score.clefs
        ],
        "untold": sorted(score.untold),
    }


def _marks(piece: Performance) -> list[dict[str, Any]]:
    return [
        {
            "kind": mark.kind,
            "text": mark.written.text or None,
            "value": mark.written.value or None,
            "bar": piece.bars[mark.bar].label,
            "beat": round(mark.start_beats, 4),
            "end_beat": round(mark.end_beats, 4),
            "start": round(mark.start_seconds, 4),
            "end": round(mark.end_seconds, 4),
            "staff": None if mark.written.staff == ALL_STAVES else mark.written.staff + 1,
            "hand": None if mark.hand is None else HAND_NAMES[mark.hand],
        }
        for mark in piece.marks
    ]


def _notes(piece: Performance, most: int | None = None) -> list[dict[str, Any]]:
    """The values of _FIELDS for each strike."""
    rows = zip(_strikes(piece, most), _written(piece, most), _marks_by_strike(piece), strict=False)
    return [dict(zip(_FIELDS, (*strike, *written, marks), strict=True)) for strike, written, marks in rows]


def _strikes(piece: Performance, most: int | None) -> list[tuple[Any, ...]]:
    signs = [[str(sign.name).lower() for sign in Ornament(flags)] for flags in range(32)]
    fields = ["onset_seconds", "duration_seconds", "pitch", "hand", "bar", "onset_beats", "velocity", "grace"]
    notes = piece.notes[:most][[*fields, "ornament"]].tolist()
    return [
        (
            round(onset, 4),
            round(duration, 4),
            pitch,
            HAND_NAMES[hand],
            None if bar == NO_BAR else piece.bars[bar].label,
            None if piece.recorded else round(beat, 4),
            velocity or None,
            grace,
            signs[flags],
        )
        for onset, duration, pitch, hand, bar, beat, velocity, grace, flags in notes
    ]


def _written(piece: Performance, most: int | None) -> list[tuple[Any, ...]]:
    if piece.written is None or (piece.written["step"] == NO_STEP).all():
        return [(None,) * len(_WRITTEN_FIELDS)] * len(piece.notes)
    fields = ["pitch", "step", "alter", "accidental", "value", "dots", "tuplet", "tuplet_of", "tie_start"]
    notes = piece.written[:most][[*fields, "staff", "voice", "finger"]].tolist()
    return [
        (
            f"{LETTERS[step]}{'#' * alter}{'b' * -alter}{(pitch - alter) // 12 - 1}",
            accidental,
            value or None,
            dots,
            f"{tuplet}:{tuplet_of}" if tuplet else None,
            tied,
            staff + 1,
            voice or None,
            finger or None,
        )
        for pitch, step, alter, accidental, value, dots, tuplet, tuplet_of, tied, staff, voice, finger in notes
    ]


def _marks_by_strike(piece: Performance) -> list[list[str]]:
    """A mark on notes goes with each of them, and a mark for both hands with the first strike that it meets."""
    found: list[list[str]] = [[] for _ in range(len(piece.notes))]
    present = {mark.kind for mark in piece.marks}
    for kind in (kind for kind in KINDS if kind in present and KINDS[kind].scope != "piece"):
        for row in np.flatnonzero(piece.under(kind)).tolist():
            found[row].append(kind)
    shared = [
        mark for mark in piece.marks if KINDS[mark.kind].scope == "piece" and mark.kind != "playback_tempo"
    ]
    rows = np.searchsorted(piece.notes["onset_beats"], [mark.start_beats - 1e-4 for mark in shared])
    for mark, row in zip(shared, rows.tolist(), strict=True):
        if row < len(found) and (label := _label(mark.written)) not in found[row]:
            found[row].append(label)
    return found


def _label(mark: Mark) -> str:
    if mark.kind == "metronome" and mark.value:
        return f"{value_name(1)} = {mark.value:.0f}"
    return mark.text or mark.kind.replace("_", " ")
