"""What was read from a file."""

import numpy as np

from assessor.music.notes import HAND_NAMES, NO_BAR, Ornament, pitch_name
from assessor.music.performance import Performance
from assessor.reports import text

_FIELDS = ("onset", "duration", "pitch", "hand", "bar", "beat", "velocity", "grace", "ornaments")
_FIRST_NOTES = 16


def notes_json(piece: Performance) -> str:
    return text.json_text(
        {
            "file": piece.file,
            "title": piece.title,
            "recorded": piece.recorded,
            "tempo": piece.tempo_bpm,
            "hands_inferred": piece.hands_inferred,
            "assumed": piece.assumed,
            "notes": [dict(zip(_FIELDS, row, strict=True)) for row in _rows(piece, piece.notes)],
            "pedal": [{"time": round(seconds, 4), "depth": depth} for seconds, depth in piece.pedal.tolist()],
        }
    )


def notes_csv(piece: Performance) -> str:
    return text.csv_text(_FIELDS, ((*row[:-1], " ".join(row[-1])) for row in _rows(piece, piece.notes)))


def notes_page(piece: Performance, *, every_note: bool) -> str:
    shown = piece.notes if every_note else piece.notes[:_FIRST_NOTES]
    rows = [
        (bar, f"{onset:.2f}", f"{length:.2f}", pitch_name(pitch), hand, " ".join(["grace"] * grace + signs))
        for onset, length, pitch, hand, bar, _, _, grace, signs in _rows(piece, shown)
    ]
    more = len(piece.notes) - len(shown)
    return text.page(
        "\n".join(map(text.paragraph, _summary(piece))),
        text.table(("Bar", "Starts (s)", "Held (s)", "Key", "Hand", "Signs"), rows, align="rrrlll"),
        f"... and {more:,} more. Add --all to list them." if more else "",
        text.section("Assumed", piece.assumed),
    )


def _summary(piece: Performance) -> list[str]:
    notes = piece.notes
    seconds = (notes["onset_seconds"] + notes["duration_seconds"]).max() - notes["onset_seconds"][0]
    lines = [f"{piece.title or piece.file}: {len(notes):,} notes, lasting {text.clock(round(seconds))}."]
    if piece.recorded:
        lines.append("A live recording, so it has no bars and no written tempo.")
    else:
        printed = len({bar.printed for bar in piece.bars})
        played = 1 + int(np.count_nonzero(np.diff([bar.printed for bar in piece.bars])))
        repeats = f" ({played} with the repeats)" if played > printed else ""
        tempo = f"quarter = {piece.tempo_bpm:.0f}{'' if piece.tempo_marked else ' (assumed)'}"
        lines.append(f"A score of {printed} bar{'s' * (printed != 1)}{repeats}, opening at {tempo}.")
    for hand, name in enumerate(HAND_NAMES):
        pitches = notes["pitch"][notes["hand"] == hand].tolist()
        keys = (
            f"{len(pitches):,}, from {pitch_name(min(pitches))} to {pitch_name(max(pitches))}"
            if pitches
            else "none"
        )
        lines.append(f"Notes in the {name} hand: {keys}{' (inferred)' * piece.hands_inferred}.")
    if presses := np.count_nonzero(
        np.diff(piece.pedal["depth"] >= 64, prepend=False) & (piece.pedal["depth"] >= 64)
    ):
        lines.append(f"Presses of the sustain pedal: {presses:,}.")
    return lines


def _rows(piece: Performance, notes: np.ndarray) -> list[tuple]:
    """The values of _FIELDS for each note."""
    signs = [[str(sign.name).lower() for sign in Ornament(flags)] for flags in range(32)]
    columns = [
        "onset_seconds",
        "duration_seconds",
        "pitch",
        "hand",
        "bar",
        "onset_beats",
        "velocity",
        "grace",
    ]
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
        for onset, duration, pitch, hand, bar, beat, velocity, grace, flags in notes[
            [*columns, "ornament"]
        ].tolist()
    ]
