"""Which files hold the same piece, told from their notes without aligning every pair."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from assessor.music.alignment import align, fingerprint
from assessor.music.notes import Piece

_TRIES = 5  # files that one file is aligned with, likeliest first
_MEMBERS = 4  # files that stand for a group in the index


def group_by_piece(takes: Sequence[Piece], scores: Sequence[Piece] = ()) -> list[list[Piece]]:
    """Scores go first and then the longest takes, so that a whole piece is there for its parts to join."""
    groups: list[list[Piece]] = []
    indexed: list[tuple[Piece, list[Piece], int]] = []
    holders: defaultdict[int, list[int]] = defaultdict(list)
    prints = {piece: fingerprint(piece).tolist() for piece in (*scores, *takes)}
    for piece in (*scores, *sorted(takes, key=lambda take: -len(prints[take]))):
        votes: Counter[int] = Counter()
        for figure in prints[piece]:
            votes.update(holders.get(figure, ()))
        ranked = sorted(votes, key=lambda entry: -votes[entry] / indexed[entry][2] ** 0.5)
        home = next(
            (indexed[entry][1] for entry in ranked[:_TRIES] if align(piece, indexed[entry][0]).same_piece),
            None,
        )
        if home is None:
            home = []
            groups.append(home)
        home.append(piece)
        if len(home) <= _MEMBERS:
            for figure in prints[piece]:
                holders[figure].append(len(indexed))
            indexed.append((piece, home, len(prints[piece])))
    return groups
