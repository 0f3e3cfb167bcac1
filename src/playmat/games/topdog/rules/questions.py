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
    options = _unasked_in(state, given.pack)
    if given.easy and not given.pack:
        options = _unasked_easy(state)
    # The table's latest question is not drawn again at once, unless there is no other.
    if state.asked_last and state.asked_last in options and len(options) > 1:
        options.remove(state.asked_last)
        state.left_out = state.asked_last
    state.leave_to_chance("draw-question", options)


def _unasked_in(state: TopDogState, pack: str | None) -> list[str]:
    """List a deck's unasked questions. If there is none, they all go back into the deck."""
    if not state.unasked[pack]:
        state.unasked[pack] = list(state.edition.decks[pack])
    return state.unasked[pack].copy()


def _unasked_easy(state: TopDogState) -> list[str]:
    """List the unasked easy questions. If there is none, they all go back into the deck."""
    easy = state.edition.easy_lines
    if easy.isdisjoint(state.unasked[None]):
        refilled = easy.union(state.unasked[None])
        state.unasked[None] = [line for line in state.edition.decks[None] if line in refilled]
    return [line for line in state.unasked[None] if line in easy]


def drawn(state: TopDogState, line: str) -> None:
    dog = state.dog
    index = int(line.removeprefix("question "))
    question = state.edition.questions[index]
    if not dog.repeats:
        state.unasked[question.pack].remove(line)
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
    """Settle a question by the dog's choice, or by the judge's `right` or `wrong`."""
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
