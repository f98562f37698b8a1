"""What the terminal tells the host: where to find the server, and where friends do."""

import sys
import threading
import webbrowser
from contextlib import suppress

import segno

from app.api.http.addresses import lan_addresses, url_at
from app.rooms.fanout.sharing import Sharing
from app.settings import EVERYWHERE, Settings


def welcome(settings: Settings) -> None:
    everywhere = settings.host in EVERYWHERE
    here = url_at("localhost" if everywhere else settings.host, settings.port, settings) + "/"
    print(f"Whatsit is open at {here}")
    if there := _nearby(settings):
        _invite("Phones join at", there)
    elif not settings.share:
        print("Phones cannot reach it: this computer is on no network, or --host keeps it to this computer.")
    if settings.share:
        print(
            "Opening a shared link. Its traffic passes through Cloudflare, a third party, which can read it."
        )
    print("Press Ctrl-C to stop. Every move is saved.")
    sys.stdout.flush()
    if not settings.no_browser:
        threading.Thread(target=webbrowser.open, args=[here], daemon=True).start()


def announce(sharing: Sharing, settings: Settings) -> None:
    """Why a link is down is in the log."""
    with suppress(OSError):  # A terminal that has gone is no reason to give the tunnel up.
        if sharing.url:
            _invite("Friends join from anywhere at", sharing.url)
            more = "with the password, open rooms" if settings.password else "do no more"
            print(f"It may take a minute to answer. Whoever has it can join with a room's code, and {more}.")
        elif sharing.state == "down" and (there := _nearby(settings)):
            print(f"Until the shared link is back, phones join at {there}/")
        sys.stdout.flush()


def _nearby(settings: Settings) -> str | None:
    lan = (url_at(address, settings.port, settings) for address in lan_addresses(settings))
    return settings.public_url or next(lan, None)


def _invite(words: str, base: str) -> None:
    print(f"{words} {base}/")
    with suppress(UnicodeEncodeError):  # A console that cannot draw it.
        segno.make(f"{base}/", micro=False).terminal(compact=True)
