"""The address that phones can reach. It comes from this machine's interfaces; nothing outside is contacted."""

import re
from contextlib import suppress
from ipaddress import ip_address, ip_network
from urllib.parse import urlsplit

import ifaddr
from starlette.requests import HTTPConnection

from app.settings import Settings

COOKIE = "whatsit_address"
_VIRTUAL = re.compile(
    r"docker|br-|bridge|veth|virbr|vbox|virtual|vmnet|vmware|wsl|hyper-v|cni|flannel|podman|lx[cd]"
    r"|tun|tap|wg|wireguard|vpn|ppp|ipsec|tailscale|zerotier|^zt|nordlynx",
    re.IGNORECASE,
)
_HOME_NETWORKS = [ip_network(network) for network in ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")]


def ranked(interfaces: list[tuple[str, str]]) -> list[str]:
    """The addresses of (name, IPv4 address) pairs, the likeliest Wi-Fi first, and VPNs and containers last."""

    def rank(interface: tuple[str, str]) -> tuple[bool, int]:
        name, address = interface
        homes = [ip_address(address) in network for network in _HOME_NETWORKS]
        return bool(_VIRTUAL.search(name)), [*homes, True].index(True)

    usable = [(name, ip) for name, ip in interfaces if not is_local(ip) and not ip_address(ip).is_link_local]
    return list(dict.fromkeys(address for _, address in sorted(usable, key=rank)))


def lan_addresses(settings: Settings) -> list[str]:
    """Where the server listens, other than on this machine alone."""
    if settings.host not in ("0.0.0.0", "::"):
        return [] if is_local(settings.host) else [settings.host]
    adapters = ifaddr.get_adapters()
    return ranked([(each.nice_name, ip.ip) for each in adapters for ip in each.ips if isinstance(ip.ip, str)])


def is_local(host: str) -> bool:
    with suppress(ValueError):
        return ip_address(host).is_loopback or ip_address(host).is_unspecified
    return host == "localhost" or host.endswith(".localhost")


def url_at(host: str, port: int | None, settings: Settings) -> str:
    return f"http://{f'[{host}]' if ':' in host else host}{f':{port}' if port else ''}{settings.root_path}"


def public_base(connection: HTTPConnection, settings: Settings) -> str:
    """The front page's address for other devices, without its last slash."""
    if settings.public_url:
        return settings.public_url + ("" if urlsplit(settings.public_url).path else settings.root_path)
    url, chosen = connection.url, connection.cookies.get(COOKIE)
    local = is_local(url.hostname or "")
    if (chosen or local) and (addresses := lan_addresses(settings)) and (local or chosen in addresses):
        port = connection.scope["server"][1]
        return url_at(chosen if chosen and chosen in addresses else addresses[0], port, settings)
    return f"{'https' if url.is_secure else 'http'}://{url.netloc}{settings.root_path}"
