"""Statistics of sequences that several descriptors share. Every window looks backward."""

import numpy as np

_MIX, _ONE, _FOLD = np.uint64(0x9E3779B97F4A7C15), np.uint64(1), np.uint64(29)


def entropy_bits(symbols: np.ndarray) -> float:
    """Shannon entropy of small whole numbers, none negative."""
    counts = np.bincount(symbols)
    shares = counts[counts > 0] / len(symbols)
    return float(-(shares @ np.log2(shares))) + 0.0


def steps(values: np.ndarray) -> np.ndarray:
    """The change that leads to each value, and 0 for the first."""
    return values - earlier(values, 1)


def earlier(values: np.ndarray, distance: int) -> np.ndarray:
    """The value `distance` places before each, with the first standing in at the start."""
    shifted = np.empty_like(values)
    shifted[:distance] = values[0]
    shifted[distance:] = values[:-distance]
    return shifted


def later(values: np.ndarray) -> np.ndarray:
    """The value after each, with the last standing in at the end."""
    return np.concatenate([values[1:], values[-1:]])


def runs(marked: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Where each run of marked places starts, and where it stops."""
    padded = np.zeros(len(marked) + 2, bool)
    padded[1:-1] = marked
    edges = (padded[1:] != padded[:-1]).nonzero()[0]
    return edges[::2], edges[1::2]


def running(operation: np.ufunc, values: np.ndarray, length: int) -> np.ndarray:
    """The minimum, maximum or union of the last `length` values at each place."""
    covered = 1
    while covered < length:
        distance = min(covered, length - covered)
        values = operation(values, earlier(values, distance))
        covered += distance
    return values


def top_mean(values: np.ndarray, share: float) -> float:
    """The mean of the highest share of the values: a peak that one odd value does not set."""
    rest = int(len(values) * (1 - share))
    return float(np.partition(values, rest)[rest:].sum()) / (len(values) - rest)


def scramble(values: np.ndarray) -> np.ndarray:
    """Whole numbers as 64-bit codes whose sums are unlikely to collide."""
    mixed = (values.astype(np.uint64, copy=False) + _ONE) * _MIX
    return (mixed ^ (mixed >> _FOLD)) * _MIX


def patterns(symbols: np.ndarray, length: int) -> np.ndarray:
    """A code for the last `length` symbols at each place. Equal runs get equal codes."""
    codes, covered = scramble(symbols), 1
    while covered < length:
        distance = min(covered, length - covered)
        codes = scramble(codes) + earlier(codes, distance)
        covered += distance
    return codes


def first_seen(codes: np.ndarray) -> np.ndarray:
    """For each code, the place where it first occurs."""
    order = codes.argsort()  # several times as fast as the stable sort in `np.unique`
    ordered, is_new = codes[order], np.ones(len(codes), bool)
    is_new[1:] = ordered[1:] != ordered[:-1]
    first = np.empty_like(order)
    first[order] = np.minimum.reduceat(order, is_new.nonzero()[0])[is_new.cumsum() - 1]
    return first


def lz_complexity(symbols: list[int]) -> int:
    """Lempel and Ziv's 1976 count of phrases that cannot be copied from what comes before them.

    A suffix automaton of the text so far tells whether the open phrase has occurred, so time is linear.
    """
    moves: list[dict[int, int]] = [{}]
    link, longest = [-1], [0]
    last = phrases = state = matched = 0
    for symbol in symbols:
        while state and longest[link[state]] >= matched:  # the phrase's state may have been split
            state = link[state]
        if symbol in moves[state]:
            state, matched = moves[state][symbol], matched + 1
        else:
            phrases, state, matched = phrases + 1, 0, 0
        new = len(moves)
        moves.append({})
        longest.append(longest[last] + 1)
        link.append(0)
        suffix = last
        while suffix >= 0 and symbol not in moves[suffix]:
            moves[suffix][symbol] = new
            suffix = link[suffix]
        if suffix >= 0:
            target = link[new] = moves[suffix][symbol]
            if longest[target] != longest[suffix] + 1:
                clone = len(moves)
                moves.append(moves[target].copy())
                longest.append(longest[suffix] + 1)
                link.append(link[target])
                while suffix >= 0 and moves[suffix].get(symbol) == target:
                    moves[suffix][symbol] = clone
                    suffix = link[suffix]
                link[target] = link[new] = clone
        last = new
    return phrases + (matched > 0)
