"""Numbers from 0 to 1 as upright bars."""

from collections.abc import Sequence

_EIGHTHS = " ▁▂▃▄▅▆▇█"


def column_rows(heights: Sequence[float], rows: int) -> list[str]:
    """From the top row down. The lowest bar still shows, and NaN leaves a gap."""
    eighths = [max(round(height * rows * 8), 1) if height == height else 0 for height in heights]
    return [
        "".join(_EIGHTHS[min(max(count - 8 * row, 0), 8)] for count in eighths)
        for row in reversed(range(rows))
    ]


def ruler(labels: Sequence[tuple[int, str]], width: int) -> str:
    """Labels at their columns, leaving out any that would touch the one before or repeat it."""
    line, last = "", None
    for column, label in labels:
        if label != last and (not line or column >= len(line) + 2) and 0 <= column <= width - len(label):
            line, last = line.ljust(column) + label, label
    return line
