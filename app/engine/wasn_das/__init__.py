"""Was'n das?: a sender builds a secret proposition from 13 objects, and the others race to bet on it."""

from typing import get_args

from app.engine.game import Game
from app.engine.wasn_das import bot, deck, moves, offers, recap, report, rounds, rules, views, waiting
from app.engine.wasn_das.options import WasnDasOptions
from app.engine.wasn_das.state import WasnDasState

WASN_DAS: Game[WasnDasOptions, WasnDasState, views.WasnDasPublic, views.WasnDasPrivate] = Game(
    id="wasn-das",
    title="Was'n das?",
    options=WasnDasOptions,
    moves=get_args(moves.Logged),
    most=rounds.MOST,
    obstacle=rounds.obstacle,
    setup=rounds.setup,
    apply=rules.apply,
    skip=waiting.skip,
    end=lambda state, box: rounds.end(state),
    too_few=waiting.too_few,
    carry_on=waiting.carry_on,
    waiting_for=waiting.waiting_for,
    countdown=waiting.countdown,
    outcome=rounds.outcome,
    result=rounds.result,
    dealt_in_next=lambda state: [] if rounds.is_last(state) else rounds.late_joiners(state),
    public=views.public,
    private=views.private,
    offers=offers.offers,
    bot_delay=bot.bot_delay,
    bot=bot.bot,
    keepsake=recap.keepsake,
    recap=recap.recap,
    reporter=report.REPORTER,
    suggested_options={"stage": "virtual"},
    solo_options={"stage": "virtual", "rounds": 6},
    rematch_options=lambda state: state.options,
    decks=lambda options: options.decks,
    own_cards=deck.within_reach,
    interpret=rules.interpret,
    reflex=rules.reflex,
    show_photo=lambda photo: moves.ShowPhoto(photo=photo),
)
