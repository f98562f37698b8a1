from ipaddress import IPv4Address

import pytest

from app.api.http.adapters import adapter_addresses
from tests.serving.adapters import LAPTOP, plug_in


@pytest.mark.parametrize(
    "adapters",
    [
        LAPTOP,
        [("utun3", "10.8.0.2"), ("bridge100", "192.168.64.1"), ("en0", "10.0.0.5")],
        [("vEthernet (WSL)", "192.168.80.1"), ("Ethernet 2", "192.168.56.1"), ("Wi-Fi", "172.20.10.2")],
        [("tailscale0", "100.64.0.7"), ("virbr0", "192.168.122.1"), ("eth0", "203.0.113.9")],
        [("eth0", "203.0.113.9"), ("wlan0", "192.168.0.4")],
    ],
)
def test_the_wifi_comes_before_vpns_and_containers(monkeypatch, adapters):
    plug_in(monkeypatch, adapters)
    assert adapter_addresses()[0] == adapters[-1][1]


def test_an_address_that_no_phone_can_reach_is_never_offered(monkeypatch):
    plug_in(monkeypatch, [("lo", "127.0.0.1"), ("eth0", "169.254.3.4"), ("eth1", "0.0.0.0")])
    assert adapter_addresses() == []


def test_an_adapter_that_is_down_is_never_offered(monkeypatch):
    adapters = [("eth0", "192.168.0.4"), ("eth0:1", "192.168.0.5"), ("wlan0", "10.0.0.5")]
    plug_in(monkeypatch, adapters, down=["eth0"])
    assert adapter_addresses() == ["10.0.0.5"]


def test_this_machines_own_adapters_can_be_read():
    assert not any(IPv4Address(address).is_loopback for address in adapter_addresses())
