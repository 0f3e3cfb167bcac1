"""How one server is set up."""

from dataclasses import dataclass, field

from playmat.tables.timings import Timings

USUAL_PORT = 8765


@dataclass(frozen=True, kw_only=True)
class Settings:
    # An SQLite file or a PostgreSQL URL, which may hold a password.
    db: str = field(repr=False)
    host: str = "127.0.0.1"
    # Whether phones on the home network are let in from the start.
    lan: bool = False
    # Whether a tunnel is opened from the start.
    share: bool = False
    # None is the usual port, or the next one that is free.
    port: int | None = None
    # Empty, or as in "/games".
    base_path: str = ""
    # Where people reach the server through a proxy, as in "https://games.example.org".
    public_origin: str | None = None
    # The addresses and networks whose X-Forwarded-For and X-Forwarded-Proto are believed.
    trusted_proxies: tuple[str, ...] = ()
    rate_limits: bool = True
    # Tables and classes that haven't changed for this many days are deleted. None keeps them all.
    keep_days: int | None = None
    # New tables are refused while the database holds more gigabytes than this.
    max_storage: float = 10
    timings: Timings = field(default_factory=Timings)
