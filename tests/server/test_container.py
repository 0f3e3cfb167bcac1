"""What compose.yaml would run is run here without Docker: the same commands and Caddyfile."""

import json
import re
import socket
import ssl
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import httpx
import pytest
import yaml
from websockets.sync.client import connect

from tests.support.caddy import authority, caddy, free_port
from tests.support.client import ADA, BEN, Socket, until

pytestmark = pytest.mark.slow

ROOT = Path(__file__).parents[2]
DOMAIN = "games.test"


def command_of(instruction, port, folder):
    """A command of the Dockerfile, moved to loopback, to this Python and to the test's folder."""
    written = re.search(rf"{instruction} (\[.*\])", (ROOT / "Dockerfile").read_text())[1]
    for theirs, ours in (("0.0.0.0", "127.0.0.1"), ("8765", port), ("/data", folder)):
        written = written.replace(theirs, str(ours))
    program, *arguments = json.loads(written)
    return [sys.executable, *([] if program == "python" else ["-m", program]), *arguments]


@contextmanager
def playmat(port, folder):
    service = yaml.safe_load((ROOT / "compose.yaml").read_text())["services"]["playmat"]
    flags = [re.sub(r"\$\{DOMAIN.*\}", DOMAIN, flag) for flag in service["command"]]
    command = [*command_of("ENTRYPOINT", port, folder), *flags]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        try:
            assert b"ready" in process.stdout.readline()
            yield
        finally:
            process.kill()


def visitor(tls_port, trust, address):
    """A client that checks the certificate for the domain, and comes from a loopback address."""
    return httpx.Client(
        base_url=f"https://127.0.0.1:{tls_port}",
        headers={"Host": DOMAIN, "Origin": f"https://{DOMAIN}"},
        transport=httpx.HTTPTransport(verify=trust, local_address=address),
        event_hooks={"request": [lambda request: request.extensions.update(sni_hostname=DOMAIN)]},
        timeout=30,
    )


def test_a_domain_name_is_all_that_a_host_gives(tmp_path):
    port = free_port()
    health_check = command_of("CMD", port, tmp_path)
    site, upstream = (ROOT / "Caddyfile").read_text(), f"127.0.0.1:{port}"
    with caddy(tmp_path, site, DOMAIN=DOMAIN, PLAYMAT_ADDRESS=upstream) as tls_port:
        trust = ssl.create_default_context(cafile=authority(tmp_path))
        ada, guesser = (visitor(tls_port, trust, f"127.0.0.{last}") for last in (2, 3))
        with playmat(port, tmp_path):
            assert subprocess.call(health_check) == 0
            assert "<html" in ada.get("/").text
            opened = ada.post("/api/tables", json={"game": "spion", "seats": [ADA, BEN]}).json()
            code = opened["code"]
            link = ada.get(f"/ui/tables/{code}/invitation").json()["link"]
            assert link == f"https://{DOMAIN}/t/{code}"

            wire = socket.create_connection(("127.0.0.1", tls_port))
            url = f"wss://{DOMAIN}/api/tables/{code}/live"
            with connect(url, sock=wire, ssl=trust, origin=f"https://{DOMAIN}") as connection:
                live = Socket(connection)
                live.send(token=opened["token"])
                live.send(version=live.snapshot()["version"], moves=["retire"])
                assert live.snapshot()["version"] == 1

            # A visitor can't spend another's limits, even by naming that one's address.
            as_ada = {"X-Forwarded-For": "127.0.0.2"}
            until(lambda: guesser.get("/api/tables/CD2CD2", headers=as_ada).status_code == 429)
            assert ada.get(f"/api/tables/{code}").status_code == 200

        assert subprocess.call(health_check, stderr=subprocess.DEVNULL) == 1
        with playmat(port, tmp_path):
            assert ada.get(f"/api/tables/{code}").json()["version"] == 1
