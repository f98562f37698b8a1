"""A room with people round it, driven the way that the server drives one."""

from functools import cache

from app.engine.components.stage.box import weightless
from app.engine.core.chance import Chance
from app.engine.core.game import Context, Errand
from app.engine.core.refusals import Refusal
from app.engine.room import clock, rules
from app.engine.room.decoding import decode_move
from app.engine.room.lobby import open_room
from app.engine.room.moves import Start
from app.engine.room.record import Entry, Record
from app.engine.room.state import HOST, SERVER
from app.engine.room.views import own_view, shared_view
from app.games import PLUGINS

NAMES = (
    "Ann",
    "Bo",
    "Cy",
    "Di",
    "Ed",
    "Flo",
    "Gus",
    "Hal",
    "Ida",
    *(f"No. {seat}" for seat in range(10, 37)),
)
ANN, BO, CY, DI, ED, FLO, GUS, HAL, IDA = (f"p{seat}" for seat in range(1, 10))
SPECTATOR = None


def parse_move(move, game="wasn-das"):
    return decode_move(game, move, logged=True)


@cache
def box_of(game):
    """With no physics, a loose scene stays put."""
    box = PLUGINS[game].equipment.load()
    return box.but(gravity=weightless) if "gravity" in box.aids() else box


class LoadedDie(Chance):
    def __init__(self, face):
        super().__init__("loaded", face)
        self.face = face

    def roll(self):
        return self.face


class Table:
    def __init__(self, game, players=0, *, box=None, seed=0, **options):
        self.room = open_room("TEST", game, options)
        self.boxes = {game: box} if box else {}
        self.secret = f"secret {seed}"
        self.now = 1_000_000
        self.opening, self.entries, self.keepsakes = None, [], []
        for name in NAMES[:players]:
            self.join(name)

    def after(self, room, actor, move, chance=None):
        """The room after one move, leaving this table as it is."""
        context = Context(self.box, chance or Chance(self.secret, room.version), self.now)
        return rules.apply(room, actor, rules.interpret(room, actor, move, self.box), context)

    def send(self, actor, move, chance=None):
        """Make a move, and then the server's reflex."""
        if isinstance(move, Start) and self.room.state is None:
            self._pack_the_box()
        move = rules.interpret(self.room, actor, move, self.box)
        before, room = self.room, self.after(self.room, actor, move, chance)
        if before.state is None and room.state is not None:
            self.opening, self.entries, self.keepsakes = before, [], []
        elif (
            before.state
            and room.state
            and (kept := room.rules.story.keepsake(before.state, room.state, self.box))
        ):
            self.keepsakes.append(kept.model_dump(mode="json"))
        self.room = room
        self.entries.append(Entry(version=room.version, actor=actor, at=self.now, move=move))
        if reflex := rules.reflex(room, self.box):
            self.send(SERVER, reflex.work()[0] if isinstance(reflex, Errand) else reflex)
        return self

    def _pack_the_box(self):
        """With no decks, that needs no database, and waits for nothing."""
        try:
            PLUGINS[self.room.game].equipment.additions(
                None, self.room, Chance(self.secret, "additions")
            ).send(None)
        except StopIteration as packed:
            added = {name: value for name, value in packed.value.items() if value}
        self.boxes[self.room.game] = self.box.but(**added) if added else self.box

    @property
    def box(self):
        return self.boxes.get(self.room.game) or box_of(self.room.game)

    def play(self, actor, type, *, die=None, **fields):
        return self.send(
            actor, parse_move({"type": type, **fields}, self.room.game), LoadedDie(die) if die else None
        )

    def host(self, type, **fields):
        return self.play(HOST, type, **fields)

    def refusal(self, actor, type, **fields):
        try:
            self.after(self.room, actor, parse_move({"type": type, **fields}, self.room.game))
        except Refusal as refusal:
            return refusal
        raise AssertionError(f"{type} {fields} from {actor} was accepted")

    def refused(self, actor, type, **fields):
        return self.refusal(actor, type, **fields).code

    def join(self, name):
        return self.play(SERVER, "join", name=name)

    def skip(self):
        return self.host("skip")

    def rig(self, **changes):
        """Put the game into a position that would take long to reach by play."""
        self.room = self.room.but(state=self.state.but(**changes))
        return self

    def wait(self, seconds):
        """Let time pass, while the bots and the timer do what falls due."""
        until = self.now + round(1000 * seconds)
        while (wake := self.wake_at) is not None and wake <= until:
            self.wake(max(wake, self.now))
        self.now = until
        return self

    def study(self, upload=None):
        """Do what the bots are waiting for."""
        return self.send(SERVER, clock.study(self.room, self.box).work(upload))

    def wake(self, now):
        self.now = now
        chance = Chance(self.secret, f"bot {self.room.version}")
        return self.send(*clock.due_move(self.room, self.box, chance, now))

    @property
    def wake_at(self):
        return clock.wake_at(self.room, self.box)

    @property
    def state(self):
        return self.room.state

    @property
    def shared(self):
        return shared_view(self.room, self.box)

    @property
    def public(self):
        return self.shared.public

    @property
    def phase(self):
        return self.public.phase

    @property
    def waiting_for(self):
        return self.shared.waiting_for

    @property
    def notice(self):
        return self.shared.notices[-1].kind, *self.shared.notices[-1].players

    def view(self, viewer, shared=None):
        return own_view(self.room, shared or self.shared, viewer, self.box)

    def private(self, viewer):
        return self.view(viewer).private.model_dump()

    def offered(self, viewer):
        return [offer.type for offer in self.view(viewer).offers]

    def choices(self, viewer, type):
        view = self.view(viewer)
        return next(offer.choices for offer in view.offers + view.seat_offers if offer.type == type)

    def recap(self):
        return self.room.rules.story.recap(self.state, self.keepsakes, self.box)

    def awards(self):
        return {award.kind: (award.players, award.value) for award in self.recap().awards}

    def record(self):
        return Record(
            game=self.room.game,
            number=self.room.games,
            winners=self.shared.result.winners,
            secret=self.secret,
            opening=self.opening,
            moves=self.entries,
            closing=self.room,
            box=self.box,
        )
