"""All at Once at its fullest: what a placement costs among 30 builders, and a whole heat with an audience."""

import asyncio
import json
import secrets
import time
from collections.abc import AsyncIterator, Iterator, Mapping, Sequence
from contextlib import ExitStack, asynccontextmanager, closing, contextmanager
from functools import partial
from itertools import count
from random import Random
from typing import Any

from app.scenes.box import load_box
from bench.comparisons import in_turn
from bench.load import Run, settle, together
from bench.report import Report, Target, progress
from bench.servers import Lab, Server
from bench.tables import Move
from bench.wire import Http, Socket, Spoiled

OBJECTS = 8
"""On each stage."""
BUILDERS_PACE = 2
"""Seconds from one placement to the next."""
BETTING = 3
"""Seconds, within which everyone bets. At a party it takes longer, so the load is lighter."""


class Phone:
    """A page's socket. A move is over when it has been answered."""

    def __init__(self, id: str) -> None:
        self.id = id
        self.received = 0
        self._answer: asyncio.Future[None] = asyncio.get_running_loop().create_future()

    async def connect(self, port: int, code: str, token: str, screen: str = "phone") -> Socket:
        path, cookie = f"/r/{code}/live?screen={screen}&seat={self.id}", f"whatsit_{code}_{self.id}={token}"
        self._socket = await Socket(self._hear, self._fail, None).open(port, path, Cookie=cookie)
        await self._answer
        return self._socket

    async def play(self, move: Move) -> float:
        """Milliseconds until the answer."""
        self._answer, began = asyncio.get_running_loop().create_future(), time.perf_counter()
        self._socket.send(json.dumps({**move, "move_id": secrets.token_hex(8)}))
        await self._answer
        return 1000 * (time.perf_counter() - began)

    def _hear(self, _socket: Socket, frame: bytes) -> None:
        self.received += len(frame)
        if not frame.startswith((b'{"version"', b'{"type":"ack"')):
            self._fail(Spoiled(f"Whatsit refused a move: {frame[:300]!r}"))
        elif not self._answer.done() and (frame.startswith(b'{"type"') or self.received == len(frame)):
            self._answer.set_result(None)

    def _fail(self, error: Exception) -> None:
        if not self._answer.done():
            self._answer.set_exception(error)


class Party:
    def __init__(
        self, port: int, code: str, host: Phone, players: Sequence[Phone], audience: Sequence[Phone]
    ) -> None:
        self.port, self.code, self.host, self.players, self.audience = port, code, host, players, audience

    @property
    def received(self) -> int:
        return sum(phone.received for phone in (self.host, *self.players, *self.audience))

    async def public(self) -> Any:
        with closing(Http(self.port)) as http:
            return json.loads(await http.request(f"/api/v1/rooms/{self.code}"))["public"]


@asynccontextmanager
async def party(server: Server, players: int, audience: int = 0) -> AsyncIterator[Party]:
    """A heat that has just begun, with the table screen and everyone's phone connected."""
    with ExitStack() as connections, closing(Http(server.port)) as http:
        options = {"heats": 1, "build_seconds": 300, "bet_seconds": 60}
        room = await http.post("/api/v1/rooms", {"game": "all-at-once", "options": options})
        code, phones = room["code"], [Phone("host")]
        connections.callback((await phones[0].connect(server.port, code, room["host_token"], "table")).close)
        for number, route in enumerate(["players"] * players + ["audience"] * audience):
            joined = await http.post(f"/api/v1/rooms/{code}/{route}", {"name": f"Guest {number}"})
            phones.append(Phone(joined["id"]))
            connections.callback((await phones[-1].connect(server.port, code, joined["token"])).close)
        for move in ("start", "skip_demonstration"):
            await phones[0].play({"type": move})
        yield Party(server.port, code, phones[0], phones[1 : players + 1], phones[players + 1 :])


def placements(seed: str) -> Iterator[Move]:
    """A builder puts a few objects on the stage, and keeps moving them."""
    chance = Random(seed)
    objects = chance.sample(load_box().first_objects, OBJECTS)
    for turn in count():
        x, y, angle = chance.randrange(250, 750), chance.randrange(350, 650), chance.choice([0, 0, 30, 90])
        yield {"type": "place", "object": objects[turn % OBJECTS], "x": x, "y": y, "angle": angle}


async def building(server: Server, builders: int, seconds: float) -> Run:
    """All build flat out on the flat stage, once each has all their objects on it."""
    async with party(server, builders) as room:
        moves, made = {phone: placements(phone.id) for phone in room.players}, 0

        async def fill(phone: Phone) -> None:
            for _ in range(OBJECTS):
                await phone.play(next(moves[phone]))

        async def keep_moving(phone: Phone) -> None:
            nonlocal made
            while time.perf_counter() - began < seconds:
                await phone.play(next(moves[phone]))
                made += 1

        await together(map(fill, room.players))
        received, own_cpu = room.received, time.process_time()
        server_cpu, began = server.cpu_seconds(), time.perf_counter()
        await together(map(keep_moving, room.players))
        took, server_cpu = time.perf_counter() - began, server.cpu_seconds() - server_cpu
        run = Run(made, took, server_cpu, time.process_time() - own_cpu, room.received - received)
    await settle(server)
    return run


async def crowd(lab: Lab, report: Report) -> None:
    with lab.whatsit() as server:
        await building(server, 6, lab.seconds / 4)
        runs = (partial(building, server, builders, lab.seconds / 2) for builders in (30, 6))
        thirty, six = await in_turn(lab, "A placement", *runs)
    costs = [[run.cost for run in runs] for runs in (thirty, six)]
    label, sides = "CPU µs for a placement", ("All at Once", "30 building", "6 building")
    report.compare("crowd", label, costs[0], costs[1], Target(1.5), sides)
    report.load("crowd_30", "Whatsit, a placement among 30 builders", thirty)
    report.load("crowd_6", "Whatsit, a placement among 6 builders", six)


async def heat(lab: Lab, report: Report, players: int = 30, audience: int = 100) -> None:
    """With the rate limits on, since everyone is behind one address. A refused move spoils the run."""
    chance = Random(0)
    with lab.whatsit(both_cores=True, rate_limits=True) as server:

        @contextmanager
        def phase(name: str, *kinds: str) -> Iterator[Mapping[str, list[float]]]:
            progress(f"A heat: {name}")
            delays: dict[str, list[float]] = {kind: [] for kind in kinds}
            cpu, began = server.cpu_seconds(), time.perf_counter()
            yield delays
            used, took = server.cpu_seconds() - cpu, time.perf_counter() - began
            report.phase(name, delays, used, took, server.resident_mib(with_helpers=True))

        async def build(phone: Phone, view: str, delays: list[float]) -> None:
            moves, began = placements(phone.id), time.perf_counter()
            await phone.play({"type": "set_view", "view": view})
            while time.perf_counter() - began < 18 * lab.seconds:
                await asyncio.sleep(chance.uniform(0.5, 1.5) * BUILDERS_PACE * lab.seconds / Lab.seconds)
                delays.append(await phone.play(next(moves)))
            await phone.play({"type": "done"})

        async def soon(phone: Phone, move: Move, delays: list[float]) -> None:
            await asyncio.sleep(chance.uniform(0, BETTING * lab.seconds / Lab.seconds))
            delays.append(await phone.play(move))

        async with party(server, players, audience) as room:
            with phase("building", "flat", "upright") as delays:
                views = ["upright" if seat % 3 == 0 else "flat" for seat in range(players)]
                await together(
                    build(phone, view, delays[view]) for phone, view in zip(room.players, views, strict=True)
                )
            with phase("betting", "players", "audience") as delays:
                for _ in room.players:
                    builder = (await room.public())["builder"]
                    *guessers, last = chance.sample(
                        [each for each in room.players if each.id != builder], players - 1
                    )
                    early = [
                        *((each, "players") for each in guessers),
                        *((each, "audience") for each in room.audience),
                    ]
                    await together(
                        soon(phone, {"type": "bet", "number": chance.randint(1, 6)}, delays[kind])
                        for phone, kind in early
                    )
                    delays["players"].append(await last.play({"type": "bet", "number": 1}))
                    await room.host.play({"type": "skip"})
            with phase("voting", "players") as delays:
                await together(
                    soon(phone, {"type": "vote", "player": room.players[seat - 1].id}, delays["players"])
                    for seat, phone in enumerate(room.players)
                )
            if (await room.public())["phase"] != "over":
                raise Spoiled("The heat did not reach its end.")
