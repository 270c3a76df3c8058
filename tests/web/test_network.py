import ifaddr
import pytest

from atstake.web import network


@pytest.mark.parametrize(
    ("adapters", "expected"),
    [
        ({"lo": "127.0.0.1", "docker0": "172.17.0.1", "wlan0": "10.0.0.7"}, "10.0.0.7"),
        ({"VirtualBox Host-Only": "192.168.56.1", "Wi-Fi": "192.168.1.20", "Corporate": "10.8.0.2"}, "192.168.1.20"),
        ({"lo": "127.0.0.1", "eth0": "169.254.3.3"}, None),
    ],
)
def test_the_home_address_is_on_a_real_adapter(monkeypatch, adapters, expected):
    found = [ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name)]) for name, ip in adapters.items()]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: found)
    assert network.home_address() == expected


def test_a_loopback_listener_has_no_address_for_phones():
    with network.listen(network.LOOPBACK, 0) as listener:
        assert network.home_url(listener) is None
