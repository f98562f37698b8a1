"""Names, colours, seat order, house rules, written cards and the rematch."""

import pytest

from app.engine.core.refusals import Malformed
from app.engine.room.lobby import open_room
from app.engine.room.roster import HOST, SERVER
from tests.engine.table import ANN, BO, CY, DI, Table

SIX = ["One", "Two", "Three", "Four", "Five", "Six"]


def a_lobby(players=3, **options):
    return Table("wasn-das", players, **options)


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("  Zoë \n Li ", "Zoë Li"),
        ("Zoe\u0308", "Zoë"),
        ("\u202eDi\x00", "Di"),
        ("Zoe" + "\u0301" * 20, "Zoé\u0301\u0301"),
        *((n, n) for n in ("Nguyễn", "שָׁלוֹם", "น้ำผึ้ง", "བསྒྲུབས")),
        *((n, n) for n in ("🐙", "<b>%s", "x" * 24)),
    ],
)
def test_a_name_is_kept_as_one_tidy_line(typed, name):
    assert a_lobby(0).join(typed).shared.players[0].name == name


@pytest.mark.parametrize(
    "name", ["", "  ", "\u200b", "\u3164", "\u2800", "\u200d", "\u0301", "\ud800"], ids=ascii
)
def test_a_name_must_be_readable(name):
    assert a_lobby().refused(SERVER, "join", name=name) == "name_empty"


def test_a_name_has_at_most_24_characters():
    assert a_lobby().refused(SERVER, "join", name="x" * 25) == "name_too_long"


@pytest.mark.parametrize(
    "name", ["Ann", " aNN ", "Ａｎｎ", "A\u200dnn", "Ann\u3164", "Ann \u200d", "Ann\ufe0f"], ids=ascii
)
def test_no_two_players_have_names_that_look_the_same(name):
    assert a_lobby().refused(SERVER, "join", name=name) == "name_taken"


def test_a_bot_takes_a_name_that_is_free():
    assert [seat.name for seat in a_lobby(0).join("Gizmo").host("add_bot").shared.players] == [
        "Gizmo",
        "Doodad",
    ]


def test_nine_players_have_nine_colours_and_a_tenth_finds_no_seat():
    table = a_lobby(9)
    assert len({seat.colour for seat in table.shared.players}) == 9
    assert table.refused(SERVER, "join", name="Jo") == table.refused(HOST, "add_bot") == "room_full"


def test_a_player_may_choose_any_free_colour():
    table = a_lobby().play(ANN, "set_colour", colour="pink")
    assert table.refused(BO, "set_colour", colour="pink") == "colour_taken"
    assert [seat.colour for seat in table.play(BO, "set_colour", colour="red").shared.players][:2] == [
        "pink",
        "red",
    ]


def test_the_host_sets_the_seat_order():
    table = a_lobby().host("arrange", order=[CY, BO, ANN]).host("set_first", player=CY).host("start")
    assert [seat.id for seat in table.shared.players] == [CY, BO, ANN]
    assert table.skip().public.sender == BO


@pytest.mark.parametrize("order", [[ANN, BO], [ANN, BO, BO], [ANN, BO, CY, DI]])
def test_the_seat_order_names_everyone_once(order):
    assert a_lobby().refused(HOST, "arrange", order=order) == "wrong_order"


def test_only_someone_with_a_seat_can_start_first():
    table = a_lobby().host("set_first", player=CY).host("kick", player=CY)
    assert (table.shared.first, table.refused(HOST, "set_first", player=CY)) == (None, "unknown_player")


def test_house_rules_that_are_not_mentioned_stay_as_they_are():
    options = a_lobby(rounds=6, timer=9).host("set_options", options={"timer": "off"}).room.options
    assert (options.rounds, options.timer) == (6, None)


@pytest.mark.parametrize(
    "options", [{"rounds": 0}, {"stage": "moon"}, {"timer": -1}, {"timer": True}, {"win_needs": "matched"}]
)
def test_a_wrong_house_rule_is_refused_by_name(options):
    (name,) = options
    assert name in a_lobby().refusal(HOST, "set_options", options=options).detail()
    with pytest.raises(Malformed, match=name):
        open_room("TEST", "wasn-das", options)


def test_the_lobbys_moves_end_with_the_start():
    table = a_lobby().host("start")
    assert table.refused(HOST, "start") == table.refused(HOST, "set_options", options={}) == "not_in_lobby"
    assert table.refused(ANN, "set_colour", colour="pink") == "not_in_lobby"


def test_a_written_card_is_dealt_in_the_game():
    table = a_lobby().play(BO, "write_card", title=" Ours ", propositions=SIX)
    assert (
        table.shared.components["cards"].cards_written,
        len(table.view(BO).components["cards"].your_cards),
    ) == (1, 1)
    situation = table.host("start").public.situation
    assert (situation.title, list(situation.propositions)) == ("Ours", SIX)


@pytest.mark.parametrize(
    ("title", "last", "code"),
    [(" ", "Six", "card_incomplete"), ("T", "", "card_incomplete"), ("T", "one", "card_repeats")],
)
def test_a_written_card_needs_a_title_and_six_different_propositions(title, last, code):
    assert a_lobby().refused(ANN, "write_card", title=title, propositions=[*SIX[:5], last]) == code


def test_each_player_writes_at_most_ten_cards_and_erases_only_their_own():
    table = a_lobby()
    for _ in range(10):
        table.play(ANN, "write_card", title="Ours", propositions=SIX)
    assert table.refused(ANN, "write_card", title="Ours", propositions=SIX) == "too_many_cards"
    card = table.view(ANN).components["cards"].your_cards[0].id
    assert table.refused(BO, "erase_card", card=card) == "unknown_card"
    assert table.play(ANN, "erase_card", card=card).shared.components["cards"].cards_written == 9


def test_the_cards_of_a_removed_player_go_and_come_back_with_them():
    table = a_lobby().play(BO, "write_card", title="Rude", propositions=SIX)
    assert table.host("kick", player=BO).shared.components["cards"].cards_written == 0
    assert table.host("let_back", player=BO).shared.components["cards"].cards_written == 1


def test_a_game_without_situation_cards_takes_no_written_ones():
    assert Table("lost-and-found", 3).refused(ANN, "write_card", title="T", propositions=SIX) == "wrong_game"


def test_a_rematch_keeps_the_seats_and_house_rules_and_starts_afresh():
    table = a_lobby(rounds=6).host("start").skip()
    players, step = table.shared.players, table.shared.step
    assert table.refused(HOST, "rematch") == "game_running"
    shared = table.host("end_game").host("rematch").shared
    assert (shared.status, shared.players, table.room.options.rounds) == ("lobby", players, 6)
    assert table.refused(HOST, "rematch") == "not_finished"
    assert (table.host("start").shared.game_number, table.public.round) == (2, 1)
    assert table.skip().shared.step != step


def test_a_room_can_switch_games_and_keeps_its_language():
    table = a_lobby(language="fr").host("rematch", game="lost-and-found")
    shared = table.shared
    assert (shared.game, table.room.options.language, len(shared.players)) == ("lost-and-found", "fr", 3)


def test_a_game_with_fewer_seats_starts_once_enough_players_sit_out():
    table = a_lobby(6).host("rematch", game="lost-and-found")
    assert table.refused(HOST, "start") == "too_many_players"
    assert table.play(BO, "away").host("start").shared.watching == (BO,)


def test_each_game_keeps_its_house_rules_while_the_other_is_chosen():
    table = Table("wasn-das", 3, rounds=5, decks=["ours"])
    table.host("rematch", game="lost-and-found").host("set_options", options={"timer": 20, "language": "fr"})
    table.host("start").host("end_game").host("rematch", game="wasn-das")
    options = table.room.options
    assert (options.rounds, options.decks, options.timer, options.language) == (5, ("ours",), None, "fr")
    assert table.host("rematch", game="lost-and-found").room.options.timer == 20


def test_a_written_card_that_was_shown_no_longer_counts_as_unplayed():
    table = a_lobby().play(BO, "write_card", title="Ours", propositions=SIX)
    assert table.shared.components["cards"].cards_unplayed == 1
    counts = table.host("start").host("end_game").host("rematch").shared.components["cards"]
    assert (counts.cards_written, counts.cards_unplayed) == (1, 0)


def test_a_card_can_be_erased_but_not_written_in_the_other_games_lobby():
    table = (
        a_lobby()
        .play(BO, "write_card", title="Ours", propositions=SIX)
        .host("rematch", game="lost-and-found")
    )
    assert table.refused(BO, "write_card", title="More", propositions=SIX) == "wrong_game"
    card = table.view(BO).components["cards"].your_cards[0].id
    assert table.play(BO, "erase_card", card=card).shared.components["cards"].cards_written == 0
