"""The best scenes of a game, as the macros in `scenes/finale.html` take them."""

from typing import NamedTuple

from app.api.render.guesses import Answer, Guess
from app.api.render.page import AnyPage, Player
from app.decks.fragments import Face
from app.engine.components.cards.card import Card
from app.engine.components.scenes.bets import Guessed
from app.engine.components.scenes.story import Highlight, HighlightKind
from app.stage.fragments import Picture

LOOK, GUESS, LINGER = 1.5, 1.3, 2.4
"""Seconds: for the scene and its answer alone, for each guess, and after the last."""


class BestScene(NamedTuple):
    kind: HighlightKind
    place: int
    """Among the game's scenes, from 1."""
    card: Face
    guessed: Guessed
    builder: Player
    picture: Picture | None
    photo: str | None
    answer: Answer
    guesses: tuple[Guess, ...]

    @property
    def pictured(self) -> bool:
        return bool(self.picture or self.photo)

    @property
    def seconds(self) -> float:
        return LOOK + GUESS * len(self.guesses) + LINGER


def best_scene(
    page: AnyPage,
    highlight: Highlight,
    card: Card,
    guessed: Guessed,
    picture: Picture | None,
    photo: str | None = None,
) -> BestScene:
    face, right = Face.of(card, page.device.language), guessed.number
    numbers = (right, *highlight.wrong[:1]) if highlight.kind == "clear" else highlight.wrong[::-1]
    guesses = tuple(
        seen_by(page, face, guessed, number, LOOK + GUESS * place) for place, number in enumerate(numbers)
    )
    answer = Answer(face.title, right, face.propositions[right - 1])
    builder = page.seats[guessed.builder]
    return BestScene(
        highlight.kind, highlight.index + 1, face, guessed, builder, picture, photo, answer, guesses
    )


def seen_by(page: AnyPage, card: Face, guessed: Guessed, number: int, at: float) -> Guess:
    """Everyone who bet on one number."""
    who = tuple([page.seats[player] for player in guessed.on(number)])
    return Guess(
        who, card.propositions[number - 1], number == guessed.number, at=at, sights=guessed.sights(number)
    )
