import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from assessor.specs.document import MAX_BYTES, overlay
from assessor.specs.parsing import MAX_DEPTH, parse_document
from assessor.specs.problems import SpecError
from assessor.specs.writing import block, inline

PLAIN = "name: Café\nrows:\n  a: {weight: 1.5}\nlist:\n  - 1\n  - two\n"
DATA = {"name": "Café", "rows": {"a": {"weight": 1.5}}, "list": [1, "two"]}

texts = st.text(max_size=12) | st.sampled_from(
    ["no", "3:2", "1e3", "null", "<<", "a: b", "a #b", "~", "-", "3"]
)
scalars = (
    texts | st.booleans() | st.integers(-(10**9), 10**9) | st.floats(allow_nan=False, allow_infinity=False)
)
values = st.recursive(
    scalars,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(texts, inner, max_size=3),
    max_leaves=8,
)
documents = st.dictionaries(texts, values, min_size=1, max_size=4)


def data(content):
    found, problems = parse_document(content, "f.yaml")
    assert problems == []
    return found


def refusal(content):
    with pytest.raises(SpecError) as caught:
        parse_document(content, "f.yaml")
    return str(caught.value)


@pytest.mark.parametrize(
    "saved",
    [
        PLAIN.encode("utf-8-sig"),
        PLAIN.encode("utf-16"),
        PLAIN.replace("\n", "\r\n"),
        PLAIN.replace("\n", "\r"),
        PLAIN.replace("\n", "  \n\n"),
        PLAIN.replace("  ", "    "),
        PLAIN.replace(" ", "\N{NO-BREAK SPACE}"),
        PLAIN.replace("name: ", "name:\t"),
        PLAIN.rstrip(),
        f"%YAML 1.2\n---\n{PLAIN}...\n",
        f"# a comment\n---\n{PLAIN}---\n",
        '{"name": "Caf\\u00e9", "rows": {"a": {"weight": 1.5}}, "list": [1, "two"]}',
    ],
)
def test_a_file_reads_the_same_however_an_editor_saved_it(saved):
    assert data(saved) == DATA


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("3:2", "3:2"),
        ("1e-3", 0.001),
        ("no", "no"),
        ("TRUE", True),
        ("010", 10),
        ("1_000", "1_000"),
        (".5", 0.5),
        ("2026-01-02", "2026-01-02"),
        (".inf", ".inf"),
        ("'1.5'", "1.5"),
        ("~", None),
    ],
)
def test_scalars_mean_what_a_musician_meant(typed, meant):
    assert data(f"key: {typed}") == {"key": meant}


def test_keys_are_text_as_typed():
    assert list(data("1: a\n1.0: b\nno: c\n3:2: d\nnull: e")) == ["1", "1.0", "no", "3:2", "null"]


def test_each_entry_knows_its_line():
    found = data(PLAIN)
    assert found["rows"].places == {"a": ("f.yaml", 3)}
    assert found["list"].places == [("f.yaml", 5), ("f.yaml", 6)]


def test_duplicate_keys_and_tags_are_all_reported():
    text = "a: 1\nb: {c: 1, c: 2}\na: 2\nd: !!python/object/apply:os.getcwd []"
    assert list(map(str, parse_document(text, "f.yaml")[1])) == [
        "f.yaml:2: c appears twice; the first is on line 2",
        "f.yaml:3: a appears twice; the first is on line 1",
        "f.yaml:4: tags are not allowed; the file is plain data",
    ]


def test_aliases_and_merges_work_and_a_mappings_own_keys_win():
    assert data("a: &row {x: 1, y: 2}\nb: {y: 3, <<: *row}\nc: *row\n'<<': 1") == {
        "a": {"x": 1, "y": 2},
        "b": {"x": 1, "y": 3},
        "c": {"x": 1, "y": 2},
        "<<": 1,
    }


def test_a_heading_with_nothing_under_it_says_nothing():
    assert data("rows:\n  # a: 1\nremoved: null") == {"removed": None}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "f.yaml:1: is empty"),
        ("- a", "f.yaml:1: expected lines of the form"),
        ("a: 1\n---\nb: 2", "f.yaml:3: a second document"),
        ("a:\n\tb: 1", "indent with spaces, not tabs"),
        ("a: 1\nb: {c: 1\nd: 2\n", "f.yaml:2: not valid YAML"),
        ('a: 1\nb: "open\nc: 2\n', "f.yaml:2: not valid YAML"),
        ("because: hard: very", "quote text that has a colon"),
        ('extends: "C:\\music\\base.yaml"', "forward slashes"),
        ("a: &loop [*loop]", "refers to no finished &loop"),
        ("? [a]\n: 1", "expected a plain name"),
        ("a: {<<: 3}", "<< expects an alias of a mapping"),
        ("a: Café".encode("latin-1"), "save it as UTF-8"),
    ],
)
def test_a_broken_file_gets_its_cause(text, message):
    assert message in refusal(text)


def test_size_is_limited():
    assert data("a: 1\n".ljust(MAX_BYTES, "#")) == {"a": 1}
    assert "over the limit of 1,000,000 bytes" in refusal("a: 1\n".ljust(MAX_BYTES + 1, "#"))


def test_depth_is_limited_through_aliases_too():
    def nested(depth, inside="1"):
        return "[" * depth + inside + "]" * depth

    assert list(data(f"a: {nested(MAX_DEPTH - 1)}\nb: &b 1\nc: {nested(10, '*b')}")) == ["a", "b", "c"]
    assert "nested beyond" in refusal(f"a: {nested(MAX_DEPTH)}")
    assert "nest" in refusal(f"a: {nested(100_000)}")
    assert "nested beyond" in refusal(f"a: &a {nested(40)}\nb: {nested(40, '*a')}")


def test_aliases_cannot_multiply_without_limit():
    lines = ["a0: &a0 [x, x]", *(f"a{n}: &a{n} [*a{n - 1}, *a{n - 1}]" for n in range(1, 40))]
    assert "values, counting aliases" in refusal("\n".join(lines))


@settings(max_examples=60)
@given(documents)
def test_what_is_written_reads_back_here_and_in_pyyaml(document):
    for text in ("\n".join(block(document)), inline(document)):
        assert data(text) == document == yaml.safe_load(text)
        assert text.replace("\n", "").isprintable()


@settings(max_examples=300)
@given(st.text("ab1 :-{}[],&*!|>'\"#\n\t?<%.", max_size=30) | st.binary(max_size=20))
def test_any_text_is_read_or_refused_with_a_cause(text):
    try:
        assert isinstance(parse_document(text, "f.yaml")[0], dict)
    except SpecError as error:
        assert all(problem.file == "f.yaml" and problem.message for problem in error.problems)


def test_overlay_merges_mappings_replaces_lists_and_removes_nulls():
    parent = data("a: {x: 1, y: 2}\nb: [1, 2]\nc: 3")
    assert overlay(parent, data("a: {y: 5}\nb: [9]\nc: null")) == {"a": {"x": 1, "y": 5}, "b": [9]}
    assert parent == {"a": {"x": 1, "y": 2}, "b": [1, 2], "c": 3}


@given(documents)
def test_a_file_laid_over_itself_is_unchanged(document):
    table = data(inline(document))
    assert overlay(table, table) == document
