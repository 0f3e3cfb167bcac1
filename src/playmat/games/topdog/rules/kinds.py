"""The kinds of token, space, card and dog."""

from typing import Final, Literal

Place = Literal["path", "doghouse", "clinic", "spa", "park", "centre", "waiting"]

TOKENS: Final = ("bone", "diamond", "heart")
PAW_CARDS: Final = (*TOKENS, "choice", "question", "steal", "park", "clinic", "spa", "doghouse")
# A path has exactly one of each of these.
LANDMARKS: Final = ("cross", "spa-exit", "doghouse-exit", "park-sign", "park-exit", "arrow")
COMMON_SPACES: Final = ("plain", "bone", "paw", "pup-cup", "steal-bone", "bad-dog")
SPACES: Final = ("start", *COMMON_SPACES, *LANDMARKS, "centre")
# Where a dog is put when it leaves each building.
EXITS: Final = {
    "clinic": "cross",
    "spa": "spa-exit",
    "doghouse": "doghouse-exit",
    "park": "park-exit",
}
DOGS: Final = ("beagle", "poodle", "dachshund", "husky", "pug", "dalmatian")

LONGEST_ROLL: Final = 6
OPENING_PIPS: Final = 4
OFFERS_PER_TURN: Final = 3
# How many tokens of one kind the Warden takes for one of another.
SWAP_PRICE: Final = 2
