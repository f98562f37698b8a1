"""Lost & Found: Customers fish for their lost things in a hidden bin, with three adjectives."""

from typing import get_args

from app.engine.core.game import Attendance, Bots, Game, Lobby, Play, Types, Views
from app.engine.core.story import Story
from app.engine.games.lost_found import (
    bot,
    moves,
    offers,
    recap,
    report,
    rounds,
    rules,
    views,
    waiting,
    words,
)
from app.engine.games.lost_found.box import LostFoundBox
from app.engine.games.lost_found.options import LostFoundOptions, plan
from app.engine.games.lost_found.state import LostFoundState

LOST_AND_FOUND: Game[
    LostFoundOptions, LostFoundState, views.LostFoundPublic, views.LostFoundPrivate, LostFoundBox
] = Game(
    id="lost-and-found",
    title="Lost & Found",
    types=Types(
        options=LostFoundOptions,
        box=LostFoundBox,
        state=LostFoundState,
        moves=get_args(moves.Sent),
        public=views.LostFoundPublic,
        private=get_args(views.LostFoundPrivate),
        recap=recap.LostFoundRecap,
    ),
    lobby=Lobby(
        seats=rounds.MOST,
        obstacle=rounds.obstacle,
        setup=rounds.setup,
        plan=plan,
        solo_options={"practice": True, "bin_master": "auto"},
        rematch_options=rounds.rematch_options,
    ),
    play=Play(
        apply=rules.apply,
        waiting_for=waiting.waiting_for,
        skip=waiting.skip,
        end=rounds.end,
        is_over=lambda state: state.winners is not None,
        result=rounds.result,
        countdown=waiting.countdown,
        interpret=rules.interpret,
        may_react=lambda state, player: (
            player != state.bin_master or state.phase not in ("searching", "answering")
        ),
        reflex=words.reflex,
    ),
    attendance=Attendance(
        carry_on=waiting.carry_on,
        too_few=waiting.too_few,
        too_many=rounds.too_many,
        dealt_in_next=lambda state: rounds.late_joiners(state) if state.round < rounds.ROUNDS else [],
    ),
    views=Views(public=views.public, private=views.private, offers=offers.offers),
    bots=Bots(delay=bot.bot_delay, move=bot.bot, have_levels=lambda box: True),
    story=Story(
        keepsake=recap.keepsake,
        recap=recap.recap,
        summary=report.summary,
        commentary=report.commentary,
        names=LostFoundBox.names,
        simulated=report.SIMULATED,
        simulated_options={"bin_master": "auto"},
    ),
)
