"""Lost & Found: Customers fish for their lost things in a hidden bin, with three adjectives."""

from typing import get_args

from app.engine.game import Game
from app.engine.lost_found import bot, moves, offers, recap, report, rounds, rules, views, waiting, words
from app.engine.lost_found.options import LostFoundOptions
from app.engine.lost_found.state import LostFoundState

LOST_AND_FOUND: Game[LostFoundOptions, LostFoundState, views.LostFoundPublic, views.LostFoundPrivate] = Game(
    id="lost-and-found",
    title="Lost & Found",
    options=LostFoundOptions,
    moves=get_args(moves.Sent),
    most=rounds.MOST,
    obstacle=rounds.obstacle,
    setup=rounds.setup,
    apply=rules.apply,
    skip=waiting.skip,
    end=rounds.end,
    too_few=waiting.too_few,
    too_many=rounds.too_many,
    carry_on=waiting.carry_on,
    waiting_for=waiting.waiting_for,
    countdown=waiting.countdown,
    outcome=lambda state: state.winners,
    result=rounds.result,
    dealt_in_next=lambda state: rounds.late_joiners(state) if state.round < rounds.ROUNDS else [],
    public=views.public,
    private=views.private,
    offers=offers.offers,
    bot_delay=bot.bot_delay,
    bot=bot.bot,
    keepsake=recap.keepsake,
    recap=recap.recap,
    reporter=report.REPORTER,
    suggested_options={},
    solo_options={"bin_master": "auto"},
    rematch_options=rounds.rematch_options,
    interpret=rules.interpret,
    reflex=words.reflex,
)
