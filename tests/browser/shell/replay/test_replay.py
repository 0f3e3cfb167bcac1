"""Looking back on a finished game, from its table or from a file."""

import json

import pytest
from playwright.sync_api import expect

import playmat
from playmat.games import GAMES
from tests.support.probe import NAMES, calls, finished_record, record

pytestmark = pytest.mark.slow

# Slides through the whole game, and gives the captions that don't fit.
CUT_CAPTIONS = """() => {
  const slider = document.querySelector('[data-key="timeline"]');
  const caption = document.querySelector(".caption");
  const cut = [];
  for (let frame = 0; frame <= slider.max; frame++) {
    slider.value = frame;
    slider.dispatchEvent(new Event("input"));
    if (caption.scrollHeight > caption.clientHeight + 1) cut.push(caption.textContent);
  }
  return cut;
}"""


@pytest.mark.one_device
def test_a_game_is_stepped_and_slid_through_then_saved_and_opened_again(probed, server, tmp_path):
    played = finished_record()
    table = server.store_table(played)
    story = table.ask("GET", "ui/replay")
    last = len(story["frames"]) - 1
    phone = probed().sit(table).tap("replay")

    praise = next(one for one in story["praises"] if one["kind"] == "best-capture")
    expect(phone.dialog.get_by_role("listitem")).to_have_count(len(story["praises"]))
    phone.dialog.get_by_role("button", name=praise["kind"]).first.click()
    phone.shows(praise["frame"])
    assert praise in phone.page.evaluate("probe.scene.moments")
    expect(phone.page.locator(".caption")).to_contain_text(praise["kind"])
    # The turn that the caption retells is the capture itself.
    taken = f"{NAMES[praise['seat']]} take {praise['spaces'][0]}."
    expect(phone.page.locator(".caption")).to_contain_text(taken)

    phone.control("timeline").press("Home")
    assert len(phone.shows(0).page.evaluate("probe.scene.view.faces")) == 60
    calls(phone)
    phone.tap("step-on").shows(1)
    assert calls(phone) == [f"animate {one['type']}" for one in story["frames"][1]["events"]] + [
        "show 1"
    ]

    phone.control("timeline").fill(str(last - 1))
    assert phone.shows(last - 1).page.evaluate("probe.scene.result") is None
    phone.tap("play").shows(last)
    assert phone.page.evaluate("probe.scene.result") == story["result"]
    expect(phone.control("play")).to_have_accessible_name("Play on")

    file = tmp_path / "game.json"
    with phone.page.expect_download() as download:
        phone.tap("download")
    download.value.save_as(file)
    assert playmat.load_record(file).moves == played["moves"]

    phone.tap("leave")
    phone.until("probe.scene.replay === false")
    phone.tap("home", "grown-ups").page.locator("input[type=file]").set_input_files(file)
    phone.tap("to-board").shows(0)
    expect(phone.control("timeline")).to_have_attribute("max", str(last))
    expect(phone.tap("leave").control("grown-ups")).to_be_visible()


@pytest.mark.one_device
def test_a_file_that_is_no_finished_game_is_refused_with_its_cause(probed, server):
    impossible = record()
    impossible["moves"].append("look z9")
    phone = probed(language="de").open(server.url).tap("grown-ups")
    for content, cause in [
        (json.dumps(record()), "noch nicht zu Ende"),
        (json.dumps(impossible), "'look z9', verstößt gegen die Regeln"),
        ("<h1>Not JSON</h1>", "kein gespeichertes Spiel"),
    ]:
        file = {"name": "<i>a</i>.json", "mimeType": "application/json", "buffer": content.encode()}
        phone.page.locator("input[type=file]").set_input_files(file)
        expect(phone.dialog).to_contain_text(cause)
        expect(phone.dialog.get_by_role("heading")).to_contain_text("<i>a</i>.json")
        phone.tap("ok")


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.one_device
def test_each_game_tells_its_replay_on_its_own_board(game, device, server):
    table = server.store_table(finished_record(game))
    story = table.ask("GET", "ui/replay")
    phone = device(language="de").sit(table).tap("replay")
    expect(phone.dialog.get_by_role("listitem")).to_have_count(len(story["praises"]))
    expect(phone.dialog).not_to_contain_text("{")
    assert phone.tap("to-board").page.evaluate(CUT_CAPTIONS) == []
    phone.control("timeline").press("End")
    phone.shows(len(story["frames"]) - 1).tap("step-back").shows(len(story["frames"]) - 2)
