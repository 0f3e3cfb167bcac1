"""The labyrinth's geometry, worked out by the page's own code for boards of many sizes."""

import itertools
import json
import math
import random

import pytest

import playmat
from playmat.games.topdog.edition.model import BUILT_IN
from playmat.games.topdog.rules.kinds import COMMON_SPACES, LANDMARKS
from tests.support.files import IMPORT_FILE
from tests.support.games import edition
from tests.support.webdriver.device import ENGINES, DrivenDevice

SIZES = (12, 14, 15, 29, 30, 45, 72, 100, 174, 300)
STONE_RADIUS = 0.35
WALKWAY_RADIUS = 0.12
OUTER_HEDGE = 0.18

LAY_OUT = """async (cases) => {
  const { layOut, turned } = await importFile("games/topdog/labyrinth/labyrinth.js");
  const { placeDogs } = await importFile("games/topdog/board/places.js");
  return JSON.stringify(cases.map(({ setup, upright }) => {
    const labyrinth = upright ? turned(layOut(setup)) : layOut(setup);
    const six = (place, space) => placeDogs(labyrinth, Array(6).fill({ place, space }), []);
    const centre = setup.path.length - 1;
    const crowds = [six("path", 0), six("path", 1), six("path", centre - 1), six("park", 0)];
    return { ...labyrinth, setup, crowds, waiting: six("waiting", centre) };
  }));
}"""


def setup_of(source):
    return playmat.new_match("topdog", 2, seed=0, edition=source).seat(None).setup()


def boards():
    """Landmarks in a heap at the start, in a heap at the end, and anywhere, in any order."""
    dice = random.Random(1)
    upright = itertools.cycle((False, True))
    for size, where in itertools.product(SIZES, ("first", "last", "anywhere")):
        landmarks = dice.sample(LANDMARKS, len(LANDMARKS))
        common = dice.choices(COMMON_SPACES, k=size - 2 - len(landmarks))
        spaces = landmarks + common if where == "first" else common + landmarks
        if where == "anywhere":
            dice.shuffle(spaces)
        path = ["start", *spaces, "centre"]
        arrow = path.index("arrow")
        arrow_to = dice.choice([0, arrow - 1, dice.randrange(arrow)])
        setup = setup_of(edition(" ".join(path), arrow_to=arrow_to))
        yield {"setup": setup, "upright": next(upright)}
    for name in BUILT_IN:
        yield {"setup": setup_of(name), "upright": next(upright)}


@pytest.fixture(scope="module")
def labyrinths(browser, running_server):
    with browser.new_context() as context:
        page = context.new_page()
        page.add_init_script(IMPORT_FILE)
        page.goto(running_server.url)
        return json.loads(page.evaluate(LAY_OUT, list(boards())))


def cells(square):
    side = range(square["size"])
    return {(square["x"] + x, square["y"] + y) for x in side for y in side}


def middle(square):
    return square["x"] + square["size"] / 2, square["y"] + square["size"] / 2


def touch(one, other):
    return any(math.dist(a, b) == 1 for a in cells(one) for b in cells(other))


@pytest.mark.slow
@pytest.mark.parametrize("engine", ENGINES)
def test_every_browser_engine_finds_the_same_labyrinths(engine, server, labyrinths):
    def geometry(mazes):
        return [[maze[part] for part in ("route", "spaces", "buildings", "loop")] for maze in mazes]

    with DrivenDevice(engine) as device:
        device.open(server.url).control("game-topdog").wait_for()
        device.page.evaluate(f"() => {IMPORT_FILE}")
        theirs = [json.loads(device.page.evaluate(LAY_OUT, [board]))[0] for board in boards()]
    assert geometry(theirs) == geometry(labyrinths)


def test_every_cell_has_one_use_so_nothing_overlaps(labyrinths):
    for maze in labyrinths:
        squares = [*maze["route"], *maze["buildings"].values(), *maze["lawn"]]
        used = sorted(cell for square in squares for cell in cells(square))
        assert used == list(itertools.product(range(maze["columns"]), range(maze["rows"])))


def test_the_path_is_unbroken_and_meets_every_space_in_order(labyrinths):
    for maze in labyrinths:
        route, spaces = maze["route"], maze["spaces"]
        assert len(spaces) == len(maze["setup"]["path"])
        assert all(touch(*pair) for pair in itertools.pairwise(route))
        assert [square for square in route if square in spaces] == spaces


def test_the_path_winds_inward_to_a_podium_near_the_middle(labyrinths):
    for maze in labyrinths:
        columns, rows = maze["columns"], maze["rows"]
        *points, (x, y) = map(middle, maze["route"])
        assert abs(x - columns / 2) <= columns / 5
        assert abs(y - rows / 2) <= rows / 5

        angles = [math.atan2(py - y, px - x) for px, py in points]
        turned = sum(math.remainder(b - a, math.tau) for a, b in itertools.pairwise(angles))
        assert abs(turned) / math.tau >= (1 if len(points) > 90 else 0.4)
        depths = [min(px, py, columns - px, rows - py) for px, py in points]
        third = len(depths) // 3
        assert len(points) < 50 or sum(depths[:third]) < sum(depths[-third:])


def test_at_most_a_third_of_a_full_sized_board_is_lawn(labyrinths):
    for maze in labyrinths:
        if len(maze["spaces"]) >= 70:
            assert len(maze["lawn"]) <= maze["columns"] * maze["rows"] / 3


def test_each_building_stands_beside_its_exit(labyrinths):
    for maze in labyrinths:
        exits = maze["setup"]["exits"]
        assert maze["buildings"].keys() == exits.keys()
        for name, plot in maze["buildings"].items():
            assert touch(plot, maze["spaces"][exits[name]])


def test_the_loop_leads_from_the_arrow_back_and_covers_no_other_space(labyrinths):
    for maze in labyrinths:
        setup, spaces = maze["setup"], maze["spaces"]
        first, *corners, last = [(point["x"], point["y"]) for point in maze["loop"]]
        assert tuple(map(math.floor, first)) in cells(spaces[setup["path"].index("arrow")])
        assert tuple(map(math.floor, last)) in cells(spaces[setup["arrow_to"]])
        assert len(set(corners)) == len(corners) >= 2
        for (ax, ay), (bx, by) in itertools.pairwise(corners):
            assert math.dist((ax, ay), (bx, by)) == 1
            for square in [*spaces, *maze["buildings"].values()]:
                clear = square["size"] / 2 - 0.5 + STONE_RADIUS + WALKWAY_RADIUS
                assert math.dist(((ax + bx) / 2, (ay + by) / 2), middle(square)) >= clear


def test_six_dogs_in_one_place_can_all_be_seen(labyrinths):
    for maze in labyrinths:
        for crowd in [*maze["crowds"], maze["waiting"]]:
            for one, other in itertools.combinations(crowd, 2):
                apart = math.dist((one["x"], one["y"]), (other["x"], other["y"]))
                assert apart >= 0.65 * one["size"]
            for dog in crowd:
                reach = dog["size"] / 2 - OUTER_HEDGE - 1e-9
                assert reach <= dog["x"] <= maze["columns"] - reach
                assert reach <= dog["y"] <= maze["rows"] - reach


def test_waiting_dogs_sit_around_the_podium(labyrinths):
    for maze in labyrinths:
        podium = middle(maze["spaces"][-1])
        assert all(1 <= math.dist(podium, (dog["x"], dog["y"])) <= 1.5 for dog in maze["waiting"])
