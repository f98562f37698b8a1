"""A real nginx on loopback: running docs/nginx.conf with only its ports changed, or as the far end of a tunnel."""

import re
import ssl
import subprocess

import httpx

from harness.programs import need
from harness.serving import ROOT
from harness.waiting import eventually, free_port

PREFIX = "/games"

# What a machine's own nginx.conf provides, with every path inside the test's folder.
MAIN = """
daemon off;
master_process off;
pid nginx.pid;
error_log error.log;
events {}
http {
    access_log access.log;
    client_body_temp_path body;
    proxy_temp_path proxy;
    fastcgi_temp_path fastcgi;
    uwsgi_temp_path uwsgi;
    scgi_temp_path scgi;
    include whatsit.conf;
}
"""


class Nginx:
    """In front of one or two started `Server(folder, root_path=PREFIX)`. Like them, it can hold a `Party`."""

    def __init__(self, folder, *nodes):
        self.program = need("nginx", "/usr/sbin")
        self.folder = folder / "nginx"
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}{PREFIX}"
        self.changes = {
            "listen 80;": f"listen 127.0.0.1:{self.port};",
            "server 127.0.0.1:8000 ": f"server 127.0.0.1:{nodes[0].port} ",
            "server 127.0.0.1:8001 ": f"server 127.0.0.1:{nodes[-1].port} ",
        }

    def site(self):
        documented = (ROOT / "docs/nginx.conf").read_text()
        places = r"(?m)^ *\b((?:listen [^;]+;|server [^{\s]+ ))"
        return re.sub(places, lambda found: self.changes[found[1]], documented)

    def log(self):
        return (self.folder / "error.log").read_text()

    def __enter__(self):
        self.folder.mkdir()
        (self.folder / "nginx.conf").write_text(MAIN)
        (self.folder / "whatsit.conf").write_text(self.site())
        self.process = subprocess.Popen(
            [self.program, "-p", self.folder, "-c", "nginx.conf", "-e", "error.log"]
        )
        # It writes its id once it listens.
        eventually(lambda: (self.folder / "nginx.pid").exists() or self.process.poll() is not None)
        assert self.process.poll() is None, self.log()
        self.http = self.client()
        return self

    def client(self):
        return httpx.Client(base_url=self.url, timeout=30, trust_env=False)

    def __exit__(self, *exception):
        self.http.close()
        self.process.terminate()
        self.process.wait(30)


EDGE = """
server {
    listen 127.0.0.1:%(port)s ssl;
    ssl_certificate certificate.pem;
    ssl_certificate_key key.pem;
    location / {
        proxy_pass %(origin)s;
        proxy_http_version 1.1;
        proxy_set_header Upgrade $http_upgrade;
        proxy_set_header Connection $http_connection;
        proxy_set_header Host $http_host;
        proxy_set_header CF-Connecting-IP $remote_addr;
    }
}
"""


class Edge(Nginx):
    """What a guest meets at a shared link: TLS, and a proxy that names the guest's address and passes all else on."""

    def __init__(self, folder, port, origin):
        self.program = need("nginx", "/usr/sbin")
        self.folder = folder / "edge"
        self.port = port
        self.origin = origin
        self.url = f"https://127.0.0.1:{port}"

    def site(self):
        certify = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 1 -subj /CN=party.test"
        names = "-addext subjectAltName=DNS:party.test,IP:127.0.0.1 -keyout key.pem -out certificate.pem"
        command = [need("openssl"), *certify.split(), *names.split()]
        subprocess.run(command, cwd=self.folder, check=True, capture_output=True, timeout=60)
        return EDGE % vars(self)

    def tls(self):
        return ssl.create_default_context(cafile=self.folder / "certificate.pem")

    def client(self, address="127.0.0.1"):
        transport = httpx.HTTPTransport(verify=self.tls(), local_address=address)
        return httpx.Client(base_url=self.url, timeout=30, trust_env=False, transport=transport)
