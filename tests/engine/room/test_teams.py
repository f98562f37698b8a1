"""Teams, and asking to be let in. Everyone keeps their id and their name, wherever they go."""

import pytest

from app.engine.room import places, requests
from app.engine.room.roster import HOST, SERVER, Met
from tests.engine.games.wasn_das.table import RIGHT, a_table
from tests.engine.room.test_audience import watched
from tests.engine.table import ANN, BO, CY, DI, SPECTATOR, Table


def knock(table, player, name=None):
    return table.play(SERVER, "knock", player=player, name=name, met=Met.GUESTS).entries[-1].move.person


def member(table, team, name):
    id = knock(table, team, name)
    table.play(team, "accept", request=id)
    return id


def groups(table):
    return [[person.name for person in team] for team in table.room.roster.teams.values()]


def test_a_member_knows_and_plays_what_their_seat_does():
    table = a_table().draw()
    uma = member(table, BO, "Uma")
    assert table.view(uma).you.model_dump() == {"role": "player", "id": BO, "host": False, "member": uma}
    assert table.bet(uma).public.pile == (BO,)
    assert table.private(BO) == table.private(uma) == {"bet": RIGHT}
    assert table.refused(BO, "bet", number=1) == "already_bet"


def test_the_hosts_powers_are_one_persons_and_not_their_teams():
    table = a_table().host("pass_host", player=BO)
    assert table.refused(member(table, BO, "Uma"), "pause") == "not_the_host"


@pytest.mark.parametrize("name", ["Uma", None])
def test_until_the_yes_whoever_asks_is_a_spectator(name):
    table = a_table().draw()
    asker = knock(table, ANN, name)
    assert table.view(asker).but(seat_offers=()) == table.view(SPECTATOR)
    for move in ({"type": "done"}, {"type": "accept", "request": asker}, {"type": "leave"}):
        assert table.refused(asker, **move) == "not_accepted"


def test_only_the_team_lets_a_member_in_and_only_the_host_a_new_phone():
    table = a_table()
    joining, returning = knock(table, ANN, "Uma"), knock(table, BO)
    for actor, request in ((HOST, joining), (BO, joining), (BO, returning), (ANN, returning)):
        assert table.refused(actor, "accept", request=request) == "not_yours_to_answer"
    assert table.refused(CY, "decline", request=joining) == "not_yours_to_answer"
    assert table.host("accept", request=returning).notice == ("seat_moved", BO)
    assert table.refused(HOST, "accept", request=returning) == "no_such_request"


def test_a_yes_ends_the_other_requests_for_that_place_or_that_name():
    table = a_table()
    ids = [knock(table, BO), knock(table, BO), knock(table, ANN, "Uma"), knock(table, CY, "UMA")]
    assert table.host("accept", request=ids[1]).play(ANN, "accept", request=ids[2]).shared.requests == ()


def test_requests_have_a_limit_and_lapse():
    table = a_table()
    first, *_others = [knock(table, BO) for _ in range(requests.MOST)]
    assert table.refused(SERVER, "knock", player=BO) == "too_many_requests"
    table.wait(60 * requests.MINUTES)
    assert table.refused(HOST, "accept", request=first) == "no_such_request"
    assert [knock(table, BO)] == [request.id for request in table.shared.requests]


def test_a_stranger_cannot_use_up_a_locked_rooms_moves_by_asking_and_taking_it_back():
    table = a_table().host("lock")
    for _ in range(requests.MAX_KNOCKS):
        table.play(asker := knock(table, BO), "decline", request=asker)
    assert table.refused(SERVER, "knock", player=BO) == "too_many_requests"
    assert knock(table.host("end_game").host("rematch"), BO)


def test_a_locked_room_takes_no_member_but_lets_a_player_ask_for_their_seat():
    table = a_table().host("add_bot").host("lock")
    assert table.refused(SERVER, "knock", player=BO, name="Uma") == "room_locked"
    assert table.refused(SERVER, "knock", player=DI) == "unknown_player"
    assert knock(table, BO)


def test_a_team_has_a_limit_and_a_bot_has_none():
    table = a_table().host("add_bot")
    for number in range(places.MAX_TEAM - 1):
        member(table, BO, f"Guest {number}")
    assert table.refused(SERVER, "knock", player=BO, name="Uma") == "team_full"
    assert table.refused(SERVER, "knock", player=DI, name="Uma") == "not_a_person"


@pytest.mark.parametrize("seat", [ANN, BO], ids=["the bin", "a hand"])
def test_whoever_has_held_a_hand_or_the_bin_cannot_join_another_team_in_that_game(seat):
    table = Table("lost-and-found", 4).host("start")
    uma, name = member(table, seat, "Uma"), table.room.roster.person(seat).name
    for person in (seat, uma):
        assert table.refused(person, "ask_to_join", player=CY) == "knows_secrets"
    assert table.refused(uma, "leave_team") == table.refused(HOST, "give_seat", player=uma) == "knows_secrets"
    table.play(uma, "leave").play(seat, "leave")
    for again in ("uma", name):
        assert table.refused(SERVER, "knock", player=CY, name=again) == "knows_secrets"
        assert table.refused(SERVER, "knock", player=CY, name=again, known_as=[uma, seat]) == "knows_secrets"
    member(table.host("end_game"), CY, "Uma")
    assert table.room.roster.person(uma).seat == CY


def test_a_team_plays_on_when_its_first_player_goes_who_can_be_let_back():
    table = a_table().host("pass_host", player=BO).draw()
    uma = member(table, BO, "Uma")
    table.host("kick", player=BO)
    assert (table.shared.players[1].name, table.shared.host, table.private(BO)) == ("Uma", None, {})
    assert table.refused(BO, "bet", number=1) == "removed"
    table.bet(uma).host("let_back", player=BO)
    assert (groups(table)[1], table.private(BO)) == (["Bo", "Uma"], {"bet": RIGHT})


def test_two_players_and_someone_from_the_audience_team_up_and_part_in_the_lobby():
    table = watched(Table("wasn-das", 3), "Uma")
    for person in (CY, DI):
        table.play(person, "ask_to_join", player=BO).play(BO, "accept", request=person)
    assert (groups(table), table.shared.audience.count) == ([["Ann"], ["Bo", "Cy", "Uma"]], 0)
    assert groups(table.play(DI, "leave_team")) == [["Ann"], ["Bo", "Cy"], ["Uma"]]


def test_teams_are_even_and_come_apart_into_the_same_seats():
    table = Table("wasn-das", 8).host("pass_host", player="p8")
    member(table, "p7", "Uma")
    table.play("p7", "write_card", title="Ours", propositions=list("uvwxyz"))
    before = set(table.shared.players)
    table.host("rematch", game="lost-and-found").host("make_teams")
    assert groups(table) == [["Ann", "Flo"], ["Bo", "Gus", "Uma"], ["Cy", "Hal"], ["Di"], ["Ed"]]
    assert "start" in table.offered(HOST) and table.shared.components["cards"].cards_written == 1
    assert set(table.host("split_teams").shared.players) == before
    assert set(table.host("make_teams").host("rematch", game="wasn-das").shared.players) == before


def test_bots_make_way_before_people_have_to_share():
    table = Table("wasn-das", 4).host("add_bot").host("add_bot").host("rematch", game="lost-and-found")
    assert groups(table.host("make_teams")) == [["Ann"], ["Bo"], ["Cy"], ["Di"], ["Gizmo"]]


def test_whoever_came_out_of_the_audience_goes_back_there_if_no_seat_is_free():
    table = watched(Table("wasn-das", 9)).host("make_teams", audience=True)
    assert (len(table.shared.players), table.shared.audience.count) == (9, 0)
    assert (len(table.host("split_teams").shared.players), table.shared.audience.count) == (9, 3)


def test_making_and_splitting_teams_forgets_neither_the_bin_master_nor_who_starts():
    table = Table("wasn-das", 8).host("rematch", game="lost-and-found")
    table.host("set_options", options={"keeper": "p7"}).host("set_first", player="p8").host("make_teams")
    table.host("split_teams").host("make_teams").host("start")
    assert (table.public.bin_master, table.public.turn) == ("p7", "p8")


def test_the_role_can_go_to_a_mate_whose_founder_has_left():
    table = a_table()
    uma = member(table, BO, "Uma")
    assert table.play(BO, "leave").host("pass_host", player=uma).play(uma, "pause").shared.host == uma


def test_a_founder_whose_team_plays_on_without_her_gets_a_seat_with_an_id_of_its_own():
    table = Table("wasn-das", 3)
    member(table, BO, "Uma")
    table.play(BO, "leave").play(SERVER, "join_audience", name="Bo", met=Met.GUESTS).play(BO, "take_seat")
    assert (groups(table), table.view(BO).you.member) == ([["Ann"], ["Uma"], ["Cy"], ["Bo"]], BO)


def test_a_seat_that_comes_free_in_a_game_is_offered_to_the_audience():
    table = watched(Table("wasn-das", 9), "Uma").host("start")
    assert "take_seat" not in [offer.type for offer in table.view("p10").seat_offers]
    assert table.play(CY, "leave").play("p10", "take_seat").shared.watching == ("p10",)
