"""The linters refuse what the oldest supported browsers lack, and what breaks our own rules."""

import json
import subprocess
from pathlib import Path

import pytest

from tests.support.needs import do_without, need_program

ROOT = Path(__file__).parents[2]
IN_A_GAME = "--stdin-filename=src/playmat/web/games/topdog/labyrinth/new.js"

NEW_JAVASCRIPT = [
    'await fetch("art.svg");',
    "list.toSorted();",
    "list.with(0, 1);",
    "Object.groupBy(list, String);",
    "Promise.withResolvers();",
    "set.union(set);",
    "/(?<=a)b/.test(text);",
    "class Early { static {} }",
    "new Intl.Segmenter();",
    "new CompressionStream();",
    "AbortSignal.any([]);",
    "URL.canParse(text);",
    "element.checkVisibility();",
    "element.showPopover();",
    "document.startViewTransition();",
]
NEW_CSS = [
    ".tile:has(:checked) { color: red; }",
    "a { color: color-mix(in srgb, red 10%, blue); }",
    "a { --tint: color-mix(in srgb, red 10%, blue); }",
    "a { color: oklch(0.5 0.1 20); }",
    "a { & b { color: red; } }",
    "a { grid-template-columns: subgrid; }",
    "a { height: 2lh; }",
    "a { field-sizing: content; }",
    "a { backdrop-filter: blur(1px); }",
    "a:user-invalid { color: red; }",
    "@starting-style { a { opacity: 0; } }",
    "@media (width < 30em) { a { color: red; } }",
    "@container stage (min-aspect-ratio: 1.15) { a { color: red; } }",
    "@media (max-aspect-ratio: 1) { a { color: red; } }",
]
AGAINST_OUR_RULES = [
    'import "../../../album/tally.js";',
    'import("../../../start/screen.js");',
    't("no.such-text");',
    't(isGone ? "common.close" : `lobby.${kind}`);',
    'fetch("ui/catalogue");',
    "new WebSocket(address);",
    "Math.sin(angle);",
    "side ** 2;",
]


def lint(tool, lines, *options):
    program = ROOT / "node_modules" / ".bin" / tool
    if not program.exists():
        do_without(f"{tool} is missing. Get it with `npm install`.")
    config = f"--config=scripts/lint/{tool}.config.js"
    command = [need_program("node"), program, config, "--stdin", *options]
    done = subprocess.run(command, input="\n".join(lines), cwd=ROOT, capture_output=True, text=True)
    (report,) = json.loads(done.stdout or done.stderr)
    findings = report.get("messages") or report["warnings"]
    return [lines[number - 1] for number in sorted({finding["line"] for finding in findings})]


@pytest.mark.slow
def test_eslint_refuses_new_javascript_and_no_other():
    lines = [*NEW_JAVASCRIPT, "list.at(-1).findLast(Boolean); AbortSignal.timeout(1);"]
    assert lint("eslint", lines, "--format=json", IN_A_GAME) == NEW_JAVASCRIPT


@pytest.mark.slow
def test_stylelint_refuses_new_css_and_no_other():
    lines = [*NEW_CSS, "@container stage (min-aspect-ratio: 9/8) { a:is(.b) { height: 9dvh; } }"]
    assert lint("stylelint", lines, "--formatter=json") == NEW_CSS


@pytest.mark.slow
def test_eslint_holds_the_layers_the_texts_and_the_one_way_to_the_server():
    lines = [*AGAINST_OUR_RULES, 'import "../../../shell/api.js"; t("common.close"); Math.abs(-1);']
    assert lint("eslint", lines, "--format=json", IN_A_GAME) == AGAINST_OUR_RULES
