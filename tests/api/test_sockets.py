"""The socket that scripts use."""

import json

import pytest
from websockets.exceptions import ConnectionClosed

from harness.party import HOST, Party
from tests.api.checks import ask, bare_socket, hear, open_socket
from tests.store.node import node


def closing_code(line):
    with pytest.raises(ConnectionClosed) as closed:
        hear(line, lambda frame: False)
    return closed.value.rcvd.code


def test_each_socket_gets_its_own_document_now_and_after_each_change(server):
    party = Party(server).start(first="Ann")
    with open_socket(party, "Ann") as ann, open_socket(party, HOST) as host, open_socket(party) as nobody:
        lines = {"Ann": ann, HOST: host, None: nobody}
        for _ in range(4):
            for who, line in lines.items():
                assert hear(line) == party.view(who)
            party.play_on()


def test_a_move_is_acknowledged_by_its_id_and_applied_once_by_either_road(server):
    party = Party(server).start()
    with open_socket(party, HOST) as line:
        version = hear(line)["version"]
        for _ in range(2):
            ack = ask(line, {"type": "skip", "move_id": "m1"})
            assert (ack["type"], ack["move_id"], ack["version"]) == ("ack", "m1", version + 1)
    assert party.move(HOST, "skip", move_id="m1")["version"] == version + 1


def test_moves_sent_without_waiting_are_answered_in_order(server):
    party = Party(server)
    with open_socket(party, HOST) as line:
        for number in range(30):
            line.send(json.dumps({"type": "lock", "move_id": str(number)}))
        answers = [hear(line, lambda frame: "type" in frame) for _ in range(30)]
    assert [int(answer["move_id"]) for answer in answers] == list(range(30))


@pytest.mark.parametrize(
    ("who", "frame", "expected"),
    [
        (None, {"type": "start", "move_id": "m"}, (403, "spectator", "m")),
        ("Bo", {"type": "draw", "move_id": "m"}, (409, "not_started", "m")),
        ("Bo", {"type": "bet", "number": 9, "move_id": "m"}, (422, "invalid_request", "m")),
        ("Bo", {"move_id": "m"}, (422, "unknown_move", "m")),
        ("Bo", {"type": "away", "move_id": "\ud800"}, (422, "invalid_json", None)),
        ("Bo", "not JSON", (422, "invalid_json", None)),
        ("Bo", "[]", (422, "invalid_request", None)),
        ("Bo", b"\xff\x00", (422, "invalid_json", None)),
        ("Bo", "[" * 20_000, (422, "too_deep", None)),
    ],
    ids=lambda value: ascii(value)[:40],
)
def test_a_refused_frame_gets_a_problem_document_and_the_socket_stays_open(server, who, frame, expected):
    with open_socket(Party(server), who) as line:
        problem = ask(line, frame)
        assert (problem["status"], problem["code"], problem["move_id"]) == expected
        assert ask(line, {"type": "ping"})["type"] == "pong"


@pytest.mark.parametrize(("hello", "code"), [('{"token": "wrong"}', "wrong_token"), ("hello", "no_hello")])
def test_a_bad_first_frame_is_told_why_and_shown_nothing(server, hello, code):
    with bare_socket(Party(server)) as line:
        line.send(hello)
        assert hear(line)["code"] == code
        assert closing_code(line) == 4401


def test_a_socket_to_no_room_is_told_so(server):
    party = Party(server, players=0)
    party.path = "/api/v1/rooms/AAAA"
    with open_socket(party) as line:
        assert hear(line)["code"] == "room_not_found"
        assert closing_code(line) == 4404


def test_an_open_socket_loses_sight_of_the_hand_when_its_player_is_removed(server):
    party = Party(server, "lost-and-found", players=4).start()
    with open_socket(party, "Bo") as line:
        assert len(hear(line)["private"]["hand"]) == 8
        party.move(HOST, "kick", player=party.ids["Bo"])
        assert hear(line) == party.view()


def test_sockets_work_under_a_plain_asgi_server_too(tmp_path):
    with node(f"sqlite:///{tmp_path / 'whatsit.db'}", serving={"ws": "websockets-sansio"}) as plain:
        party = Party(plain).start()
        with open_socket(party, HOST) as host, open_socket(party, "Bo") as bo:
            version = ask(host, {"type": "skip"})["version"]
            assert hear(bo, lambda frame: frame["version"] == version) == party.view("Bo")
