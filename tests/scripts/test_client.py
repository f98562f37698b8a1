import socket
import time
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import pytest

from app.client import Client, Refused, Unreachable, View
from harness.in_process import InProcess
from tests.wire import Wire


@pytest.fixture
def whatsit(server):
    with Client(server.url) as client:
        yield client


def a_round(whatsit):
    room = whatsit.create_room("wasn-das")
    ann, bo, cy = (room.join(name) for name in ("Ann", "Bo", "Cy"))
    room.move("set_first", player=ann.id)
    room.start()
    return room, ann, bo, cy


def test_a_view_has_every_field_that_its_type_promises(whatsit):
    assert set(View.__annotations__) <= set(a_round(whatsit)[1].view())


def test_a_refusal_carries_the_servers_code(whatsit):
    _, _, bo, _ = a_round(whatsit)
    with pytest.raises(Refused) as refusal:
        bo.move("draw")
    assert (refusal.value.status, refusal.value.code) == (409, "not_your_turn")


def test_waiting_for_a_turn_ends_when_the_seat_has_a_move(whatsit):
    _, ann, bo, _ = a_round(whatsit)
    with ThreadPoolExecutor() as threads:
        turn = threads.submit(bo.wait_for_turn)
        ann.move("draw")
        assert turn.result()["offers"][0]["type"] == "bet"


def test_a_kept_token_leads_back_to_the_seat_and_no_token_watches(whatsit):
    room, _, bo, _ = a_round(whatsit)
    assert whatsit.seat(room.code.lower(), bo.token).id == bo.id
    assert whatsit.seat(room.code).view()["you"]["role"] == "spectator"
    assert bo.token not in repr(bo)


def test_a_move_and_a_join_whose_replies_are_lost_happen_once(server, whatsit):
    room, ann, _, _ = a_round(whatsit)
    with Wire(server.port) as wire, Client(f"http://127.0.0.1:{wire.port}") as unlucky:
        seat, version = unlucky.seat(room.code, ann.token), room.view()["version"]
        wire.lose_next_reply()
        assert seat.move("draw")["version"] == version + 1
        wire.lose_next_reply()
        assert unlucky.join(room.code, "Di").id == "p4"
        assert wire.replies_lost == 2


def test_a_move_waits_out_a_restart(tmp_path, monkeypatch):
    with InProcess(tmp_path) as server, Client(server.url) as whatsit:
        _, ann, _, _ = a_round(whatsit)
        server.stop()
        during_the_pauses = iter([lambda: None, server.start])
        pausing = SimpleNamespace(monotonic=time.monotonic, sleep=lambda _: next(during_the_pauses)())
        monkeypatch.setattr("app.client.time", pausing)
        assert ann.move("draw")["public"]["phase"] == "building"


def test_a_server_that_is_not_there_is_unreachable_once_patience_runs_out():
    with socket.socket() as unanswered:
        unanswered.bind(("127.0.0.1", 0))
        url = f"http://127.0.0.1:{unanswered.getsockname()[1]}"
        with Client(url, patience=0.3) as whatsit, pytest.raises(Unreachable) as error:
            whatsit.create_room("wasn-das")
    assert error.value.code == "unreachable"
