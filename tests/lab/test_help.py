import pytest

from playmat import BadSetup
from playmat.lab.plan import make_plan
from playmat.lab.run import run


class NeedsNotes:
    def choose(self, seat):
        assert "notes" in seat.view()
        return "retire"


def test_help_follows_its_bot_from_seat_to_seat():
    plan = make_plan("spion", ["beginner", NeedsNotes], 4, 1, "junior", help_for=["2=3"])
    assert [bot.help for bot in run(plan).bots] == [None, {"looks": 4, "notes": True}]


@pytest.mark.parametrize(
    ("asked", "cause"),
    [("casual=1", "More than one"), ("expert=1", "No bot"), ("3=1", "No bot"), ("1=4", "1 to 3")],
)
def test_unclear_help_is_refused(asked, cause):
    with pytest.raises(BadSetup, match=cause):
        make_plan("spion", ["casual", "casual"], 1, help_for=[asked])
