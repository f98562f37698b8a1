"""For fields whose type depends on the game. They are decoded by the room's game, and described from the registry."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import reduce
from operator import or_
from typing import Any

from pydantic import GetJsonSchemaHandler, TypeAdapter
from pydantic.json_schema import JsonSchemaValue
from pydantic_core import CoreSchema


@dataclass(frozen=True)
class DescribedAs:
    """An annotation: the JSON schema is that of a type which is worked out only when the schema is asked for."""

    type: Callable[[], Any]

    def __get_pydantic_json_schema__(
        self, _schema: CoreSchema, handler: GetJsonSchemaHandler
    ) -> JsonSchemaValue:
        return handler(TypeAdapter(self.type()).core_schema)


def union(types: Iterable[Any]) -> Any:
    return reduce(or_, types)
