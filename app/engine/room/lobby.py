"""Before a game: house rules, seat order, colours and cards; the start; and the way back for a rematch."""

from collections.abc import Mapping
from typing import Any

from pydantic import ValidationError

from app.engine.base import _
from app.engine.box import Card, tidy
from app.engine.game import Context
from app.engine.reasons import reason_for
from app.engine.refusals import Illegal, Malformed
from app.engine.registry import GAMES, AnyOptions, GameId
from app.engine.room import moves
from app.engine.room.state import Actor, Room, WrittenCard

MAX_WRITTEN = 10
"""Cards for each player."""


def open_room(code: str, game: GameId, options: Mapping[str, Any]) -> Room:
    return Room(code=code, game=game, options=_checked_options(game, options))


def apply(room: Room, actor: Actor, move: moves.LobbyMove, context: Context) -> Room:
    if room.state is not None:
        raise Illegal("not_in_lobby", _("That can be done only in the lobby, and the game has started."))
    match move:
        case moves.Start():
            if obstacle := room.rules.obstacle(room.options, room.seating()):
                raise obstacle
            state = room.rules.setup(room.options, room.seating(), room.first, room.seen, context)
            return room.but(state=state, games=room.games + 1, moves=0, seen=(), played_at=context.now)
        case moves.SetOptions():
            return room.but(options=_checked_options(room.game, room.options.model_dump() | move.options))
        case moves.Arrange():
            if sorted(move.order) != sorted(seat.id for seat in room.seated):
                raise Illegal("wrong_order", _("The seat order must name everyone in the room, each once."))
            return room.but(
                seats=(*map(room.seat, move.order), *(seat for seat in room.seats if seat.removed))
            )
        case moves.SetFirst():
            return room.but(first=None if move.player is None else room.seat(move.player).id)
        case moves.SetColour():
            if any(seat.colour == move.colour and seat.id != actor for seat in room.seated):
                raise Illegal("colour_taken", _("Someone else has that colour."))
            return room.with_seat(room.seat(actor).but(colour=move.colour))
        case moves.WriteCard():
            return _write_card(room, actor, move)
        case moves.EraseCard():
            kept = tuple(card for card in room.written if (card.id, card.author) != (move.card, actor))
            if kept == room.written:
                raise Illegal("unknown_card", _("You have written no such card."))
            return room.but(written=kept)


def rematch(room: Room, game: GameId | None) -> Room:
    """In the lobby, this only switches the game."""
    if room.status == "playing":
        raise Illegal("game_running", _("End this game first."))
    if room.state is not None:
        room = room.but(options=room.rules.rematch_options(room.state.but(seating=room.seating())))
    elif game in (None, room.game):
        raise Illegal("not_finished", _("You are already in the lobby."))
    if game is not None and game != room.game:
        room = _switch(room, game)
    if room.state is None:
        return room
    return room.but(state=None, seen=room.state.seen, first=None, paused=False, moves=0)


def _switch(room: Room, game: GameId) -> Room:
    """Each game keeps its own house rules. The language is the room's."""
    aside = room.put_aside | {room.game: room.options.model_dump(mode="json")}
    chosen = aside.pop(game, GAMES[game].suggested_options)
    options = _checked_options(game, {**chosen, "language": room.options.language})
    return room.but(game=game, options=options, put_aside=aside)


def written_cards(room: Room) -> tuple[Card, ...]:
    """The cards of those who still have a seat."""
    seated, language = {seat.id for seat in room.seated}, room.options.language
    return tuple(
        Card(
            id=card.id, title={language: card.title}, propositions={language: card.propositions}, written=True
        )
        for card in room.written
        if card.author in seated
    )


def may_write(room: Room, player: Actor) -> bool:
    return room.rules.decks is not None and sum(card.author == player for card in room.written) < MAX_WRITTEN


def _write_card(room: Room, author: Actor, move: moves.WriteCard) -> Room:
    if room.rules.decks is None:
        raise Illegal("wrong_game", _("That move belongs to another game."))
    if not may_write(room, author):
        raise Illegal("too_many_cards", _("Each player can write at most %(most)s cards."), most=MAX_WRITTEN)
    title, propositions = tidy(move.title), tuple(map(tidy, move.propositions))
    if not title or not all(propositions):
        raise Malformed("card_incomplete", _("A card needs a title and six propositions."))
    if len({proposition.casefold() for proposition in propositions}) < len(propositions):
        raise Malformed("card_repeats", _("The six propositions must all be different."))
    card = WrittenCard(id=f"written-{room.version}", author=author, title=title, propositions=propositions)
    known = {seat.id for seat in room.seats}
    return room.but(written=(*(other for other in room.written if other.author in known), card))


def _checked_options(game: GameId, options: Mapping[str, Any]) -> AnyOptions:
    try:
        checked: AnyOptions = GAMES[game].options.model_validate(options)
    except ValidationError as error:
        problem = error.errors()[0]
        raise Malformed(
            "invalid_option",
            _("The option “%(option)s” cannot be set like that: %(reason)s."),
            option=str(problem["loc"][0])[:40] if problem["loc"] else "",
            reason=reason_for(problem),
        ) from None
    return checked
