"""What a screen says will happen is what the game does."""

from harness.browser.bin_party import BinParty
from harness.browser.wasn_das import play_round
from harness.party import HOST, NAMES, Party
from tests.api.pages.reading import phone, source, table


def too_many_for_the_bin(server, players):
    party = Party(server, players=players)
    party.move(HOST, "rematch", game="lost-and-found")
    return party


def test_a_group_that_is_too_big_is_led_to_the_control_that_lets_some_sit_out(server):
    assert (
        'data-open="seats"'
        in source(too_many_for_the_bin(server, 7), HOST, "/table").partition('id="obstacle"')[2]
    )


def test_a_sixth_who_comes_back_is_told_that_the_table_is_full(server):
    party = too_many_for_the_bin(server, 6)
    party.move("Flo", "away")
    party.start().move("Flo", "back")
    assert "The table is full You play in the next game." in phone(party, "Flo")
    party.move("Ed", "leave")
    assert "You play from the next round." in phone(party, "Flo")


def test_someone_whose_place_went_to_a_newcomer_is_not_offered_it(server):
    party = Party(server, "lost-and-found", 5).start("Bo")
    party.move("Ed", "away")
    party.join("Flo")
    party.play_until(lambda view: view["public"]["round"] == 2)
    assert "The table is full" in phone(party, "Ed")
    assert "I’m back" not in phone(party, "Ed")


def test_the_lobby_shows_the_cards_and_says_that_bots_send_built_in_ones(server):
    party = Party(server, players=2, cards="own")
    party.move("Ann", "write_card", title="Us", propositions=list("abcdef"))
    assert "When a bot sends" not in table(party)
    party.move(HOST, "add_bot")
    for page in (table(party), phone(party, "Bo")):
        assert "Only our own 1 card by guests" in page
        assert "When a bot sends, it builds a ready-made scene for a built-in card." in page


def test_a_tile_in_the_last_round_promises_no_swap(server):
    party = Party(server, players=NAMES, rounds=2).start("Hal")
    play_round(party)
    number = party.move("Ivy", "draw")["private"]["number"]
    for name in NAMES[:8]:
        party.move(name, "bet", number=number)
    party.move("Ivy", "reveal")
    assert "turned a tile! In the last round, it counts only if a tie is played off." in table(party)


def test_banking_is_not_offered_on_a_phone_when_no_turn_is_left_to_spend_it_in(server):
    party = BinParty(server).start("Bo")
    for round, offered in ((7, True), (8, False)):
        while party.public()["round"] < round:
            party.move(HOST, "skip")
        party.move("Bo", "stop")
        party.roll(1)
        assert ("Bank it" in phone(party, "Bo")) is offered


def test_help_and_badges_say_when_only_confirmed_matches_win(server):
    party = Party(server, "lost-and-found", win_needs="confirmed").start("Bo")
    assert "0 of 3 confirmed" in phone(party, "Bo")
    assert "Find and confirm three" in phone(party, "Bo")
    assert "Three confirmed matches win." in table(party)
