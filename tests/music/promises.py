"""What every Performance promises, whatever bytes it was read from."""

import numpy as np

from assessor.music.notes import NO_BAR, NOTE


def check_promises(piece):
    notes = piece.notes
    assert notes.dtype == NOTE
    assert len(notes)
    for field in ("onset_seconds", "duration_seconds", "onset_beats", "duration_beats"):
        assert np.isfinite(notes[field]).all()
        assert (notes[field] >= 0).all()
    assert (np.diff(notes["onset_seconds"]) >= 0).all()
    assert ((notes["pitch"] >= 0) & (notes["pitch"] <= 127)).all()
    assert ((notes["velocity"] >= 0) & (notes["velocity"] <= 127)).all()
    assert set(notes["hand"].tolist()) <= {0, 1}
    assert not notes["duration_beats"][notes["grace"]].any()
    struck = notes[~notes["grace"]][["onset_beats", "pitch"]].tolist()
    assert struck == sorted(set(struck))
    assert (np.diff(piece.pedal["time_seconds"]) >= 0).all()
    if piece.recorded:
        assert piece.tempo_bpm is None
        assert (notes["bar"] == NO_BAR).all()
    else:
        assert piece.tempo_bpm > 0
        assert ((notes["bar"] >= 0) & (notes["bar"] < len(piece.bars))).all()
    assert all(mark.start_beats <= mark.end_beats and mark.bar < len(piece.bars) for mark in piece.marks)
    if piece.score:
        assert (piece.written["pitch"] == notes["pitch"]).all()
        assert len(piece.slurred) == len(notes)
