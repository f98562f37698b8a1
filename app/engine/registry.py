"""The games that are installed. The engine names none: `app.games` registers them."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cache, reduce
from operator import or_
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, GetJsonSchemaHandler, TypeAdapter
from pydantic.json_schema import JsonSchemaValue
from pydantic_core import CoreSchema, PydanticKnownError

from app.engine.core.component import Component
from app.engine.core.game import AnyGame
from app.engine.core.values import Frozen

GAMES: dict[str, AnyGame] = {}


def register(*games: AnyGame) -> None:
    GAMES.update({game.id: game for game in games})
    components.cache_clear()


@cache
def components() -> dict[str, Component[Any]]:
    """Those of all games. A room keeps their memories while it plays a game that has none."""
    return {component.name: component for game in GAMES.values() for component in game.components}


def _registered(id: str) -> str:
    if id not in GAMES:
        raise PydanticKnownError("literal_error", {"expected": ", ".join(map(repr, GAMES))})
    return id


@dataclass(frozen=True)
class DescribedAs:
    """Annotates a field whose type depends on the game. That is worked out only when its JSON schema is asked for."""

    type: Callable[[], Any]

    def __get_pydantic_json_schema__(
        self, _schema: CoreSchema, handler: GetJsonSchemaHandler
    ) -> JsonSchemaValue:
        return handler(TypeAdapter(self.type()).core_schema)


def union(types: Iterable[Any]) -> Any:
    return reduce(or_, types)


GameId = Annotated[str, AfterValidator(_registered), DescribedAs(lambda: Literal[tuple(GAMES)])]


def of_any_game(types: Callable[[AnyGame], Iterable[type[Frozen]]]) -> DescribedAs:
    return DescribedAs(lambda: union(each for game in GAMES.values() for each in types(game)))
