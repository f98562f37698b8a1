"""The moves of Lost & Found."""

from typing import Annotated, Literal

from pydantic import Field

from app.engine.core.moves import Move
from app.engine.core.text import Language
from app.engine.core.values import Id, SeatRef
from app.engine.games.lost_found.lexicon import MAX_WORD, Translations

ItemId = Annotated[Id, Field(examples=["umbrella"])]
Source = Literal["die", "token"]


class GiveClue(Move):
    """The Customer narrows the search with one adjective, or in a search with nouns, a noun."""

    type: Literal["clue"] = "clue"
    word: str = Field(max_length=MAX_WORD, examples=["shiny"])
    language: Language | None = Field(
        default=None,
        description="It is read in this language alone. Null is the room's.",
    )
    translations: Translations | None = Field(
        default=None,
        description="The server fills this in for the record, whatever is sent.",
        json_schema_extra={"readOnly": True},
    )


class NameItem(Move):
    """The Customer names one of the 100 Items in place of a clue."""

    type: Literal["name_item"] = "name_item"
    item: ItemId


class Stop(Move):
    """The Customer ends the search early."""

    type: Literal["stop"] = "stop"


class Answer(Move):
    """The Bin Master says which of the candidates the clue fits. The table learns only how many."""

    type: Literal["answer"] = "answer"
    items: tuple[Id, ...] = Field(max_length=100, examples=[["key", "coin"]])


class RefuseWord(Move):
    """The Bin Master rules that the word is no adjective. It costs the Customer nothing."""

    type: Literal["refuse_word"] = "refuse_word"


class Roll(Move):
    """The Customer rolls the action die."""

    type: Literal["roll"] = "roll"


class Bank(Move):
    """The Customer keeps the rolled action as a token, for later."""

    type: Literal["bank"] = "bank"


class Action(Move):
    source: Source = Field(default="die", description="Whether the die or the token pays for it.")


class Challenge(Action):
    """Action 1: doubt that another Customer is seeking an Item in front of them."""

    type: Literal["challenge"] = "challenge"
    item: ItemId


class Discard(Action):
    """Action 2: discard Seeking cards face down, and draw as many."""

    type: Literal["discard"] = "discard"
    cards: tuple[Id, ...] = Field(max_length=8, examples=[["key", "sock"]])


class SearchAgain(Action):
    """Action 3 (with `nouns`) or 4: another search."""

    type: Literal["search_again"] = "search_again"
    nouns: bool = False


class Confirm(Action):
    """Action 5: lay a Seeking card on its Item, which makes it safe."""

    type: Literal["confirm"] = "confirm"
    item: ItemId


class Take(Move):
    """After a failed challenge, the challenged Customer takes one of the challenger's Items, or none."""

    type: Literal["take"] = "take"
    item: Id | None = Field(examples=["umbrella"])


class EndTurn(Move):
    """The Customer ends the turn, and lets an unused roll go."""

    type: Literal["end_turn"] = "end_turn"


class HandOverBin(Move):
    """The host gives the bin to someone who is not a Customer, or with null, to the server."""

    by = "host"
    type: Literal["hand_over_bin"] = "hand_over_bin"
    player: SeatRef | None = Field(examples=["p2"])


AnyAction = Challenge | Discard | SearchAgain | Confirm
TurnMove = GiveClue | NameItem | Stop | Roll | Bank | AnyAction | EndTurn
Sent = TurnMove | Answer | RefuseWord | Take | HandOverBin
