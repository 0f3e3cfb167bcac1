"""The refusals that several parts of a class share."""

from playmat.tables.refusals import Refusal


def no_class() -> Refusal:
    return Refusal("no-class", "There is no class with this code.")


def bad_token() -> Refusal:
    return Refusal("bad-token", "This device has no place in this class.")


def still_playing() -> Refusal:
    return Refusal("still-playing", "That has to wait until their game is over.")


def table_full() -> Refusal:
    return Refusal("table-full", "There is no room for them at that table.")


def nothing_missed() -> Refusal:
    return Refusal("nothing-missed", "No question has been missed yet.")
