import math

from playmat.tables.live.presence import Presence
from playmat.tables.timings import Timings

TIMINGS = Timings(grace=3, lease=15)


def test_a_device_is_here_until_a_moment_after_its_last_socket_closes():
    presence = Presence(TIMINGS, now=0)
    presence.connected("ada")
    presence.connected("ada")
    presence.disconnected("ada", now=10)
    assert presence.here_until("ada") == math.inf
    presence.disconnected("ada", now=20)
    assert presence.here_until("ada") == 23


def test_a_request_counts_for_longer_and_a_restart_gives_everybody_a_moment():
    presence = Presence(TIMINGS, now=100)
    presence.asked("ada", now=101)
    assert (presence.here_until("ada"), presence.here_until("ben")) == (116, 103)


def test_another_server_s_word_holds_for_a_while_whatever_its_clock_says():
    there, here = Presence(TIMINGS, now=5000), Presence(TIMINGS, now=70)
    there.connected("ada")
    there.asked("ben", now=5000)
    here.hear("there", there.report({"ada", "ben", "cy"}, now=5050), now=70)
    assert [here.here_until(device) for device in ("ada", "ben", "cy")] == [85, 35, 73]
