"""What goes into the site."""

import re
import sys
from importlib import metadata

import grimp
import pytest
from packaging.utils import canonicalize_name

from oya_host.errors import OyaError
from oya_host.site import build
from oya_host.site.libraries import LIBRARIES
from oya_table.text.source import texts
from support.paths import ROOT
from support.static_site import compressed_size

OWN = ("oya_host", "oya_device", "oya_table", "oya_bots", "oya_engine")


def test_the_site_has_every_library_that_its_code_could_import():
    graph = grimp.build_graph(
        *OWN, include_external_packages=True, exclude_type_checking_imports=True, cache_dir=None
    )
    reached, waiting = set(), {"oya_host.site.worker"}
    while waiting:
        name = waiting.pop()
        reached.add(name)
        package = name.rpartition(".")[0] or name  # Importing a module runs its package too.
        waiting |= (graph.find_modules_directly_imported_by(name) | {package}) - reached
    outside = {name for name in reached if not name.startswith(OWN)} - sys.stdlib_module_names
    makers = metadata.packages_distributions()
    needed = {canonicalize_name(maker) for name in outside for maker in makers[name]}
    assert "flask" in needed and needed - set(LIBRARIES) == set()


def test_every_library_is_pinned_and_has_its_licence_and_nothing_names_a_registry(built):
    pins = (ROOT / "constraints.txt").read_text("utf-8").split()
    pinned = {canonicalize_name(pin.split("==")[0]) for pin in pins}
    (licences,) = built.glob("*/licences.txt")
    headings = re.findall(r"^={79}\n\n(\S+)", licences.read_text("utf-8"), re.MULTILINE)
    assert set(LIBRARIES) <= pinned & set(map(canonicalize_name, headings))
    assert "Mozilla Public License" in licences.read_text("utf-8")
    assert "resolved" not in (ROOT / "host/oya_host/site/package-lock.json").read_text("utf-8")


def test_a_first_visit_is_under_ten_megabytes_compressed(built):
    assert compressed_size(built) < 10_000_000


def test_every_line_of_the_sites_text_is_used():
    folders = (ROOT / "host/oya_host/site", ROOT / "host/oya_host/web/templates")
    paths = [path for folder in folders for path in folder.rglob("*.*") if path.suffix != ".pyc"]
    code = "".join(path.read_text("utf-8") for path in paths)
    names = [name.removesuffix("+") for name in texts("en", "site", full=True)]
    assert [name for name in names if not re.search(rf'[".]{name}[" ]', code)] == []


def test_a_folder_that_holds_something_else_is_left_alone(tmp_path):
    (tmp_path / "index.html").write_text("mine")
    with pytest.raises(OyaError, match="something other"):
        build.write_site(tmp_path)
    assert (tmp_path / "index.html").read_text() == "mine"
