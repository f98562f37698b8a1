"""The games that Whatsit serves. Outside its own folders, a game is named only here."""

from collections.abc import Callable, Iterable
from typing import Annotated, Any, Literal

from pydantic import AfterValidator
from pydantic_core import PydanticKnownError

from app.engine.core.component import Component
from app.engine.core.game import AnyGame
from app.engine.core.schemas import DescribedAs, union
from app.engine.core.values import Frozen
from app.engine.games.all_at_once import ALL_AT_ONCE
from app.engine.games.lost_found import LOST_AND_FOUND
from app.engine.games.wasn_das import WASN_DAS

GAMES: dict[str, AnyGame] = {}
COMPONENTS: dict[str, Component[Any]] = {}
"""Those of all games. A room keeps their memories while it plays a game that has none."""


def register(*games: AnyGame) -> None:
    for game in games:
        GAMES[game.id] = game
        COMPONENTS.update({component.name: component for component in game.lobby.components})


def _registered(id: str) -> str:
    if id not in GAMES:
        raise PydanticKnownError("literal_error", {"expected": ", ".join(map(repr, GAMES))})
    return id


GameId = Annotated[str, AfterValidator(_registered), DescribedAs(lambda: Literal[tuple(GAMES)])]


def of_any_game(types: Callable[[AnyGame], Iterable[type[Frozen]]]) -> DescribedAs:
    return DescribedAs(lambda: union(each for game in GAMES.values() for each in types(game)))


register(WASN_DAS, LOST_AND_FOUND, ALL_AT_ONCE)
