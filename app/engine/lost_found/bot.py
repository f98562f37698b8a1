"""Bot Customers, who play from their own view only."""

from pydantic import TypeAdapter

from app.engine.chance import Chance
from app.engine.game import BotLevel
from app.engine.lexicon import Lexicon
from app.engine.lost_found import moves
from app.engine.lost_found.offers import offers
from app.engine.lost_found.views import BinMasterSecret, LostFoundView
from app.engine.lost_found.words import judge
from app.engine.move import Move


def bot_delay(view: LostFoundView) -> float | None:
    """A human pace, with time for the table to watch what just happened."""
    return 3.0 if any(True for _ in offers(view)) else None


def bot(view: LostFoundView, level: BotLevel, lexicon: Lexicon, chance: Chance) -> Move:
    public = view.public
    if isinstance(view.private, BinMasterSecret):
        return judge(
            public.search.clues[-1].word, view.private.candidates, lexicon, nouns=public.search.nouns
        )
    return TypeAdapter(moves.Sent).validate_python(next(offers(view)).example)
