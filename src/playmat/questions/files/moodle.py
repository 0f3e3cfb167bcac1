"""Reads Moodle's two text formats, Aiken and GIFT. A row's number is its first line."""

import re
from collections.abc import Iterator

from playmat.questions.files.markup import has_media, plain_text
from playmat.questions.rows import Row, Sheet, question_row, question_sheet

_SAMPLE = 64 * 1024

_AIKEN_CHOICE = re.compile(r"([A-Z])[.)]\s+(.*)", re.IGNORECASE)
_AIKEN_ANSWER = re.compile(r"^ *(?:answer|antwort|lösung) *: *([A-Z])\b(.*)", re.I | re.MULTILINE)

_GIFT_ANSWERS = re.compile(r"\{\s*+([=~#][^{}]*+|(T|F|TRUE|FALSE)\s*+(#[^{}]*+)?)\}")
_GIFT_QUESTION = re.compile(r"(?:::.*?::)?+\s*+([^{}]*+)\{([^{}]*+)\}(.*)", re.DOTALL)
_GIFT_CHOICE = re.compile(r"([=~])\s*+(?:%(-?\d+(?:\.\d+)?)%)?([^=~#]*+)")
_GIFT_FORMAT = re.compile(r"\s*\[(html|moodle|plain|markdown)\]")
# While a question is taken apart, private characters stand in for the escaped ones.
_ESCAPED = "\\~=#{}:n"
_STAND_INS = {f"\\{sign}": chr(0xF0000 + at) for at, sign in enumerate(_ESCAPED)}
_RESTORED = {0xF0000 + at: sign for at, sign in enumerate(_ESCAPED.replace("n", "\n"))}


def is_aiken(text: str) -> bool:
    sample = text[:_SAMPLE]
    choices = [line for line in sample.split("\n") if _AIKEN_CHOICE.match(line.strip())]
    return len(choices) > 1 and bool(_AIKEN_ANSWER.search(sample))


def read_aiken(text: str) -> Sheet:
    return question_sheet(_aiken_rows(text))


def _aiken_rows(text: str) -> Iterator[Row]:
    """A question is its text, then a line for each choice, then a line like `ANSWER: B`."""
    start = 0
    asked: list[str] = []
    choices: dict[str, str] = {}
    for number, line in enumerate(map(str.strip, text.split("\n")), 1):
        choice = _AIKEN_CHOICE.match(line)
        if answer := _AIKEN_ANSWER.match(line):
            right = choices.pop(answer[1].upper(), "")
            fault = "several-answers" if re.match(r" *, *[A-Z]\b", answer[2]) else None
            written = [right, *choices.values()]
            yield question_row(start or number, "\n".join(asked), written, fault)
            start, asked, choices = 0, [], {}
        elif choice and asked and choice[1].upper() not in choices:
            choices[choice[1].upper()] = choice[2]
        elif line:
            if choices:  # The question before has no answer.
                yield question_row(start, "\n".join(asked), ["", *choices.values()])
                start, asked, choices = 0, [], {}
            start = start or number
            asked.append(line)
    if asked:
        yield question_row(start, "\n".join(asked), ["", *choices.values()])


def is_gift(text: str) -> bool:
    return bool(_GIFT_ANSWERS.search(_hide_escapes(text[:_SAMPLE])))


def read_gift(text: str) -> Sheet:
    return question_sheet(_gift_row(number, block) for number, block in _gift_blocks(text))


def _gift_blocks(text: str) -> Iterator[tuple[int, str]]:
    """Empty lines divide the questions."""
    start = 0
    lines: list[str] = []
    for number, line in enumerate(map(str.strip, f"{text}\n".split("\n")), 1):
        if line and not line.startswith(("//", "$CATEGORY:")):
            start = start if lines else number
            lines.append(line)
        elif not line and lines:
            yield start, _hide_escapes(" ".join(lines)[:_SAMPLE])
            lines = []


def _hide_escapes(text: str) -> str:
    return re.sub(r"\\.", lambda found: _STAND_INS.get(found[0], found[0]), text)


def _gift_row(number: int, block: str) -> Row:
    found = _GIFT_QUESTION.fullmatch(block)
    if not found or "{" in found[3]:
        code = "bad-braces" if "{" in block or "}" in block else "instructions"
        return question_row(number, block.translate(_RESTORED), [], code)
    before, answers, after = found.groups()
    text = f"{before}_____{after}" if after.strip() else before
    named = _GIFT_FORMAT.match(text)
    is_html = not named or named[1] in ("html", "moodle")

    def shown(written: str) -> str:
        own = _GIFT_FORMAT.match(written)
        written = written[own.end() if own else 0 :].translate(_RESTORED)
        return plain_text(written) if is_html else written

    choices, fault = _gift_choices(answers.partition("####")[0].strip())
    fault = "media" if has_media(block) else fault
    return question_row(number, shown(text), list(map(shown, choices)), fault)


def _gift_choices(answers: str) -> tuple[list[str], str | None]:
    """Give the choices with the right one first, or the reason why there are none."""
    truth = answers.partition("#")[0].strip().upper()
    if truth in ("T", "TRUE", "F", "FALSE"):
        return ["True", "False"] if truth[0] == "T" else ["False", "True"], None
    if answers.startswith("#"):  # A number is played only if it has no tolerance.
        exact = re.fullmatch(r"#\s*+=?(?:%100%)?(-?\d+(?:\.\d+)?)(?::0)?\s*+(#[^=]*+)?", answers)
        return ([exact[1]], None) if exact else ([], "no-fixed-answer")
    if "~" not in answers and "->" in answers:
        return [], "matching"
    # A lone short answer needs no equals sign.
    written = _GIFT_CHOICE.findall(answers if answers[:1] in "=~" else f"={answers}")
    weights = [float(weight or (100 if sign == "=" else 0)) for sign, weight, _ in written]
    best = max(weights, default=0)
    if best <= 0:
        return [], "no-fixed-answer"
    texts = [text for _, _, text in written]
    right = texts.pop(weights.index(best))
    if "~" not in answers:  # A short answer's others are spellings that count too.
        return [right], None
    return [right, *texts], "several-answers" if best < 100 or weights.count(best) > 1 else None
