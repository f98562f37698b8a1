"""Was'n das?: a sender builds a secret proposition from 13 objects, and the others race to bet on it."""

from typing import get_args

from app.engine.components.cards.memory import CARDS, remembering
from app.engine.components.scenes import memory as scenes
from app.engine.components.scenes.bets import Bet
from app.engine.components.scenes.box import SceneBox
from app.engine.core.game import Attendance, Bots, Game, Lobby, Play, Types, Views, too_few
from app.engine.core.question import Questions
from app.engine.core.story import Story
from app.engine.games.wasn_das import bot, moves, offers, recap, report, rounds, rules, views, waiting
from app.engine.games.wasn_das.options import FEWEST, MOST, WasnDasOptions, plan
from app.engine.games.wasn_das.state import WasnDasState

WASN_DAS: Game[WasnDasOptions, WasnDasState, views.WasnDasPublic, views.WasnDasPrivate, SceneBox] = Game(
    id="wasn-das",
    title="Was'n das?",
    types=Types(
        options=WasnDasOptions,
        box=SceneBox,
        state=WasnDasState,
        moves=get_args(moves.AnyMove),
        public=views.WasnDasPublic,
        private=get_args(views.WasnDasPrivate),
        recap=recap.WasnDasRecap,
    ),
    lobby=Lobby(
        seats=MOST,
        obstacle=lambda options, seating: too_few(seating, FEWEST),
        setup=rounds.setup,
        suggested_options={"stage": "virtual"},
        plan=plan,
        solo_options={"practice": True, "stage": "virtual", "rounds": 8, "tiles": False},
        demonstrates=lambda options: not options.practice,
        components=(CARDS, scenes.SCENES),
        remember=lambda state, memories: scenes.remembering(
            state.scenes_shown, remembering(state.seen, memories)
        ),
    ),
    play=Play(
        apply=rules.apply,
        waiting_for=waiting.waiting_for,
        skip=waiting.skip,
        end=lambda state, box: rounds.end(state),
        is_over=lambda state: state.phase.name == "over",
        result=rounds.result,
        countdown=waiting.countdown,
        interpret=rules.interpret,
        resume=rules.resume,
        may_react=lambda state, player: player != state.sender or state.phase.name != "building",
        reflex=lambda state, box: state.stage.falling(box),
    ),
    attendance=Attendance(
        carry_on=waiting.carry_on,
        too_few=waiting.too_few,
        too_many=lambda state: len(state.seating.present()) > MOST,
        dealt_in_next=lambda state: [] if rounds.is_last(state) else rounds.late_joiners(state),
    ),
    views=Views(public=views.public, private=views.private, offers=offers.offers),
    questions=Questions(bet=Bet, current=views.question),
    bots=Bots(
        delay=bot.bot_delay, move=bot.bot, study=bot.study, have_levels=lambda box: box.sight is not None
    ),
    story=Story(
        keepsake=recap.keepsake,
        recap=recap.recap,
        publish=lambda state, box: box.published(state.seen),
        summary=report.summary,
        commentary=report.commentary,
        simulated=report.SIMULATED,
        people=report.people,
    ),
)
