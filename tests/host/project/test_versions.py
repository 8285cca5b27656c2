"""`make` and `uv run` install the same versions: the ones that were tested."""

import tomllib

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from support.paths import ROOT

PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
PINS = (ROOT / "constraints.txt").read_text(encoding="utf-8").split()


def test_uv_is_held_to_the_versions_of_constraints_txt():
    assert PROJECT["tool"]["uv"]["constraint-dependencies"] == PINS


def test_every_dependency_has_a_tested_version_that_it_allows():
    tested = {canonicalize_name(pin.split("==")[0]): pin.split("==")[1] for pin in PINS}
    project = PROJECT["project"]
    for group in (project["dependencies"], *project["optional-dependencies"].values()):
        for needed in map(Requirement, group):
            if needed.name != project["name"]:
                assert tested[canonicalize_name(needed.name)] in needed.specifier


def test_a_chardet_that_cannot_be_told_which_encodings_to_try_is_not_installed():
    needed = map(Requirement, PROJECT["project"]["dependencies"])
    (chardet,) = (each for each in needed if each.name == "chardet")
    assert list(chardet.specifier.filter(["7.0.0", "7.2.0", "7.3.0"])) == ["7.3.0"]
