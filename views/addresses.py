"""Addresses that another phone can reach."""

import ipaddress
import re
import socket
from urllib.parse import urlsplit

import ifaddr
from flask import current_app, request, url_for

from models.scorebooks import Link, Scorebook

_VIRTUAL = re.compile("docker|br-|veth|virbr|vmnet|vbox|vethernet|u?tun|tailscale|wg|zt", re.I)


def lan_addresses(listening_on: str) -> list[str]:
    """Return this computer's addresses on the network, likeliest first. Nothing is sent."""
    if listening_on not in {"0.0.0.0", "::", ""}:
        bracketed = f"[{listening_on}]" if ":" in listening_on else listening_on
        return [] if _is_local(listening_on) else [bracketed]
    found = [
        (bool(_VIRTUAL.match(adapter.nice_name)), not each.ip.startswith("192.168."), each.ip)
        for adapter in ifaddr.get_adapters()
        for each in adapter.ips
        if isinstance(each.ip, str) and not each.ip.startswith(("127.", "169.254."))
    ]
    return [address for *_, address in sorted(found)]


def own_name() -> str:
    """Return the name that macOS, Windows and most Linux desktops answer to by themselves."""
    return socket.gethostname().partition(".")[0].lower() + ".local"


def link_url(book: Scorebook, link: Link) -> str:
    """Return a link to hand out. Only a numeric address works for every phone, so it holds
    that in place of "localhost" or of the computer's own name.
    """
    path = url_for(f"sharing.open_{link}", key=book.key(link))
    here = urlsplit(request.host_url)
    if not request.is_secure and (_is_local(here.hostname or "") or here.hostname == own_name()):
        for address in lan_addresses(current_app.config.get("LISTENING_ON", "")):
            return f"http://{address}:{here.port or 80}{path}"
    return request.host_url.rstrip("/") + path


def _is_local(host: str) -> bool:
    try:
        address = ipaddress.ip_address(host)
    except ValueError:
        return host == "localhost"
    return address.is_loopback or address.is_unspecified
