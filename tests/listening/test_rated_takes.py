"""Real takes that instructors marked down for one plain fault."""

import pytest

import assessor


@pytest.mark.parametrize(
    ("take", "topics"),
    [
        ("TheEntertainer-03", {"rhythm"}),
        ("TheBlues-08", {"rhythm"}),
        ("TheBlues-15", {"octave"}),
        ("OverTheWaves-06", {"too_slow", "balance"}),
    ],
)
def test_the_advice_raises_it(take, topics, shared):
    folder = shared / "data/expert_novice"
    heard = assessor.review(folder / f"midi/{take}.mid", score=folder / f"scores/{take[:-3]}.mxl")
    assert topics <= {one.topic for one in heard.advice}


def test_a_fluent_take_is_not_charged_with_the_stumbles_of_the_earlier_one(shared):
    result = assessor.progress(*(shared / f"data/expert_novice/midi/CielitoLindo-0{n}.mid" for n in (1, 2)))
    assert result.compared["trouble_rate"][1] <= result.new.metrics["trouble_rate"] + 1e-9
    assert result.marks[1].band == result.new.mark.band == "Very good"
