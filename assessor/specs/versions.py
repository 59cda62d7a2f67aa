"""Format versions: a file of any earlier version is brought up to date as it is read, and never rewritten."""

from collections.abc import Callable, Sequence

from assessor.specs.document import Table
from assessor.specs.problems import Problem, SpecError
from assessor.specs.validation import shown

FIRST_VERSION = 1  # also that of a file that names none

Migration = Callable[[Table], None]
"""Changes one file's entries in place, from one version to the next.

The entries are not yet checked, nor merged with the parent's: any may be absent, null or of the wrong type.
"""


def latest_version(migrations: Sequence[Migration]) -> int:
    return FIRST_VERSION + len(migrations)


def migrate(data: Table, migrations: Sequence[Migration]) -> None:
    """Take `version` out of a file's entries, and apply every migration from that version on."""
    latest = latest_version(migrations)
    typed = data.pop("version", FIRST_VERSION)
    known = range(FIRST_VERSION, latest + 1)
    version = next((number for number in known if typed in (number, str(number))), None)
    if version is None or typed is True:
        readable = f"version {latest}" if latest == FIRST_VERSION else f"versions {FIRST_VERSION} to {latest}"
        hint = "; upgrade assess to open it" if isinstance(typed, int) and typed > latest else ""
        message = f"version: this release reads {readable}, found {shown(typed)}{hint}"
        raise SpecError([Problem(*data.places["version"], message)])
    for migration in migrations[version - FIRST_VERSION :]:
        migration(data)


def move(data: Table, old: Sequence[str], new: Sequence[str]) -> None:
    """Rename an entry or put it under other headings, keeping its line. Headings left empty go too.

    Nothing happens if the entry is absent or its new place is in use: checking then reports what is wrong.
    """
    headings = _headings(data, old)
    if len(headings) < len(old) or old[-1] not in headings[-1]:
        return
    found = _headings(data, new)
    target, missing = found[-1], new[len(found) - 1 :]
    if missing[0] in target:
        return
    value, place = headings[-1].pop(old[-1]), headings[-1].places[old[-1]]
    for name in missing[:-1]:
        target.put(name, Table(), place)
        target = target[name]
    target.put(new[-1], value, place)
    for outer, name in reversed(list(zip(headings, old[:-1], strict=False))):
        if not outer[name]:
            del outer[name]


def _headings(data: Table, path: Sequence[str]) -> list[Table]:
    """The file's entries and each mapping on the way to an entry, as far as they exist."""
    tables = [data]
    for name in path[:-1]:
        if not isinstance(inner := tables[-1].get(name), Table):
            break
        tables.append(inner)
    return tables
