"""The ground that every engine module stands on: frozen values, and texts in several languages."""

from collections.abc import Callable, Mapping
from typing import Any, Literal, ParamSpec, Self, TypeVar, get_args

from pydantic import BaseModel, ConfigDict

P = ParamSpec("P")
T = TypeVar("T")

PlayerId = str
Language = Literal["en", "de", "fr"]
LANGUAGES: tuple[Language, ...] = get_args(Language)

_assign = object.__setattr__


class Frozen(BaseModel):
    model_config = ConfigDict(
        frozen=True, extra="forbid", allow_inf_nan=False, json_schema_serialization_defaults_required=True
    )

    def but(self, **changes: Any) -> Self:
        """A shallow copy with some fields changed. It validates nothing; simulations check through JSON."""
        return _assemble(type(self), self.__dict__ | changes, self.__pydantic_fields_set__)


def unchecked(model: Callable[P, T]) -> Callable[P, T]:
    """A constructor for the views that every move builds. It takes every field, in order, and validates none."""
    kind: Any = model
    given = set(kind.model_fields)
    return lambda *_, **fields: _assemble(kind, fields, given)


def _assemble(model: type[T], fields: dict[str, Any], given: set[str]) -> T:
    """What `model_copy` and `model_construct` do, in a quarter of the time."""
    value = object.__new__(model)
    _assign(value, "__dict__", fields)
    _assign(value, "__pydantic_fields_set__", given)
    _assign(value, "__pydantic_extra__", None)
    _assign(value, "__pydantic_private__", None)
    return value


def spoken(texts: Mapping[str, T], language: str) -> T:
    """The text in this language, or else in the first one that it was written in."""
    return texts[language] if language in texts else next(iter(texts.values()))


def best(tally: Mapping[PlayerId, Any]) -> tuple[PlayerId, ...]:
    """Everyone who shares the top figure."""
    top = max(tally.values(), default=None)
    return tuple(player for player, figure in tally.items() if figure == top)


def _(message: str) -> str:
    """Mark a message for the catalogues. It is translated later, for whoever reads it."""
    return message
