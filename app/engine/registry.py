"""The games that Whatsit serves. Outside its own package and templates, a game is named only here."""

from typing import Annotated, Any, Literal

from pydantic import Field

from app.engine import lost_found, wasn_das
from app.engine.game import Game
from app.engine.lost_found import moves as lost_found_moves
from app.engine.lost_found.options import LostFoundOptions
from app.engine.lost_found.recap import LostFoundRecap
from app.engine.lost_found.state import LostFoundState
from app.engine.lost_found.views import LostFoundPrivate, LostFoundPublic
from app.engine.wasn_das import moves as wasn_das_moves
from app.engine.wasn_das.options import WasnDasOptions
from app.engine.wasn_das.recap import WasnDasRecap
from app.engine.wasn_das.state import WasnDasState
from app.engine.wasn_das.views import WasnDasPrivate, WasnDasPublic

AnyGame = Game[Any, Any, Any, Any]
_GAMES: tuple[AnyGame, ...] = (wasn_das.WASN_DAS, lost_found.LOST_AND_FOUND)
GAMES = {game.id: game for game in _GAMES}

GameId = Literal["wasn-das", "lost-and-found"]
AnyOptions = WasnDasOptions | LostFoundOptions
AnyState = Annotated[WasnDasState | LostFoundState, Field(discriminator="game")]
AnyPublic = WasnDasPublic | LostFoundPublic
AnyPrivate = WasnDasPrivate | LostFoundPrivate
AnyRecap = WasnDasRecap | LostFoundRecap
SentGameMove = wasn_das_moves.Sent | lost_found_moves.Sent
LoggedGameMove = wasn_das_moves.Logged | lost_found_moves.Sent


def for_own_deck(deck: str) -> tuple[GameId, dict[str, Any]]:
    """The game and house rules of a room that is opened to play one deck."""
    return "wasn-das", {**wasn_das.WASN_DAS.suggested_options, "cards": "own", "decks": [deck]}
