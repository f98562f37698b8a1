import io

import pytest
from PIL import ExifTags, Image
from pytest import approx

from app.stage.photos import MAX_PHOTO_BYTES
from harness.party import HOST, Party
from tests.stage.test_photos import encoded, white_on_the_left


def building(server, **options):
    party = Party(server, **{"stage": "virtual", "tiles": False, **options}).start(first="Ann")
    party.move("Ann", "draw")
    return party


def upload(party, who, data):
    return party.http.post(f"{party.path}/photos", files={"file": data}, headers=party.headers(who))


def test_a_page_that_sends_a_photo_again_shows_it_once_even_after_done(server):
    party = building(server, stage="real")
    headers = {"Cookie": f"whatsit_{party.code}_p1={party.tokens['Ann']}"}

    def send():
        path, files = (
            f"/r/{party.code}/photos?seat=p1&move_id=abc",
            {"file": encoded(white_on_the_left(), "PNG")},
        )
        return party.http.post(path, files=files, headers=headers).json()

    assert send() == send() == {"version": party.view()["version"]}
    assert party.move("Ann", "done")["version"] == send()["version"]


def test_a_script_places_moves_and_lifts_objects_for_everyone_to_see(server):
    party = building(server)
    party.move("Ann", "place", object="ball", x=100, y=100, angle=0)
    party.move("Ann", "place", object="board", x=500, y=300, angle=30)
    party.move("Ann", "place", object="ring", x=0, y=750, angle=0)
    party.move("Ann", "place", object="ball", x=520, y=240, angle=0)
    party.move("Ann", "lift", object="ring")
    for who in ("Ann", "Bo", None):
        scene = party.view(who)["public"]["scene"]
        assert [(each["object"], each["x"], each["y"], each["angle"]) for each in scene] == [
            ("ball", 520, 240, 0),
            ("board", 500, 300, 30),
        ]


def test_an_upright_scene_has_settled_by_the_time_that_the_move_is_answered(server):
    party = building(server)
    party.move("Ann", "set_view", view="upright")
    party.move("Ann", "place", object="board", x=500, y=100)
    _, pawn = party.move("Ann", "place", object="pawn", x=500, y=100)["public"]["scene"]
    assert pawn["y"] == approx(750 - 68 - 142 / 2, abs=5)
    (pawn,) = party.move("Ann", "lift", object="board")["public"]["scene"]
    assert pawn["y"] == approx(750 - 142 / 2, abs=5)


@pytest.mark.parametrize(
    ("who", "fields", "status", "cause"),
    [
        ("Ann", '"object": "piano", "x": 1, "y": 1', 422, "piano"),
        ("Ann", '"object": "mug", "x": 1, "y": 1', 422, "mug"),
        ("Ann", '"object": "ball", "x": 1, "y": 1, "pose": "open"', 422, "open"),
        ("Ann", '"object": "ball", "x": 1000.1, "y": 1', 422, "1000"),
        ("Ann", '"object": "ball", "x": 1, "y": -1', 422, "y"),
        ("Ann", '"object": "ball", "x": NaN, "y": 1', 422, "x"),
        ("Ann", '"object": "ball", "x": 1, "y": 1, "angle": 1e999', 422, "angle"),
        ("Bo", '"object": "ball", "x": 1, "y": 1', 409, "sender"),
        (HOST, '"object": "ball", "x": 1, "y": 1', 403, "seat"),
    ],
)
def test_a_bad_placement_is_refused_with_its_cause_and_changes_nothing(server, who, fields, status, cause):
    party = building(server)
    before = party.view()
    headers = party.headers(who) | {"Content-Type": "application/json"}
    reply = party.http.post(f"{party.path}/moves", content=f'{{"type": "place", {fields}}}', headers=headers)
    assert reply.status_code == status, reply.text
    assert cause in reply.json()["detail"]
    assert party.view() == before


@pytest.mark.parametrize("format", ["JPEG", "HEIF"])
def test_the_others_get_a_photo_as_an_upright_jpeg_without_metadata(server, format):
    party = building(server, stage="real")
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    exif[ExifTags.Base.Artist] = "private"
    assert upload(party, "Ann", encoded(white_on_the_left(), format, exif=exif.tobytes())).status_code == 200
    reply = party.http.get(f"{party.path}/photos/{party.view('Bo')['public']['photo']}")
    assert Image.open(io.BytesIO(reply.content), formats=["JPEG"]).size == (64, 128)
    assert b"private" not in reply.content


def test_a_photo_must_be_a_whole_photo_within_the_limit_and_come_from_the_sender(server):
    party = building(server, stage="real")
    jpeg = encoded(white_on_the_left(), "JPEG")
    assert upload(party, "Ann", b"<svg/>").json()["code"] == "not_a_photo"
    assert upload(party, "Ann", jpeg[:-40]).json()["code"] == "photo_damaged"
    assert "20 MB" in upload(party, "Ann", jpeg.ljust(MAX_PHOTO_BYTES + 1)).json()["detail"]
    assert upload(party, "Bo", jpeg).json()["code"] == "not_your_turn"
    assert party.view()["public"]["photo"] is None


def test_the_recap_keeps_each_scene_with_its_card_its_answer_and_its_bets(server):
    party = building(server, rounds=3)
    party.move("Ann", "set_view", view="upright")
    built = party.move("Ann", "place", object="figurine", x=300, y=200)
    party.move("Cy", "bet", number=2)
    party.move("Bo", "bet", number=5)
    party.finish()

    first, second, *_ = party.http.get(f"{party.path}/recap").json()["recap"]["rounds"]
    assert (first["view"], first["scene"]) == ("upright", built["public"]["scene"])
    assert first["card"]["id"] == built["public"]["situation"]["id"]
    assert first["reveal"]["number"] == built["private"]["number"]
    bets = {party.name(move["player"]): move["bet"] for move in first["reveal"]["moves"]}
    assert (bets["Cy"], bets["Bo"]) == (2, 5)
    assert second["scene"] == []
