"""A safetensors file, mapped into memory.

The `safetensors` library would copy each tensor. Mapped, the weights are shared between processes, the system can take
them back, and of the vocabulary, which is half of the file, only the words in use are ever read.
"""

import json
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

Array = NDArray[np.float32]


def read_weights(file: Path) -> dict[str, Array]:
    whole = np.asarray(np.memmap(file, mode="r"))
    start = 8 + int.from_bytes(whole[:8].tobytes(), "little")
    if start > len(whole):
        raise ValueError(f"{file.name} is not a safetensors file")
    header = json.loads(whole[8:start].tobytes())
    header.pop("__metadata__", None)
    weights = {}
    for name, tensor in header.items():
        first, last = tensor["data_offsets"]
        if tensor["dtype"] != "F32":
            raise ValueError(f"its weights are {tensor['dtype']}, not F32")
        if start + last > len(whole):
            raise ValueError(f"{file.name} is cut short")
        weights[name] = whole[start + first : start + last].view(np.float32).reshape(tensor["shape"])
    return weights
