"""Finds the address at which a tablet reaches this machine, without sending a packet."""

import ipaddress
import re
import socket
import struct
import sys
from pathlib import Path

ROUTES = Path("/proc/net/route")
SIOCGIFADDR = 0x8915
ALL_ADDRESSES = ("", "0.0.0.0", "::")
# Nobody outside the home can give out a name in these.
HOME_DOMAINS = ("local", "lan", "home", "home.arpa", "internal", "localdomain", "fritz.box", "speedport.ip")


def url_of(host: str, port: int) -> str:
    """Return the URL at which other devices reach a server that listens on this host and port."""
    if host in ALL_ADDRESSES:
        # Not every TV resolves a .local name, but at boot there may be no address yet.
        host = _home_address() or f"{socket.gethostname().partition('.')[0]}.local"
    return f"http://{f'[{host}]' if ':' in host else host}{'' if port == 80 else f':{port}'}"


def is_own_host(header: str, configured: str) -> bool:
    """Return whether a Host header, in small letters, names this machine in a way that no other site can."""
    host = re.sub(r"\.?(:\d+)?$", "", header, count=1)
    try:
        ipaddress.ip_address(host.strip("[]"))
    except ValueError:
        own = socket.gethostname().partition(".")[0].lower()
        names = ["localhost", configured.lower().rstrip("."), own, *(f"{own}.{domain}" for domain in HOME_DOMAINS)]
        return bool(host) and host in names
    return True


def _home_address() -> str | None:
    """Return the address of the interface with the default route, or else of any interface with a route."""
    if sys.platform != "linux":
        return None
    import fcntl

    try:
        routes = [line.split() for line in ROUTES.read_text().splitlines()[1:]]
        interface, *_ = min(routes, key=lambda route: (route[1] != "00000000", int(route[6])))
        with socket.socket(type=socket.SOCK_DGRAM) as handle:
            return socket.inet_ntoa(fcntl.ioctl(handle, SIOCGIFADDR, struct.pack("256s", interface.encode()))[20:24])
    except (OSError, ValueError):
        return None
