"""Which files hold the same piece, told from their notes without aligning every pair."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from assessor.music.alignment import align, fingerprint, in_key_of
from assessor.music.alignment.transposition import shapes
from assessor.music.performance import Performance

_TRIES = 6  # files that one file is aligned with, likeliest first
_MEMBERS = 3  # files that stand for a group in the index
_LEAST_SHARED = 0.18  # of the smaller fingerprint; files that share less are not aligned at all


class _Index:
    """Finds the files that share most of some figures."""

    def __init__(self, figures: dict[Performance, list[int]]) -> None:
        self._figures = figures
        self._holders: defaultdict[int, list[Performance]] = defaultdict(list)

    def add(self, piece: Performance) -> None:
        for figure in self._figures[piece]:
            self._holders[figure].append(piece)

    def likeliest(self, piece: Performance) -> list[Performance]:
        own, figures = self._figures[piece], self._figures
        shared = Counter(other for figure in own for other in self._holders.get(figure, ()))
        likely = [
            other for other in shared if shared[other] >= _LEAST_SHARED * min(len(own), len(figures[other]))
        ]
        return sorted(likely, key=lambda other: -shared[other] / len(figures[other]) ** 0.5)[:_TRIES]


def group_by_piece(
    takes: Sequence[Performance], scores: Sequence[Performance] = ()
) -> list[list[Performance]]:
    """Scores go first and then the fullest takes, so that a whole piece is there for its parts to join.

    A take that fits no group as it sounds is tried in other keys.
    """
    prints = {piece: fingerprint(piece) for piece in (*scores, *takes)}
    in_key = _Index({piece: found.tolist() for piece, found in prints.items()})
    any_key = _Index({piece: sorted(set(shapes(found).tolist())) for piece, found in prints.items()})
    founder: dict[Performance, Performance] = {}
    groups: defaultdict[Performance, list[Performance]] = defaultdict(list)
    for piece in (*scores, *sorted(takes, key=lambda take: -len(prints[take]))):
        like = next((other for other in in_key.likeliest(piece) if align(piece, other).same_piece), None)
        if like is None and piece not in scores:
            like = next(
                (other for other in any_key.likeliest(piece) if in_key_of(piece, other) is not piece), None
            )
        founder[piece] = founder[like] if like else piece
        groups[founder[piece]].append(piece)
        if len(groups[founder[piece]]) <= _MEMBERS:
            in_key.add(piece)
            any_key.add(piece)
    return list(groups.values())
