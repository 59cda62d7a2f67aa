"""The commands' jobs as functions of paths. Each raises AssessError where the command would refuse."""

from collections.abc import Iterator, Sequence
from os import PathLike, fspath
from typing import TYPE_CHECKING

from assessor.blas import one_thread
from assessor.errors import InputError, UsageError
from assessor.specs.builtin import DEFAULT_GRAMMAR, DEFAULT_RUBRIC

if TYPE_CHECKING:
    from threading import Event

    from assessor.grading.results import Grade
    from assessor.keyboard.recording import Recording
    from assessor.library.audit import Audit
    from assessor.library.suggestions import Suggestions
    from assessor.listening.practice.results import Practice
    from assessor.listening.results import Progress, Review
    from assessor.listening.scales.results import ScalePractice
    from assessor.music.performance import Performance
    from assessor.studio.marksheet import MarkSheet
    from assessor.studio.pupils import Studio

File = str | PathLike[str]


@one_thread()
def grade(
    piece: File | Sequence[File],
    *,
    rubric: File = DEFAULT_RUBRIC,
    tempo: float | None = None,
    hands: str = "auto",
    bars: str | None = None,
) -> "Grade":
    """Grade one file, or several that are the movements of one work. `bars`, such as "9-16", are a part of it."""
    from assessor.grading.grade import grade_work
    from assessor.grading.profile import profile
    from assessor.grading.rubric import load_rubric
    from assessor.music.bars import parse_bars
    from assessor.music.reading import read

    part = None if bars is None else parse_bars(bars)
    files = [piece] if isinstance(piece, str | PathLike) else piece
    if not files:
        raise UsageError("there is no file to grade")
    compiled = load_rubric(fspath(rubric))
    measured = [profile(read(fspath(file), tempo=tempo, hands=hands), part) for file in files]
    return grade_work(measured, compiled)


def grade_folder(
    folder: File,
    *,
    rubric: File = DEFAULT_RUBRIC,
    tempo: float | None = None,
    hands: str = "auto",
    jobs: int | None = None,
    cache: bool = True,
) -> "Iterator[Grade | InputError]":
    """Grade each piece under a folder in turn, with the command's cache and workers. A refusal is yielded."""
    from assessor.batch.folders import find_music
    from assessor.batch.profiles import profile_files
    from assessor.grading.grade import grade_each
    from assessor.grading.rubric import load_rubric
    from assessor.music.reading import check_options

    check_options(tempo, hands)
    profiles = profile_files(find_music([fspath(folder)]), tempo=tempo, hands=hands, jobs=jobs, cache=cache)
    return grade_each(profiles, load_rubric(fspath(rubric)))


@one_thread()
def audit(sheet: File, *, rubric: File, column: str | None = None, scale: str | None = None) -> "Audit":
    """Hold a sheet of files and levels against a rubric. A row that cannot be used is listed as refused."""
    from pathlib import Path

    from assessor.grading.rubric import load_rubric
    from assessor.library.audit import audit_sheet
    from assessor.sheets.measuring import measured

    compiled = load_rubric(fspath(rubric))
    return audit_sheet(
        Path(sheet),
        compiled,
        column=column,
        scale=scale,
        measure=lambda works: measured(works, jobs=1, cache=False),
    )


@one_thread()
def review(
    take: File,
    *,
    score: File | None = None,
    grammar: File = DEFAULT_GRAMMAR,
    tempo: float | None = None,
    bars: str | None = None,
    marking: File | None = None,
) -> "Review":
    """Advise on one take and measure it, against the score if there is one.

    `tempo` is the one asked for, in quarter notes a minute. `bars`, such as "9-16", are those that were set.
    """
    from assessor.listening.assignment import Assignment
    from assessor.listening.review import review

    task = Assignment.read(score, grammar, tempo, bars, marking)
    return review(task.take(take), grammar=task.grammar, score=task.score, tempo=tempo)


@one_thread()
def progress(
    old: File,
    new: File,
    *,
    score: File | None = None,
    grammar: File = DEFAULT_GRAMMAR,
    tempo: float | None = None,
    bars: str | None = None,
    marking: File | None = None,
) -> "Progress":
    """Judge whether the new take of a piece is worse than the old, the same, or better."""
    from assessor.listening.assignment import Assignment
    from assessor.listening.compare.progress import progress

    task = Assignment.read(score, grammar, tempo, bars, marking)
    return progress(*task.pair(old, new), grammar=task.grammar, score=task.score, tempo=tempo)


def transcribe(recording: File, output: File | None = None, *, overwrite: bool = False) -> "Performance":
    """The notes that are heard in a sound or video recording. With `output`, they are saved there as MIDI."""
    from pathlib import Path

    from assessor.studio.transcripts import transcribe_all

    (take,) = transcribe_all(
        {fspath(recording): None if output is None else Path(output)}, overwrite=overwrite
    )
    if isinstance(take, InputError):
        raise take
    return take


@one_thread()
def mark(
    takes: File | Sequence[File],
    *,
    score: File | None = None,
    marking: File | None = None,
    grammar: File = DEFAULT_GRAMMAR,
    tempo: float | None = None,
    bars: str | None = None,
    jobs: int | None = None,
) -> "MarkSheet":
    """Mark a take, or several takes or folders of one piece. A file that cannot be marked is listed as refused."""
    from assessor.batch.crew import Means
    from assessor.listening.assignment import Assignment
    from assessor.studio.marksheet import mark_takes

    paths = [takes] if isinstance(takes, str | PathLike) else takes
    return mark_takes(paths, Assignment.read(score, grammar, tempo, bars, marking), Means(jobs))


@one_thread()
def practice(
    takes: File | Sequence[File],
    *,
    score: File | None = None,
    grammar: File = DEFAULT_GRAMMAR,
    jobs: int | None = None,
) -> "Practice":
    """Take recordings of practice apart into attempts and passages. `score` may be a folder to search."""
    from assessor.batch.crew import Means
    from assessor.listening.grammar import load_grammar
    from assessor.studio.practice import practice_of

    paths = [takes] if isinstance(takes, str | PathLike) else takes
    return practice_of(paths, score, load_grammar(fspath(grammar)), Means(jobs))


@one_thread()
def scales(
    take: File, *, expect: str | None = None, hand: str | None = None, patterns: File = "standard"
) -> "ScalePractice":
    """Name and judge the scales in a take. `expect` is what was asked for, such as "Bb major, G minor"."""
    from assessor.errors import OptionError
    from assessor.listening.scales.expected import parse_expected
    from assessor.listening.scales.judging import hear_scales
    from assessor.listening.scales.spec import load_patterns
    from assessor.music.reading import read

    if hand not in (None, "right", "left"):
        raise OptionError("hand", f"takes right or left, not {hand}")
    spec = load_patterns(fspath(patterns))
    asked = parse_expected(expect or "", spec)
    return hear_scales(
        read(fspath(take), hands="right"), spec, asked, hand
    )  # it tells the hands apart itself


@one_thread()
def pupils(
    folder: File,
    *,
    rubric: File = DEFAULT_RUBRIC,
    grammar: File = DEFAULT_GRAMMAR,
    marking: File | None = None,
    dates: str | None = None,
    jobs: int | None = None,
) -> "Studio":
    """As `assess studio`: every pupil of a folder that has a subfolder for each."""
    from assessor.batch.crew import Means
    from assessor.grading.rubric import load_rubric
    from assessor.library.studio import studio
    from assessor.listening.grammar import load_grammar

    rules = load_grammar(fspath(grammar), None if marking is None else fspath(marking))
    return studio(
        fspath(folder), grammar=rules, rubric=load_rubric(fspath(rubric)), dates=dates, means=Means(jobs)
    )


@one_thread()
def suggest(
    library: File,
    pupil: File,
    *,
    rubric: File = DEFAULT_RUBRIC,
    grammar: File = DEFAULT_GRAMMAR,
    count: int = 5,
) -> "Suggestions":
    """As `assess suggest --for`: the next pieces, from a folder of scores, for the pupil whose folder is given."""
    from assessor.batch.folders import find_music
    from assessor.batch.profiles import profile_files
    from assessor.grading.rubric import load_rubric
    from assessor.library.preferences import Preferences
    from assessor.library.studio import pupil_in
    from assessor.library.suggestions import descriptors_needed, suggest_for
    from assessor.listening.grammar import load_grammar

    compiled, preferences = load_rubric(fspath(rubric)), Preferences(count=count)
    known = pupil_in(fspath(pupil), grammar=load_grammar(fspath(grammar)), rubric=compiled)
    only = descriptors_needed(compiled, preferences, known.habits)
    return suggest_for(profile_files(find_music([fspath(library)]), only=only), known, preferences)


def record(
    take: File, *, port: str | None = None, silence: float | None = None, stop: "Event | None" = None
) -> "Recording":
    """Record from a keyboard into a new file, until `silence` seconds pass with no note or `stop` is set."""
    from pathlib import Path

    from assessor.keyboard.ports import choose
    from assessor.keyboard.recording import SILENCE_SECONDS, check_new, record

    seconds = SILENCE_SECONDS if silence is None else silence
    check_new(Path(take), seconds)
    return record(Path(take), choose("input", port), silence_seconds=seconds, stop=stop)


def play(
    music: File,
    *,
    bars: str | None = None,
    score: File | None = None,
    tempo: float | None = None,
    port: str | None = None,
    stop: "Event | None" = None,
) -> None:
    """Play a score or a take on a keyboard. A take's `bars` are found by its `score`."""
    from assessor.errors import OptionError
    from assessor.keyboard.playing import play
    from assessor.keyboard.ports import choose
    from assessor.listening.assignment import Assignment
    from assessor.music.bars import cut_to_bars, parse_bars
    from assessor.music.clips import clip
    from assessor.music.reading import read

    piece = read(fspath(music), tempo=tempo)
    if piece.recorded and tempo is not None:
        raise OptionError("tempo", "applies to a score, and this is a live recording")
    if bars is not None and (score or piece.recorded):
        piece = Assignment.read(score, DEFAULT_GRAMMAR, None, bars).take(piece)
    elif bars is not None:
        piece = cut_to_bars(piece, parse_bars(bars))
    heard = clip(piece)
    assert heard
    play(heard, choose("output", port), stop)
