"""`assess grade`."""

import argparse

from assessor import api
from assessor.cli.options import add_format, add_reading
from assessor.grading.rubric import DEFAULT_RUBRIC
from assessor.reports.grade import grade_data, grade_text, grades_csv
from assessor.reports.text import json_text


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("path", metavar="PATH")
    parser.add_argument("--rubric", default=DEFAULT_RUBRIC, metavar="NAME_OR_PATH")
    add_reading(parser)
    add_format(parser)


def run(args: argparse.Namespace) -> int:
    grade = api.grade(args.path, rubric=args.rubric, tempo=args.tempo, hands=args.hands)
    if args.format == "json":
        print(json_text([grade_data(grade)]))
    else:
        print(grades_csv([grade]) if args.format == "csv" else grade_text(grade))
    return 0
