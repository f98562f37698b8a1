"""Where a model's files are. They are fetched once, into Hugging Face's cache, and then no request is made."""

import json
import re
from collections.abc import Callable
from functools import partial
from pathlib import Path

from huggingface_hub import hf_hub_download, try_to_load_from_cache
from huggingface_hub.errors import HfHubHTTPError, RemoteEntryNotFoundError

from app.sight.siglip import FILES, check_kind

REVISIONS = {"google/siglip2-base-patch16-224": "75de2d55ec2d0b4efc50b3e9ad70dba96a7b2fa2"}
_NAME = re.compile(r"\w[\w.-]*/\w[\w.-]*")


def folder_of(model: str, say: Callable[[str], None], *, may_download: bool) -> Path | None:
    """None for a model that would have to be downloaded, and may not be."""
    folder = Path(model).expanduser()
    if folder.is_dir():
        if missing := [file for file in FILES if not (folder / file).is_file()]:
            raise ValueError(f"that folder has no {' and no '.join(missing)}")
        return folder.resolve()
    if not _NAME.fullmatch(model):
        raise ValueError("there is no such folder")
    cached = [try_to_load_from_cache(model, file, revision=REVISIONS.get(model)) for file in FILES]
    if all(isinstance(path, str) for path in cached):
        return Path(str(cached[0])).parent
    if not may_download:
        return None
    try:
        return _download(model, say)
    except RemoteEntryNotFoundError:
        raise ValueError(f"it does not have all of {', '.join(FILES)}") from None
    except Exception as error:  # Each of the hub's transports has errors of its own.
        raise ValueError(_cause(error)) from None


def _download(model: str, say: Callable[[str], None]) -> Path:
    fetch = partial(hf_hub_download, model, revision=REVISIONS.get(model))
    config = Path(fetch(FILES[0], dry_run=False))
    check_kind(json.loads(config.read_bytes()))
    size = sum(fetch(file, dry_run=True).file_size for file in FILES)
    say(f"Downloading the bots' sight, {model}: {size / 1e9:.1f} GB, into {config.parents[2]}.")
    say("This happens once. Afterwards it works offline. To play now, press Ctrl-C and leave out --sight.")
    for file in FILES[1:]:
        fetch(file, dry_run=False)
    return config.parent


def _cause(error: BaseException) -> str:
    """The hub's own messages run to many lines, and the first cause says the most."""
    if isinstance(error, HfHubHTTPError):
        return f"there is no such folder, and Hugging Face answered {error.response.status_code} to that name"
    if error.__cause__:
        return _cause(error.__cause__)
    return str(error) if type(error) is ValueError else f"the download failed ({error!r})"
