"""JSON for snapshots and views. It is what pydantic would write, sooner: docs/performance.md has the gain."""

from collections.abc import Callable
from functools import partial
from typing import Any

import orjson
from pydantic import BaseModel
from pydantic.fields import FieldInfo

from app.engine.room.roster import Roster, derived

Fields = Callable[[Any], object]


class _FieldsByModel(dict[type[BaseModel], Fields]):
    def __missing__(self, model: type[BaseModel]) -> Fields:
        fields = model.model_fields
        left_out = [name for name, field in fields.items() if field.exclude]
        varies = any(field.serialization_alias or field.exclude_if for field in fields.values())
        self[model] = partial(_each, fields) if varies else partial(_without, left_out) if left_out else vars
        return self[model]


_FIELDS = _FieldsByModel({Roster: derived(lambda roster: orjson.Fragment(roster.model_dump_json()))})


def to_json(value: BaseModel) -> bytes:
    return orjson.dumps(value, default=lambda model: _FIELDS[type(model)](model))


def _without(names: list[str], value: BaseModel) -> dict[str, Any]:
    written = vars(value).copy()
    for name in names:
        del written[name]
    return written


def _each(fields: dict[str, FieldInfo], value: BaseModel) -> dict[str, Any]:
    return {
        field.serialization_alias or name: member
        for name, member in vars(value).items()
        if not ((field := fields[name]).exclude or (field.exclude_if and field.exclude_if(member)))
    }
