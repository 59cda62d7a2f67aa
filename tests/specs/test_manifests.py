import pytest
import yaml

from assessor.sheets.spreadsheet import read_rows
from assessor.specs.builtin import data_folder

MANIFESTS = {
    path.stem: yaml.safe_load(path.read_bytes()) for path in data_folder("corpora").glob("manifests/*.yaml")
}


@pytest.mark.parametrize("name", sorted(MANIFESTS))
def test_every_source_has_its_terms_and_credit(name):
    assert list(MANIFESTS[name]) == ["contents", "use", "sources", "layout", "notes"]
    assert all(
        source["repository"] and source["licence"] and source["credit"]
        for source in MANIFESTS[name]["sources"]
    )


def test_the_manifests_describe_the_data_as_it_is(shared):
    assert set(MANIFESTS) <= {folder.name for folder in (shared / "data").iterdir() if folder.is_dir()}
    for name, manifest in MANIFESTS.items():
        for file, columns in manifest["layout"].items():
            path = shared / "data" / name / file
            assert read_rows(path, columns) if columns else path.exists()
