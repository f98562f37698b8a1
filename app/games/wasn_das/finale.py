"""How a game of Was'n das? ends: the scenes that the engine chose, the awards and the podium."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from app.api.render.finale import Finale, finale
from app.api.render.fragments import Fragment, fragment
from app.api.render.guesses import Answer, Guess
from app.api.render.page import Person
from app.api.render.room import afterwards
from app.decks.fragments import Face
from app.engine.core.result import GameResult
from app.engine.games.wasn_das.box import WasnDasBox
from app.engine.games.wasn_das.recap import Highlight, HighlightKind, WasnDasAward, WasnDasRecap
from app.engine.games.wasn_das.track import Result
from app.games.wasn_das.parts import WasnDasPage, standings_list
from app.stage.fragments import Picture, photo_path

LOOK, GUESS, LINGER = 1.5, 1.3, 2.4
"""Seconds: for the scene and its answer alone, for each guess, and after the last."""


class BestScene(NamedTuple):
    kind: HighlightKind
    round: int
    card: Face
    reveal: Result
    builder: Person
    picture: Picture | None
    photo: str | None
    answer: Answer
    guesses: tuple[Guess, ...]

    @property
    def pictured(self) -> bool:
        return bool(self.picture or self.photo)


@fragment("wasn-das/finale")
class Ending(NamedTuple):
    finale: Finale
    scenes: tuple[BestScene, ...]
    won: tuple[WasnDasAward, ...]
    round: int
    rounds: int


def ending(page: WasnDasPage, result: GameResult) -> Iterator[Fragment]:
    """The first holds the others."""
    scenes: tuple[BestScene, ...] = ()
    won: tuple[WasnDasAward, ...] = ()
    if isinstance(recap := page.recap, WasnDasRecap):
        scenes, won = tuple(_scene(page, recap, each) for each in recap.highlights), recap.awards
    acts = [LOOK + GUESS * len(scene.guesses) + LINGER for scene in scenes]
    yield Ending(finale(page, result, acts, len(won)), scenes, won, page.public.round, page.options.rounds)
    yield from (standings_list(page), afterwards(page))


def _scene(page: WasnDasPage, recap: WasnDasRecap, highlight: Highlight) -> BestScene:
    played = recap.rounds[highlight.index]
    card, right = Face.of(played.card, page.device.language), played.reveal.number
    numbers = (right, *highlight.wrong[:1]) if highlight.kind == "clear" else highlight.wrong[::-1]
    guesses = tuple(
        Guess(
            tuple(page.seats[move.player] for move in reversed(played.reveal.moves) if move.bet == number),
            card.propositions[number - 1],
            number == right,
            at=LOOK + GUESS * place,
        )
        for place, number in enumerate(numbers)
    )
    return BestScene(
        highlight.kind,
        played.round,
        card,
        played.reveal,
        page.seats[played.sender],
        Picture(played.scene, played.view, page.box.thing) if played.scene else None,
        photo_path(page.room.code, played.photo) if played.photo else None,
        Answer(card.title, right, card.propositions[right - 1]),
        guesses,
    )


def gallery(recap: WasnDasRecap, box: WasnDasBox) -> dict[str, Any]:
    return {"pictures": [Picture(played.scene, played.view, box.thing) for played in recap.rounds]}
