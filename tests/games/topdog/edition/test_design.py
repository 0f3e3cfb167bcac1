from dataclasses import replace

import pytest

from playmat.core.editions.workshop import SampleGames
from playmat.games.topdog.edition.design import findings
from playmat.games.topdog.edition.model import check_edition
from playmat.games.topdog.rules.kinds import LANDMARKS


def questions(*answers):
    return [{"text": "Which?", "choices": ["a", "b"], "answer": answer} for answer in answers]


SOUND = {
    "name": "Sound",
    "goal": 2,
    "path": ["start", "bone", "paw", "pup-cup", "plain", *LANDMARKS, "centre"],
    "arrow_to": 1,
    "supply": {"bone": 9, "diamond": 9, "heart": 9},
    "paw": {"park": 6, "question": 4},
    "door": {"heart": 1},
    "questions": questions(0, 1) * 5,
}
MEANS = {"questions": 8, "times_sent_away": 3}
SHARES = {"empty_supplies": 0.1, "winner_looped_or_traded": 0.5, "park_visits": 0.9}
GOOD = SampleGames(
    players=4,
    mean_rounds=20,
    median_rounds=20,
    p95_rounds=30,
    ending_shares={"normal": 1},
    first_player_share=0.3,
    first_player_low=0.25,
    means=MEANS,
    shares=SHARES,
)

# For each code: what is changed in the edition, what in the sample, and a part of the sentence.
FAULTS = {
    "no-source": ({"paw": {"park": 6, "heart": 9}}, {}, "this token: diamond"),
    "no-paw-space": ({"path": ["start", *["bone"] * 4, *LANDMARKS, "centre"]}, {}, "no paw space"),
    "empty-loop": ({"arrow_to": 4}, {}, "arrow_to"),
    "no-door-cards": ({"door": {}}, {}, "Doggy Door"),
    "unused-questions": ({"paw": {"park": 6, "choice": 1}}, {}, "no question cards"),
    "same-answer-place": ({"questions": questions(0, *[1] * 9)}, {}, "2 is the right one in 90%"),
    "questions-repeat": ({"questions": questions(0, 1)}, {}, "8 questions and the list has only 2"),
    "never-ends": ({}, {"ending_shares": {"normal": 0.9, "limit": 0.1}}, "10%"),
    "few-full-sets": (
        {},
        {"ending_shares": {"normal": 0.6, "most-tokens": 0.4}},
        "to get: diamond",
    ),
    "too-long": ({}, {"median_rounds": 90}, "90 rounds"),
    "too-short": ({}, {"median_rounds": 3}, "round 3"),
    "uneven-length": ({}, {"p95_rounds": 70}, "70 rounds"),
    "first-player": ({}, {"first_player_share": 0.45, "first_player_low": 0.4}, "45%"),
    "supply-runs-out": ({}, {"shares": {**SHARES, "empty_supplies": 0.8}}, "80%"),
    "often-sent-away": ({}, {"means": {**MEANS, "times_sent_away": 20}}, "25%"),
    "unused-park": ({}, {"shares": {**SHARES, "park_visits": 0.03}}, "3%"),
    "plain-race": ({}, {"shares": {**SHARES, "winner_looped_or_traded": 0.02}}, "2%"),
}


def test_a_sound_design_has_no_finding():
    assert findings(check_edition(SOUND), GOOD) == []


@pytest.mark.parametrize("code", FAULTS)
def test_each_fault_is_found(code):
    in_edition, in_sample, said = FAULTS[code]
    found = findings(check_edition({**SOUND, **in_edition}), replace(GOOD, **in_sample))
    [sentence] = [str(finding) for finding in found if finding.code == code]
    assert said in sentence
