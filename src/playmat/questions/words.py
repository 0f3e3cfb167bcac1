"""The words that head a vocabulary list, and the words for true and false.

They are written without case or accents. Words on one line mean the same, since
"English, Englisch" is a row of vocabulary and no pair of headings.
"""

_LANGUAGES = """
ar arabic arabisch arabe العربية
cs czech tschechisch cestina
da danish danisch dansk
de german deutsch allemand aleman tedesco
el greek griechisch ελληνικα
en english englisch anglais ingles inglese английскии
es spanish spanisch espanol espagnol
fa persian persisch farsi فارسی
fi finnish finnisch suomi
fr french franzosisch franzoesisch francais frances
he hebrew hebraisch עברית
hi hindi
hr croatian kroatisch hrvatski
hu hungarian ungarisch magyar
it italian italienisch italiano italien
ja japanese japanisch 日本語
ko korean koreanisch
la latin latein lateinisch
nl dutch niederlandisch nederlands
no norwegian norwegisch norsk
pl polish polnisch polski
pt portuguese portugiesisch portugues
ro romanian rumanisch romana
ru russian russisch русскии
sv swedish schwedisch svenska
tr turkish turkisch turkce
uk ukrainian ukrainisch украінська
vi vietnamese vietnamesisch
zh chinese chinesisch mandarin 中文
"""
# Each name gives the language's code.
LANGUAGES = {
    name: code for code, *names in map(str.split, _LANGUAGES.strip().split("\n")) for name in names
}


def _by_word(*lines: str) -> dict[str, str]:
    return {word: line for line in lines for word in line.split()}


ASKED_SIDES = _by_word(
    "word words wort worter vocabulary vocab vokabel vokabeln term terms begriff",
    "front vorderseite",
    "country land",
    "kanji hanzi character expression",
    "q",
)
ANSWER_SIDES = _by_word(
    "translation ubersetzung uebersetzung meaning bedeutung definition",
    "back ruckseite",
    "capital hauptstadt",
    "a",
)
# These head a further column.
OTHER_COLUMNS = _by_word(
    "topic thema category kategorie",
    "lesson lektion unit chapter kapitel level",
    "note notes notiz comment kommentar tags",
    "example beispiel sentence satz",
    "reading pronunciation aussprache pinyin romaji kana",
    "id no nr number nummer",
)

_TRUTHS = ["true false", "wahr falsch", "richtig falsch", "yes no", "ja nein", "t f", "vrai faux"]
OPPOSITES = {
    one: other for pair in map(str.split, _TRUTHS[::-1]) for one, other in (pair, pair[::-1])
}
