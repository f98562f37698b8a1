"""Players who keep going through faults as a page does: they connect again, and send a move again by its id."""

import json
import time
from contextlib import contextmanager, suppress
from itertools import count

import httpx
from websockets.exceptions import WebSocketException
from websockets.sync.client import connect

PATIENCE = 90


class TryAgain(Exception):
    pass


@contextmanager
def socket_of(party, who):
    url = f"{party.server.url}{party.path}/socket".replace("http", "ws", 1)
    with connect(url, proxy=None, max_queue=None) as socket:
        socket.send(json.dumps({"token": party.tokens.get(who)}))
        yield socket


def frame_where(socket, wanted):
    while not wanted(frame := json.loads(socket.recv(30))):
        pass
    return frame


class Player:
    def __init__(self, party, name, fault_done):
        self.party = party
        self.name = name
        self.id = party.ids[name]
        self.view = party.view(name)
        self.acknowledged = []
        self._fault_done = fault_done
        self._unanswered = None
        self._ids = count()

    @property
    def finished(self):
        return self.view["status"] == "finished" and not self._unanswered

    def play(self):
        deadline = time.monotonic() + PATIENCE
        while not self.finished:
            assert time.monotonic() < deadline, f"{self.name} is stuck at {self.view}"
            with suppress(TryAgain, httpx.TransportError, WebSocketException, OSError):
                self._converse()
                continue
            time.sleep(0.1)

    def _next_move(self):
        if self.view["public"]["round"] > 3:  # However fast they play, the fault comes during the game.
            self._fault_done.wait(PATIENCE)
        if not self._unanswered and self.id in self.view["waiting_for"]:
            self._unanswered = self.view["offers"][0]["example"], str(next(self._ids)), self.view["step"]
        if self._unanswered:
            move, move_id, step = self._unanswered
            return move | {"move_id": move_id, "step": step}
        return None

    def _answered(self, status):
        assert status in (200, 409), status
        if status == 200:
            self.acknowledged.append(self._unanswered[0]["type"])
        self._unanswered = None

    def _see(self, view):
        assert view["version"] >= self.view["version"], "The room went back in time."
        self.view = view


class RestPlayer(Player):
    def _converse(self):
        http, path, headers = self.party.http, self.party.path, self.party.headers(self.name)
        if move := self._next_move():
            self._answered(_served(http.post(f"{path}/moves", json=move, headers=headers)).status_code)
        self._see(_served(http.get(path, params={"after": self.view["version"]}, headers=headers)).json())


class SocketPlayer(Player):
    def _converse(self):
        with socket_of(self.party, self.name) as socket:
            sent, awaited = False, 0
            while not self.finished:
                frame = json.loads(socket.recv(30))
                if frame.get("status") == 503:
                    raise TryAgain
                if "players" in frame:
                    self._see(frame)
                else:
                    self._answered(frame.get("status", 200))
                    sent, awaited = False, frame.get("version", 0)
                if not sent and self.view["version"] >= awaited and (move := self._next_move()):
                    socket.send(json.dumps(move))
                    sent = True


def _served(reply):
    if reply.status_code in (502, 503):
        raise TryAgain
    return reply
