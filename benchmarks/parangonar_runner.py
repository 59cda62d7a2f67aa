"""Run by `benchmarks.alignment` in parangonar's own environment: NOTES.npz in, pairs and CPU time out."""

import json
import sys
import time

import numpy as np
from parangonar import DualDTWNoteMatcher


def _table(columns: dict[str, np.ndarray]) -> np.ndarray:
    ids = np.arange(len(columns["pitch"])).astype("U16")
    return np.rec.fromarrays([*columns.values(), ids], names=[*columns, "id"]).view(np.ndarray)


def main(path: str) -> None:
    with np.load(path) as arrays:
        take, score = arrays["take"], arrays["score"]
    played = _table(
        {
            "onset_sec": take["onset_seconds"].astype("f4"),
            "duration_sec": take["duration_seconds"].astype("f4"),
            "pitch": take["pitch"].astype("i4"),
        }
    )
    written = _table(
        {
            "onset_beat": score["onset_beats"].astype("f4"),
            "duration_beat": score["duration_beats"].astype("f4"),
            "pitch": score["pitch"].astype("i4"),
            "is_grace": score["grace"],
        }
    )
    matcher = DualDTWNoteMatcher()
    matcher(written[:80], played[:80])  # Any compiling is left out of the time.
    start = time.process_time()
    found = matcher(written, played)
    seconds = time.process_time() - start
    pairs = [[int(one["performance_id"]), int(one["score_id"])] for one in found if one["label"] == "match"]
    print(json.dumps({"seconds": seconds, "pairs": pairs}))


if __name__ == "__main__":
    main(sys.argv[1])
