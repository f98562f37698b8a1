"""Who holds which seat. Only the hash of a token, its key, is ever stored."""

import base64
import hashlib
import hmac
import secrets
from typing import NewType

from pydantic import Field

from app.engine.core.refusals import Illegal
from app.engine.core.text import _
from app.engine.core.values import Frozen, PlayerId
from app.engine.room.state import HOST, Actor
from app.rooms.errors import Unauthorised

Key = NewType("Key", str)

MAX_PHONES = 4
"""For one seat."""
PASS_MINUTES = 10


def new_token() -> str:
    return secrets.token_urlsafe(24)


def key_of(token: str) -> Key:
    return Key(_short(hashlib.sha256(token.encode(errors="replace")).digest()))


def wrong_token() -> Unauthorised:
    return Unauthorised(
        "wrong_token", _("That token holds no seat here. The seat may have moved to another phone.")
    )


def invalid_pass() -> Unauthorised:
    return Unauthorised("pass_invalid", _("That code has been used, or is too old. Ask for a new one."))


def _short(digest: bytes) -> str:
    return base64.urlsafe_b64encode(digest[:24]).decode()


class Keyring(Frozen):
    salt: str = Field(default_factory=new_token)
    holders: dict[Key, Actor]

    def actor(self, key: Key | None) -> Actor | None:
        """No token is a spectator. A wrong one is refused."""
        if key is None:
            return None
        if key not in self.holders:
            raise wrong_token()
        return self.holders[key]

    def giving(self, player: PlayerId, token: str, *, alone: bool = False) -> "Keyring":
        holders = {key: actor for key, actor in self.holders.items() if not (alone and actor == player)}
        if sum(actor == player for actor in holders.values()) >= MAX_PHONES:
            raise Illegal("too_many_phones", _("At most %(most)s phones can share a seat."), most=MAX_PHONES)
        return self.but(holders=holders | {key_of(token): player})

    def passing(self, asker: Actor, *, to: PlayerId) -> "Keyring":
        """The asker's token becomes that person's only one."""
        kept = {key: actor for key, actor in self.holders.items() if actor != to}
        return self.but(holders={key: to if actor == asker else actor for key, actor in kept.items()})

    def only_for(self, actors: set[Actor]) -> "Keyring":
        return self.but(holders={key: actor for key, actor in self.holders.items() if actor in actors})

    def token_for(self, join_id: str) -> str:
        """The same every time, so that a join can be tried again although no token is stored."""
        return self._sign(f"join {join_id}")

    def issue_pass(self, issuer: Key, player: PlayerId, *, shared: bool, now: int) -> str:
        return self._pass(issuer, player, "share" if shared else "move", str(now + PASS_MINUTES * 60_000))

    def issue_host_pass(self, now: int) -> str:
        """For a new host token. No route gives one: it is for whoever can read the database."""
        key = next(key for key, actor in self.holders.items() if actor == HOST)
        return self.issue_pass(key, HOST, shared=False, now=now)

    def check_pass(self, text: str, now: int) -> tuple[Actor, PlayerId, bool]:
        """Who made a pass, the seat that it opens, and whether that is to be shared."""
        player, mode, expiry, *_signature = [*text.split("."), "", ""]
        for key, issuer in self.holders.items():
            genuine = hmac.compare_digest(key_of(text), key_of(self._pass(key, player, mode, expiry)))
            if genuine and now <= int(expiry):
                return issuer, player, mode == "share"
        raise invalid_pass()

    def _pass(self, issuer: Key, player: PlayerId, mode: str, expiry: str) -> str:
        """It signs the issuer's key, and the seat's present keys. Using it changes those, so it works once."""
        keys = sorted(key for key, actor in self.holders.items() if actor == player)
        terms = f"{player}.{mode}.{expiry}"
        return f"{terms}.{self._sign(f'pass {terms} {keys} {issuer}')}"

    def _sign(self, text: str) -> str:
        return _short(hmac.digest(self.salt.encode(), text.encode(errors="replace"), "sha256"))
