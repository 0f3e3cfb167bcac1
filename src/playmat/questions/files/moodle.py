"""Reads Moodle's GIFT and XML. A row's number is its first line, or its place in the XML."""

import re
from collections.abc import Iterator
from io import BytesIO
from xml.etree.ElementTree import Element, ParseError, fromstring

from playmat.questions.files.archive import Budget, count_tags
from playmat.questions.files.markup import has_media, plain_text
from playmat.questions.limits import SAMPLE
from playmat.questions.problems import refusal
from playmat.questions.rows import Row, Sheet, question_row, question_sheet

_GIFT_ANSWERS = re.compile(r"\{\s*+([=~#][^{}]*+|(T|F|TRUE|FALSE)\s*+(#[^{}]*+)?)\}")
_GIFT_QUESTION = re.compile(r"(?:::.*?::)?+\s*+([^{}]*+)\{([^{}]*+)\}(.*)", re.DOTALL)
_GIFT_CHOICE = re.compile(r"([=~])\s*+(?:%(-?\d+(?:\.\d+)?)%)?([^=~#]*+)")
_GIFT_FORMAT = re.compile(r"\s*\[(html|moodle|plain|markdown)\]")
# While a question is taken apart, private characters stand in for the escaped ones.
_ESCAPED = "\\~=#{}:n"
_STAND_INS = {f"\\{sign}": chr(0xF0000 + at) for at, sign in enumerate(_ESCAPED)}
_RESTORED = {0xF0000 + at: sign for at, sign in enumerate(_ESCAPED.replace("n", "\n"))}

_XML_START = re.compile(r"\s*+(<\?xml[^<>]*+>)?\s*+(?=(<!--[^<>]*+>\s*+)*+<quiz[\s>])")
_XML_WITH_CHOICES = ("multichoice", "truefalse")
_XML_TYPED = ("shortanswer", "numerical")

# Each answer's text, with the share of the points that it earns, in percent.
_Weighted = list[tuple[str, float]]


def _row(number: int, text: str, answers: _Weighted, is_typed: bool, fault: str | None) -> Row:
    """Make a question's row. Of several typed answers, one is asked for and the rest are right."""
    best = max((weight for _, weight in answers), default=0)
    right = [answer for answer, weight in answers if weight == best]
    if best <= 0 or (is_typed and "*" in right[0]):  # A star stands for any letters.
        return question_row(number, text, [], [], fault or "no-fixed-answer")
    if is_typed:
        also = "; ".join(answer for answer, weight in answers if weight > 0 and answer != right[0])
        return question_row(number, text, [], right[:1], fault, also)
    fault = fault or ("several-answers" if best < 100 else None)
    return question_row(number, text, [answer for answer, _ in answers], right, fault)


def is_gift(text: str) -> bool:
    return bool(_GIFT_ANSWERS.search(_hide_escapes(text[:SAMPLE])))


def read_gift(text: str) -> Sheet:
    return question_sheet(_gift_row(number, block) for number, block in _gift_blocks(text))


def _gift_blocks(text: str) -> Iterator[tuple[int, str]]:
    """Give each question with its first line. Empty lines divide them."""
    start = 0
    lines: list[str] = []
    for number, line in enumerate(map(str.strip, f"{text}\n".split("\n")), 1):
        if line and not line.startswith(("//", "$CATEGORY:")):
            start = start if lines else number
            lines.append(line)
        elif not line and lines:
            yield start, _hide_escapes(" ".join(lines)[:SAMPLE])
            lines = []


def _hide_escapes(text: str) -> str:
    return re.sub(r"\\.", lambda found: _STAND_INS.get(found[0], found[0]), text)


def _gift_row(number: int, block: str) -> Row:
    found = _GIFT_QUESTION.fullmatch(block)
    if not found or "{" in found[3]:
        code = "bad-braces" if "{" in block or "}" in block else "instructions"
        return question_row(number, block.translate(_RESTORED), [], [], code)
    before, answers, after = found.groups()
    text = f"{before}_____{after}" if after.strip() else before
    named = _GIFT_FORMAT.match(text)
    is_html = not named or named[1] in ("html", "moodle")

    def shown(written: str) -> str:
        own = _GIFT_FORMAT.match(written)
        written = written[own.end() if own else 0 :].translate(_RESTORED)
        return plain_text(written) if is_html else written

    answers = answers.partition("####")[0].strip()
    is_matching = "~" not in answers and "->" in answers
    fault = "media" if has_media(block) else "matching" if is_matching else None
    weighted, is_typed = _gift_answers(answers)
    weighted = [(shown(answer).strip(), weight) for answer, weight in weighted]
    return _row(number, shown(text), weighted, is_typed, fault)


def _gift_answers(answers: str) -> tuple[_Weighted, bool]:
    """Give what stands between the braces, and whether a pupil would type the answer."""
    truth = answers.partition("#")[0].strip().upper()
    if truth in ("T", "TRUE", "F", "FALSE"):
        is_true = truth[0] == "T"
        return [("True", 100 * is_true), ("False", 100 * (not is_true))], False
    if answers.startswith("#"):  # A number is played only if it has no tolerance.
        exact = re.fullmatch(r"#\s*+=?(?:%100%)?(-?\d+(?:\.\d+)?)(?::0)?\s*+(#[^=]*+)?", answers)
        return [(exact[1], 100)] if exact else [], True
    # A lone short answer needs no equals sign.
    written = _GIFT_CHOICE.findall(answers if answers[:1] in "=~" else f"={answers}")
    weighted = [
        (text, float(weight or (100 if sign == "=" else 0))) for sign, weight, text in written
    ]
    return weighted, "~" not in answers


def is_xml(text: str) -> bool:
    return bool(_XML_START.match(text))


def read_xml(text: str) -> Sheet:
    # The text is decoded already, so the declaration of its encoding no longer holds.
    xml = _XML_START.sub("", text, count=1).encode()
    count_tags([BytesIO(xml)], Budget())
    try:
        questions = [
            one for one in fromstring(xml).iterfind("question") if one.get("type") != "category"
        ]
        return question_sheet(_xml_row(number, one) for number, one in enumerate(questions, 1))
    except (ParseError, ValueError):
        raise refusal("damaged") from None


def _xml_row(number: int, question: Element) -> Row:
    kind, answers = question.get("type"), question.findall("answer")
    asked = question.find("questiontext")
    text = "" if asked is None else _xml_text(asked, "html")
    if kind not in (*_XML_WITH_CHOICES, *_XML_TYPED):
        faults = {"description": "instructions", "matching": "matching"}
        return question_row(number, text, [], [], faults.get(kind or "", "other-kind"))
    fault = None
    if any(
        has_media(part.findtext("text", ""))
        for part in (*question.findall("questiontext"), *answers)
    ):
        fault = "media"
    elif any(float(answer.findtext("tolerance") or 0) for answer in answers):
        fault = "no-fixed-answer"
    markup = "html" if kind == "multichoice" else "plain_text"
    weighted = [(_xml_text(one, markup), float(one.get("fraction", 0))) for one in answers]
    if kind == "truefalse":
        weighted = [(answer.capitalize(), weight) for answer, weight in weighted]
    return _row(number, text, weighted, kind in _XML_TYPED, fault)


def _xml_text(element: Element, usual_format: str) -> str:
    text = element.findtext("text", "")
    is_plain = element.get("format", usual_format) in ("plain_text", "markdown")
    return text.strip() if is_plain else plain_text(text)
