"""Giving the bots sight. The extra's libraries are imported only where they are used."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from importlib.util import find_spec
from pathlib import Path

from app.engine.components.scenes.box import SceneBox, Subject
from app.engine.core.box import Box
from app.failure import Failure
from app.rooms.boxes import BoxMaker

LIBRARIES = ("huggingface_hub", "numpy", "resvg_py", "sentencepiece")


def installed() -> bool:
    return all(map(find_spec, LIBRARIES))


@dataclass(frozen=True)
class Eyes:
    """The `Sight` of the model in a folder. It pickles as that path, and each process loads the model once."""

    folder: Path

    def __call__(self, subject: Subject, photo: bytes | None) -> tuple[int, ...]:
        from app.sight.reading import shares

        return shares(self.folder, subject, photo)

    def given_to(self, maker: BoxMaker) -> BoxMaker:
        def load() -> Box:
            box = maker.load()
            return box.but(sight=self, sighted=True) if isinstance(box, SceneBox) else box

        return replace(maker, load=load)


def open_eyes(model: str, say: Callable[[str], None]) -> Eyes:
    """Takes a folder, or a model's name on Hugging Face. Whatever has to be done once is done here, and said."""
    if not installed():
        raise Failure('Sight is not installed. Run `scripts/run --sight`, or `pip install ".[sight]"`.')
    from app.sight.download import folder_of
    from app.sight.usual import learn

    try:
        folder = folder_of(model, say)
        learn(folder, say)
    except (OSError, ValueError, LookupError, RuntimeError) as error:
        cause = f"it lacks {error}" if isinstance(error, LookupError) else str(error).rstrip(".")
        raise Failure(
            f"The bots cannot see with {model}: {cause}. "
            "WHATSIT_SIGHT_MODEL takes a SigLIP 2 model's name on Hugging Face, or a folder that holds one."
        ) from None
    return Eyes(folder)
