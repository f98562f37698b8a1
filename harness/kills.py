"""Kill the server at random moments while rooms play, and compare what it acknowledged with what it recorded."""

import secrets
import time
from collections import Counter, deque
from concurrent.futures import ThreadPoolExecutor
from operator import gt
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from threading import Event
from typing import Any

import httpx

import app.games  # noqa: F401  It registers the games whose records are read here.
from app.engine.room.decoding import decode_move
from app.engine.room.record import Record, replay
from app.engine.room.roster import SERVER
from harness.serving import Server

TABLES = (
    ("wasn-das", {"rounds": 2, "stage": "virtual"}, 4),
    ("wasn-das", {"rounds": 3}, 3),
    ("lost-and-found", {}, 3),
    ("lost-and-found", {"bin_master": "auto"}, 1),
    ("all-at-once", {"heats": 1, "build_seconds": 300, "bet_seconds": 6}, 3),
    ("lost-and-found", {"timer": 6}, 3),
)
LONG_OUTAGE = 6
"""Seconds: past those tables' deadlines, while their players hold a move. Every tenth kill is one."""
Sent = tuple[str, dict[str, Any]]
PATIENCE = 90
STARVED = 5
"""After so many kills without a move at one table, the next waits for it. Its physics starts slowly."""
_FRESH_CONNECTIONS = httpx.Limits(max_keepalive_connections=0)
"""So a move fails only if the kill cuts it off, and never for a connection left from before."""


class TooLateError(Exception):
    """A game's own clock has moved it on."""


class Table:
    """Plays one room's games as a careful script would: whatever gets no answer is sent again."""

    def __init__(self, http: httpx.Client, rng: Random) -> None:
        self.http = http
        self.rng = rng
        self.tally: Counter[str] = Counter()
        self.tokens: dict[str, str] = {}
        self.path = "/api/v1/rooms"
        self.version = 0

    def play(self, game: str, options: dict[str, Any], players: int, enough: Event) -> None:
        self._open(game, options, players)
        games = [self._play_a_game()]
        while not enough.is_set():
            games.append(self._play_a_game())
        # Not before the kills are over: a record takes longer to make than a server lives.
        for number, acknowledged in enumerate(games, start=1):
            self._check(
                Record.model_validate(self._ask("GET", f"/record?game={number}", "host")), acknowledged
            )

    def _open(self, game: str, options: dict[str, Any], players: int) -> None:
        room = self._ask("POST", "", json={"game": game, "options": options})
        self.path, self.tokens["host"] = f"{self.path}/{room['code']}", room["host_token"]
        for number in range(players):
            seat = self._ask("POST", "/players", json={"name": f"P{number}", "join_id": secrets.token_hex()})
            self.tokens[seat["id"]] = seat["token"]
        assert len(self._view("host")["players"]) == players, "A join was lost or applied twice"

    def _play_a_game(self) -> list[Sent]:
        acknowledged = []
        who, move = "host", {"type": "start"}
        while True:
            try:
                view = self._move(who, move)
                acknowledged.append((who, move))
            except TooLateError:
                assert who == "host", f"{self.path}: a time-out overtook {move}"
                view = self._view("host")
            if view["status"] == "finished":
                self._move("host", {"type": "rematch"})
                return acknowledged
            who, move = self._choose(view)

    def _check(self, record: Record, acknowledged: list[Sent]) -> None:
        """A record may say more of a move than was sent, such as the language in which a clue was read."""
        recorded = [
            (entry.actor, entry.move.model_dump(mode="json"))
            for entry in record.moves
            if entry.actor != SERVER
        ]
        assert len(recorded) == len(acknowledged), f"{self.path}: a move was lost, or applied twice"
        for (actor, logged), (who, move) in zip(recorded, acknowledged, strict=True):
            sent = decode_move(record.game, move).model_dump(mode="json", include=move.keys() - {"step"})
            assert (actor, logged | sent) == (who, logged), f"{self.path}: {move} was recorded as {logged}"
        assert list(replay(record))[-1][1] == record.closing, f"{self.path}: the record does not replay"
        self.tally["games finished and replayed"] += 1

    def _choose(self, view: dict[str, Any]) -> tuple[str, dict[str, Any]]:
        if self.rng.random() < 0.2:  # Legal any number of times, so only its id keeps it from landing twice.
            return "host", {"type": "lock", "step": view["step"]}
        who = self.rng.choice(view["waiting_for"] or ["host"])
        offers = self._view(who)["offers"] or [{"example": {"type": "lock"}}]
        offer = self.rng.choice(offers[:1] if who == "host" else offers[:1] + offers)
        return who, offer["example"] | {"step": view["step"]}

    def _view(self, who: str) -> dict[str, Any]:
        view = self._ask("GET", "", who)
        assert view["version"] >= self.version, f"{self.path} went back behind an acknowledged move"
        return view

    def _move(self, who: str, move: dict[str, Any]) -> dict[str, Any]:
        body = move | {"move_id": secrets.token_hex(8)}
        try:
            view = self._once("POST", "/moves", who, json=body)
        except httpx.TransportError:
            landed = self._view(who)["version"] > self.version
            self.tally[f"moves cut off {'after' if landed else 'before'} they were saved"] += 1
            view = self._ask("POST", "/moves", who, json=body)
        self.version = view["version"]
        self.tally["moves acknowledged"] += 1
        return view

    def _ask(self, method: str, route: str, who: str | None = None, json: Any = None) -> dict[str, Any]:
        deadline = time.monotonic() + PATIENCE
        while True:
            try:
                return self._once(method, route, who, json)
            except httpx.TransportError:
                if time.monotonic() > deadline:
                    raise
                time.sleep(0.05)

    def _once(self, method: str, route: str, who: str | None, json: Any) -> dict[str, Any]:
        headers = {"Authorization": f"Bearer {self.tokens[who]}"} if who else {}
        reply = self.http.request(method, self.path + route, headers=headers, json=json)
        if reply.status_code == 409 and reply.json()["code"] == "stale_step":
            raise TooLateError
        assert reply.is_success, reply.text
        return dict(reply.json())


def kill_while_playing(server: Server, kills: int, seed: int) -> Counter[str]:
    """What happened, by count. Whatever went wrong is an `AssertionError`."""
    rng, enough = Random(seed), Event()
    tally: Counter[str] = Counter()
    with (
        httpx.Client(
            base_url=server.url, timeout=PATIENCE, trust_env=False, limits=_FRESH_CONNECTIONS
        ) as http,
        ThreadPoolExecutor(len(TABLES)) as pool,
    ):
        tables = [Table(http, Random(rng.random())) for _ in TABLES]
        playing = [pool.submit(table.play, *kind, enough) for table, kind in zip(tables, TABLES, strict=True)]

        def moves() -> list[int]:
            return [table.tally["moves acknowledged"] for table in tables]

        try:
            due, at_the_kills = rng.randrange(1, 100), deque([[-1] * len(tables)], maxlen=STARVED)
            while tally["kills"] < kills and not any(table.done() for table in playing):
                time.sleep(rng.uniform(0, 0.05))
                if sum(moves()) >= due and all(map(gt, moves(), at_the_kills[0])):
                    server.kill()
                    time.sleep(LONG_OUTAGE * (tally["kills"] % 10 == 1))
                    server.start()
                    tally["kills"] += 1
                    at_the_kills.append(moves())
                    due = sum(moves()) + rng.randrange(1, 100)
        finally:
            enough.set()
    for table in playing:
        table.result()
    return sum((table.tally for table in tables), tally)


def kill_a_new_server(kills: int, seed: int) -> Counter[str]:
    with TemporaryDirectory() as folder, Server(Path(folder)) as server:
        return kill_while_playing(server, kills, seed)
