"""What the terminal shows once the server is ready."""

import io

import segno

from views.addresses import lan_addresses


def banner(host: str, port: int, host_key: str) -> str:
    links = [f"http://{address}:{port}/host/{host_key}" for address in lan_addresses(host)]
    local = f"http://localhost:{port}/host/{host_key}"
    lines = ["", "Crazy Eights is ready.", ""]
    if links:
        lines += ["Scan this with a phone on the same Wi-Fi:", "", _qr(links[0])]
        lines += [f"  On a phone:        {links[0]}"]
        lines += [f"                 or  {link}" for link in links[1:]]
    else:
        lines += ["Phones cannot reach this address. Join a network and start without --host.", ""]
    if host == "0.0.0.0" or not links:
        lines += [f"  On this computer:  {local}"]
    if links[1:]:
        lines += ["", "If the code does not open, Share on this computer has one for each address."]
    lines += [
        "",
        "This host link opens every scorebook here. Invite friends with Share in the app.",
        "Press Ctrl-C to stop.",
    ]
    return "\n".join(lines)


def _qr(link: str) -> str:
    drawing = io.StringIO()
    segno.make(link, error="l").terminal(drawing, compact=True, border=2)
    return drawing.getvalue()
