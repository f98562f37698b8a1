"""The real model, by itself and in a real server."""

import io
import json

import pytest
import resvg_py
from PIL import Image

from app.cli.transcript import transcript
from app.engine.room.record import Record
from app.paths import STATIC
from harness.in_process import InProcess
from harness.party import HOST, Party
from harness.serving import Server
from harness.waiting import eventually
from tests.api.pages.reading import table
from tests.sight.scenes import SEESAW, SHOOTING_STAR
from tests.sight.test_command import read

PATIENCE = 300


def test_it_agrees_with_transformers(model):
    """The figures are from transformers 5.27.1 on torch 2.13.0."""
    from app.sight.siglip import load_model

    picture = Image.radial_gradient("L").convert("RGB")
    picture.paste("red", (40, 60, 120, 200))
    texts = load_model(model).texts(["A red rectangle", "Ein großes Rad", "L’éléphant"])
    assert texts @ load_model(model).picture(picture) == pytest.approx([0.17820, 0.05250, 0.03970], abs=1e-4)


def test_the_command_reads_scenes_offline_whatever_their_numbers_say(model, tmp_path, monkeypatch):
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_OFFLINE", True)
    seesaw, star = (
        {"card": "playground", "placements": SEESAW},
        {"card": "look-up", "placements": SHOOTING_STAR},
    )
    result = read(tmp_path, {"scenes": [seesaw | {"number": 3}, star | {"number": 1}, seesaw]}, "--json")
    assert json.loads(result.stdout.splitlines()[-1]) == {"bets": [3, 3, 3]}
    assert "Right: 1 of 2, or 50%." in result.stdout


def a_party(server, game="wasn-das", **options):
    party = Party(server, game, players=1, **options)
    for _ in range(2):
        party.move(HOST, "add_bot", level="hard")
    return party


def sending(server, propositions, **options):
    party = a_party(server, cards="own", rounds=1, **options)
    party.move("Ann", "write_card", title="Own", propositions=propositions)
    party.start(first="Ann").move("Ann", "draw")
    return party


def reveal(party):
    """The bots' bets in words, each with how well it was seen."""
    eventually(lambda: not party.view()["public"]["yet_to_bet"], PATIENCE)
    public = party.move("Ann", "reveal")["public"]
    words = public["situation"]["propositions"]
    return [(words[move["bet"] - 1], move["sight"]) for move in public["reveal"]["moves"][:-1]]


def a_photo_of(thing):
    png = resvg_py.svg_to_bytes(svg_path=str(STATIC / "objects" / f"{thing}-plain.svg"), width=400)
    picture, photo, jpeg = Image.open(io.BytesIO(png)), Image.new("RGB", (640, 480), "#96693c"), io.BytesIO()
    photo.paste(picture, (120, 100), picture)
    photo.save(jpeg, "JPEG")
    return jpeg.getvalue()


def test_bots_read_an_own_card_across_a_restart_and_then_a_photo(model, tmp_path):
    german = ["Der Mond", "Ein Fisch", "Ein Auto", "Eine Blume", "Ein Marienkäfer", "Die Wippe"]
    with Server(tmp_path, sight="on", sight_patience=PATIENCE, pace=0.05) as server:
        party = sending(server, german, stage="virtual", language="de")
        party.move("Ann", "set_scene", scene=SEESAW)
        party.move("Ann", "done")
        server.restart()
        assert [seen for seen, _ in reveal(party)] == ["Die Wippe"] * 2
        party.move(HOST, "end_game")
        record = Record.model_validate_json(server.http.get(f"{party.path}/record").content)
        assert any("look" in line for line in transcript(record))

        party = sending(server, german, stage="real", language="de")
        photo = {"file": a_photo_of("insect")}
        server.http.post(f"{party.path}/photos", files=photo, headers=party.headers("Ann")).raise_for_status()
        party.move("Ann", "done")
        assert reveal(party) == [("Ein Marienkäfer", "sure")] * 2
    assert "Traceback" not in server.log()


def test_a_look_that_takes_too_long_ends_in_blind_bets(model, tmp_path):
    with InProcess(tmp_path, sight="on", sight_patience=0.001, pace=0.05) as server:
        party = a_party(server, "all-at-once", bet_seconds=60).start()
        party.move("Ann", "done")
        eventually(lambda: party.view()["public"]["pile"])
        public = party.move("Ann", "bet", number=1)["public"]
        assert [bet["sight"] for bet in public["reveal"]["bets"]] == ["late", None]


def test_so_does_a_model_that_has_gone_missing(model, tmp_path):
    folder = tmp_path / "model"
    folder.mkdir()
    for file in model.iterdir():
        (folder / file.name).symlink_to(file)
    with InProcess(
        tmp_path, sight="on", sight_model=str(folder), sight_patience=PATIENCE, pace=0.05
    ) as server:
        (folder / "model.safetensors").unlink()
        party = sending(server, list("ABCDEF"), stage="virtual")
        party.move("Ann", "set_scene", scene=SEESAW)
        party.move("Ann", "done")
        assert [sight for _, sight in reveal(party)] == ["failed"] * 2
        assert "The bots’ sight failed" in table(party)
    assert "model.safetensors" in server.log()
