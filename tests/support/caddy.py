"""A real Caddy on loopback. It keeps its files in one folder, and never asks for a certificate."""

import socket
import subprocess
from contextlib import contextmanager

from tests.support.client import until
from tests.support.needs import need_program

# Caddy's global options. With these, it signs with an authority that no machine is made to trust.
_SHUT_IN = """{{
    admin off
    local_certs
    skip_install_trust
    ocsp_stapling off
    default_bind 127.0.0.1
    auto_https disable_redirects
    https_port {port}
    storage file_system "{folder}"
    log {{
        level error
    }}
}}
"""


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


@contextmanager
def caddy(folder, sites, **variables):
    """Yields the port on which Caddy serves the sites over TLS."""
    program, port = need_program("caddy"), free_port()
    (folder / "Caddyfile").write_text(_SHUT_IN.format(port=port, folder=folder) + sites)
    command = [program, "run", "--config", folder / "Caddyfile"]
    with subprocess.Popen(command, env={"HOME": str(folder), **variables}) as process:

        def has_certificate():
            assert process.poll() is None, "Caddy has ended."
            return list(folder.glob("certificates/local/*/*.json"))

        try:
            until(has_certificate)
            yield port
        finally:
            process.kill()


def authority(folder):
    """The file by which a client can check the certificates of the Caddy in that folder."""
    return folder / "pki" / "authorities" / "local" / "root.crt"
