"""SigLIP, which turns a picture or a text into a direction. The nearer two directions, the better they fit.

It runs on NumPy, from its publisher's own weights: on Linux, pip's PyTorch is a GPU build of several gigabytes.
"""

import hashlib
import json
import math
from collections.abc import Sequence
from functools import cache
from pathlib import Path

import numpy as np
from PIL import Image
from sentencepiece import SentencePieceProcessor

from app.sight.weights import Array, read_weights

FILES = ("config.json", "tokenizer.model", "model.safetensors")
DEFAULT_HEADS = 12
PAD, END = "<pad>", "<eos>"


def check_kind(config: object) -> None:
    kind = config.get("model_type") if isinstance(config, dict) else None
    if kind != "siglip":
        raise ValueError(f"its config.json gives the type {kind!r}, not 'siglip'")


@cache
def load_model(folder: Path) -> "Siglip":
    return Siglip(folder)


class Siglip:
    def __init__(self, folder: Path) -> None:
        config = json.loads((folder / "config.json").read_bytes())
        check_kind(config)
        weights = read_weights(folder / "model.safetensors")
        self._vision, self._text = (
            _Tower(weights, name, config[f"{name}_config"].get("num_attention_heads", DEFAULT_HEADS))
            for name in ("vision", "text")
        )
        self._words = SentencePieceProcessor(model_file=str(folder / "tokenizer.model"))
        if self._words.id_to_piece(self._words.piece_to_id(END)) != END:
            raise ValueError("its tokenizer is not that of SigLIP 2")
        self._patch: int = self._vision["embeddings.patch_embedding.weight"].shape[-1]
        self._across = math.isqrt(len(self._vision["embeddings.position_embedding.weight"]))

    @property
    def fingerprint(self) -> str:
        """The same wherever these weights are kept."""
        return hashlib.sha256(self._vision["head.mlp.fc2.bias"].tobytes()).hexdigest()[:16]

    def picture(self, image: Image.Image) -> Array:
        tower, patch, across = self._vision, self._patch, self._across
        small = image.convert("RGB").resize((across * patch,) * 2, Image.Resampling.BILINEAR)
        pixels = np.asarray(small, np.float32) / np.float32(127.5) - 1
        patches = pixels.reshape(across, patch, across, patch, 3).transpose(0, 2, 4, 1, 3)
        x = tower.linear("embeddings.patch_embedding", patches.reshape(across * across, -1))
        x = tower.norm("post_layernorm", tower.encode(x))

        weights = np.split(tower["head.attention.in_proj_weight"], 3)
        biases = np.split(tower["head.attention.in_proj_bias"], 3)
        asked = (y @ w.T + b for y, w, b in zip((tower["head.probe"][0], x, x), weights, biases, strict=True))
        pooled = tower.linear("head.attention.out_proj", tower.attend(*asked))
        return unit((pooled + tower.mlp("head.mlp", tower.norm("head.layernorm", pooled)))[0])

    def texts(self, texts: Sequence[str]) -> Array:
        """A row for each. Together they take less time than one by one."""
        tower = self._text
        x = tower.encode(
            tower["embeddings.token_embedding.weight"][np.array([self._tokens(t) for t in texts])]
        )
        return unit(tower.linear("head", tower.norm("final_layer_norm", x[:, -1])))

    def _tokens(self, text: str) -> list[int]:
        """It was trained on lower case, padded to the full length."""
        words, length = self._words, len(self._text["embeddings.position_embedding.weight"])
        tokens = [*words.encode(text.lower())[: length - 1], words.piece_to_id(END)]
        return tokens + [words.piece_to_id(PAD)] * (length - len(tokens))


def unit(rows: Array) -> Array:
    scaled: Array = rows / np.linalg.norm(rows, axis=-1, keepdims=True)
    return scaled


class _Tower:
    """A transformer's encoder. Each step takes a row for each token, or a stack of such tables."""

    def __init__(self, weights: dict[str, Array], name: str, heads: int) -> None:
        self._weights = weights
        self._prefix = f"{name}_model."
        self._heads = heads
        self._layers = sum(
            key.startswith(self._prefix) and key.endswith(".layer_norm1.weight") for key in weights
        )

    def __getitem__(self, name: str) -> Array:
        return self._weights[self._prefix + name]

    def encode(self, x: Array) -> Array:
        x = x + self["embeddings.position_embedding.weight"]
        for number in range(self._layers):
            layer = f"encoder.layers.{number}"
            y = self.norm(f"{layer}.layer_norm1", x)
            heard = self.attend(*(self.linear(f"{layer}.self_attn.{part}_proj", y) for part in "qkv"))
            x += self.linear(f"{layer}.self_attn.out_proj", heard)
            x += self.mlp(f"{layer}.mlp", self.norm(f"{layer}.layer_norm2", x))
        return x

    def attend(self, queries: Array, keys: Array, values: Array) -> Array:
        q, k, v = (
            x.reshape(*x.shape[:-1], self._heads, -1).swapaxes(-2, -3) for x in (queries, keys, values)
        )
        fit = q @ k.swapaxes(-1, -2) / np.float32(math.sqrt(q.shape[-1]))
        shares = np.exp(fit - fit.max(-1, keepdims=True))
        heard: Array = shares @ v / shares.sum(-1, keepdims=True)
        return heard.swapaxes(-2, -3).reshape(queries.shape)

    def mlp(self, name: str, x: Array) -> Array:
        x = self.linear(f"{name}.fc1", x)
        gate = np.tanh(x * (0.7978845608 + 0.0356774081 * x * x))  # GELU, by its usual approximation.
        return self.linear(f"{name}.fc2", 0.5 * x * (1 + gate))

    def linear(self, name: str, x: Array) -> Array:
        weight = self[f"{name}.weight"]
        rows = x.reshape(-1, x.shape[-1]) @ weight.reshape(len(weight), -1).T
        return rows.reshape(*x.shape[:-1], -1) + self[f"{name}.bias"]

    def norm(self, name: str, x: Array) -> Array:
        x = x - x.mean(-1, keepdims=True)
        scaled: Array = x / np.sqrt((x * x).mean(-1, keepdims=True) + 1e-6)
        return scaled * self[f"{name}.weight"] + self[f"{name}.bias"]
