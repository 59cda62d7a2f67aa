"""The parts of a grade, a review and a comparison that are stored, and how they are stored and compared."""

import pytest
import yaml

from tests.pinned.doors import answer

DIGITS = 5
PLACE = ("start", "end", "first_bar", "last_bar")


def grade(file, *options):
    (result,) = answer("grade", file, "--jobs", 1, "--no-cache", *options)
    return {
        **{key: result[key] for key in ("level", "score", "likely", "rules", "skills")},
        "points": {row["name"]: row["points"] for row in result["descriptors"]},
        "hardest": _rows(result["hardest"], *PLACE, "hand", "why"),
    }


def second_opinion(file, model):
    (result,) = answer("grade", file, "--jobs", 1, "--no-cache", "--second-opinion", model)
    return result["second_opinion"]


def review(take, *options):
    result = answer("review", take, *options)
    return {
        "metrics": result["metrics"],
        "mark": [result["mark"]["total"], result["mark"]["band"]],
        "findings": _rows(result["findings"], "kind", "start", "end", "bar", "hand", "detail", "strength"),
        "trouble": _rows(result["trouble"], *PLACE, "why", "severity"),
    }


def progress(old, new, *options):
    result = answer("progress", old, new, *options)
    return {
        **{
            key: result[key]
            for key in ("verdict", "change", "confidence", "tempo_ratio", "reasons", "points")
        },
        "compared": {name: [pair["old"], pair["new"]] for name, pair in result["compared"].items()},
        **{
            key: _rows(result[key], *PLACE, "old_start", "old_end", "why", "severity")
            for key in ("fixed", "still", "newly", "practise")
        },
    }


def _rows(records, *keys):
    return [[record[key] for key in keys] for record in records]


def load(path):
    return yaml.load(path.read_text(encoding="utf-8"), yaml.CSafeLoader)


def save(path, results, heading):
    text = yaml.safe_dump(_rounded(results), sort_keys=False, default_flow_style=None, width=110)
    path.write_text(f"# {heading}\n{text}", encoding="utf-8")


def _rounded(value):
    if isinstance(value, dict):
        return {key: _rounded(item) for key, item in value.items()}
    if isinstance(value, list):
        return [_rounded(item) for item in value]
    return round(value, DIGITS) if isinstance(value, float) else value


def differences(found, stored, where=""):
    """A line for each stored value that is not found. Keys that were added since are no difference."""
    if isinstance(stored, dict) and isinstance(found, dict):
        return [
            line
            for key, value in stored.items()
            for line in differences(found.get(key, "absent"), value, f"{where}/{key}")
        ]
    if isinstance(stored, list) and isinstance(found, list) and len(found) == len(stored):
        return [
            line
            for index, pair in enumerate(zip(found, stored, strict=True))
            for line in differences(*pair, f"{where}/{index}")
        ]
    wanted = pytest.approx(stored, rel=1e-4, abs=2 * 10**-DIGITS) if isinstance(stored, float) else stored
    return [] if found == wanted else [f"{where}: {found!r}, but {stored!r} is stored"]
