"""The address that is given to the class. The networks here are only described, never joined."""

import socket
from types import SimpleNamespace

import psutil
import pytest

from tests.helpers.servers import scan_terminal
from triominos.hosting.addresses import qr_for_terminal
from triominos.hosting.classroom import network


def test_the_wifi_is_preferred_to_cables_tunnels_and_containers(monkeypatch):
    found = {
        "lo": "127.0.0.1",
        "eth1": "169.254.3.4",
        "docker0": "172.17.0.1",
        "eth0": "10.0.0.5",
        "wlan1": "192.168.9.9",
        "Wi-Fi": "192.168.1.20",
    }
    stats = {name: SimpleNamespace(isup=name != "wlan1") for name in found}
    own = {name: [SimpleNamespace(family=socket.AF_INET, address=ip)] for name, ip in found.items()}
    monkeypatch.setattr(psutil, "net_if_stats", lambda: stats)
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: own)
    assert [*network.addresses().values()] == ["Wi-Fi", "eth0", "docker0", "eth1"]
    assert network.choose(None, network.addresses()) == "192.168.1.20"
    assert network.choose("10.0.0.5", network.addresses()) == "10.0.0.5"


def test_a_wrong_address_or_no_network_says_what_to_do():
    with pytest.raises(OSError, match=r"not an address of this computer. It has 10.0.0.5 \(eth0\)"):
        network.choose("10.0.0.6", {"10.0.0.5": "eth0"})
    with pytest.raises(OSError, match="Join the tablets' Wi-Fi"):
        network.choose(None, {})


def test_a_terminal_without_blocks_gets_no_code():
    assert scan_terminal(qr_for_terminal("address", "cp437", colour=False)) == "address"
    assert qr_for_terminal("address", "ascii", colour=False) == ""
