"""All at Once: everyone builds against the clock, and then the scenes are shown one by one, and everyone bets."""

from functools import reduce
from typing import get_args

from app.engine.components.cards import memory
from app.engine.components.cards.dealing import having_seen
from app.engine.components.scenes import memory as scenes
from app.engine.components.scenes.bets import Bet
from app.engine.components.stage.moves import StageMove
from app.engine.core.component import Memories
from app.engine.core.game import Attendance, Bots, Game, Lobby, Play, Types, Views, too_few
from app.engine.core.question import Questions
from app.engine.core.story import Story
from app.engine.games.all_at_once import bot, heats, moves, offers, pair, recap, report, rules, show, views
from app.engine.games.all_at_once.box import AllAtOnceBox
from app.engine.games.all_at_once.options import FEWEST, MOST, AllAtOnceOptions
from app.engine.games.all_at_once.state import AllAtOnceState


def _remember(state: AllAtOnceState, memories: Memories) -> Memories:
    """A card whose scene was left out has not been seen."""
    memories = memory.remembering(reduce(having_seen, state.shown, memory.CARDS.of(memories).seen), memories)
    memories = scenes.remembering(state.scenes_shown, memories)
    return pair.remembering(score, memories) if (score := heats.pair_score(state)) else memories


ALL_AT_ONCE: Game[
    AllAtOnceOptions, AllAtOnceState, views.AllAtOncePublic, views.BuilderSecret, AllAtOnceBox
] = Game(
    id="all-at-once",
    title="All at Once",
    types=Types(
        options=AllAtOnceOptions,
        box=AllAtOnceBox,
        state=AllAtOnceState,
        moves=get_args(moves.AnyMove),
        quiet=get_args(StageMove),
        public=views.AllAtOncePublic,
        private=(views.BuilderSecret,),
        recap=recap.AllAtOnceRecap,
    ),
    lobby=Lobby(
        seats=MOST,
        obstacle=lambda options, seating: too_few(seating, FEWEST),
        setup=heats.setup,
        plan=show.plan,
        solo_options={"practice": True, "heats": 3, "build_seconds": 120, "bet_seconds": 24},
        demonstrates=lambda options: not options.practice,
        components=(memory.CARDS, scenes.SCENES, pair.PAIRS),
        remember=_remember,
    ),
    play=Play(
        apply=rules.apply,
        waiting_for=AllAtOnceState.waiting_for,
        skip=heats.go_on,
        end=lambda state, box: heats.end(state),
        is_over=lambda state: state.phase.name == "over",
        result=heats.result,
        seconds=show.seconds,
        idle=heats.is_idle,
        resume=heats.resume,
        may_react=lambda state, player: state.phase.name != "betting" or player != state.builder,
        reflex=rules.falling,
    ),
    attendance=Attendance(
        carry_on=heats.carry_on,
        too_few=lambda state: len(state.seating.present()) < FEWEST,
        dealt_in_next=heats.late_joiners,
    ),
    views=Views(public=views.public, private=views.private, offers=offers.offers),
    questions=Questions(bet=Bet, current=views.question),
    bots=Bots(
        delay=bot.bot_delay, move=bot.bot, study=bot.study, have_levels=lambda box: box.sight is not None
    ),
    story=Story(
        keepsake=recap.keepsake,
        recap=recap.recap,
        publish=lambda state, box: box.published({*box.seen, *state.shown}),
        summary=report.summary,
        commentary=report.commentary,
        simulated=report.SIMULATED,
        people=report.people,
    ),
)
