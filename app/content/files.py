"""The lists in `data/` that a game's box is filled from, and the JSON files that commands are given."""

import json
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from pydantic import ValidationError

from app.engine.core.box import Box
from app.failure import Failure
from app.paths import DATA

BoxT = TypeVar("BoxT", bound=Box)


class Listing(NamedTuple):
    """A JSON file, and the key under which it has its list."""

    file: str
    key: str


def read_box(kind: type[BoxT], **listings: Listing) -> BoxT:
    """Takes a listing for each of the box's fields."""
    entries = {field: _read(listing) for field, listing in listings.items()}
    try:
        box = kind.model_validate(entries)
    except ValidationError as error:
        problem = error.errors()[0]
        field, *place = problem["loc"]
        raise Failure(
            f"{listings[str(field)].file}, at {'.'.join(map(str, place))}: {problem['msg']}"
        ) from None
    for field, listing in listings.items():
        ids = [entry["id"] for entry in entries[field] if "id" in entry]
        if len(ids) != len(set(ids)):
            raise Failure(f"{listing.file}: an id is used twice")
    return box


def _read(listing: Listing) -> Any:
    try:
        return json.loads((DATA / listing.file).read_bytes())[listing.key]
    except (OSError, ValueError, LookupError, TypeError) as error:
        raise Failure(f"{listing.file}: {error!r}") from None


def json_text(path: Path, kind: str, max_bytes: int) -> str:
    """`kind` says what the file should be, such as "a record"."""
    try:
        with path.open("rb") as file:
            data = file.read(max_bytes + 1)
    except OSError as error:
        raise Failure(f"cannot be read: {error.strerror}.") from None
    if len(data) > max_bytes:
        raise Failure(f"{kind} can have at most {max_bytes // 1_000_000} MB.")
    try:
        return data.decode(json.detect_encoding(data))
    except UnicodeDecodeError:
        raise Failure("this is not UTF-8 or UTF-16 text. Save it as UTF-8.") from None
