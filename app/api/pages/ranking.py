"""The order in which standings and podiums list the players."""

from collections.abc import Mapping, Sequence

from app.engine.base import PlayerId


def ranking(
    figures: Mapping[PlayerId, int], winners: Sequence[PlayerId] = ()
) -> list[tuple[int, PlayerId, int]]:
    """Each player's place, id and figure, best first.

    The winners lead whatever their figures: the first pawn to finish wins even if a later one goes further.
    """
    others = sorted(
        (player for player in figures if player not in winners), key=lambda player: -figures[player]
    )
    scale = [figures[player] for player in others]
    return [
        *((1, player, figures[player]) for player in winners),
        *((1 + len(winners) + scale.index(figures[player]), player, figures[player]) for player in others),
    ]
