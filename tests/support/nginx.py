"""A real nginx on loopback, with the settings that the hosting page gives."""

import re
import socket
import subprocess
from contextlib import contextmanager
from pathlib import Path

from tests.support.client import until
from tests.support.needs import need_program

_HOSTING_PAGE = Path(__file__).parents[2] / "docs" / "hosting.md"
_TEMP_KINDS = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")


@contextmanager
def nginx_before(server, folder, tls=False):
    """Yields nginx's port. With `tls`, the folder holds fullchain.pem and privkey.pem."""
    program = need_program("nginx")
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    site = re.search(r"```nginx\n(.*?)```", _HOSTING_PAGE.read_text("utf-8"), re.DOTALL)[1]
    site = site.replace("443", f"127.0.0.1:{port}").replace(":8765;", f":{server.port};")
    site = site.replace("/etc/ssl/playmat", str(folder))
    if not tls:
        site = re.sub(r"ssl_certificate.*", "", site.replace(" ssl http2;", ";"))
    temp_paths = "".join(f"{kind}_temp_path {folder}; " for kind in _TEMP_KINDS)
    (folder / "nginx.conf").write_text(
        "daemon off; master_process off; pid nginx.pid; events {} "
        f"http {{ access_log off; {temp_paths}\n{site} }}"
    )
    with subprocess.Popen([program, "-p", folder, "-c", "nginx.conf", "-e", "stderr"]) as proxy:
        try:
            until((folder / "nginx.pid").exists)
            yield port
        finally:
            proxy.kill()
