"""A model of another size, in a folder."""

import json
import shutil

import numpy as np

from app.sight.weights import read_weights
from tests.sight.test_command import SCENE, read

SMALLER = {768: 12, 2304: 36, 3072: 24}


def write_small_model(like, folder):
    """It has the real one's tensors, narrowed and filled at random."""
    folder.mkdir()
    for name in ("config.json", "tokenizer.model"):
        shutil.copy(like / name, folder)
    header, data, rng = {}, bytearray(), np.random.default_rng(1)
    for name, real in read_weights(like / "model.safetensors").items():
        shape = [SMALLER.get(size, size) for size in real.shape]
        tensor = (rng.standard_normal(shape, np.float32) / 10).tobytes()
        header[name] = {"dtype": "F32", "shape": shape, "data_offsets": [len(data), len(data) + len(tensor)]}
        data += tensor
    listed = json.dumps(header).encode()
    (folder / "model.safetensors").write_bytes(len(listed).to_bytes(8, "little") + listed + data)


def test_a_new_model_learns_the_usual_scene_once(model, tmp_path, monkeypatch):
    monkeypatch.setattr("app.sight.usual.SCENES", 2)
    monkeypatch.setattr("app.sight.usual.user_cache_path", lambda *names, **options: tmp_path)
    write_small_model(model, tmp_path / "small")
    runs = [
        read(tmp_path, {"scenes": [SCENE]}, "--json", WHATSIT_SIGHT_MODEL=str(tmp_path / "small"))
        for _ in range(2)
    ]
    assert ["This model is new here" in run.stderr for run in runs] == [True, False]
    assert [len(json.loads(run.stdout.splitlines()[-1])["bets"]) for run in runs] == [1, 1]
