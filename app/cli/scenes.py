"""`whatsit scenes read`: what the bots make of each scene in a file."""

import json
import time
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Annotated, Literal

import typer

from app.cli.output import fail, say

scenes = typer.Typer(help="Work with files of scenes.", no_args_is_help=True)


@scenes.command()
def read(
    file: Annotated[
        Path, typer.Argument(help="Shaped like data/scenes.json.", metavar="FILE", readable=False)
    ],
    as_json: Annotated[bool, typer.Option("--json", help='End with a line {"bets": [3, 1, …]}.')] = False,
    language: Annotated[
        Literal["en", "de", "fr"], typer.Option(help="Read the cards as if written in this language alone.")
    ] = "en",
) -> None:
    """Print a hard bot's bet on each scene, and how many are right. It never sees a number. This needs sight."""
    from app.cli.serve import read_settings
    from app.sight.eyes import NoSight, open_eyes
    from app.sight.scene_file import BadScenes, answers, mismatched, read_riddles

    try:
        riddles = read_riddles(file, language)
        eyes = open_eyes(read_settings().sight_model, partial(say, error=True))
    except BadScenes as error:
        fail(f"{file}: {error}")
    except NoSight as error:
        fail(str(error))
    began, given = time.process_time(), []
    for place, answer in enumerate(answers(riddles, eyes), 1):
        given.append(answer)
        card, (_scene, words), number = answer.riddle
        mark = (
            "" if number is None else " Right." if answer.right else f" It was {number}, {words[number - 1]}."
        )
        say(f"{place}. {card}: {answer.bet}, {words[answer.bet - 1]} ({max(answer.shares)}%).{mark}")
    say(f"A scene took {(time.process_time() - began) / len(riddles):.1f} s of one core.")
    marked = [answer for answer in given if answer.riddle.number]
    _score("Right", [answer.right for answer in marked])
    control = answers(list(mismatched([answer.riddle for answer in marked])), eyes)
    _score("With other cards' scenes, as a control", [answer.right for answer in control])
    if as_json:
        say(json.dumps({"bets": [answer.bet for answer in given]}))


def _score(name: str, marks: Sequence[bool]) -> None:
    if marks:
        say(f"{name}: {sum(marks)} of {len(marks)}, or {sum(marks) / len(marks):.0%}. Chance is 17%.")
