"""The teacher's page for a studio, and a page for each family."""

from collections.abc import Iterable
from pathlib import Path

from assessor.errors import InputError
from assessor.reports.html.rendering import render
from assessor.reports.html.trends import marks_chart
from assessor.reports.views.names import distinct_names, refusal_rows
from assessor.reports.views.studio import PIECE_HEADERS, PUPIL_HEADERS, family_view, studio_view
from assessor.specs.saving import HTML, check_writable, save
from assessor.studio.pupils import Pupil, Studio


def studio_page(studio: Studio) -> str:
    """It names every pupil, so it is for the teacher alone."""
    return render(
        "studio.html",
        view=studio_view(studio),
        refused=refusal_rows(studio.refused, distinct_names(one.file for one in studio.refused)),
        pupil_headers=PUPIL_HEADERS,
        piece_headers=PIECE_HEADERS,
    )


def family_page(pupil: Pupil) -> str:
    return render(
        "family.html", view=family_view(pupil), piece_headers=PIECE_HEADERS, marks_chart=marks_chart
    )


def check_family_folder(folder: Path, names: Iterable[str], *, overwrite: bool) -> None:
    """Refuse before any page is written."""
    if folder.is_dir():
        for name in names:
            check_writable(folder / f"{name}.html", HTML, overwrite=overwrite)
    elif folder.exists():
        raise InputError(folder, "is a file; give a folder for the families' pages")
    else:
        check_writable(folder, HTML, overwrite=False)


def save_family_pages(studio: Studio, folder: Path, *, overwrite: bool) -> int:
    """Named after the pupils' folders. Returns how many were written."""
    pupils = [pupil for pupil in studio.pupils if pupil.pieces or pupil.note]
    check_family_folder(folder, (pupil.name for pupil in pupils), overwrite=overwrite)
    folder.mkdir(exist_ok=True)
    for pupil in pupils:
        save(folder / f"{pupil.name}.html", family_page(pupil), HTML, overwrite=overwrite)
    return len(pupils)
