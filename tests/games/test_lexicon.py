import json
import re
from collections import Counter
from itertools import combinations_with_replacement

import pytest

from app.engine.core.text import fold
from app.games.lost_found.equipment import item_names, load_lexicon
from app.games.lost_found.word_files import LexiconError, read_entries
from app.games.lost_found.word_list import read_lexicon
from app.paths import DATA

FOLDER = DATA / "lexicon"
NAMES = {"key": "Key", "coin": "Coin", "mug": "Mug", "toy-car": "Toy car"}


@pytest.fixture(scope="module")
def lexicon():
    return load_lexicon()


@pytest.fixture(scope="module")
def entries():
    return list(read_entries(FOLDER, frozenset(item_names())))


@pytest.fixture
def read(tmp_path):
    def read(*, strict=False, everyday="", **files):
        (tmp_path / "everyday.txt").write_text(everyday, encoding="utf-8")
        for name, text in files.items():
            (tmp_path / f"{name}.toml").write_bytes(text if isinstance(text, bytes) else text.encode())
        return read_lexicon(tmp_path, NAMES, strict=strict)

    return read


def test_it_knows_600_descriptors_and_1500_adjectives(lexicon):
    assert lexicon.counts.descriptors >= 600
    assert lexicon.counts.adjectives >= 1500


def test_the_files_name_only_real_items_and_known_everyday_words():
    assert len(read_lexicon(FOLDER, item_names(), strict=True).everyday) >= 100


def test_no_adjective_is_judged_in_two_places(entries):
    adjectives = [entry for entry in entries if entry.meaning.kind == "adjective"]
    uses = Counter(fold(word) for entry in adjectives for word in (entry.meaning.word, *entry.also))
    assert [word for word, count in uses.items() if count > 1] == []


def test_three_everyday_adjectives_single_out_any_item(lexicon):
    def stands_out(item):
        fitting = sorted((word.fits for word in lexicon.everyday if item in word.clear), key=len)
        return any(a & b & c == {item} for a, b, c in combinations_with_replacement(fitting, 3))

    assert [item for item in item_names() if not stands_out(item)] == []


def test_every_colour_and_material_on_a_card_fits_its_item(lexicon, entries):
    looks = [entry for entry in entries if entry.file in ("colour.toml", "material.toml")]
    visible = {fold(word) for entry in looks for word in (entry.meaning.word, *entry.also)}
    said = [
        (item["id"], word)
        for item in json.loads((DATA / "items.json").read_text(encoding="utf-8"))["items"]
        for word in re.findall(r"[\w-]+", item["looks"]["en"])
        if fold(word) in visible
    ]
    assert len(said) > 150
    assert [(item, word) for item, word in said if item not in lexicon.meaning(word).fits] == []


def test_every_item_answers_to_its_name(lexicon):
    for item, name in item_names().items():
        assert item in lexicon.meaning(name, nouns=True).clear


def test_hints_are_everyday_words_that_clearly_fit_from_broad_to_narrow(lexicon):
    everyday = {meaning.word: meaning for meaning in lexicon.everyday}
    for item in item_names():
        hints = [everyday[word] for word in lexicon.hints(item)]
        assert 6 <= len(set(hints)) == len(hints) <= 10, item
        assert all(item in hint.clear for hint in hints), item
        assert len(hints[0].fits) >= 20 > len(hints[-1].fits), item


@pytest.mark.parametrize("typed", ["See-Through", " see through ", "SEETHROUGH", "sée‐through"])
def test_case_spaces_hyphens_and_accents_do_not_count(lexicon, typed):
    assert lexicon.meaning(typed).word == "see-through"


@pytest.mark.parametrize(
    ("one", "other"), [("grey", "gray"), ("wooden", "wood"), ("big", "larger"), ("colourful", "colorful")]
)
def test_a_synonym_fits_the_same_items_and_keeps_its_own_spelling(lexicon, one, other):
    assert lexicon.meaning(other).fits == lexicon.meaning(one).fits
    assert lexicon.meaning(other).word == other


def test_a_word_that_fits_nothing_is_still_known(lexicon):
    assert lexicon.meaning("concrete").fits == frozenset()


@pytest.mark.parametrize(
    ("typo", "meant"), [("yelow", "yellow"), ("rde", "red"), ("metalic", "metallic"), ("Shiy", "shiny")]
)
def test_a_typo_is_unknown_and_the_word_meant_is_offered_first(lexicon, typo, meant):
    assert lexicon.meaning(typo) is None
    assert lexicon.near(typo)[0] == meant


@pytest.mark.parametrize("typed", ["", " - ", "qzxqzxqzx", "红色的东西", "a" * 1000])
def test_nonsense_is_unknown_and_near_nothing(lexicon, typed):
    assert (lexicon.meaning(typed), lexicon.near(typed), lexicon.complete(typed)) == (None, [], [])


def test_a_noun_where_an_adjective_is_due_is_offered_adjectives(lexicon):
    assert lexicon.meaning("ball").kind == "noun"
    assert "ball-shaped" in lexicon.near("ball")
    assert {lexicon.meaning(word).kind for word in lexicon.near("ball")} == {"adjective"}


def test_nouns_are_offered_only_when_they_are_allowed(lexicon):
    assert "umbrella" in lexicon.near("umbrela", nouns=True)
    assert "umbrella" in lexicon.complete("umb", nouns=True)
    assert "umbrella" not in lexicon.near("umbrela") + lexicon.complete("umb")


def test_completions_are_few_and_common_words_come_first(lexicon):
    assert len(lexicon.complete("s")) == 8
    assert lexicon.complete("S")[:2] == ["small", "soft"]
    assert lexicon.complete("tin")[:2] == ["tin", "tiny"]


def test_no_means_every_item_but_those_and_the_maybes(read):
    hard = read(feel='[hard]\nno = "mug"\nmaybe = "coin"').meaning("hard")
    assert (hard.clear, hard.borderline) == ({"key", "toy-car"}, {"coin"})


def test_a_headword_beats_another_entrys_synonym(read):
    words = read(look='[shiny]\nalso = "glossy"\nyes = "key"\n[glossy]\nyes = "mug"')
    assert words.meaning("glossy").fits == {"mug"}


def test_a_word_with_two_senses_fits_what_either_fits(read):
    words = read(a='[light]\nyes = "key"\nmaybe = "mug"', b='[light]\nyes = "mug"\nmaybe = "key coin"')
    assert (words.meaning("light").clear, words.meaning("light").borderline) == ({"key", "mug"}, {"coin"})


def test_a_word_of_both_kinds_is_an_adjective_and_takes_in_the_noun_when_allowed(read):
    words = read(material='[copper]\nyes = "key"', nouns='[copper]\nyes = "coin"')
    both = words.meaning("copper", nouns=True)
    assert words.meaning("copper").fits == {"key"}
    assert (both.kind, both.fits) == ("adjective", {"key", "coin"})


def test_an_item_taken_from_the_deck_is_left_out_and_only_a_strict_reading_objects(read):
    assert read(look='[shiny]\nyes = "key ring"').meaning("shiny").fits == {"key"}
    with pytest.raises(LexiconError, match=r"look\.toml, \[shiny\]: no Item has the id ring"):
        read(strict=True)


def test_a_strict_reading_objects_to_an_unknown_everyday_word(read):
    with pytest.raises(LexiconError, match=r"everyday\.txt.*shinny"):
        read(strict=True, everyday="shiny\nshinny", look='[shiny]\nyes = "key"')


def test_files_saved_on_windows_are_read(read):
    words = read(everyday="\ufeffShiny \r\n", look='\ufeff[shiny]\r\nyes = "key, coin"\r\n')
    assert [meaning.fits for meaning in words.everyday] == [{"key", "coin"}]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("[shiny]\nyes = key", "line 2"),
        ('yes = "key"', "square brackets"),
        ('[shiny]\nyse = "key"', r"\[shiny\]: `yse`"),
        ('[shiny]\nyes = ["key"]', "text in quotes"),
        ('[shiny]\nyes = "key"\nno = "mug"', "not both"),
        ('[shiny]\nyes = "key"\nmaybe = "key"', "key cannot be both"),
        ("[shiny]".encode("utf-16"), "UTF-8"),
    ],
)
def test_a_broken_file_is_named_with_the_cause(read, text, cause):
    with pytest.raises(LexiconError, match=rf"look\.toml.*{cause}"):
        read(look=text)
