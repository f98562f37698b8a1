"""JSON for snapshots and views. It is what pydantic would write, sooner: docs/performance.md has the gain."""

from typing import Any

import orjson
from pydantic import BaseModel
from pydantic.fields import FieldInfo

_special: dict[type[BaseModel], dict[str, FieldInfo]] = {}
"""For each model, the fields that go by another name or may be left out."""


def to_json(value: BaseModel) -> bytes:
    return orjson.dumps(value, default=_fields)


def _fields(value: BaseModel) -> dict[str, Any]:
    model = type(value)
    special = _special.get(model)
    if special is None:
        special = _special[model] = {
            name: field
            for name, field in model.model_fields.items()
            if field.serialization_alias or field.exclude or field.exclude_if
        }
    if not special:
        return value.__dict__
    written = {}
    for name, member in value.__dict__.items():
        if (field := special.get(name)) is None:
            written[name] = member
        elif not (field.exclude or (field.exclude_if and field.exclude_if(member))):
            written[field.serialization_alias or name] = member
    return written
