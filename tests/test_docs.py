"""The docs' Python examples run, their links lead somewhere, and the example programs work."""

import doctest
import json
import re
import subprocess
import sys
from importlib import import_module
from pathlib import Path

import pytest

import playmat
from tests.support.command import PLAYMAT
from tests.support.needs import need_extra

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


@pytest.mark.parametrize("page", ["python.md", "formats.md", "research.md"])
def test_the_examples_on_a_page_run(page):
    if page == "research.md":
        need_extra("pettingzoo", "pettingzoo")
        need_extra("pyspiel", "openspiel")
    result = doctest.testfile(str(ROOT / "docs" / page), module_relative=False, encoding="utf-8")
    assert result.attempted > 0
    assert result.failed == 0


@pytest.mark.parametrize("name", ["new_match", "load_record", "new_bot", "review", "Match", "Seat"])
def test_a_public_name_has_an_example_that_runs(name):
    assert_examples_run(getattr(playmat, name))


@pytest.mark.parametrize("name", ["pettingzoo.env", "gymnasium.env", "gymnasium.as_bot"])
def test_an_adapters_function_has_an_example_that_runs(name):
    extra, function = name.split(".")
    need_extra(extra, extra)
    assert_examples_run(getattr(import_module(f"playmat.adapters.{extra}"), function))


def assert_examples_run(documented):
    runner = doctest.DocTestRunner()
    for examples in doctest.DocTestFinder().find(documented):
        runner.run(examples)
    assert runner.tries > 0
    assert runner.failures == 0


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_to_a_file_and_its_heading(page):
    links = re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)", page.read_text(encoding="utf-8"))
    for file, anchor in links:
        target = page.parent / file if file else page
        assert target.exists(), file
        assert not anchor or anchor in anchors_of(target), f"{file}#{anchor}"


def anchors_of(page):
    headings = re.findall(r"^#+ (.+)", page.read_text(encoding="utf-8"), re.MULTILINE)
    return [re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings]


def test_the_example_bot_beats_random():
    bots = "examples.own_bot:Collector,random"
    options = ["--bots", bots, "--games", "40", "--seed", "1", "--jobs", "1", "--json"]
    printed = subprocess.check_output([*PLAYMAT, "simulate", "topdog", *options], cwd=ROOT)
    assert json.loads(printed)["bots"][0]["low"] > 0.5


@pytest.mark.slow
def test_the_example_agent_learns_to_beat_random():
    need_extra("pettingzoo", "pettingzoo")
    printed = subprocess.check_output([sys.executable, "examples/learn.py"], cwd=ROOT, text=True)
    before, after = map(int, re.findall(r"(\d+)%", printed))
    assert before < 60
    assert after > 80
