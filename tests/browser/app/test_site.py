"""What scripts/site writes, and where it refuses to."""

import gzip
import re

import pytest

from scripts.site_builder import folder as builder
from tests.support.site import ROOT, run_site_script


def test_a_folder_with_other_files_is_left_alone(tmp_path):
    (tmp_path / "index.html").write_text("Mine")
    for folder, cause in ((tmp_path, "has other files"), (tmp_path / "index.html", "is a file")):
        refused = run_site_script(folder)
        assert refused.returncode == 1
        assert cause in refused.stderr
    assert [file.read_text() for file in tmp_path.iterdir()] == ["Mine"]


def test_a_new_build_removes_only_the_earlier_one(tmp_path, monkeypatch):
    def build_with(runtime_text):
        def build_engine(_work, runtime, engine, _licences):
            (runtime / "pyodide.mjs").write_text(runtime_text)
            (engine / "catalogue.json").write_text("{}")
            (engine / "packages.zip.bin").touch()

        monkeypatch.setattr(builder, "build_engine", build_engine)
        builder.build_site(tmp_path)

    build_with("old")
    earlier = [*tmp_path.glob("static-*"), *tmp_path.glob("pyodide-*")]
    names = ("static-photos/a.jpg", "static-2024010112/a", "pyodide-notes/a", "licences/a", "CNAME")
    for name in names:
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text("Mine")
    build_with("new")
    assert [one.exists() for one in earlier] == [False, False]
    assert {(tmp_path / name).read_text() for name in names} == {"Mine"}

    (tmp_path / "index.html").write_text("Mine")
    with pytest.raises(builder.BuildError, match="not from an earlier build"):
        build_with("newer")
    assert (tmp_path / "index.html").read_text() == "Mine"


@pytest.mark.slow
def test_the_site_has_its_licences_and_nothing_of_the_machine_that_built_it(site):
    licensed = {file.name.partition("-")[0] for file in (site / "licences").iterdir()}
    wheels = {"msgspec", "typing_extensions", "chardet", "openpyxl", "et_xmlfile"}
    assert licensed >= {"playmat", "pyodide", "python", *wheels}
    for file in site.rglob("*.*"):
        content = gzip.decompress(file.read_bytes()) if file.suffix == ".bin" else file.read_bytes()
        assert str(ROOT).encode() not in content, file
    addresses = re.findall(r'(?:href|src)="([^"]*)"', (site / "index.html").read_text())
    assert len(addresses) > 5
    assert [address for address in addresses if not (site / address).is_file()] == []
