"""The coach's tips on Spion's stage."""

from playwright.sync_api import expect

A_LOOK = ("look a1", "look b1", "done")


def test_the_tip_on_points_comes_back_until_it_has_been_read(device, table_at):
    table = table_at(*A_LOOK * 10)
    phone = device(coach=True, coached=["spion.goal"]).sit(table)
    tip = phone.page.locator(".coach")
    expect(tip).to_contain_text("agents are worth +3")

    phone.tap("coach-ok")
    for line in A_LOOK:
        table.play(line)
    expect(phone.catch_up(table).page.locator(".coach")).not_to_contain_text("worth")
