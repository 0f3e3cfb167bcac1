"""A class on a test server, whose pupils play over HTTP unless a test gives them a browser."""

import random
import time

from tests.support.games import edition
from tests.support.server import Table

WORDS = {
    "dog": "der Hund",
    "cat": "die Katze",
    "horse": "das Pferd",
    "bird": "der Vogel",
    "cow": "die Kuh",
    "sheep": "das Schaf",
    "mouse": "die Maus",
    "squirrel": "das Eichhörnchen",
}
NAMES = [
    *("Ada", "Ben", "Carla", "Deniz", "Elif", "Finn", "Greta", "Hugo", "Ida", "Jonas"),
    *("Kira", "Leo", "Maximiliane", "Noah", "Olga", "Paul", "Quinn", "Rosa", "Sami", "Tilda"),
    *("Umut", "Vera", "Willem", "Xenia", "Yusuf", "Zoe", "Amir", "Bea"),
]
# Pupils who leave the path would answer few questions.
DETOURS = ("park", "loop", "offer", "redeem", "stay")


def quiz(words=WORDS):
    """An edition that asks one of these words at nearly every turn."""
    answers = list(words.values())
    questions = [
        {"text": word, "choices": [answers[place - back] for back in range(3)], "answer": 0}
        for place, word in enumerate(words)
    ]
    cards = {"question": 20, "park": 6}
    return edition("start" + " paw" * 60, name="Animals", questions=questions, paw=cards, goal=3)


def next_move(snapshot, words, knows):
    """Answers rightly if `knows(name, word)`, and otherwise walks on."""
    legal = snapshot["legal"]
    if not legal[0].startswith("answer"):
        return min(legal, key=lambda move: move.startswith(DETOURS))
    question, name = snapshot["view"]["question"], snapshot["seats"][snapshot["turn"]]["name"]
    right = question["choices"].index(words[question["text"]])
    return f"answer {right if knows(name, question['text']) else (right + 1) % len(legal)}"


def mixed_ability(seed=1):
    dice = random.Random(seed)
    return lambda name, _: dice.random() < (0.2 if name in NAMES[::9] else 0.75)


class School:
    def __init__(self, server, words=WORDS):
        self.server = server
        self.words = words
        self.tokens = {}
        opened = server.http.post("/api/classes", json={"edition": quiz(words)})
        assert opened.status_code == 201, opened.text
        self.code, self.token = opened.json()["code"], opened.json()["token"]
        self.url = f"{server.url}/c/{self.code}"

    def ask(self, method, path, body=None, token=None):
        """`path` is as in "api/start" or "ui/time". The teacher asks unless a token is given."""
        area, _, rest = path.partition("/")
        url = f"/{area}/classes/{self.code}/{rest}".rstrip("/")
        headers = {"Authorization": f"Bearer {token or self.token}"} if token != "" else {}
        answer = self.server.http.request(method, url, json=body, headers=headers)
        assert answer.status_code == 200, answer.text
        return answer.json()

    def view(self):
        return self.ask("GET", "ui")

    def join(self, *names):
        token = self.ask("POST", "api/join", {"names": names}, token="")["token"]
        self.tokens |= dict.fromkeys(names, token)
        return token

    def fill(self):
        """Brings in 28 pupils, two to a tablet."""
        for first in range(0, len(NAMES), 2):
            self.join(*NAMES[first : first + 2])
        return self

    def start(self):
        self.ask("POST", "api/start")
        return self

    def pupil(self, name):
        pupils = (pupil for device in self.view()["devices"] for pupil in device["pupils"])
        return next(pupil for pupil in pupils if pupil["name"] == name)

    def table_of(self, name):
        token = self.tokens[name]
        return Table(self.server, self.ask("GET", "api", token=token)["table"], token)

    def play(self, name, rounds, knows=lambda *_: True):
        """Plays at this pupil's table, which has no bot, to the end of that round or the game."""
        table = self.table_of(name)
        snapshot = table.snapshot()
        while snapshot["turn"] is not None and snapshot["view"]["round"] <= rounds:
            token = self.tokens[snapshot["seats"][snapshot["turn"]]["name"]]
            if not snapshot["legal"]:
                snapshot = table.snapshot(token)
            move = {
                "version": snapshot["version"],
                "moves": [next_move(snapshot, self.words, knows)],
            }
            snapshot = table.ask("POST", "api/moves", move, token)

    def remembered(self, name=None, hours_ago=0):
        """What the teacher's device has stored, or that pupil's, as options for a `Device`."""
        token = self.tokens[name] if name else self.token
        since = (time.time() - hours_ago * 3600) * 1000
        return {
            "classes": [{"code": self.code, "token": token, "teaches": not name, "since": since}]
        }
