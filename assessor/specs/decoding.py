"""Users' text files, as editors and spreadsheets save them."""

import math

# In order of preference. Among all encodings, the few accents of a short text are misread more often than not.
_ENCODINGS = ["utf_8", "utf_16", "cp1252"]


def decoded(data: bytes) -> str | None:
    """None if it is not text."""
    from charset_normalizer import from_bytes

    matches = from_bytes(data, cp_isolation=_ENCODINGS, threshold=math.inf)
    best = min(matches, key=lambda match: _ENCODINGS.index(match.encoding), default=None)
    return None if best is None or "\0" in str(best) else str(best)
