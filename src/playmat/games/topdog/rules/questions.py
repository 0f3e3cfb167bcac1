"""Which question a dog is asked, and how its answer is judged."""

from playmat.games.topdog.rules import effects, events
from playmat.games.topdog.rules.lines import ANSWER, NAMED, NUMBER, VERDICTS
from playmat.games.topdog.rules.state import TopDogState


def draw(state: TopDogState) -> None:
    dog, edition = state.dog, state.edition
    # A missed question comes back, but neither at once nor right after another repeat.
    dog.repeats = bool(dog.missed) and not dog.repeats and dog.missed[0] != dog.last_question
    if dog.repeats:
        state.leave_to_chance("draw-question", [edition.question_lines[dog.missed[0]]])
        return
    given = state.help[state.seat]
    options = _unasked_among(state, edition.decks[given.pack])
    if given.easy and not given.pack:
        options = _unasked_among(state, edition.easy_lines)
    # The table's latest question is not drawn again at once, unless there is no other.
    if state.asked_last and state.asked_last in options and len(options) > 1:
        options.remove(state.asked_last)
        state.left_out = state.asked_last
    state.leave_to_chance("draw-question", options)


def _unasked_among(state: TopDogState, lines: frozenset[str]) -> list[str]:
    """List which of these questions are unasked. If none is, they all go back into their deck."""
    if lines.isdisjoint(state.unasked):
        deck = lines.union(state.unasked)
        state.unasked = dict.fromkeys(line for line in state.edition.question_lines if line in deck)
    return [line for line in state.unasked if line in lines]


def drawn(state: TopDogState, line: str) -> None:
    dog = state.dog
    index = int(line.removeprefix("question "))
    question = state.edition.questions[index]
    if not dog.repeats:
        del state.unasked[line]
    state.asked_last, state.left_out = line, None
    if index in dog.missed:
        dog.missed = tuple(other for other in dog.missed if other != index)
    state.question = dog.last_question = index
    state.events.append(events.Question(state.seat, index, dog.repeats))
    if state.edition.spoken:
        state.ask("judge", list(VERDICTS))
        state.turn = (state.seat - 1) % state.seats
    else:
        state.ask("question", list(ANSWER[: len(question.choices)]))


def answered(state: TopDogState, line: str) -> None:
    """The line is the dog's choice, or the judge's `right` or `wrong`."""
    index, state.question = state.question, None
    assert index is not None
    answer = state.edition.questions[index].answer
    choice = NUMBER.get(line)
    right = choice == answer or line == "right"
    state.events.append(events.Answer(state.seat, index, choice, answer, right))
    if right:
        effects.ask_for_token(state, "reward")
    elif state.edition.practice:
        state.dog.missed += (index,)


def reward_chosen(state: TopDogState, line: str) -> None:
    effects.gain(state, NAMED[line], "question")
