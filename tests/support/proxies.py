"""Debian's nginx and Caddy on loopback, with the files in `deploy/`.

Only addresses, the certificate and paths differ. Each yields a TLS context that trusts it, and
writes all that it logs to `proxy.log` in its folder.
"""

import os
import socket
import ssl
import subprocess
from contextlib import contextmanager

from tests.support.operating import ROOT
from tests.support.programs import require
from tests.support.servers import eventually, free_port


@contextmanager
def nginx(folder, port, upstream_ports, own_address, edits=None):
    """`edits` are further replacements, which make an operator's mistakes."""
    program = require("nginx", "/usr/sbin/nginx", install="nginx-light")
    servers = "".join(f"server 127.0.0.1:{each};" for each in upstream_ports)
    here = {
        "server 127.0.0.1:8000;": servers,
        "listen 80;": f"listen 127.0.0.1:{free_port()};",
        "listen 443 ": f"listen 127.0.0.1:{port} ",
        "listen [::]": "# listen [::]",
        "/etc/letsencrypt/live/yacht.example": str(folder),
    }
    site = _edited("nginx.conf", here | (edits or {}))
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    scratch = "".join(f"{kind}_temp_path {folder}/{kind};" for kind in kinds)
    (folder / "nginx.conf").write_text(
        f"daemon off; master_process off; pid {folder}/nginx.pid; error_log stderr; events {{}}\n"
        f"http {{ {scratch} access_log proxy.log; proxy_bind {own_address};\n{site}}}"
    )
    with _running(folder, port, [program, "-e", "stderr", "-p", folder, "-c", "nginx.conf"]) as tls:
        yield tls


@contextmanager
def caddy(folder, port, upstream_port):
    """With `auto_https off`, it asks no authority for anything."""
    program = require("caddy", install="caddy")
    here = {
        "import /etc/yachtclub-caddy/*.options": "auto_https off",
        "import /etc/yachtclub-caddy/*.sites": "",
        "{$DOMAIN} {": "{$DOMAIN} {\nbind 127.0.0.1\ntls fullchain.pem privkey.pem",
    }
    (folder / "Caddyfile").write_text(_edited("Caddyfile", here))
    variables = {
        "HOME": str(folder),
        "PATH": os.environ["PATH"],
        "DOMAIN": f"https://127.0.0.1:{port}",
        "APP": f"127.0.0.1:{upstream_port}",
    }
    with _running(folder, port, [program, "run"], env=variables) as tls:
        yield tls


def _edited(name, edits):
    text = (ROOT / "deploy" / name).read_text()
    for original, here in ({"/opt/yachtclub": str(ROOT)} | edits).items():
        assert original in text
        text = text.replace(original, here)
    return text


@contextmanager
def _running(folder, port, command, **options):
    certify = [
        *(require("openssl", install="openssl"), "req", "-x509", "-nodes", "-days", "2"),
        *("-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:P-256", "-subj", "/CN=yacht.example"),
        *("-addext", "subjectAltName=IP:127.0.0.1", "-keyout", "privkey.pem"),
        *("-out", "fullchain.pem"),
    ]
    subprocess.run(certify, cwd=folder, capture_output=True, check=True)
    with (folder / "proxy.log").open("a") as log:
        process = subprocess.Popen(command, cwd=folder, stdout=log, stderr=log, **options)
    try:
        eventually(lambda: is_listening("127.0.0.1", port) or process.poll() is not None)
        assert process.poll() is None, (folder / "proxy.log").read_text()
        yield ssl.create_default_context(cafile=folder / "fullchain.pem")
    finally:
        process.kill()
        process.wait()


def is_listening(host, port):
    with socket.socket() as probe:
        probe.settimeout(1)
        return probe.connect_ex((host, port)) == 0
