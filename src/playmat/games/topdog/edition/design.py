"""What is poor about an edition that is valid: seen on paper, or shown by sample games."""

from collections import Counter
from collections.abc import Iterator

from playmat.core.editions.workshop import SampleGames, finding, first_player_findings
from playmat.core.wording import Message
from playmat.games.topdog.edition.model import Edition
from playmat.games.topdog.rules.kinds import TOKENS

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
_FEWEST_WITH_PARK = 0.25


def findings(edition: Edition, sample: SampleGames) -> list[Message]:
    """List what is poor. Causes come before what they lead to."""
    return [
        *_on_the_board(edition),
        *_in_the_questions(edition, sample),
        *_in_the_endings(edition, sample),
        *_in_play(sample),
    ]


def _on_the_board(edition: Edition) -> Iterator[Message]:
    if "paw" not in edition.path:
        yield finding("no-paw-space")
    for token in TOKENS:
        if not _chances(edition, edition.path, token):
            yield finding("no-source", token=token)
    loop = edition.path[edition.arrow_to : edition.arrow + 1]
    if not any(_chances(edition, loop, token) for token in TOKENS):
        yield finding("empty-loop")
    if not any(edition.door.values()):
        yield finding("no-door-cards")


def _in_the_questions(edition: Edition, sample: SampleGames) -> Iterator[Message]:
    count = len(edition.questions)
    if count and not edition.paw["question"]:
        yield finding("unused-questions")
    if (asked := round(sample.means["questions"])) > count:
        yield finding("questions-repeat", asked=asked, count=count)
    if count >= _ENOUGH_QUESTIONS_TO_NOTICE:
        [(place, times)] = Counter(question.answer for question in edition.questions).most_common(1)
        if times / count > _MOST_ANSWERS_IN_ONE_PLACE:
            yield finding("same-answer-place", place=place + 1, percent=_percent(times / count))


def _in_the_endings(edition: Edition, sample: SampleGames) -> Iterator[Message]:
    scarcest = min(TOKENS, key=lambda token: _chances(edition, edition.path, token))
    if (at_limit := sample.ending_shares.get("limit", 0)) > _MOST_AT_THE_LIMIT:
        yield finding("never-ends", percent=_percent(at_limit))
    if (full_sets := sample.ending_shares.get("normal", 0)) < _FEWEST_FULL_SETS:
        yield finding("few-full-sets", percent=_percent(full_sets), token=scarcest)
    if sample.median_rounds > _MOST_ROUNDS:
        yield finding("too-long", rounds=sample.median_rounds)
    elif sample.median_rounds < _FEWEST_ROUNDS:
        yield finding("too-short", rounds=sample.median_rounds)
    elif sample.p95_rounds > sample.median_rounds * _LONG_GAME_TO_MEDIAN:
        yield finding("uneven-length", rounds=sample.p95_rounds, token=scarcest)


def _in_play(sample: SampleGames) -> Iterator[Message]:
    yield from first_player_findings(sample)
    if (ran_out := sample.shares["empty_supplies"]) > _MOST_WITH_EMPTY_SUPPLY:
        yield finding("supply-runs-out", percent=_percent(ran_out))
    turns = sample.mean_rounds * sample.players
    sent_away = sample.means["times_sent_away"] / turns
    if sent_away > _MOST_TURNS_SENT_AWAY:
        yield finding("often-sent-away", percent=_percent(sent_away))
    mattered = sample.shares["winner_looped_or_traded"]
    mostly_won = sample.ending_shares.get("normal", 0) > 0.5
    # A board for lessons is about its questions, and means to be a plain race otherwise.
    is_quiz = sample.means["questions"] > turns / 2
    if mattered < _FEWEST_WITH_PARK_OR_LOOP and mostly_won and not is_quiz:
        yield finding("plain-race", percent=_percent(mattered))
    if (visited := sample.shares["park_visits"]) < _FEWEST_WITH_PARK and not is_quiz:
        yield finding("unused-park", percent=_percent(visited))


def _chances(edition: Edition, spaces: tuple[str, ...], token: str) -> float:
    """Count the tokens of a kind that a dog could expect from a stop on each of the spaces."""
    from_spaces = sum(map(spaces.count, _SPACES_THAT_GIVE.get(token, ())))
    cards = sum(edition.paw[card] for card in _CARDS_THAT_GIVE[token])
    return from_spaces + spaces.count("paw") * cards / sum(edition.paw.values())


def _percent(share: float) -> int:
    return round(share * 100)
