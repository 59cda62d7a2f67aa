"""A teacher's folder, with a subfolder for each pupil. The files are the record."""

import os
from collections.abc import Iterator, Sequence
from pathlib import Path

from assessor.batch.crew import Means
from assessor.batch.folders import Found
from assessor.errors import InputError, NoMusicError
from assessor.grading.rubric import Rubric
from assessor.library.history import check_folder, histories, one_history
from assessor.listening.grammar import Grammar
from assessor.music.assumptions import Assumption
from assessor.music.readers.sound import SOUND_SUFFIXES
from assessor.studio.layout import (
    is_filing,
    is_shelf,
    loose_files,
    note_files,
    read_note,
    shelf_of,
    subfolders,
)
from assessor.studio.levels import working_levels
from assessor.studio.pupils import Pupil, Studio, last_day
from assessor.studio.sitting import Sitting
from assessor.studio.term import File, History
from assessor.studio.transcripts import find_takes
from assessor.words import counted


def studio(
    folder: str | Path,
    *,
    grammar: Grammar,
    rubric: Rubric,
    dates: str | None = None,
    one_pupil: bool = False,
    means: Means | None = None,
) -> Studio:
    """Follow every pupil. Scores in the folder itself, or in a subfolder called "scores", serve them all."""
    check_folder(folder)
    root = Path(folder)
    found = {one: _music(one) for one in subfolders(root) if not is_shelf(one.name)}
    folders: dict[str | Path, list[Found]] = {
        one: files for one, files in found.items() if files or _is_bare(one)
    }
    if not any(folders.values()) or all(is_filing(Path(one).name) for one in folders):
        raise InputError(
            folder, "has no subfolder with a pupil's recordings; for one pupil's, use assess history"
        )
    shelf = shelf_of(root)
    with Sitting(grammar, means) as sitting:
        terms, strays = histories(sitting, folders, shelf, dates=dates, one_pupil=one_pupil)
        unread = [one for one in strays if isinstance(one, InputError)]
        pupils = _pupils(sitting, terms, rubric, unread)
    takes = [one.path for one in strays if isinstance(one, File)]
    takes += loose_files(root, SOUND_SUFFIXES)
    return Studio(str(folder), pupils, tuple(unread), tuple(_assumptions(pupils, takes)))


def pupil_in(
    folder: str | Path,
    *,
    grammar: Grammar,
    rubric: Rubric,
    dates: str | None = None,
    one_pupil: bool = False,
    means: Means | None = None,
) -> Pupil:
    """As `studio` would have them, without reading any other pupil's files."""
    with Sitting(grammar, means) as sitting:
        term = one_history(sitting, folder, dates=dates, one_pupil=one_pupil)
        return _pupils(sitting, [term], rubric, [])[0]


def _music(folder: Path) -> list[Found]:
    """Whatever a link leads to in another part of the studio is not this folder's."""
    own, studio = folder.resolve(), folder.parent.resolve()

    def elsewhere(file: str) -> bool:
        real = Path(os.path.realpath(file))
        if real.is_relative_to(own) or not real.is_relative_to(studio):
            return False
        return len(parts := real.relative_to(studio).parts) > 1 and not is_shelf(parts[0])

    found = [one for one in find_takes([folder]) if not isinstance(one, NoMusicError)]
    return [one for one in found if isinstance(one, InputError) or not elsewhere(one)]


def _is_bare(folder: Path) -> bool:
    """Empty but for a note, as a new pupil's is. One with other things in it, such as invoices, is no pupil's."""
    notes = note_files(folder)
    return all(path in notes or path.name.startswith(".") for path in folder.iterdir())


def _pupils(
    sitting: Sitting, terms: Sequence[History], rubric: Rubric, unread: list[InputError]
) -> tuple[Pupil, ...]:
    days = sorted(day for term in terms if (day := last_day(term.pieces)))
    today, pupils = days[len(days) // 2] if days else None, []
    for term, level in zip(terms, working_levels(sitting, terms, rubric), strict=True):
        folder, note = Path(os.path.abspath(term.folder)), list[str]()  # noqa: PTH100 (a link keeps its own name)
        for path in note_files(Path(term.folder)):
            try:
                note += read_note(path)
            except InputError as refusal:
                unread.append(refusal)
        pupils.append(Pupil(folder.name, term, level, tuple(note), sitting.grammar.term, today))
    return tuple(pupils)


def _assumptions(pupils: Sequence[Pupil], strays: Sequence[str]) -> Iterator[Assumption]:
    if strays:
        names = ", ".join(Path(path).name for path in strays)
        yield Assumption("in_no_folder", f"Recordings in no pupil's folder are left out: {names}.")
    takes = [take for pupil in pupils for piece in pupil.pieces for take in piece.takes]
    if timed := sum(take.dated.source == "file time" for take in takes):
        yield Assumption(
            "dated_by_file_time",
            f"The file's time dates {counted(timed, 'take')}. "
            "Copying a file can change its time; a date such as 2026-03-04 in the name is safer.",
        )
    if by_ear := sum(piece.latest.score is None for pupil in pupils for piece in pupil.pieces):
        yield Assumption(
            "no_score",
            f"No score was found for {counted(by_ear, 'piece')}. These are judged by ear and graded as played. "
            'Scores in a folder called "scores" serve every pupil.',
        )
