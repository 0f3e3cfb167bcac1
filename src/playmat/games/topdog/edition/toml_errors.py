"""Says what is wrong with TOML that doesn't parse, for people who don't know TOML."""

import re

from playmat.core.errors import quoted
from playmat.games.topdog.edition.mistakes import Mistake, mistake

# The first that fits names the mistake: by how the parser's message begins, or else by the line.
_BY_MESSAGE = {
    "Unclosed array": "toml-comma",
    "Cannot overwrite": "toml-twice",
    "Cannot declare": "toml-twice",
}
_BY_LINE = {
    r"[\u00a0\u2000-\u200b\u202f]": "toml-space",
    r"(^|[=\[,])\s*[“”„‘’«»]": "toml-curly",
    r"^\s*```": "toml-fence",
    r"^\s*[\w-]+\s*:": "toml-colon",
    r"=\s*[^\W\d]": "toml-bare",
    r'^[^"]*("[^"]*"[^"]*)*"[^"]*$': "toml-quote",
}
_LONGEST_LINE_READ = 500


def explain_toml_error(text: str, message: str) -> Mistake:
    found = re.search(r"\(at line (\d+), column \d+\)$", message)
    if not found:
        return mistake("", "toml-cut-off")
    number = int(found[1])
    line = text.split("\n")[number - 1][:_LONGEST_LINE_READ]
    codes = [code for start, code in _BY_MESSAGE.items() if message.startswith(start)]
    codes += [code for pattern, code in _BY_LINE.items() if re.search(pattern, line)]
    return mistake("", codes[0] if codes else "toml", line=number, text=quoted(line))
