import pytest

from assessor.listening.grammar import GRAMMAR, load_grammar
from assessor.listening.review import review
from assessor.music.alignment import align
from assessor.music.alignment.settings import AlignmentSettings
from assessor.music.notes import Ornament
from assessor.specs.loading import parse, problems_of
from tests.made_up_music import changed, perform, row_at, tune, with_added
from tests.pinned.doors import VERSION_1

SCORE = tune()
ROW = row_at(SCORE, 21)
KEY = SCORE.notes["pitch"][ROW]
FROZEN = VERSION_1 / "grammar-frozen.yaml"

WRONG = changed(perform(SCORE), ROW, pitch=KEY + 6), SCORE
TRILL = with_added(perform(SCORE), *[(11.52 + 0.07 * step, KEY + step % 2) for step in range(1, 6)]), SCORE
MORDENT = with_added(perform(SCORE), (11.6, KEY + 2)), changed(SCORE, ROW, ornament=Ornament.MORDENT)
AGAIN = perform(SCORE, (0, 32), (0, 64)), SCORE


def grammar(section, parent="classical"):
    return parse(GRAMMAR, f"extends: {parent}\nalignment: {{{section}}}", VERSION_1 / "child.yaml")


def outcome(found):
    counts = {role: len(getattr(found, role)) for role in ("wrong", "missed", "extra", "ornaments")}
    return [role for role, count in counts.items() if count] + [jump.kind for jump in found.jumps]


@pytest.mark.parametrize(
    ("pair", "section", "by_default", "as_set"),
    [
        (WRONG, "wrong_notes: {widest_semitones: 5}", ["wrong"], ["missed", "extra"]),
        (TRILL, "ornaments: {trill_notes: 8}", ["ornaments"], ["extra", "ornaments"]),
        (TRILL, "ornaments: {slowest_seconds: 0.05}", ["ornaments"], ["extra"]),
        (MORDENT, "ornaments: {widest_step: 1}", ["ornaments"], ["extra"]),
        (AGAIN, "jumps: {section_chords: 40}", ["repeat"], ["retry"]),
        (AGAIN, "jumps: {section_seconds: 60}", ["repeat"], ["retry"]),
        (AGAIN, "jumps: {pause_ratio: 0.5}", ["repeat"], ["retry"]),
    ],
)
def test_a_grammar_moves_the_aligners_thresholds(pair, section, by_default, as_set):
    assert outcome(align(*pair)) == by_default
    assert outcome(align(*pair, grammar(section).alignment)) == as_set


def test_the_defaults_are_those_of_classical():
    assert AlignmentSettings.default() == load_grammar("classical").alignment


def test_a_frozen_grammar_without_the_section_has_the_defaults():
    assert "alignment" not in FROZEN.read_text()
    assert load_grammar(FROZEN).alignment == AlignmentSettings.default()


def test_its_child_may_change_one_value():
    section = "jumps: {seam_chords: 5}"
    assert (
        grammar(section, FROZEN.name).alignment == grammar(section).alignment != AlignmentSettings.default()
    )


def test_a_mistake_in_the_section_is_located(tmp_path):
    (tmp_path / "mine.yaml").write_text("extends: classical\nalignment:\n  jumps:\n    seam_cords: 3")
    (problem,) = problems_of(GRAMMAR, tmp_path / "mine.yaml")
    assert problem[1:] == (4, "alignment > jumps > seam_cords: unknown setting; did you mean seam_chords?")


def test_a_review_aligns_by_its_grammar():
    narrow = grammar("wrong_notes: {widest_semitones: 5}")
    for used, kinds in ((load_grammar(), {"wrong"}), (narrow, {"missed", "extra"})):
        findings = review(WRONG[0], score=SCORE, grammar=used).findings
        assert {finding.kind for finding in findings} & {"wrong", "missed", "extra"} == kinds
