"""What `whatsit scenes read` and `whatsit serve` make of bad files and wrong models."""

import json
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest
from typer.testing import CliRunner

from app.cli import cli
from app.sight.scene_file import mismatched, read_riddles
from harness.serving import ROOT, Server
from tests.cli.test_commands import complaint
from tests.sight.scenes import SEESAW, SHOOTING_STAR

SCENE = {"card": "playground", "number": 3, "placements": SEESAW}


def written(folder, content, encoding="utf-8"):
    file = folder / "scenes.json"
    file.write_text(content if isinstance(content, str) else json.dumps(content), encoding)
    return file


def read(folder, content, *flags, **settings):
    arguments = ["scenes", "read", str(written(folder, content)), *flags]
    return CliRunner().invoke(cli, arguments, env=settings, catch_exceptions=False)


def with_object(**placement):
    return {"scenes": [SCENE, SCENE | {"placements": [{"object": "ball", "x": 1, "y": 1} | placement]}]}


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "Invalid JSON"),
        ({"scenes": []}, "scenes: it is empty"),
        ({"scenes": [SCENE] * 1001}, "at most 1000 items"),
        ({"scenes": [SCENE | {"card": "nope"}]}, "scene 1: there is no card “nope”"),
        ({"scenes": [SCENE | {"number": 7}]}, "scenes no. 1, number"),
        (with_object(object="anvil"), "scene 2: there is no object “anvil”"),
        (with_object(pose="flat"), "scene 2: That object has no pose “flat”"),
        (with_object(x=2000), "scenes no. 2, placements no. 1, x"),
    ],
)
def test_a_bad_file_gets_one_line_with_the_place_and_the_cause(tmp_path, content, cause):
    assert cause in complaint(read(tmp_path, content))


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_may_be_saved_on_windows_and_read_in_french(tmp_path, encoding):
    [riddle] = read_riddles(written(tmp_path, {"scenes": [SCENE]}, encoding), "fr")
    assert riddle.subject.propositions[riddle.number - 1] == "La bascule"


def test_the_control_keeps_each_card_and_number_and_takes_the_scenes_of_other_cards(tmp_path):
    star = {"card": "look-up", "number": 5, "placements": SHOOTING_STAR}
    riddles = read_riddles(written(tmp_path, {"scenes": [SCENE, SCENE, star]}), "en")
    control = [(each.card, each.number, each.subject.scene[0].object) for each in mismatched(riddles)]
    assert control == [("playground", 3, "feather")] * 2 + [("look-up", 5, "pebble")] * 2


SIGLIP = '{"model_type": "siglip"}'


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        (None, "there is no such folder"),
        ({"config.json": SIGLIP}, "has no tokenizer.model and no model.safetensors"),
        ({"config.json": '{"model_type": "clip"}', "tokenizer.model": "", "model.safetensors": ""}, "'clip'"),
        (
            {"config.json": SIGLIP, "tokenizer.model": "", "model.safetensors": "a web page"},
            "not a safetensors",
        ),
    ],
)
def test_a_wrong_model_gets_one_line_with_the_cause(extra, tmp_path, files, cause):
    folder = tmp_path / "model"
    for name, content in (files or {}).items():
        folder.mkdir(exist_ok=True)
        (folder / name).write_text(content)
    line = complaint(read(tmp_path, {"scenes": [SCENE]}, WHATSIT_SIGHT_MODEL=str(folder)))
    assert cause in line
    assert "WHATSIT_SIGHT_MODEL" in line


@pytest.mark.full
def test_without_the_extra_the_server_loads_and_asking_for_sight_says_how_to_get_it(tmp_path):
    without = "import sys; sys.modules.update(numpy=None, resvg_py=None); from app.cli import main; main()"
    environment = Server(tmp_path).environment()
    command = [sys.executable, "-c", without, "serve", "--sight"]
    run = subprocess.run(command, cwd=ROOT, env=environment, capture_output=True, text=True, timeout=60)
    assert run.returncode == 1
    assert run.stderr == 'Sight is not installed. Run `scripts/run --sight`, or `pip install ".[sight]"`.\n'


def test_only_a_start_that_asks_for_sight_goes_to_the_hub(extra, tmp_path, monkeypatch):
    asked = []

    class Hub(BaseHTTPRequestHandler):
        def do_HEAD(self):
            asked.append(self.path)
            self.send_error(403)

        do_GET = do_HEAD

    with HTTPServer(("127.0.0.1", 0), Hub) as hub:
        threading.Thread(target=hub.serve_forever, daemon=True).start()
        monkeypatch.setenv("HF_ENDPOINT", f"http://127.0.0.1:{hub.server_port}")
        monkeypatch.setenv("HF_HUB_CACHE", str(tmp_path))
        monkeypatch.delenv("HF_HUB_OFFLINE", raising=False)
        with Server(tmp_path, sight="") as server:
            assert asked == []
            assert "bet blind" in server.log() and "--sight" in server.log()
        with pytest.raises(AssertionError, match="The bots cannot see"):
            Server(tmp_path, sight="on").start()
        hub.shutdown()
    assert asked
