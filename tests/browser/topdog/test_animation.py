"""Every kind of event has a sentence and an animation, which ends where the rules do."""

import json
import re

import pytest

from playmat.core.events import SeatEvent
from playmat.games.topdog.game import TOP_DOG
from playmat.games.topdog.rules import kinds
from tests.browser.topdog import scenes
from tests.support.games import ScriptedTopDog, edition
from tests.support.texts import texts_in

pytestmark = pytest.mark.slow

# Plays a game's events as fast as they go, and reads the homes off.
ACT_OUT = """async (json) => {
  const { setSpeed } = await importFile("shell/ui/motion.js");
  const [events, next] = JSON.parse(json);
  setSpeed(Infinity);
  for (const event of events) await stage.animate(event, next);
  setSpeed(1);
  const full = (home) => Object.fromEntries([...home.querySelectorAll("[data-row]")].map((row) =>
    [row.dataset.row, row.querySelectorAll('[data-slot="full"]').length]));
  return {
    homes: [...document.querySelectorAll(".td-home")].map(full),
    sentences: events.map((event) => describe(event, scene.seats)),
  };
}"""
NOTE_STEPS = """() => {
  window.steps = [];
  const note = ([{ target }]) => target.dataset.step && steps.push(+target.dataset.step);
  const options = { subtree: true, attributeFilter: ["data-step"] };
  new MutationObserver(note).observe(document.querySelector(".td-pieces"), options);
}"""
NOTE_ROLLS = """
  window.rolls = new Set();
  const note = () => document.querySelectorAll(".td-roll").forEach((roll) => rolls.add(roll));
  new MutationObserver(note).observe(document, { subtree: true, childList: true });
"""
# Plays events under reduced motion on a queue, and notes how long each sentence stood.
TIME_SENTENCES = """async (json) => {
  const { Queue } = await importFile("shell/stage/queue.js");
  const [events, next] = JSON.parse(json);
  const prompt = document.querySelector(".td-prompt");
  const said = [];
  const queue = new Queue({
    tell: () => {},
    async animate(event, next) {
      const notice = new MutationObserver(() => said.push([prompt.textContent, performance.now()]));
      notice.observe(prompt, { childList: true });
      await stage.animate(event, next);
      notice.disconnect();
    },
    show: () => said.push([null, performance.now()]),
  });
  queue.add(next, events);
  await queue.settled();
  return said.slice(0, -1).map(([text, time], index) => [text, said[index + 1][1] - time]);
}"""
SILENT = {"setup", "offer", "give", "ask"}


def games_with_every_event():
    one_bone = {"bone": 1, "diamond": 9, "heart": 9}
    trading = scenes.offered().play("decline", "offer 1", "give bone", "propose", "accept", "roll")
    trading.play("die 1", "swap bone heart", "stay")
    return [
        trading,
        scenes.drawn("steal").play("steal 1"),
        scenes.at_the_door().play("keep"),
        scenes.asked()
        .play("answer 0")
        .roll(1)
        .play("paw doghouse")
        .roll(1)
        .play("paw spa")
        .roll(1),
        scenes.on_space("steal-bone").play("skip"),
        scenes.draw(scenes.begin(supply=one_bone, goal=1), "bone", pips=2),
        scenes.begin(players=6, paw={"park": 6}).roll(2),
        scenes.at_the_arrow().play("loop"),
        scenes.all_waiting(),
    ]


def test_acting_the_events_out_leaves_the_homes_as_the_rules_do(rehearsal):
    seen = set()
    for game in games_with_every_event():
        record = game.record()
        rehearsal.mount(
            ScriptedTopDog("topdog", record["players"], record["edition"]).play("die 4")
        )
        events = game.seat(None).history()
        outcome = rehearsal.page.evaluate(ACT_OUT, json.dumps([events, rehearsal.scene(game)]))
        view = game.seat(None).view()
        assert outcome["homes"] == [
            {token: min(count, view["goal"]) for token, count in dog["tokens"].items()}
            for dog in view["dogs"]
        ]
        for event, sentence in zip(events, outcome["sentences"], strict=True):
            assert (sentence is None) == (event["type"] in SILENT)
            assert not re.search(r"[{}]|undefined|topdog\.", sentence or "")
            seen.add(event["type"])
    kinds = [kind for kind in SeatEvent.__subclasses__() if "topdog" in kind.__module__]
    assert seen == {"setup", "end", *(kind.__struct_config__.tag for kind in kinds)}


def test_a_home_shows_what_the_server_says_whatever_the_price(rehearsal):
    game = scenes.in_park()
    rehearsal.mount(game)
    events = game.play("swap bone heart").seat(None).history()[-2:]
    cheaper = rehearsal.scene(game)
    cheaper["view"]["dogs"][0]["tokens"]["bone"] = 1
    outcome = rehearsal.page.evaluate(ACT_OUT, json.dumps([events, cheaper]))
    assert outcome["homes"][0] == {"bone": 1, "diamond": 2, "heart": 2}


def test_each_sentence_stays_long_enough_to_read_with_no_motion(rehearsal):
    game = scenes.begin("start bone")
    rehearsal.mount(game)
    events = game.roll(1).seat(None).history()[-3:]
    said = rehearsal.page.evaluate(TIME_SENTENCES, json.dumps([events, rehearsal.scene(game)]))
    assert [text for text, _ in said] == [
        "Maximiliane Wolkenstein würfelt eine 1.",
        "Maximiliane Wolkenstein bekommt einen Knochen.",
    ]
    assert all(milliseconds > 50 * len(text) for text, milliseconds in said)


@pytest.mark.parametrize(("bot", "holding_up"), [(None, ["send"]), ("casual", [])])
def test_with_motion_only_a_sentence_that_no_picture_tells_holds_the_game_up(
    rehearsal, bot, holding_up
):
    game = scenes.drawn("bone").roll(1).play("paw spa")
    holding = """async (json) => {
      const words = await importFile("games/topdog/words/captions.js");
      const [events, next, bot] = JSON.parse(json);
      next.seats.forEach((seat) => (seat.bot = bot));
      const holds = (event) =>
        !words.isPlainToSee(event, next.seats) && words.captionsOf(event, next).length;
      return events.filter(holds).map(({ type }) => type);
    }"""
    events = game.seat(None).history()[-9:]
    page = rehearsal.mount(game).page
    page.emulate_media(reduced_motion="no-preference")
    held = page.evaluate(holding, json.dumps([events, rehearsal.scene(game), bot]))
    page.emulate_media(reduced_motion="reduce")
    assert held == holding_up


def test_the_die_hides_the_walking_dog_on_no_space(rehearsal):
    walk = """async (to) => {
      const { setSpeed } = await importFile("shell/ui/motion.js");
      setSpeed(Infinity);
      await stage.animate({ type: "die", seat: 0, pips: 1 }, scene);
      await stage.animate({ type: "walk", seat: 0, from: to - 1, to }, scene);
      setSpeed(1);
      const box = (selector) => document.querySelector(selector).getBoundingClientRect();
      const [die, dog] = [box(".td-roll"), box(".td-piece")];
      return die.left < dog.right && die.top < dog.bottom && dog.top < die.bottom;
    }"""
    game = ScriptedTopDog("topdog", 2, edition()).play("die 4")
    page = rehearsal.mount(game).page
    spaces = range(1, len(game.seat(None).setup()["path"]))
    assert [space for space in spaces if page.evaluate(walk, space)] == []


def test_a_bot_runs_its_steps_in_one_go_and_gets_a_token_without_its_card(rehearsal):
    game = scenes.begin("start plain plain paw")
    page = rehearsal.mount(game, [1]).page
    page.evaluate("scene.seats[0].bot = 'casual'; stage.show(scene)")
    page.evaluate(NOTE_STEPS)
    walk, paw, _gain = game.roll(3).play("paw bone").seat(None).history()[-3:]
    act = """async ([walk, paw]) => {
      await stage.animate(walk, scene);
      await stage.animate(paw, scene);
      return [steps, sounds, document.querySelector(".td-piece").style.transform];
    }"""
    page.evaluate("() => { window.sounds = []; table.sound = (sound) => sounds.push(sound); }")
    page.emulate_media(reduced_motion="no-preference")
    steps, sounds, stand = page.evaluate(act, [walk, paw])
    page.emulate_media(reduced_motion="reduce")
    assert (steps, sounds) == ([], ["hop"])
    rehearsal.show(game, [1])
    assert page.locator(".td-piece").first.evaluate("dog => dog.style.transform") == stand


@pytest.mark.parametrize(("line", "mark"), [("answer 1", "yes"), ("answer 0", "no-thanks")])
def test_a_bot_s_question_is_a_tick_or_a_cross(rehearsal, line, mark):
    game = scenes.asked()
    page = rehearsal.mount(game, [1]).page
    page.evaluate("scene.seats[0].bot = 'casual'; stage.show(scene)")
    assert "Hundebaby" not in page.content()
    shown = page.evaluate(
        """async (event) => {
          stage.notice(event, scene);
          const seen = new Promise((resolve) => new MutationObserver(() => resolve({
            mark: document.querySelector(".td-reaction")?.dataset.cause,
            text: document.querySelector(".td").textContent,
          })).observe(document.querySelector(".td-spotlight"), { childList: true }));
          await stage.animate(event, scene);
          return seen;
        }""",
        game.play(line).seat(None).history()[-1],
    )
    assert shown["mark"] == mark
    assert "Welpe" not in shown["text"]


def test_the_opening_rolls_are_shown_and_a_dog_hops_space_by_space(server, device):
    game = ScriptedTopDog("topdog", 2, edition()).play("die 2", "die 4")
    table = server.store_table(game.record(), pace=1)
    phone = device(motion=True)
    phone.context.add_init_script(NOTE_ROLLS)
    phone.sit(table).until("rolls.size === 2")
    phone.shows(0)
    phone.page.evaluate(NOTE_STEPS)
    pips = table.play("roll")["view"]["die"]
    phone.shows(1)
    assert phone.page.evaluate("steps") == list(range(1, pips + 1))


@pytest.mark.parametrize("language", ["en", "de"])
def test_every_name_that_the_engine_sends_has_a_text(language):
    texts = set(texts_in(language))
    names = {
        "space": kinds.SPACES,
        "card": kinds.PAW_CARDS,
        "building": kinds.EXITS,
        "piece": kinds.DOGS,
        "phrase": TOP_DOG.phrases,
        "edition": TOP_DOG.editions.names,
    }
    assert {f"topdog.{group}.{name}" for group in names for name in names[group]} <= texts
