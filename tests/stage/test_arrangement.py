from app.engine.components.stage.things import Placement
from app.stage.arrangement import arrangement
from tests.stage.things import THINGS


def neighbours(view, **spots):
    scene = [Placement(object=object, x=x, y=y) for object, (x, y) in spots.items()]
    found = arrangement(scene, view, THINGS)
    return {each.thing.id: each.neighbour and (each.neighbour[0], each.neighbour[1].id) for each in found}


def test_flat_a_thing_is_on_the_layer_under_it_or_beside_what_is_near():
    assert neighbours("flat", board=(500, 300), token=(520, 300), pawn=(280, 300), ball=(900, 650)) == {
        "board": None,
        "token": ("on", "board"),
        "pawn": ("left of", "board"),
        "ball": None,
    }


def test_upright_a_thing_is_on_what_holds_it_up_whatever_the_layers():
    assert neighbours("upright", ball=(500, 634), board=(500, 716), pawn=(720, 678)) == {
        "board": None,
        "pawn": ("right of", "board"),
        "ball": ("on", "board"),
    }
