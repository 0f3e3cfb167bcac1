"""Installed from a wheel, away from the checkout, Playmat has its page and editions."""

import os
import socket
import subprocess
import sys
import zipfile
from pathlib import Path

import httpx
import pytest

from tests.support.files import static

ROOT = Path(__file__).parent.parent
WEB = ROOT / "src" / "playmat" / "web"


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", folder]
    subprocess.run(build, cwd=ROOT, check=True, capture_output=True)
    with zipfile.ZipFile(next(folder.glob("*.whl"))) as wheel:
        wheel.extractall(folder / "site")
    return folder / "site"


def test_the_wheel_serves_both_games_with_their_page(installed, tmp_path):
    away = {"cwd": tmp_path, "env": {**os.environ, "PYTHONPATH": str(installed)}, "text": True}
    where = [sys.executable, "-c", "import playmat; print(playmat.__file__)"]
    assert Path(subprocess.check_output(where, **away).strip()).is_relative_to(installed)
    assert (installed / "playmat" / "py.typed").exists()
    entry_points = next(installed.glob("*.dist-info/entry_points.txt")).read_text()
    assert "playmat = playmat.cli.main:main" in entry_points

    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    serve = [sys.executable, "-m", "playmat", "--no-browser", "--port", str(port), "--db", "t.db"]
    with subprocess.Popen(serve, stdout=subprocess.PIPE, **away) as server:
        try:
            assert any(str(port) in line for line in server.stdout)
            with httpx.Client(base_url=f"http://127.0.0.1:{port}", trust_env=False) as http:
                check_page_and_games(http)
        finally:
            server.kill()


def check_page_and_games(http):
    assert "<html" in http.get("/").text
    folder = static(http)
    for file in WEB.rglob("*.*"):
        if file.name != "index.html":
            served = http.get(f"{folder}/{file.relative_to(WEB).as_posix()}")
            assert served.content == file.read_bytes(), file.name
    for setup in ({"game": "spion"}, {"game": "topdog", "edition": "quick"}):
        seats = [{"name": "Ada"}, {"name": "Ben"}]
        table = http.post("/api/tables", json={**setup, "seats": seats}).json()
        url, headers = f"/api/tables/{table['code']}", {"Authorization": f"Bearer {table['token']}"}
        move = {"version": 0, "moves": http.get(url, headers=headers).json()["legal"][:1]}
        assert http.post(f"{url}/moves", json=move, headers=headers).json()["version"] > 0
