"""Twin tables differ only in a secret, so whoever may not know it must get the same bytes."""

import sqlite3
from contextlib import closing

from tests.support.client import ADA, OPEN, live, move
from tests.support.games import ScriptedGame, deal, edition


def traffic(server, record, sends, attempts):
    """All that a rival and a spectator receive while seat 0 plays, and seat 0's refusals."""
    table = server.store_table(record, ["host", "guest"], own_edition=True)
    rival = table.tokens[1]
    received = []

    def note(answer):
        headers = {name: value for name, value in answer.headers.items() if name != "date"}
        received.append((answer.status_code, headers, answer.content))

    with live(table), live(table, rival) as phone, live(table, "") as television:
        version = phone.first["version"]
        received += [phone.first, television.first]
        for moves in sends:
            for attempt in attempts:
                body = {"version": version, "moves": attempt}
                note(table.call("POST", "api/preview", body))
                note(table.call("POST", "api/moves", {**body, "moves": [*attempt, "nonsense"]}))
                note(table.call("POST", "api/moves", body, rival))
            for path in ("api", "api/record", "ui/log", "api/setup", "ui/replay"):
                received.append(path)
                note(table.call("GET", path, token=rival))
                note(table.call("GET", path, token=""))
            if moves:
                version = move(table, version, *moves).json()["version"]
                received += [phone.text(), television.text()]
    return received


def test_no_face_reaches_a_rival_a_spectator_a_refusal_or_a_preview(server):
    deals = [deal(a1="red agent", b1="blue trail"), deal(a1="purple trail", b1="orange agent")]
    records = [ScriptedGame("spion", 2).play(*cards).record() for cards in deals]
    attempts = [["capture", "take a1"], ["take b1"], ["look a1"], ["look b1", "done"]]
    look = [["look a1"], ["look b1"], ["done"], []]
    capture = [["capture", "take a1"], ["lift b1"], ["drop a1", "done"], []]
    for sends in (look, capture):
        first, second = (traffic(server, record, sends, attempts) for record in records)
        assert first == second


def test_no_note_reaches_a_rival_or_a_spectator(server):
    players = [{"name": "Mia", "help": {"notes": True}}, {"name": "Dad", "help": {"notes": True}}]
    deals = [deal(a1="red agent", b1="blue trail"), deal(a1="purple trail", b1="orange agent")]
    seen = ["look a1", "look b1", "done", "look h8", "look g8", "done"]
    records = [ScriptedGame("spion", players).play(*cards, *seen).record() for cards in deals]
    sends = [["capture", "take a1"], ["lift b1"], ["drop a1", "done"], []]
    first, second = (traffic(server, record, sends, []) for record in records)
    assert first == second
    own = [server.store_table(record, ["host", "guest"]).snapshot()["notes"] for record in records]
    assert own[0] != own[1]


def test_the_twins_would_notice_a_difference(server):
    deals = [deal(a1="red agent"), deal(a1="purple trail")]
    games = [ScriptedGame("spion", 2).play(*cards, "look a1", "look b1", "done") for cards in deals]
    records = [game.play("retire").record() for game in games]
    first, second = (traffic(server, record, [["retire"]], []) for record in records)
    assert first != second  # The end turns every card over.


def test_nothing_gives_away_the_answer_to_an_open_question(server):
    def record(answer):
        questions = [{"text": "Who barks?", "choices": ["Cat", "Dog"], "answer": answer}]
        game = ScriptedGame("topdog", 2, edition("start paw", questions=questions))
        return game.play("die 4", "roll", "die 1", "paw question", "question 0").record()

    attempts = [["answer 0"], ["answer 1"], ["answer 0", "take bone"], ["answer 1", "take bone"]]
    assert traffic(server, record(0), [[]], attempts) == traffic(server, record(1), [[]], attempts)


def test_after_done_a_face_is_gone_for_the_player_who_saw_it_too(server):
    table = server.open_table("spion", [ADA, OPEN])
    table.join("Ben")
    table.play("look a1")
    assert "agent" in str(table.play("look b1")) or "trail" in str(table.snapshot()["view"])
    after = [table.play("done"), table.snapshot(), table.ask("GET", "ui/log")["entries"][1:]]
    assert "agent" not in str(after)
    assert "trail" not in str(after)


def test_tokens_are_neither_stored_nor_logged_nor_told(server):
    table = server.open_table("spion", [ADA, OPEN])
    tokens = [table.token, table.join("Ben")]
    tokens.append(table.ask("POST", "ui/claims", {"seat": 0}, token="")["token"])
    with closing(sqlite3.connect(server.db)) as connection:
        rows = connection.execute("SELECT * FROM playmat_changes WHERE code = ?", [table.code])
        stored = str(rows.fetchall())
    assert "Ben" in stored
    for token in tokens:
        assert len(token) >= 32
        assert token not in stored + server.log() + str(table.snapshot())
