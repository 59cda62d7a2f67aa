"""Time signatures."""

Metre = tuple[int, int]  # 6/8 is (6, 8)


def bar_beats(metre: Metre) -> float:
    """The quarter notes in a full bar."""
    return 4 * metre[0] / metre[1]
