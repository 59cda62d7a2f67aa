import os
from datetime import date, datetime, time
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from assessor.errors import InputError
from assessor.studio.date_names import find_date
from assessor.studio.dates import date_takes
from assessor.tui.screens.keyboard import Filing

SAVED = date(2026, 6, 30)


@pytest.mark.parametrize(
    "name",
    [
        "2026-03-25 minuet",
        "minuet_2026_3_25",
        "Minuet 2026.03.25",
        "minuet20260325",
        "2026年3月25日",
        "25-03-2026",
        "03-25-2026",
        "25.3.2026 take 2",
        "op 10 no 3 25 03 2026",
        "25032026",
        "25 March 2026",
        "25th of March, 2026",
        "March 25th, 2026",
        "minuetMar25_2026",
        "25MAR2026",
        "25-Mar-26",
        "2026-Mar-25",
        "03-25-26",
        "25th March",
        "Turkish March 2 2026-03-25",
        "Turkish March 25 Mar 2026",
        "week 3 March 25 2026",
        "take 1 2026-03-25",
        "take 1-2-2026-03-25",
        "K545 2026-03-25",
    ],
)
def test_the_ways_people_type_a_date(name):
    assert set(find_date(name, SAVED).readings.values()) == {date(2026, 3, 25)}


@pytest.mark.parametrize(
    ("name", "clock"),
    [
        ("2026-03-25_09-05_01_scales", time(9, 5, 1)),
        ("20260325_140530", time(14, 5, 30)),
        ("20260325140530", time(14, 5, 30)),
        ("2026-03-25T1405", time(14, 5)),
        ("2026-03-25 at 2.05.30 PM", time(14, 5, 30)),
        ("2026-03-25 at 4.30.00 p.m.", time(16, 30)),
        ("2026-03-25 at 12.30.00\u202fa.\u00a0m.", time(0, 30)),
        ("2026-03-25 4pm", time(16)),
        ("2026-03-25_430 P.M", time(16, 30)),
        ("Wed Mar 25 14_05_30 2026", time(14, 5, 30)),
        ("Wed Mar 25 10-03-26 CET 2026", time(10, 3, 26)),
        ("Wed_Mar_25_14_05_30_2026", time(14, 5, 30)),
        ("25 March 2.05 pm 2026", time(14, 5)),
        ("Mar 25, 2026, 2.05 PM", time(14, 5)),
        ("25 March 14.05", time(14, 5)),
        ("Mar 25 at 10.03.26", time(10, 3, 26)),
        ("4.30 p.m. 25-03-2026", time(16, 30)),
        ("14h05 minuet 2026-03-25", time(14, 5)),
        ("2026-03-25 Etude 3 Am", None),
        ("Sonata 2.14 2026-03-25", None),
        ("2026-03-25 12", None),
        ("2026-03-25 take 1405", None),
    ],
)
def test_the_time_of_day(name, clock):
    mention = find_date(name, SAVED)
    assert (set(mention.readings.values()), mention.clock) == ({date(2026, 3, 25)}, clock)


def test_the_rest_of_a_name_has_no_weekday_or_time():
    assert find_date("Minuet Wed Mar 25 14_05_30 2026", SAVED).rest.strip() == "Minuet"


@pytest.mark.parametrize("name", ["Sonata 2.1.14", "Hanon 10-11-12", "Czerny 12-13-14", "Sonata 31.2.17"])
def test_a_titles_numbers_are_no_date(name):
    assert find_date(name, SAVED) is None
    assert find_date(f"{name} 25 March", SAVED).readings == {"": date(2026, 3, 25)}


@pytest.mark.parametrize(
    "name", ["BWV 846", "op 10-3-12", "USERSONG001", "2026-13-45", "Hanon 1-2-3", "Marchetti 2", "1812"]
)
def test_numbers_that_are_not_dates(name):
    assert find_date(name, SAVED) is None


def test_a_missing_year_is_the_last_before_the_file_was_saved():
    assert find_date("minuet 3 Dec", SAVED).readings == {"": date(2025, 12, 3)}
    assert find_date("minuet Feb 3", SAVED).readings == {"": date(2026, 2, 3)}


@given(st.text("0123456789-. marchİß", max_size=20))
def test_any_name_gives_real_dates_or_none(name):
    mention = find_date(name, SAVED)
    assert mention is None or (mention.readings and mention.text in name)


def dated(folder, names, *, saved=datetime(2026, 6, 30, 12), order=None):
    for name in names:
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).touch()
        os.utime(folder / name, (saved.timestamp(),) * 2)
    dates, assumed = date_takes([folder / name for name in names], folder, order=order)
    return [
        entry.cause if isinstance(entry, InputError) else (entry.when.date().isoformat(), entry.source)
        for entry in dates.values()
    ], [assumption.fact for assumption in assumed]


def test_an_ambiguous_date_is_refused_unless_the_order_is_given(tmp_path):
    assert dated(tmp_path, ["03-04-2026.mid", "05-05-2026.mid"])[0] == [
        "the date 03-04-2026 could be 3 April 2026 or 4 March 2026; add --dates dmy or --dates mdy",
        ("2026-05-05", "name"),
    ]
    assert dated(tmp_path, ["03-04-2026.mid"], order="mdy") == ([("2026-03-04", "name")], [])


def test_other_names_or_the_file_time_settle_the_order_and_it_is_said(tmp_path):
    dates, (sentence,) = dated(tmp_path, ["03-04-2026.mid", "17-04-2026.mid"])
    assert dates[0] == ("2026-04-03", "name")
    assert "day first" in sentence
    assert dated(tmp_path, ["03-04-2026.mid"], saved=datetime(2026, 3, 4, 17))[0] == [("2026-03-04", "name")]


def test_names_that_disagree_settle_nothing(tmp_path):
    dates, _ = dated(tmp_path, ["03-04-2026.mid", "17-04-2026.mid", "04-18-2026.mid"])
    assert "could be" in dates[0]
    assert dates[1:] == [("2026-04-17", "name"), ("2026-04-18", "name")]


def test_a_short_year_long_ago_is_a_date_only_beside_another(tmp_path):
    assert dated(tmp_path, ["Hanon 10-12-16.mid"])[0] == [("2026-06-30", "file time")]
    assert dated(tmp_path, ["a 30-11-16.mid", "a 07-12-16.mid"])[0][1] == ("2016-12-07", "name")


def test_a_folders_date_and_the_file_time(tmp_path):
    assert dated(tmp_path, ["2026-03-04/minuet.mid", "minuet.mid"])[0] == [
        ("2026-03-04", "folder name"),
        ("2026-06-30", "file time"),
    ]


def test_a_march_with_a_take_number_is_a_date_only_beside_other_months(tmp_path):
    assert dated(tmp_path, ["March 2.mid"])[0] == [("2026-06-30", "file time")]
    assert dated(tmp_path, ["March 2.mid", "Feb 20.mid"])[0][0] == ("2026-03-02", "name")


@pytest.mark.parametrize(
    ("name", "piece"),
    [
        ("Minuet 2026-03-04_17-05-09", "Minuet"),
        ("2026-03-04 - Minuet 2", "Minuet 2"),
        ("Minuet_4 March 2026", "Minuet"),
        ("March 2", "March 2"),
    ],
)
def test_a_new_take_is_filed_under_the_last_ones_name_without_its_date(name, piece):
    assert Filing.of(Path(f"Ann/{name}.mid")) == (Path("Ann"), piece)
