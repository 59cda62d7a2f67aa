"""The profiles of a sheet's works, each at the tempo that the sheet gives it."""

from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import Any

from assessor.batch.profiles import profile_files
from assessor.errors import InputError
from assessor.grading.profile import Profile
from assessor.sheets.label_sheets import Work

Movement = tuple[Path, float | None]  # a file and its tempo
Measured = Profile | InputError
Track = Callable[[Iterator[Measured], int], Iterable[Measured]]  # shows progress through so many files


def movements(work: Work) -> list[Movement]:
    return list(zip(work.files, work.tempos, strict=True))


def measured(
    works: Iterable[Work], track: Track = lambda found, count: found, **options: Any
) -> Iterator[tuple[Movement, Measured]]:
    """Each movement once. `options` are those of `profile_files`."""
    by_tempo: dict[float | None, list[Path]] = {}
    for file, tempo in dict.fromkeys(movement for work in works for movement in movements(work)):
        by_tempo.setdefault(tempo, []).append(file)
    order = [(file, tempo) for tempo, files in by_tempo.items() for file in files]
    found = (one for tempo, files in by_tempo.items() for one in profile_files(files, tempo=tempo, **options))
    return zip(order, track(found, len(order)), strict=True)


def has_guessed_tempo(profile: Profile) -> bool:
    return any(assumption.code == "tempo_guessed" for assumption in profile.assumptions)
