"""A library's grades as JSON or CSV. Each piece's finished text is cached, since wording it takes most of a run."""

import json
import zlib
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cache

from assessor.batch.records import content_of
from assessor.batch.versions import versions_of
from assessor.cache import Cache
from assessor.errors import InputError
from assessor.grading.grade import grade_work
from assessor.grading.profile import Profile
from assessor.grading.results import Grade
from assessor.grading.rubric import Rubric
from assessor.music.note_values import is_american
from assessor.reports.grade import csv_head, csv_line, grade_data, json_item, json_list
from assessor.reports.text import csv_text
from assessor.specs.builtin import data_folder

_NAME = "NAME"  # stands for the file's, which no cache entry holds


def library_json(profiles: Iterable[Profile | InputError], rubric: Rubric) -> Iterator[str]:
    """As `grades_json` of each profile's grade."""
    texts = _Texts(rubric)
    return json_list(json_item(one) if isinstance(one, InputError) else texts.json(one) for one in profiles)


def library_csv(profiles: Iterable[Profile | InputError], rubric: Rubric) -> Iterator[str]:
    """As `grades_csv` of each profile's grade."""
    texts = _Texts(rubric)
    yield csv_head(rubric)
    for one in profiles:
        yield csv_line(one, rubric) if isinstance(one, InputError) else texts.csv(one)


class _Texts:
    """An entry is found by all that it is made from: the profile, the rubric, the note names and our code."""

    def __init__(self, rubric: Rubric) -> None:
        self._rubric = rubric
        self._store = Cache(repr((_code_version(), rubric.name, rubric.spec, is_american())))

    def json(self, profile: Profile) -> str:
        text = zlib.decompress(self._entry(profile).partition(b"\n")[2]).decode()
        return text.replace(json.dumps(_NAME), json.dumps(profile.file), 1)

    def csv(self, profile: Profile) -> str:
        line = self._entry(profile).partition(b"\n")[0].decode()
        return csv_text([profile.file], []) + line.removeprefix(_NAME) + "\n"

    def _entry(self, profile: Profile) -> bytes:
        """The line of CSV, then the JSON."""
        key = self._store.key(content_of(profile))
        if (entry := self._store.get(key)) is None:
            grade = grade_work([replace(profile, file=_NAME)], self._rubric)
            entry = csv_line(grade, self._rubric).encode() + zlib.compress(_json_item(grade), 1)
            self._store.put(key, entry)
        return entry


def _json_item(grade: Grade) -> bytes:
    """Twenty times as fast as `json_item`, since the standard library indents in Python."""
    from pydantic_core import PydanticSerializationError, to_json

    try:
        return to_json([grade_data(grade)], indent=2, ensure_ascii=True)[1:-2]
    except PydanticSerializationError:  # a rubric's path need not be valid Unicode
        return json_item(grade).encode()


@cache
def _code_version() -> dict[str, str]:
    """With the built-in rubrics, one of which gives the exam grade."""
    return versions_of(["reports"], data_folder("rubrics").glob("*.yaml"))
