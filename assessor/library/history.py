"""A folder of one pupil's takes, grouped by piece and put in order of time. The files are the record."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise
from pathlib import Path

from assessor.batch.folders import find_music, natural_key
from assessor.errors import InputError
from assessor.listening.grammar import Grammar
from assessor.music.alignment import align, in_key_of
from assessor.music.assumptions import Assumption
from assessor.music.performance import Performance
from assessor.music.readers.formats import is_midi
from assessor.music.reading import TAKE_SUFFIXES, load_bytes, read_bytes
from assessor.studio.date_names import find_date
from assessor.studio.dates import Dated, date_takes
from assessor.studio.grouping import group_by_piece
from assessor.studio.term import History, Take
from assessor.studio.trends import Recording, follow

_ORDER_OF_WORD = {"old": -1, "before": -1, "first": -1, "new": 1, "after": 1, "last": 1, "final": 1}
_COPIED_SECONDS = 2.0  # no two takes are saved this close together, unless they were copied


def history(
    folder: str | Path,
    *,
    grammar: Grammar,
    dates: str | None = None,
    on_take: Callable[[], None] = lambda: None,
) -> History:
    """Follow every piece in a folder and its subfolders. A file that is refused costs only itself.

    `dates` is dmy, mdy or ymd: how to read a date such as 03-04-2026 in a name. `on_take` is called as
    each take is judged.
    """
    root = Path(folder)
    if not root.is_dir():
        raise InputError(folder, "is not a folder" if root.exists() else "no such folder")
    pieces, notation, refused = _read_all(root)
    scores = notation + _midi_scores({path: pieces[path] for path in pieces if path not in notation}, root)
    dated, assumed = date_takes([path for path in pieces if path not in scores], root, order=dates)
    refused += [entry for entry in dated.values() if isinstance(entry, InputError)]
    recordings = {
        pieces[path]: Recording(path.relative_to(root).as_posix(), entry, pieces[path])
        for path, entry in dated.items()
        if isinstance(entry, Dated)
    }
    if not recordings and not refused:
        raise InputError(folder, "holds scores but no recordings")
    found = []
    for group in group_by_piece(list(recordings), [pieces[path] for path in scores]):
        if takes := [recordings[piece] for piece in group if piece in recordings]:
            found.append(
                (takes, _score_for(takes, [piece for piece in group if piece not in recordings], grammar))
            )
    if joined := _join_short_attempts(found, grammar):
        fact = f"Grouped by name, having too few right notes to tell the piece: {', '.join(joined)}."
        assumed.append(Assumption("grouped_by_name", fact))
    groups = [(_in_order(takes), score) for takes, score in found if takes]
    groups.sort(key=lambda group: group[0][0].dated.when)
    names = _distinct([_name(takes, score) for takes, score in groups])
    followed = tuple(
        follow(name, takes, grammar=grammar, score=score, on_take=on_take)
        for name, (takes, score) in zip(names, groups, strict=True)
    )
    used = {score for _, score in groups}
    assumed += _score_use({path.relative_to(root).as_posix(): pieces[path] in used for path in scores})
    assumed += _transposed([take for piece in followed for take in piece.takes])
    ordering = _ordering([takes for takes, _ in groups])
    return History(str(folder), followed, tuple(refused), (*ordering, *assumed))


def _read_all(root: Path) -> tuple[dict[Path, Performance], list[Path], list[InputError]]:
    """What could be read, which of it is notation rather than MIDI, and the refusals."""
    pieces, notation, refused = {}, [], []
    for entry in find_music([root], TAKE_SUFFIXES):
        try:
            if isinstance(entry, InputError):
                raise entry
            content = load_bytes(entry)
            pieces[Path(entry)] = read_bytes(content, entry)
        except InputError as refusal:
            refused.append(refusal)
        else:
            notation += [] if is_midi(content) else [Path(entry)]
    return pieces, notation, refused


def _midi_scores(midi: dict[Path, Performance], root: Path) -> list[Path]:
    """Files called "score", and files that lie on the beat and have no date, if something else is a take.

    Some keyboards put a recording on the beat, so lying on it does not alone make a file a score.
    """
    named = [path for path in midi if re.search(r"(?<![a-z])score(?![a-z])", path.stem.lower())]
    dated, _ = date_takes([path for path in midi if not midi[path].recorded and path not in named], root)
    undated = [path for path, entry in dated.items() if isinstance(entry, Dated) and entry.source != "name"]
    return named + (undated if len(undated) + len(named) < len(midi) else [])


def _score_for(
    takes: Sequence[Recording], scores: Sequence[Performance], grammar: Grammar
) -> Performance | None:
    """The first score that fits every take, since takes are comparable only if they are judged alike."""
    long = [take.piece for take in takes if not _is_short(take, grammar)]
    return next(
        (score for score in scores if all(align(in_key_of(take, score), score).same_piece for take in long)),
        None,
    )


def _is_short(take: Recording, grammar: Grammar) -> bool:
    return len(take.piece.notes) < grammar.shortest.recognised


def _join_short_attempts(
    groups: list[tuple[list[Recording], Performance | None]], grammar: Grammar
) -> list[str]:
    """Move each short take without a score to the one piece with a score whose takes are named like it.

    A beginner's first tries at a phrase have too few right notes to be recognised. Returns their names.
    """
    homes: defaultdict[str, list[list[Recording]]] = defaultdict(list)
    for takes, score in groups:
        for series in {_series(take) for take in takes if score} - {""}:
            homes[series].append(takes)
    joined = []
    for takes, score in groups:
        for take in [take for take in takes if not score and _is_short(take, grammar)]:
            if len(home := homes[_series(take)]) == 1:
                takes.remove(take)
                home[0].append(take)
                joined.append(take.name)
    return sorted(joined, key=natural_key)


def _series(take: Recording) -> str:
    """A take's name without its date or, if it has none, without its closing number."""
    name = _undated(take) if take.dated.source == "name" else _undated(take).rstrip("0123456789")
    return " ".join(re.findall(r"[^\W_]+", name.casefold()))


def _in_order(takes: list[Recording]) -> list[Recording]:
    """By date. Takes of one day, or copied in one go, follow their names."""
    runs: list[list[Recording]] = []
    for take in sorted(takes, key=lambda take: (take.dated.when, Path(take.piece.file).stat().st_mtime)):
        if runs and _together(runs[-1][-1], take):
            runs[-1].append(take)
        else:
            runs.append([take])
    return [take for run in runs for take in sorted(run, key=_place_by_name)]


def _place_by_name(take: Recording) -> tuple[list[int], int]:
    name = _undated(take).casefold()
    words = sum(_ORDER_OF_WORD.get(word, 0) for word in re.findall(r"[a-z]+", name))
    return list(map(int, re.findall(r"\d+", name))), words


def _together(before: Recording, after: Recording) -> bool:
    return abs(after.dated.when - before.dated.when).total_seconds() < _COPIED_SECONDS


def _undated(take: Recording) -> str:
    stem = Path(take.name).stem
    mention = find_date(stem, take.dated.when.date()) if take.dated.source == "name" else None
    return mention.rest if mention else stem


def _name(takes: Sequence[Recording], score: Performance | None) -> str:
    """The words that most of the takes' names share, or else the score's title."""
    words = [re.findall(r"[^\W_]+(?:['#][^\W_]*)?", _undated(take)) for take in takes]
    counts = Counter(word for name in words for word in {word.casefold() for word in name})
    shared = max(
        ([word for word in name if 2 * counts[word.casefold()] > len(takes)] for name in words), key=len
    )
    name = re.sub(
        r"(?i)\b(take|recording|rec|lesson|week|untitled|midi|song(?= ?\d))( ?\d+)?\b", "", " ".join(shared)
    )
    if re.search(r"[^\W\d]", name):
        return " ".join(name.split())
    return (score.title or Path(score.file).stem) if score else "Piece"


def _distinct(names: list[str]) -> list[str]:
    total, seen, distinct = Counter(names), Counter[str](), []
    for name in names:
        seen[name] += 1
        distinct.append(f"{name} ({seen[name]})" if total[name] > 1 else name)
    return distinct


def _score_use(is_used: dict[str, bool]) -> Iterator[Assumption]:
    """Which of the scores, by name, the takes were held against."""
    if used := [name for name in is_used if is_used[name]]:
        yield Assumption("scores_used", f"Scores that takes are held against: {', '.join(used)}.")
    if unused := [name for name in is_used if not is_used[name]]:
        yield Assumption("scores_unused", f"Scores that are not used: {', '.join(unused)}.")


def _transposed(takes: Sequence[Take]) -> Iterator[Assumption]:
    """Which takes were moved to another key."""
    for take in takes:
        for one in take.review.take.assumptions:
            if one.code == "transposed":
                yield one._replace(fact=f"{take.name}: {one.fact}")


def _ordering(groups: Sequence[Sequence[Recording]]) -> Iterator[Assumption]:
    """Where the dates came from."""
    by_time = [[take for take in takes if take.dated.source == "file time"] for takes in groups]
    timed, total = sum(map(len, by_time)), sum(map(len, groups))
    if timed:
        if timed == total:
            lack = "No take has a date in its name"
        else:
            have = "has no date in its name" if timed == 1 else "have no date in their names"
            lack = f"{timed} of the {total} takes {have}"
        yield Assumption(
            "dated_by_file_time",
            f"{lack}, so the file's time is used. "
            "Copying a file can change its time; a date such as 2026-03-04 in the name is safer.",
        )
    elif total:
        yield Assumption("dated_by_name", "Takes are in order of the dates in their names.")
    if any(_together(*pair) for takes in by_time for pair in pairwise(takes)):
        yield Assumption(
            "ordered_by_name",
            "Some takes have the same file time, "
            "so numbers or words such as old and new in their names set their order.",
        )
