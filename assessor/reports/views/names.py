"""A page is handed to others, so it names files without the folders that they lie in."""

import os
from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path, PurePath

from assessor.errors import InputError


def file_name(path: str) -> str:
    """The last part of a path. That of `.` is the folder's own name."""
    return Path(os.path.abspath(path)).name or path  # noqa: PTH100 (resolve would follow links)


def distinct_names(paths: Iterable[str]) -> dict[str, str]:
    """Each path's file name. Namesakes get the fewest folders that tell them apart."""
    names: dict[str, str] = {}
    waiting, depth = {path: PurePath(path).parts for path in paths}, 1
    while waiting:
        alike = defaultdict(list)
        for path, parts in waiting.items():
            alike[parts[-depth:]].append(path)
        for ending, group in alike.items():
            for path in group:
                if len(group) == 1 or len(waiting[path]) <= depth:
                    names[path] = PurePath(*ending).as_posix()
                    del waiting[path]
        depth += 1
    return names


def refusal_rows(refused: Iterable[InputError], names: dict[str, str]) -> tuple[tuple[str, str], ...]:
    return tuple((names[refusal.file], refusal.cause) for refusal in refused)
