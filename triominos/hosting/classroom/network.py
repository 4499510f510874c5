"""The laptop's address on the school's network. Nothing is sent to find it."""

import re
import socket
from ipaddress import IPv4Address

import psutil

_VIRTUAL = re.compile(
    r"docker|br-|bridge|veth|virbr|vbox|virtual|vmnet|vmware|tun|tap|wg|vpn|tailscale|zt|ppp", re.I
)
_WIRELESS = re.compile(r"wl|wi-?fi|wireless|en0$", re.I)


def addresses() -> dict[str, str]:
    """Each address with its network's name, and the likeliest to reach the tablets first."""
    up = {name for name, stats in psutil.net_if_stats().items() if stats.isup}
    found = [
        (IPv4Address(each.address), name)
        for name, own in psutil.net_if_addrs().items()
        for each in own
        if name in up and each.family == socket.AF_INET
    ]
    return {str(ip): name for ip, name in sorted(found, key=_doubts) if not ip.is_loopback}


def choose(wanted: str | None, own: dict[str, str]) -> str:
    if wanted is None and not own:
        raise OSError(
            "this computer is on no network. Join the tablets' Wi-Fi, and try again. "
            "To try a class on this computer alone, add --ip 127.0.0.1"
        )
    if wanted and wanted not in own and not IPv4Address(wanted).is_loopback:
        has = f"It has {listed(own)}." if own else "It is on no network."
        raise OSError(f"{wanted} is not an address of this computer. {has}")
    return wanted or next(iter(own))


def listed(own: dict[str, str]) -> str:
    return ", ".join(f"{ip} ({name})" for ip, name in own.items())


def _doubts(found: tuple[IPv4Address, str]) -> tuple[bool, ...]:
    ip, name = found
    return ip.is_link_local, bool(_VIRTUAL.search(name)), ip.is_global, not _WIRELESS.match(name)
