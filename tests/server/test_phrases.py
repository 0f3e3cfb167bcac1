"""Bots answer the set phrases at a live table, and keep their word."""

from tests.support.client import ADA, BEN, live, until
from tests.support.games import ScriptedTopDog, edition

BOARD = edition(
    f"start park-sign {'paw ' * 20}",
    goal=1,
    paw={"bone": 9, "diamond": 9, "heart": 9, "park": 6},
)


def table_with_a_deal_to_be_had(server):
    """The person has a spare diamond and the bot a spare bone, and neither has a heart."""
    game = ScriptedTopDog("topdog", 2, BOARD).play("die 4")
    for pips in (2, 1):
        game.roll(pips).play("paw diamond").roll(pips).play("paw bone")
    return server.store_table(game.record(), ["host", "casual"])


def said(seat, phrase):
    return {"kind": "phrase", "seat": seat, "phrase": phrase}


def test_a_bot_says_no_to_what_it_cannot_give(server):
    table = table_with_a_deal_to_be_had(server)
    with live(table, "") as television:
        table.ask("POST", "ui/phrases", {"seat": 0, "phrase": "need-heart"})
        assert television.reply() == said(0, "need-heart")
        assert television.reply() == said(1, "no-thanks")


def test_a_reaction_reaches_the_table_in_both_games_and_no_bot_turns_it_down(server):
    spion = server.open_table("spion", [ADA, BEN])
    for table in (spion, table_with_a_deal_to_be_had(server)):
        with live(table, "") as television:
            for reaction in ("applause", "oh-no"):
                table.ask("POST", "ui/phrases", {"seat": 0, "phrase": reaction})
                assert television.reply() == said(0, reaction)


def test_a_bot_that_is_called_comes_to_the_park_and_offers_the_deal(server):
    table = table_with_a_deal_to_be_had(server)
    with live(table, "") as television:
        table.ask("POST", "ui/phrases", {"seat": 0, "phrase": "meet-in-park"})
        assert [television.reply(), television.reply()][1] == said(1, "on-my-way")
    for line in ("park", "stay"):
        table.play(line)
        snapshot = until(lambda: (now := table.snapshot())["legal"] and now)
    offer = snapshot["view"]["offer"]
    assert (offer["give"]["bone"], offer["ask"]["diamond"]) == (1, 1)
