"""Nothing is lost by a closed tab, a second tab, full storage, a cleared browser or an update."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.app.steps import ask, begin_spion, code_of, look, wait_until_kept
from tests.support.site import BASE_PATH
from tests.support.stage import version

pytestmark = pytest.mark.slow

STORED = Path(__file__).with_name("stored")

_NOTE_PERSIST = "if (isSecureContext) navigator.storage.persist = async () => (asked = true)"
# Keeps every other transaction waiting, until `release` is called.
_HOLD_STORAGE = """() => new Promise((held) => {
  indexedDB.open(`playmat${location.pathname}`).onsuccess = ({ target }) => {
    const changes = target.result.transaction("changes", "readwrite").objectStore("changes");
    let holds = true;
    window.release = () => (holds = false);
    const keepBusy = () => holds && (changes.count().onsuccess = () => (held(), keepBusy()));
    keepBusy();
  };
})"""
# As Safari does after a sleep. Unless it is for good, a new connection works.
_LOSE_CONNECTIONS = """(forGood) => {
  const { transaction } = IDBDatabase.prototype;
  let dead;
  IDBDatabase.prototype.transaction = function (...options) {
    dead ??= this;
    if (forGood || this === dead) throw new DOMException("Connection lost.", "UnknownError");
    return transaction.apply(this, options);
  };
}"""
# The first version's database, written as that version wrote it. This must never change.
_STORE_AS_VERSION_1 = """([root, { remembered, tables, editions }]) => new Promise((done) => {
  for (const key in remembered) {
    localStorage.setItem(`playmat${root}${key}`, JSON.stringify(remembered[key]));
  }
  const opening = indexedDB.open(`playmat${root}`, 1);
  opening.onupgradeneeded = () => {
    const make = (name, keyPath) => opening.result.createObjectStore(name, { keyPath });
    const stores = [make("editions", "id"), make("tables", "code")];
    stores.push(make("changes", ["code", "revision"]));
    stores[1].createIndex("edition", "edition");
    for (const edition of editions) stores[0].add(edition);
    for (const { changes, ...table } of tables) {
      stores[1].add(table);
      for (const change of changes) stores[2].add({ code: table.code, ...change });
    }
  };
  opening.onsuccess = () => done(opening.result.close());
})"""


def test_a_move_is_shown_only_once_it_is_stored_and_outlasts_the_tab(device, host):
    phone = device()
    phone.context.add_init_script(_NOTE_PERSIST)
    code = begin_spion(phone.open(host.url))
    assert phone.page.evaluate("window.asked")
    phone.page.evaluate(_HOLD_STORAGE)
    look(phone)
    # The worker has had the move by the time that it answers a later call.
    assert ask(phone, host, "ui/remembered", {"tables": []}) == {"tables": {}}
    assert version(phone.page) == 0
    phone.page.evaluate("release()")
    phone.shows(1).page.close()

    phone.page = phone.context.new_page()
    phone.open(host.url).tap(f"resume-{code}").shows(1)


def test_own_questions_are_reason_enough_to_ask_for_lasting_storage(device, host):
    phone = device()
    phone.context.add_init_script(_NOTE_PERSIST)
    assert not phone.open(host.url).tap("grown-ups", "own-topdog").page.evaluate("window.asked")
    phone.tap("read-pasted").until("window.asked")


def test_of_two_tabs_that_move_at_once_one_wins_and_both_show_it(device, host):
    phone = device().open(host.url)
    code = begin_spion(phone)
    first, second = phone.page, phone.context.new_page()
    phone.page = second
    phone.open(first.url).shows(0)

    first.evaluate(_HOLD_STORAGE)
    for page, space in ((first, "a1"), (second, "b1")):
        page.locator(f'[data-key="space-{space}"]').click()
    first.evaluate("release()")
    seen = []
    for phone.page in (first, second):
        seen.append(ask(phone.shows(1), host, f"api/tables/{code}")["view"])
    assert seen[0] == seen[1]
    look(phone).shows(2)
    phone.page = first
    phone.shows(2)


def test_a_draft_stays_with_its_table(device, host):
    phone = device().open(host.url)
    begin_spion(phone)
    phone.tap("capture").control("finish").wait_for()
    begin_spion(phone.tap("home"))
    expect(phone.control("capture")).to_be_visible()
    expect(phone.control("finish")).to_have_count(0)


def test_full_storage_refuses_the_move_and_says_so(device, host):
    phone = device().open(host.url)
    begin_spion(phone)
    [worker] = phone.page.workers
    worker.evaluate(
        """() => {
          self.add = IDBObjectStore.prototype.add;
          IDBObjectStore.prototype.add = () => { throw new DOMException("", "QuotaExceededError") };
        }"""
    )
    expect(look(phone).dialog).to_contain_text("storage is full")
    assert version(phone.tap("ok").page) == 0
    worker.evaluate("() => void (IDBObjectStore.prototype.add = self.add)")
    look(phone).shows(1)


def test_a_dropped_connection_is_made_again_and_else_a_reload_is_offered(device, host):
    phone = device().open(host.url)
    begin_spion(phone)
    [worker] = phone.page.workers
    worker.evaluate(_LOSE_CONNECTIONS, False)
    look(phone).shows(1)
    expect(phone.dialog).to_have_count(0)

    worker.evaluate(_LOSE_CONNECTIONS, True)
    expect(look(phone).dialog).to_contain_text("lost touch with its storage")
    with phone.page.expect_event("load"):
        phone.tap("engine-again")
    look(phone.shows(1)).shows(2)


@pytest.mark.parametrize(
    "refusal", ["'', 'SecurityError'", "'The user denied it.', 'UnknownError'"]
)
def test_blocked_storage_is_told_before_play(device, host, refusal):
    blocked = f"indexedDB.open = () => {{ throw new DOMException({refusal}) }};"
    host.before_worker = blocked
    phone = device()
    phone.context.add_init_script(blocked)
    warning = "doesn't let Playmat save games"
    expect(phone.open(host.url).page.get_by_role("alert")).to_contain_text(warning)
    expect(phone.tap("game-spion", "start").dialog).to_contain_text(warning)
    expect(phone.page).to_have_url(host.url)


def bring_back(device, content):
    file = {"name": "backup.json", "mimeType": "application/json", "buffer": content}
    device.tap("grown-ups", "backup").control("backup-file").set_input_files(file)
    return device.dialog


def save_backup(device):
    with device.page.expect_download() as download:
        device.tap("grown-ups", "backup", "save-backup")
    device.tap("close")
    return download.value.path().read_bytes()


def keep_questions(device, pasted):
    device.tap("grown-ups", "own-topdog").control("pasted").fill(pasted)
    device.tap("read-pasted").control("set-name").fill("Week 1")
    device.tap("use", "close")


def test_a_backup_takes_everything_to_another_device_and_replaces_nothing(device, host):
    old = device().open(host.url)
    keep_questions(old, "dog - Hund\ncat - Katze\nox - Ochse")
    code = begin_spion(old)
    early = save_backup(look(old).shows(1).tap("home"))
    late = save_backup(look(old.tap(f"resume-{code}").shows(1)).shows(2).tap("home"))
    expect(bring_back(old, early)).to_contain_text("One game was here already.")
    old.tap("ok", f"resume-{code}").shows(2)

    new = wait_until_kept(device().open(host.url))
    keep_questions(new, "red - rot\nblue - blau\ngreen - grün")
    expect(bring_back(new, early[:-20])).to_contain_text("not a backup from Playmat")
    expect(bring_back(new.tap("close"), early)).to_contain_text("One game was brought back.")
    new.tap("ok", f"resume-{code}").shows(1).tap("space-h8").shows(2)
    expect(bring_back(new.tap("home"), late)).to_contain_text("gone on differently")
    kept = new.tap("ok", "grown-ups", "own-topdog").dialog.locator(".ws-kept bdi")
    expect(kept).to_have_text(["Week 1", "Week 1 (2)"])


def test_a_restored_draft_leaves_this_device_s_set_of_that_name_alone(device, host):
    old = device().open(host.url)
    keep_questions(old, "dog - Hund\ncat - Katze\nox - Ochse")
    old.tap("grown-ups", "own-topdog", "open-kept").control("text-1").fill("hound")
    backup = save_backup(old.tap("back").open(host.url))

    new = device().open(host.url)
    keep_questions(new, "red - rot\nblue - blau\ngreen - grün")
    bring_back(new, backup)
    expect(new.tap("ok", "grown-ups", "own-topdog").control("open-draft")).to_be_visible()
    new.dialog.locator('[data-key="open-kept"]').first.click()
    expect(new.control("text-1")).to_have_value("red")


def open_with_storage(phone, host, backup):
    phone.page.goto(f"{host.static}shell/logo.svg")
    phone.page.evaluate(_STORE_AS_VERSION_1, [f"{BASE_PATH}/", json.loads(backup)])
    phone.open(host.url)


@pytest.mark.parametrize("source", ["storage", "file"])
def test_what_the_first_version_stored_opens(device, host, source):
    backup = (STORED / "backup-1.json").read_bytes()
    expected = json.loads((STORED / "backup-1-tables.json").read_bytes())
    phone = device()
    if source == "storage":
        open_with_storage(phone, host, backup)
    else:
        expect(bring_back(phone.open(host.url), backup)).to_contain_text("3 games were brought")
        phone.tap("ok")

    expect(phone.page.locator(".unfinished li")).to_have_count(2)
    for code, facts in expected.items():
        snapshot = ask(phone, host, f"api/tables/{code}")
        snapshot["names"] = [seat["name"] for seat in snapshot["seats"]]
        assert {key: snapshot[key] for key in facts} == facts
    expect(phone.tap("grown-ups", "own-topdog").dialog.locator(".ws-kept bdi")).to_have_text(
        ["Week 1"]
    )


@pytest.mark.parametrize("source", ["storage", "file"])
def test_an_album_a_board_and_a_draft_of_the_second_release_open(device, host, source):
    backup = (STORED / "backup-1-album.json").read_bytes()
    phone = device()
    if source == "storage":
        open_with_storage(phone, host, backup)
    else:
        expect(bring_back(phone.open(host.url), backup)).to_contain_text("2 games were brought")
        expect(phone.dialog).not_to_contain_text("damaged")
        phone.tap("ok")

    expect(phone.page.locator(".past-games li")).to_contain_text("Ada wonAda and Ben")
    kept = phone.tap("grown-ups", "own-topdog").dialog.locator(".ws-kept bdi")
    expect(kept).to_have_text(["Wörter", "Wörter", "Garden"])
    phone.open(host.url).page.locator(".unfinished a").click()
    snapshot = ask(phone.shows(1), host, f"api/tables/{code_of(phone)}")
    assert [seat["help"] for seat in snapshot["seats"] if seat["name"] == "Zoë"] == [{"easy": True}]
