"""A folder of one pupil's takes, grouped by piece and put in order of time. The files are the record."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import astuple, dataclass, field
from pathlib import Path

import numpy as np

from assessor.batch.crew import HEAVIER, Means
from assessor.batch.folders import Found, name_of, natural_key
from assessor.errors import InputError
from assessor.listening.grammar import Grammar
from assessor.listening.practice.run_through import BEST_RUN
from assessor.music.assumptions import Assumption
from assessor.studio import naming
from assessor.studio.dates import Dated, date_takes
from assessor.studio.desk import Desk, Source
from assessor.studio.grouping import Index, group_by_piece
from assessor.studio.layout import people, shelf_beside
from assessor.studio.naming import Recording
from assessor.studio.records import FIGURE, Course, Survey
from assessor.studio.sitting import Question, Sitting
from assessor.studio.term import File, History, PieceHistory, StubbornPassage, Take
from assessor.studio.transcripts import find_takes
from assessor.studio.trends import follow
from assessor.words import listed, some_of

_FROM_SHELF = 2  # shared scores that each take brings forward


class SeveralPupilsError(InputError):
    """A folder that is a studio's."""


@dataclass(eq=False)
class _Piece:
    takes: list[Recording]
    scores: list[File]


@dataclass(eq=False)
class _Term:
    """One pupil's folder, as it is worked through."""

    folder: str | Path
    takes: list[Recording] = field(default_factory=list)
    own_scores: list[File] = field(default_factory=list)
    scores: list[File] = field(default_factory=list)  # and those of the shelf that may fit
    pieces: list[_Piece] = field(default_factory=list)
    refused: list[InputError] = field(default_factory=list)
    assumed: list[Assumption] = field(default_factory=list)


def history(
    folder: str | Path,
    *,
    grammar: Grammar,
    dates: str | None = None,
    one_pupil: bool = False,
    means: Means | None = None,
) -> History:
    """Follow every piece in a folder and its subfolders. A file that is refused costs only itself.

    `dates` is dmy, mdy or ymd: how to read a date such as 03-04-2026 in a name. A folder that seems to hold several
    pupils is refused, unless `one_pupil` is set.
    """
    with Sitting(grammar, means) as sitting:
        return one_history(sitting, folder, dates=dates, one_pupil=one_pupil)


def one_history(sitting: Sitting, folder: str | Path, *, dates: str | None, one_pupil: bool) -> History:
    check_folder(folder)
    found = {folder: find_takes([Path(folder)])}
    (term,), _ = _sorted_out(sitting, found, shelf_beside(Path(folder)), dates)
    if not term.takes and not term.refused:
        raise InputError(folder, "holds scores but no recordings")
    if refusal := None if one_pupil else _several_pupils(term):
        raise refusal
    return _followed(sitting, [term])[0]


def histories(
    sitting: Sitting,
    folders: dict[str | Path, list[Found]],
    shelf: Sequence[Found],
    *,
    dates: str | None,
    one_pupil: bool,
) -> tuple[list[History], list[File | InputError]]:
    """Several pupils' at once, and whatever on the shelf was no score. Nothing else passes between pupils."""
    terms, strays = _sorted_out(sitting, folders, shelf, dates)
    for term in () if one_pupil else terms:
        if refusal := _several_pupils(term):
            term.pieces, term.refused = [], [*term.refused, refusal]
    return _followed(sitting, terms), strays


def check_folder(folder: str | Path) -> None:
    if not Path(folder).is_dir():
        raise InputError(folder, "is not a folder" if Path(folder).exists() else "no such folder")


def _sorted_out(
    sitting: Sitting, folders: dict[str | Path, list[Found]], shelf: Sequence[Found], dates: str | None
) -> tuple[list[_Term], list[File | InputError]]:
    """Each folder's takes, dated and grouped by piece."""
    files = _surveyed(sitting, [*shelf, *(one for found in folders.values() for one in found)])
    on_shelf = [files[name_of(one)] for one in shelf]
    shared = [one for one in on_shelf if isinstance(one, File) and not one.survey.recorded]
    index = Index([np.frombuffer(one.survey.figures, FIGURE) for one in shared])
    terms = [
        _term(folder, [files[name_of(one)] for one in found], dates) for folder, found in folders.items()
    ]
    questions = []
    for term in terms:
        prints = (np.frombuffer(take.file.survey.figures, FIGURE) for take in term.takes if shared)
        likely = {at for own in prints for at in index.likeliest(own)[:_FROM_SHELF]}
        term.scores = term.own_scores + [shared[at] for at in sorted(likely)]
        every = term.scores + [take.file for take in term.takes]
        sources, figures = [one.source for one in every], [one.survey.figures for one in every]
        key = (_digests(every), len(term.scores))
        questions.append(Question(str(term.folder), key, (sources, figures, len(term.scores)), _size(every)))
    grouped = sitting.answer_all("Grouping", group_by_piece, list[list[int]], questions)
    for term, groups in zip(terms, grouped, strict=True):
        if isinstance(groups, InputError):
            term.refused.append(groups)
        else:
            _group(term, groups, sitting.grammar)
    return terms, [one for one in on_shelf if isinstance(one, InputError) or one.survey.recorded]


def _surveyed(sitting: Sitting, found: Sequence[Found]) -> dict[str, File | InputError]:
    sources: dict[str, Source] = {}
    load = sitting.loader(found)

    def ask(file: Found) -> Question | InputError:
        if isinstance(data := load(file), InputError):
            return data
        source = sources[str(file)] = Source.of(data)
        return Question(str(file), (source.digest,), (source,), HEAVIER * len(data))

    surveys = sitting.answers("Reading", Desk.survey, Survey, map(ask, found), len(found))
    return {
        name: survey if isinstance(survey, InputError) else File(name, sources[name], survey)
        for name, survey in zip(map(name_of, found), surveys, strict=True)
    }


def _term(folder: str | Path, found: Sequence[File | InputError], dates: str | None) -> _Term:
    root, term = Path(folder), _Term(folder)
    files = {Path(one.path): one for one in found if isinstance(one, File)}
    midi = {path: file for path, file in files.items() if not file.survey.notation}
    scores = dict.fromkeys([path for path in files if path not in midi] + _midi_scores(midi, root))
    dated, term.assumed = date_takes([path for path in files if path not in scores], root, order=dates)
    term.own_scores = [files[path] for path in scores]
    term.refused = [one for one in (*found, *dated.values()) if isinstance(one, InputError)]
    term.takes = [
        Recording(path.relative_to(root).as_posix(), entry, files[path])
        for path, entry in dated.items()
        if isinstance(entry, Dated)
    ]
    return term


def _midi_scores(midi: dict[Path, File], root: Path) -> list[Path]:
    """Files called "score", and files that lie on the beat and have no date, if something else is a take.

    Some keyboards put a recording on the beat, so lying on it does not alone make a file a score.
    """
    named = [path for path in midi if re.search(r"(?<![a-z])score(?![a-z])", path.stem.lower())]
    dated, _ = date_takes(
        [path for path in midi if not midi[path].survey.recorded and path not in named], root
    )
    undated = [path for path, entry in dated.items() if isinstance(entry, Dated) and entry.source != "name"]
    return named + (undated if len(undated) + len(named) < len(midi) else [])


def _group(term: _Term, groups: list[list[int]], grammar: Grammar) -> None:
    first = len(term.scores)
    found = [
        _Piece(
            [term.takes[at - first] for at in group if at >= first],
            [term.scores[at] for at in group if at < first],
        )
        for group in groups
    ]
    if joined := _join_short_attempts(found, grammar):
        fact = f"Grouped by name, having too few right notes to tell the piece: {', '.join(joined)}."
        term.assumed.append(Assumption("grouped_by_name", fact))
    pieces = [_Piece(_in_order(piece.takes), piece.scores) for piece in found if piece.takes]
    term.pieces = sorted(pieces, key=lambda piece: piece.takes[0].dated.when)


def _in_order(takes: list[Recording]) -> list[Recording]:
    at = {Path(take.file.path): take for take in takes}
    return [at[path] for path in naming.in_order({path: take.dated for path, take in at.items()})]


def _join_short_attempts(pieces: list[_Piece], grammar: Grammar) -> list[str]:
    """Move each short take without a score to the one piece with a score whose takes are named like it.

    A beginner's first tries at a phrase have too few right notes to be recognised. Returns their names.
    """
    short = [
        (piece, take)
        for piece in pieces
        for take in piece.takes
        if not piece.scores and take.file.survey.notes < grammar.shortest.recognised
    ]
    homes: defaultdict[str, list[_Piece]] = defaultdict(list)
    for piece in pieces if short else ():
        for series in {naming.series(take) for take in piece.takes if piece.scores} - {""}:
            homes[series].append(piece)
    joined = []
    for piece, take in short:
        if len(home := homes[naming.series(take)]) == 1:
            piece.takes.remove(take)
            home[0].takes.append(take)
            joined.append(take.name)
    return sorted(joined, key=natural_key)


def _several_pupils(term: _Term) -> SeveralPupilsError | None:
    """A refusal to hold one person's take against another's. Folders that share no piece are only remarked on."""
    by_piece = [
        {take.name.partition("/")[0] for take in piece.takes if "/" in take.name} for piece in term.pieces
    ]
    names = people(sorted(set[str]().union(*by_piece), key=natural_key))
    if len(names) < 2:
        return None
    some = some_of(names)
    if any(len(folders.intersection(names)) > 1 for folders in by_piece):
        return SeveralPupilsError(
            term.folder,
            f"seems to hold several pupils ({some}); use assess studio on it, or add --one-pupil if the takes are all one's",
        )
    assumed = Assumption(
        "one_pupil", f"The folders {some} are taken for one pupil's. For several, use assess studio."
    )
    term.assumed.append(assumed)
    return None


def _followed(sitting: Sitting, terms: Sequence[_Term]) -> list[History]:
    pieces, questions = [piece for term in terms for piece in term.pieces], []
    for piece in pieces:
        takes = [take.file for take in piece.takes]
        given = (sitting.grammar, [one.source for one in takes], [one.source for one in piece.scores])
        questions.append(
            Question(takes[0].path, (_digests(takes), _digests(piece.scores)), given, _size(takes))
        )
    courses = dict(zip(pieces, sitting.answer_all("Listening", follow, Course, questions), strict=True))
    return [_history(term, courses, sitting.grammar) for term in terms]


def _history(term: _Term, courses: dict[_Piece, Course | InputError], grammar: Grammar) -> History:
    found: dict[_Piece, tuple[Course, File | None]] = {}
    for piece in term.pieces:
        if isinstance(course := courses[piece], InputError):
            term.refused += [InputError(take.file.path, course.cause) for take in piece.takes]
        else:
            found[piece] = course, None if course.score is None else piece.scores[course.score]
    names = naming.distinct([naming.piece_name(piece.takes, score) for piece, (_, score) in found.items()])
    pieces = tuple(
        _piece_history(name, piece.takes, *found[piece], grammar)
        for name, piece in zip(names, found, strict=True)
    )
    assumed = (
        *naming.ordering([piece.takes for piece in found]),
        *term.assumed,
        *_score_use(term, {score for _, score in found.values()}),
        *_of_takes([take for piece in pieces for take in piece.takes]),
    )
    return History(str(term.folder), pieces, tuple(term.refused), assumed)


def _piece_history(
    name: str, recordings: Sequence[Recording], course: Course, score: File | None, grammar: Grammar
) -> PieceHistory:
    takes: list[Take] = []
    comparable = set(course.comparable)
    for at, (one, entry) in enumerate(zip(recordings, course.entries, strict=True)):
        since, level = None, takes[-1].level if takes else 0.0
        if entry.step and entry.since is not None:
            since, level = takes[entry.since].name, takes[entry.since].level + entry.step.change
        takes.append(
            Take(one.name, one.dated, entry, since, level, at in comparable, one.file, score, grammar)
        )
    stubborn = tuple(
        StubbornPassage(*astuple(one.spot), one.troubled_takes, one.played_takes, takes[one.since].date)  # type: ignore[call-arg]
        for one in course.stubborn
    )
    return PieceHistory(name, tuple(takes), takes[course.latest], course.trend, course.overall, stubborn)


def _score_use(term: _Term, used: set[File | None]) -> Iterator[Assumption]:
    """Which of the scores the takes were held against."""
    own = {score: Path(score.path).relative_to(term.folder).as_posix() for score in term.own_scores}
    names = [name for score, name in own.items() if score in used]
    if shared := [Path(one.path).name for one in term.scores if one in used and one not in own]:
        names.append(f"the studio's {listed(shared)}")
    if names:
        yield Assumption("scores_used", f"Scores that takes are held against: {', '.join(names)}.")
    if names := [name for score, name in own.items() if score not in used]:
        yield Assumption("scores_unused", f"Scores that are not used: {', '.join(names)}.")


def _of_takes(takes: Sequence[Take]) -> Iterator[Assumption]:
    """Which takes were moved to another key, and which were judged by their best run-through."""
    for take in takes:
        for one in take.entry.assumptions:
            if one.code in ("transposed", BEST_RUN):
                yield one._replace(fact=f"{take.name}: {one.fact}")


def _digests(files: Sequence[File]) -> str:
    return " ".join(file.source.digest for file in files)


def _size(files: Sequence[File]) -> int:
    return sum(len(file.source.data) for file in files)
