"""The kinds of token, space, card and dog."""

from typing import Literal

Place = Literal["path", "doghouse", "clinic", "spa", "park", "centre", "waiting"]

TOKENS = ("bone", "diamond", "heart")
PAW_CARDS = (*TOKENS, "choice", "question", "steal", "park", "clinic", "spa", "doghouse")
# A path has exactly one of each of these.
LANDMARKS = ("cross", "spa-exit", "doghouse-exit", "park-sign", "park-exit", "arrow")
COMMON_SPACES = ("plain", "bone", "paw", "pup-cup", "steal-bone", "bad-dog")
SPACES = ("start", *COMMON_SPACES, *LANDMARKS, "centre")
# Where a dog is put when it leaves each building.
EXITS = {"clinic": "cross", "spa": "spa-exit", "doghouse": "doghouse-exit", "park": "park-exit"}
DOGS = ("beagle", "poodle", "dachshund", "husky", "pug", "dalmatian")

OPENING_PIPS = 4
OFFERS_PER_TURN = 3
# How many tokens of one kind the Warden takes for one of another.
SWAP_PRICE = 2
