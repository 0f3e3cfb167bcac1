"""How long Playmat waits for things, in seconds."""

from dataclasses import dataclass

# For this long after a game, its code leads anybody to its rematch, as a new phone needs.
RECENT_ENDING = 3600


@dataclass(frozen=True)
class Timings:
    # A device is away this long after its last socket closed. A reload takes less.
    grace: float = 3
    # A request, or another server's word, counts as being there for this long.
    lease: float = 15
    # Once the host has been away for this long, any seated player manages the table.
    host_wait: float = 60
    # A person who has been to move for this long may have walked off and left the page open.
    stall: float = 120
    # After this long with no move, a teacher is shown that the table is stuck.
    stuck: float = 45
    # A table with no socket and no request leaves memory, and its bots rest.
    idle: float = 300
    # How often the store is asked for changes whose notice got lost.
    heal: float = 2
    # A bot whose move couldn't be stored tries again.
    retry: float = 1
    # A request's body must have arrived by then.
    body: float = 60
    # cloudflared must have named its tunnel by then. It waits 15 seconds for Cloudflare itself.
    tunnel_start: float = 30
    # How often it is asked whether its tunnel works.
    tunnel_check: float = 2
    # Other web servers on a computer get the album's cookie too. So the cookie lists a game only
    # once its code no longer leads to a live table.
    album_delay: float = RECENT_ENDING
