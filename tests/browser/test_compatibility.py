"""The linters refuse what the oldest supported browsers lack. These need no browser."""

import json
import re
import subprocess
from pathlib import Path

import pytest

from tests.support.needs import do_without, need_program
from tests.support.texts import WEB

ROOT = Path(__file__).parents[2]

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
]
# No linter knows that Chromium 108 drops a query whose ratio isn't two whole numbers.
QUERY = re.compile(r"@(?:media|container)[^{]*")
WHOLE_RATIO = re.compile(r"aspect-ratio\s*[:<>=]+\s*\d+\s*/\s*\d+\s*\)")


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
    assert lint("eslint", lines, "--format=json") == NEW_JAVASCRIPT


@pytest.mark.slow
def test_stylelint_refuses_new_css_and_no_other():
    lines = [*NEW_CSS, "@container stage (min-width: 30em) { a:is(.b) { height: 9dvh; } }"]
    assert lint("stylelint", lines, "--formatter=json") == NEW_CSS


def queries_with_other_ratios(css):
    return [
        query
        for query in QUERY.findall(css)
        if query.count("aspect-ratio") != len(WHOLE_RATIO.findall(query))
    ]


def test_every_ratio_in_a_query_is_two_whole_numbers():
    assert queries_with_other_ratios("@container stage (min-aspect-ratio: 1.15) {}")
    assert queries_with_other_ratios("@media (max-aspect-ratio: 1) {}")
    css = "\n".join(path.read_text(encoding="utf-8") for path in WEB.rglob("*.css"))
    assert queries_with_other_ratios(css) == []
