"""Which parts of a score are the pianist's.

Of a duet, the part read is the one named for the pupil, or else Primo, or else the first. One or two other
instruments with no piano are read as piano music, since a digital piano can record with any sound. Three or
more with no piano are refused.
"""

import re
from typing import NamedTuple

from assessor.music.assumptions import Assumption
from assessor.music.limits import Unreadable
from assessor.music.readers.instruments import (
    family,
    is_keyboard_program,
    named_hand,
    names_keyboard,
    names_other_instrument,
)

# The players of a duet, from the one whose part is read first to the one whose part is read last.
_ROLES = {
    2: r"student|pupil|learner|child|sch[uü]e?ler|[eé]l[eè]ve|alumn[oa]|estudiante|alliev|alun[oa]|leerling|elev\b"
    r"|ucze[nń]|ученик|生徒|学生|학생",
    -2: r"teacher|tutor|lehrer|profess?[eo]|ma[iî]tre|maestr[oa]|insegnante|docent|leraar|lärare|nauczyciel|учитель"
    r"|педагог|先生|老师|教师|선생|ac+omp|acomp|begleit|duet part|orchest",
    1: r"\bprim[oa]\b|\bsolo\b",
    -1: r"\bsecond[oa]\b",
}


class Player(NamedTuple):
    """What a score says about one of its parts."""

    name: str
    instrument: str
    program: int | None  # General MIDI, from 0
    staves: int

    @property
    def label(self) -> str:
        return self.name or self.instrument or (family(self.program) if self.program else "an unnamed part")

    @property
    def plays_other_instrument(self) -> bool:
        if names_other_instrument(self.name):
            return True
        if names_keyboard(f"{self.name} {self.instrument}") or named_hand(self.name) is not None:
            return False
        return names_other_instrument(self.instrument) or not is_keyboard_program(self.program or 0)


def role(name: str) -> int:
    """Above 0 for the name of a pupil's part in a duet, and below 0 for a teacher's."""
    return next((rank for rank, pattern in _ROLES.items() if re.search(pattern, name.lower())), 0)


def pianists_parts(players: list[Player], assumptions: list[Assumption]) -> list[int]:
    """The indices of the parts to read, in order."""

    def listed(indices: list[int]) -> str:
        return ", ".join(list(dict.fromkeys(players[index].label for index in indices))[:6])

    everyone = list(range(len(players)))
    keyboards = [index for index in everyone if not players[index].plays_other_instrument]
    pupil = max((role(players[index].name) for index in keyboards), default=0)
    keyboards = [index for index in keyboards if role(players[index].name) == pupil]
    grand = [index for index in keyboards or everyone if players[index].staves > 1]
    named = [index for index in keyboards if names_keyboard(players[index].name)]
    chosen = [index for index in grand if index in named][:1] or grand[:1] or keyboards or everyone
    if grand:  # a third staff is often saved as a part of its own
        chosen = sorted({*chosen, *(index for index in named if players[index].staves == 1)})
    if not keyboards:
        if len(chosen) > 2 and len({players[index].label for index in chosen}) > 2:
            raise Unreadable(f"has no piano notes: it is for an ensemble ({listed(everyone)})")
        assumptions.append(
            Assumption(
                "no_piano_part",
                f"The score has no piano part, so its notes ({listed(chosen)}) were read as piano.",
            )
        )
    if others := [index for index in everyone if index not in chosen]:
        assumptions.append(
            Assumption(
                "parts_left_out",
                f"Only one player's part was read ({listed(chosen)}). Left out: {listed(others)}.",
            )
        )
    return chosen
