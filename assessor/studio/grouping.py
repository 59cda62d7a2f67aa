"""Which files hold the same piece, told from their notes without aligning every pair."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from assessor.music.alignment import align, fingerprint
from assessor.music.performance import Performance

_TRIES = 6  # files that one file is aligned with, likeliest first
_MEMBERS = 3  # files that stand for a group in the index
_LEAST_SHARED = 0.18  # of the smaller fingerprint; files that share less are not aligned at all


def group_by_piece(
    takes: Sequence[Performance], scores: Sequence[Performance] = ()
) -> list[list[Performance]]:
    """Scores go first and then the fullest takes, so that a whole piece is there for its parts to join."""
    prints = {piece: fingerprint(piece).tolist() for piece in (*scores, *takes)}
    holders: defaultdict[int, list[Performance]] = defaultdict(list)
    founder: dict[Performance, Performance] = {}
    groups: defaultdict[Performance, list[Performance]] = defaultdict(list)
    for piece in (*scores, *sorted(takes, key=lambda take: -len(prints[take]))):
        size = len(prints[piece])
        shared = Counter(other for figure in prints[piece] for other in holders.get(figure, ()))
        likely = [other for other in shared if shared[other] >= _LEAST_SHARED * min(size, len(prints[other]))]
        likely.sort(key=lambda other: -shared[other] / len(prints[other]) ** 0.5)
        matches = (founder[other] for other in likely[:_TRIES] if align(piece, other).same_piece)
        founder[piece] = next(matches, piece)
        groups[founder[piece]].append(piece)
        if len(groups[founder[piece]]) <= _MEMBERS:
            for figure in prints[piece]:
                holders[figure].append(piece)
    return list(groups.values())
