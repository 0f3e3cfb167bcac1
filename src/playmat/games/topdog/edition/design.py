"""What is poor about an edition that is valid: seen on paper, or shown by sample games."""

from collections import Counter
from collections.abc import Iterator

from playmat.core.editions.workshop import Finding, SampleGames, first_player_findings
from playmat.core.quiz import MAX_QUESTIONS
from playmat.games.topdog.edition.model import Edition
from playmat.games.topdog.rules.kinds import TOKENS

# By code. The page has each in its own languages, with the same values.
SENTENCES = {
    "no-source": "No space or paw card gives a {token}. Add {token} cards to the paw deck.",
    "no-paw-space": "The path has no paw space, so no card or question is ever drawn. Add some.",
    "empty-loop": "No space in the loop gives a token, so looping is pointless. Lower arrow_to.",
    "no-door-cards": "The Doggy Door has no cards, so nothing can be bought there. Add some.",
    "unused-questions": "The paw deck has no question cards, so no question is ever asked.",
    "same-answer-place": "Choice {place} is the right one in {percent}% of the questions. "
    "Players will notice, so mix the choices.",
    "never-ends": "{percent}% of the games were still running when the round limit stopped them.",
    "few-full-sets": "Only {percent}% of the games were won with a full set. "
    "Lower the goal, or make the {token} easier to get.",
    "too-long": "A game takes about {rounds} rounds, which is long for children. "
    "Shorten the path, or lower the goal.",
    "too-short": "A game is usually over by round {rounds}, before it gets going. "
    "Lengthen the path, or raise the goal.",
    "uneven-length": "One game in twenty drags on for {rounds} rounds or more. "
    "Make the {token} easier to get.",
    "supply-runs-out": "The Warden ran out of a token in {percent}% of the games. "
    "Raise the supply.",
    "often-sent-away": "{percent}% of all turns end in the clinic, the spa or the dog house. "
    "Use fewer of those cards, and fewer bad-dog spaces.",
    "plain-race": "The winner needed the park or the loop in only {percent}% of the games, "
    "so it is a plain race. Raise the goal, or give fewer tokens.",
    "questions-repeat": "A game asks about {asked} questions and the list has only {count}, "
    "so they come up again. Add more.",
    "long-list": "There are {count} questions. They can all be played, "
    "but a list that you import or edit holds at most {limit}.",
}

_SPACES_THAT_GIVE = {"bone": ("bone", "pup-cup", "steal-bone"), "heart": ("pup-cup",)}
_CARDS_THAT_GIVE = {
    "bone": ("bone", "choice", "question", "clinic"),
    "diamond": ("diamond", "choice", "question", "spa"),
    "heart": ("heart", "choice", "question"),
}

_ENOUGH_QUESTIONS_TO_NOTICE = 8
_MOST_ANSWERS_IN_ONE_PLACE = 0.8
_MOST_AT_THE_LIMIT = 0.02
_FEWEST_FULL_SETS = 0.85
_MOST_ROUNDS = 60
_FEWEST_ROUNDS = 5
_LONG_GAME_TO_MEDIAN = 2.5
_MOST_WITH_EMPTY_SUPPLY = 0.4
_MOST_TURNS_SENT_AWAY = 0.15
_FEWEST_WITH_PARK_OR_LOOP = 0.1


def findings(edition: Edition, sample: SampleGames) -> list[Finding]:
    """Causes come before what they lead to."""
    return [
        *_on_the_board(edition),
        *_in_the_questions(edition, sample),
        *_in_the_endings(edition, sample),
        *_in_play(sample),
    ]


def _on_the_board(edition: Edition) -> Iterator[Finding]:
    if "paw" not in edition.path:
        yield _found("no-paw-space")
    for token in TOKENS:
        if not _chances(edition, edition.path, token):
            yield _found("no-source", token=token)
    loop = edition.path[edition.arrow_to : edition.arrow + 1]
    if not any(_chances(edition, loop, token) for token in TOKENS):
        yield _found("empty-loop")
    if not any(edition.door.values()):
        yield _found("no-door-cards")


def _in_the_questions(edition: Edition, sample: SampleGames) -> Iterator[Finding]:
    count = len(edition.questions)
    if count and not edition.paw["question"]:
        yield _found("unused-questions")
    if (asked := round(sample.means["questions"])) > count:
        yield _found("questions-repeat", asked=asked, count=count)
    if count > MAX_QUESTIONS:
        yield _found("long-list", count=count, limit=MAX_QUESTIONS)
    if count >= _ENOUGH_QUESTIONS_TO_NOTICE:
        [(place, times)] = Counter(question.answer for question in edition.questions).most_common(1)
        if times / count > _MOST_ANSWERS_IN_ONE_PLACE:
            yield _found("same-answer-place", place=place + 1, percent=_percent(times / count))


def _in_the_endings(edition: Edition, sample: SampleGames) -> Iterator[Finding]:
    scarcest = min(TOKENS, key=lambda token: _chances(edition, edition.path, token))
    if (at_limit := sample.ending_shares.get("limit", 0)) > _MOST_AT_THE_LIMIT:
        yield _found("never-ends", percent=_percent(at_limit))
    if (full_sets := sample.ending_shares.get("normal", 0)) < _FEWEST_FULL_SETS:
        yield _found("few-full-sets", percent=_percent(full_sets), token=scarcest)
    if sample.median_rounds > _MOST_ROUNDS:
        yield _found("too-long", rounds=sample.median_rounds)
    elif sample.median_rounds < _FEWEST_ROUNDS:
        yield _found("too-short", rounds=sample.median_rounds)
    elif sample.p95_rounds > sample.median_rounds * _LONG_GAME_TO_MEDIAN:
        yield _found("uneven-length", rounds=sample.p95_rounds, token=scarcest)


def _in_play(sample: SampleGames) -> Iterator[Finding]:
    yield from first_player_findings(sample)
    if (ran_out := sample.shares["empty_supplies"]) > _MOST_WITH_EMPTY_SUPPLY:
        yield _found("supply-runs-out", percent=_percent(ran_out))
    turns = sample.mean_rounds * sample.players
    sent_away = sample.means["times_sent_away"] / turns
    if sent_away > _MOST_TURNS_SENT_AWAY:
        yield _found("often-sent-away", percent=_percent(sent_away))
    mattered = sample.shares["winner_looped_or_traded"]
    mostly_won = sample.ending_shares.get("normal", 0) > 0.5
    # A board for lessons is about its questions, and means to be a plain race otherwise.
    is_quiz = sample.means["questions"] > turns / 2
    if mattered < _FEWEST_WITH_PARK_OR_LOOP and mostly_won and not is_quiz:
        yield _found("plain-race", percent=_percent(mattered))


def _chances(edition: Edition, spaces: tuple[str, ...], token: str) -> float:
    """How many such tokens a dog could expect if it stopped on every one of the spaces."""
    from_spaces = sum(map(spaces.count, _SPACES_THAT_GIVE.get(token, ())))
    cards = sum(edition.paw[card] for card in _CARDS_THAT_GIVE[token])
    return from_spaces + spaces.count("paw") * cards / sum(edition.paw.values())


def _found(code: str, **values: int | str) -> Finding:
    return Finding(code, values, SENTENCES[code].format_map(values))


def _percent(share: float) -> int:
    return round(share * 100)
