"""`assess suggest`."""

import argparse
from contextlib import closing
from functools import partial

from assessor.cli.library_options import add_library, add_rubric, means, read_profiles
from assessor.cli.main import warn
from assessor.cli.options import add_format, add_reading, count
from assessor.cli.term_options import add_term
from assessor.errors import UsageError
from assessor.grading.skills import skill_table
from assessor.reports.text import json_text


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.epilog = "--tempo and --hands apply to PIECE alone; --grammar, --marking, --dates and --one-pupil to PUPIL_DIR."
    parser.add_argument("library", nargs="+", metavar="DIR", help="the pieces to choose from")
    start = parser.add_mutually_exclusive_group(required=True)
    start.add_argument("--after", metavar="PIECE", help="the piece that was just learnt")
    start.add_argument("--for", dest="pupil", metavar="PUPIL_DIR", help="the folder of a pupil's recordings")
    skill = parser.add_argument("--skill", help=f"what to work on: {', '.join(skill_table())}")
    skill.completer = lambda **_: list(skill_table())  # type: ignore[attr-defined]
    parser.add_argument(
        "--max-stretch",
        metavar="SIZE",
        help="the hand's reach, in semitones or such as octave or 'minor 7th'; rolled chords may be wider",
    )
    parser.add_argument(
        "--step",
        type=_levels,
        default=0.5,
        metavar="LEVELS",
        help="how much harder is ideal; pieces up to a level beyond it count (default: 0.5)",
    )
    parser.add_argument("--count", type=count, default=5, metavar="N", help="pieces to list (default: 5)")
    add_rubric(parser)
    add_reading(parser)
    add_term(parser)
    add_format(parser)
    add_library(parser)


def run(args: argparse.Namespace) -> int:
    from assessor.batch.folders import find_music
    from assessor.grading.rubric import load_rubric
    from assessor.library.preferences import Preferences, semitones, skill_name
    from assessor.library.suggestions import descriptors_needed, suggest, suggest_for
    from assessor.music.reading import read
    from assessor.reports.suggest import suggestions_csv, suggestions_data, suggestions_text

    preferences = Preferences(
        count=args.count,
        step_levels=args.step,
        skill=None if args.skill is None else skill_name(args.skill),
        max_stretch_semitones=None if args.max_stretch is None else semitones(args.max_stretch),
    )
    rubric = load_rubric(args.rubric)
    if args.pupil is None:
        choose = partial(suggest, after=read(args.after, tempo=args.tempo, hands=args.hands), rubric=rubric)
    elif args.tempo is not None or args.hands != "auto":
        raise UsageError("--tempo and --hands apply to the piece given with --after")
    else:
        from assessor.library.studio import pupil_in
        from assessor.listening.grammar import load_grammar

        grammar = load_grammar(args.grammar, args.marking)
        pupil = pupil_in(
            args.pupil,
            grammar=grammar,
            rubric=rubric,
            dates=args.dates,
            one_pupil=args.one_pupil,
            means=means(args),
        )
        choose = partial(suggest_for, pupil=pupil)
    only = descriptors_needed(rubric, preferences, () if args.pupil is None else pupil.habits)
    with closing(read_profiles(find_music(args.library, on_skipped=warn), args, only=only)) as library:
        found = choose(library, preferences=preferences)
    if args.format == "json":
        print(json_text(suggestions_data(found)), flush=True)
    elif args.format == "csv":
        print(suggestions_csv(found), flush=True)
    elif found.looked_at:
        print(suggestions_text(found), flush=True)
    for refusal in found.refused:
        warn(refusal)
    return 1 if found.refused else 0


def _levels(text: str) -> float:
    try:
        if 0 <= (levels := float(text.replace(",", "."))) <= 100:
            return levels
    except ValueError:
        pass
    raise argparse.ArgumentTypeError(f"expected a number of levels, such as 0.5, not {text!r}")
