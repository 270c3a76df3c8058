"""The listening socket, and the addresses at which people can reach it."""

import errno
import os
import re
import socket
from ipaddress import ip_address
from urllib.parse import urlsplit

import ifaddr

from atstake.kit import Malformed, _

LOOPBACK = "127.0.0.1"
EVERYWHERE = "0.0.0.0"
_VIRTUAL_ADAPTER = re.compile("docker|br-|bridge|veth|virbr|vbox|vmnet|vmware|virtual|tun|tailscale|wg", re.IGNORECASE)


def listen(host: str, port: int) -> socket.socket:
    try:
        listener = socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except (OSError, TypeError) as error:
        code = getattr(error, "errno", None)
        if code == errno.EADDRINUSE:
            reason = _("Port {port} is busy. At Stake may already be running; if not, try --port.", port=port)
        else:
            why = os.strerror(code) if code and code > 0 else _("no such address")
            reason = _("Cannot listen on {host}, port {port}: {why}.", host=host, port=port, why=why)
        raise Malformed(reason) from error
    # Connections inherit this. Without it, a small reply can wait 40 ms for the one before.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def checked_url(url: str) -> str:
    try:
        parts = urlsplit(url)
    except ValueError:
        parts = urlsplit("")
    if parts.scheme not in ("http", "https") or not parts.hostname or parts.path.strip("/") or parts.query:
        raise Malformed(
            _("--public-url takes http:// or https:// and a host, with no path, such as https://table.example.org.")
        )
    return f"{parts.scheme}://{parts.netloc}"


def own_url(listener: socket.socket) -> str:
    host, port = listener.getsockname()[:2]
    return _url({EVERYWHERE: LOOPBACK, "::": "::1"}.get(host, host), port)


def home_url(listener: socket.socket) -> str | None:
    """Where a phone on the home network finds the listener, if it can."""
    host, port = listener.getsockname()[:2]
    if ip_address(host).is_loopback:
        return None
    address = home_address() if ip_address(host).is_unspecified else host
    return _url(address, port) if address else None


def home_address() -> str | None:
    """The likeliest of this machine's addresses: on a real adapter, and in a range that home routers use."""
    ranked = [
        (_VIRTUAL_ADAPTER.search(adapter.nice_name) is not None, not ip.startswith("192.168."), ip)
        for adapter in ifaddr.get_adapters()
        for ip in (address.ip for address in adapter.ips)
        if isinstance(ip, str) and not ip_address(ip).is_loopback and not ip_address(ip).is_link_local
    ]
    return min(ranked)[-1] if ranked else None


def _url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
