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
