"""The address in the QR code. Interfaces are made up, and nothing is contacted."""

import ifaddr
import pytest
from starlette.requests import HTTPConnection

from app.api.addresses import COOKIE, public_base, ranked
from app.settings import Settings

LAPTOP = [("lo", "127.0.0.1"), ("docker0", "172.17.0.1"), ("tun0", "10.8.0.2"), ("wlan0", "192.168.1.20")]


@pytest.mark.parametrize(
    "interfaces",
    [
        LAPTOP,
        [("utun3", "10.8.0.2"), ("bridge100", "192.168.64.1"), ("en0", "10.0.0.5")],
        [("Hyper-V Virtual Ethernet Adapter", "192.168.80.1"), ("Wi-Fi 6 Adapter", "172.20.10.2")],
        [("tailscale0", "100.64.0.7"), ("virbr0", "192.168.122.1"), ("eth0", "203.0.113.9")],
        [("eth0", "203.0.113.9"), ("wlan0", "192.168.0.4")],
    ],
)
def test_the_wifi_comes_before_vpns_and_containers(interfaces):
    assert ranked(interfaces)[0] == interfaces[-1][1]


def test_an_address_that_no_phone_can_reach_is_never_offered():
    assert ranked([("lo", "127.0.0.1"), ("eth0", "169.254.3.4"), ("eth1", "0.0.0.0")]) == []


@pytest.mark.parametrize(
    ("opened_at", "chosen", "settings", "expected"),
    [
        ("localhost:8000", "", {}, "http://192.168.1.20:8000"),
        ("[::1]:8000", "", {}, "http://192.168.1.20:8000"),
        ("0.0.0.0:8000", "", {}, "http://192.168.1.20:8000"),
        ("localhost:8000", "10.8.0.2", {}, "http://10.8.0.2:8000"),
        ("localhost:8000", "elsewhere.example", {}, "http://192.168.1.20:8000"),
        ("party.example", "", {"root_path": "games"}, "http://party.example/games"),
        ("localhost:8000", "", {"host": "127.0.0.1"}, "http://localhost:8000"),
        ("localhost:8000", "", {"public_url": "https://party.example/"}, "https://party.example"),
        ("localhost", "", {"public_url": "https://a.example", "root_path": "/g/"}, "https://a.example/g"),
        ("localhost", "", {"public_url": "https://a.example/g", "root_path": "/g"}, "https://a.example/g"),
    ],
)
def test_the_join_address_is_one_that_phones_can_reach(monkeypatch, opened_at, chosen, settings, expected):
    adapters = [ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name)]) for name, ip in LAPTOP]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    headers = [(b"host", opened_at.encode()), (b"cookie", f"{COOKIE}={chosen}".encode())]
    request = HTTPConnection({"type": "http", "path": "/", "headers": headers, "server": ("127.0.0.1", 8000)})
    assert public_base(request, Settings(**{"host": "0.0.0.0"} | settings)) == expected
