"""A program that was written against a release keeps working."""

import copy
import json
from importlib.metadata import version

import pytest

from app.main import create_app
from tests.release.compatibility import breaks
from tests.release.freeze import FOLDER

RELEASES = {file.parent.name: json.loads(file.read_bytes()) for file in FOLDER.glob("*/openapi.json")}


def test_this_version_has_a_stored_document():
    assert version("whatsit") in RELEASES


@pytest.mark.parametrize("release", RELEASES)
def test_no_route_or_field_of_a_release_is_removed_or_narrowed(release):
    assert breaks(RELEASES[release], create_app().openapi()) == []


def changed(change):
    document = copy.deepcopy(RELEASES["1.0.0"])
    change(document["paths"], document["components"]["schemas"])
    return breaks(RELEASES["1.0.0"], document)


def moves(paths):
    return paths["/api/v1/rooms/{code}/moves"]["post"]["requestBody"]["content"]["application/json"]["schema"]


BREAKS = {
    "/api/v1/items is gone": lambda paths, schemas: paths.pop("/api/v1/items"),
    "draw is gone": lambda paths, schemas: moves(paths)["oneOf"].pop(0),
    "pile is gone": lambda paths, schemas: schemas["WasnDasPublic"]["properties"].pop("pile"),
    "token may be missing": lambda paths, schemas: schemas["SeatTaken"]["required"].remove("token"),
    "join_id is now required": lambda paths, schemas: schemas["NewPlayer"]["required"].append("join_id"),
    "tighter maximum": lambda paths, schemas: schemas["Bet"]["properties"]["number"].update(maximum=5),
    "fewer values": lambda paths, schemas: schemas["NewRoom"]["properties"]["game"]["enum"].pop(),
    "id is now integer": lambda paths, schemas: schemas["SeatTaken"]["properties"]["id"].update(
        type="integer"
    ),
    "query:after is gone": lambda paths, schemas: paths["/api/v1/rooms/{code}"]["get"].update(parameters=[]),
}


@pytest.mark.parametrize("complaint", BREAKS)
def test_the_comparison_notices_a_break(complaint):
    assert any(complaint in line for line in changed(BREAKS[complaint]))


def test_the_comparison_allows_additions():
    def add(paths, schemas):
        paths["/api/v1/new"] = paths["/api/v1/items"]
        schemas["NewPlayer"]["properties"]["motto"] = schemas["SeatTaken"]["properties"]["motto"] = {
            "type": "string"
        }
        schemas["NewRoom"]["properties"]["game"]["enum"].append("third")
        schemas["Bet"]["properties"]["number"]["maximum"] = 8

    assert changed(add) == []
