"""Refit the built-in rubrics and corpora/typical.json."""

import csv
import json
from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

import numpy as np

from assessor.batch.profiles import profile_files
from assessor.errors import InputError
from assessor.grading.descriptors.catalogue import CATALOGUE, COLUMN, NAMES
from assessor.grading.descriptors.printed.page import Printed
from assessor.reports.rubric_file import rubric_text
from assessor.scoring.spec import RubricSpec
from assessor.specs.builtin import data_folder
from assessor.specs.saving import JSON, OWN, save
from assessor.training.datasets.corpus import Corpus
from assessor.training.datasets.descriptor_columns import DESCRIPTORS, NOTATION
from assessor.training.rubrics.additive import Stiffness
from assessor.training.rubrics.fitting import Recipe, fit_rubric
from refit.recordings import Research

DESCRIPTIONS = {
    "henle": "Henle's nine levels: 1 to 3 easy, 4 to 6 medium, 7 to 9 difficult.",
    "syllabus": "Levels 0 to 10, close to exam grades: 0 is a first book, 9 and 10 are beyond grade 8.",
    "beginner": "The first years in six steps: 0 is a first tune, 5 is about grade 2 or beyond.",
    "rubricnet": "The RubricNet paper's twelve descriptors on Henle's nine levels.",
}
COURSES = (  # the books that rise in difficulty
    "Meister, First two hand exercises",
    "Meister, Easy Czerny Variations (by part)",
    "Köhler op. 190",
    "Beyer op. 101",
    "Czerny op. 599",
)
EXAMS = ("syllabus", "easy syllabus", "easy boards", "mikrokosmos syllabus")
WRITTEN_RHYTHM = {"both.tied_over": 1, "both.odd_divisions": 1}  # of the scales, these help only Henle's
HELD_LOW = {"both.short_values": 0.35}  # a recording has no note values, and must stay within a level
STAGES = 4  # into which a book's order is cut
SUPPLE = Stiffness(0.5, 0.3, 1.0)  # twice the works can bend the rows further
SELF_RELIANT = 0.1  # and need less from the other scales
EARLY_GRADES = 5  # the syllabus levels below this help to shape `beginner`


class Label(NamedTuple):
    files: tuple[Path, ...]
    level: int
    group: str


class Data:
    """Every labelled work, measured once. Works that share music share a group, on every scale."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.labels = self._labels()
        files = sorted({file for labels in self.labels.values() for label in labels for file in label.files})
        self.values = {}
        for file, found in zip(files, profile_files(files, jobs=1), strict=True):
            if isinstance(found, InputError):
                raise found
            self.values[file] = found.values

    def _rows(self, sheet: str) -> list[dict[str, str]]:
        if not (self.folder / sheet).exists():
            return []
        with (self.folder / sheet).open(encoding="utf-8") as stream:
            return list(csv.DictReader(stream))

    def _labels(self) -> dict[str, list[Label]]:
        labels: dict[str, list[Label]] = defaultdict(list)

        def add(name: str, folder: str, files: str, level: str, group: str) -> None:
            if level:
                paths = tuple(self.folder / folder / file for file in files.split(";"))
                labels[name].append(Label(paths, int(level), f"{folder} {group}"))

        for row in self._rows("graded/index.csv"):
            add(row["scale"].removeprefix("p"), "graded", row["files"], row["level"], row["group"])
        for sheet, column in (("index", "henle"), ("syllabus", "syllabus")):
            for row in self._rows(f"mikrokosmos/{sheet}.csv"):
                add(f"mikrokosmos {column}", "mikrokosmos", row["file"], row[column], row["number"])
        for row in self._rows("easy/index.csv"):
            levels = {
                "easy syllabus": row["syllabus"],
                "easy boards": "" if row["syllabus"] else row["abrsm"] or row["ameb"],
                "steps": row["source_level"],
                row["book"]: row["order_in_book"],
                row["book2"]: row["order_in_book2"],
            }
            for name, level in levels.items():
                if name in COURSES or name in ("easy syllabus", "easy boards", "steps"):
                    add(name, "easy", row["file"], level, row["group"])
        return labels

    def corpus(self, labels: Iterable[Label], scale: str) -> Corpus:
        files, levels, groups = zip(*labels, strict=True)
        return Corpus(
            level_names=tuple(str(level) for level in range(min(levels), max(levels) + 1)),
            levels=np.array(levels) - min(levels),
            groups=np.array(groups),
            titles=tuple(work[0].stem for work in files),
            files=tuple(tuple(map(str, work)) for work in files),
            movements=tuple(np.array([self.values[file] for file in work]) for work in files),
            columns=DESCRIPTORS,
            scale=scale,
        )

    def stages(self, book: str) -> Corpus:
        """A book's order as a few levels of its own."""
        places = sorted({label.level for label in self.labels[book]})
        return self.corpus(
            (
                label._replace(level=places.index(label.level) * STAGES // len(places))
                for label in self.labels[book]
            ),
            book,
        )

    def scale(self, name: str, *sources: str) -> list[Corpus]:
        """The works of some sources on one scale; nothing if the data has none."""
        labels = [label for source in sources for label in self.labels[source]]
        return [self.corpus(labels, name)] if labels else []

    def task(self, name: str) -> tuple[Corpus, Recipe]:
        """The works on a rubric's own scale, and a recipe with the others that help to shape its rows."""
        if name == "beginner":
            exams = [label for source in EXAMS for label in self.labels[source] if label.level < EARLY_GRADES]
            early = [self.corpus(exams, "syllabus")] if exams else []
            books = [self.stages(book) for book in COURSES if self.labels[book]]
            return self.corpus(self.labels["steps"], "steps"), Recipe(related=early + books)
        (syllabus,), (henle,) = self.scale("syllabus", *EXAMS), self.scale("henle", "henle")
        bartok = self.scale("mikrokosmos", "mikrokosmos henle")  # ranked higher for their notes
        if name == "syllabus":
            related = [henle, *bartok, *self.scale("steps", "steps")]
            return syllabus, Recipe(
                related=related,
                weights=HELD_LOW,
                stiffness=SUPPLE,
                related_importance=SELF_RELIANT,
                balance=1,
            )
        unhelpful = {row: 0.0 for row, (_, measure) in CATALOGUE.items() if measure.key in NOTATION}
        return henle, Recipe(related=[syllabus, *bartok], weights=unhelpful, directions=WRITTEN_RHYTHM)


def ladder_text(corpus: Corpus) -> str:
    """Each measured descriptor's median at each level, as JSON with a line for each descriptor."""
    columns = [COLUMN[name] for name, (_, measure) in CATALOGUE.items() if not isinstance(measure, Printed)]
    levels = range(len(corpus.level_names))
    medians = np.array(
        [np.nanmedian(corpus.subset(corpus.levels == level).stacked[:, columns], axis=0) for level in levels]
    )
    rows = ([float(f"{value:.3g}") for value in column] for column in medians.T)
    lines = (
        f"  {json.dumps(NAMES[column])}: {json.dumps(row, allow_nan=False)}"
        for column, row in zip(columns, rows, strict=True)
    )
    return "{\n" + ",\n".join(lines) + "\n}\n"


def fitted(data: Data, name: str) -> RubricSpec:
    corpus, recipe = data.task(name)
    if name == "rubricnet":
        from assessor.training.baselines.paper_models import fit_rubricnet_spec

        return fit_rubricnet_spec(corpus, seed=0)
    return fit_rubric(corpus, recipe).spec


def _refit(data: Data, *names: str) -> None:
    for name in names:
        spec = fitted(data, name).model_copy(update={"description": DESCRIPTIONS[name]})
        header = ["Written by `python -m refit`. docs/accuracy.md has its data and its accuracy."]
        save(data_folder("rubrics") / f"{name}.yaml", rubric_text(spec, header=header), OWN, overwrite=True)


def refit_levels(data: Research) -> None:
    _refit(Data(data.folder), "henle", "syllabus", "rubricnet")


def refit_beginner(data: Research) -> None:
    _refit(Data(data.folder), "beginner")


def refit_typical(data: Research) -> None:
    (henle,) = Data(data.folder).scale("henle", "henle")
    save(data_folder("corpora") / "typical.json", ladder_text(henle), JSON, overwrite=True)
