"""Made-up network adapters. Nothing is contacted."""

import socket
from types import SimpleNamespace

import psutil

LAPTOP = [("lo", "127.0.0.1"), ("docker0", "172.17.0.1"), ("tun0", "10.8.0.2"), ("wlan0", "192.168.1.20")]


def plug_in(monkeypatch, adapters, down=()):
    ipv6 = SimpleNamespace(family=socket.AF_INET6, address="2001:db8::5")
    addresses = {name: [SimpleNamespace(family=socket.AF_INET, address=ip), ipv6] for name, ip in adapters}
    states = {name: SimpleNamespace(isup=name not in down) for name in addresses if ":" not in name}
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: addresses)
    monkeypatch.setattr(psutil, "net_if_stats", lambda: states)
