"""Frozen values are put together without pydantic's help, for speed, so they are held to its own way."""

import pickle

import pytest

from app.engine.core.values import Frozen, unchecked


class Pawn(Frozen):
    colour: str
    space: int = 0


def test_but_refuses_a_field_that_the_value_does_not_have():
    with pytest.raises(TypeError, match="Pawn has no field spaces"):
        Pawn(colour="red").but(spaces=3)


def test_but_leaves_the_original_as_it_was():
    pawn = Pawn(colour="red")
    assert (pawn.but(space=3).space, pawn.space) == (3, 0)


@pytest.mark.parametrize(
    "quick",
    [Pawn(colour="red").but(space=3), unchecked(Pawn)(colour="red", space=3)],
    ids=["but", "unchecked"],
)
def test_a_quickly_made_value_behaves_like_a_validated_one(quick):
    ordinary = Pawn(colour="red", space=3)
    assert (quick, hash(quick), repr(quick)) == (ordinary, hash(ordinary), repr(ordinary))
    assert quick.model_dump_json() == ordinary.model_dump_json()
    assert quick.model_copy(deep=True) == pickle.loads(pickle.dumps(quick)) == ordinary
    with pytest.raises(ValueError, match="frozen"):
        quick.space = 4
