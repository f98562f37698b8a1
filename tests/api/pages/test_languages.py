import re

import pytest

from harness.catalogues import TRANSLATED, catalogue, in_the_source
from harness.party import Party


@pytest.fixture(scope="module")
def source():
    return [message for message in in_the_source() if message.id]


def forms(text):
    return [text] if isinstance(text, str) else list(text)


def places(text):
    """What a translation must keep: its placeholders, its markup, and no stray per cent sign."""
    return set(re.findall(r"%\(\w+\)\w|</?\w+|%(?![(%])", text.replace("%%", "")))


@pytest.mark.parametrize("language", TRANSLATED)
def test_every_text_is_translated(source, language):
    messages = catalogue(language)
    translations = [(message.id, messages.get(message.id, message.context)) for message in source]
    assert [
        id for id, found in translations if not found or found.fuzzy or not all(forms(found.string))
    ] == []
    assert len(messages) == len(source), "Run scripts/messages to drop the texts that are no longer used"


@pytest.mark.parametrize("language", TRANSLATED)
def test_a_translation_keeps_its_placeholders_and_its_plural(language):
    for message in filter(lambda message: message.id, catalogue(language)):
        english, translated = forms(message.id), forms(message.string)
        assert len(translated) == len(english), message.id
        assert places(translated[-1]) == places(english[-1]), message.id
        assert places(translated[0]) <= places(" ".join(english)), message.id


def test_no_sentence_of_one_catalogue_has_strayed_into_the_other():
    german = catalogue("de")
    alike = [
        message.id
        for message in catalogue("fr")
        if message.id and german[forms(message.id)[0]].string == message.string != message.id
    ]
    assert [id for id in alike if len(re.findall(r"(?<![(\w])\w{2,}", forms(id)[0])) > 1] == []


@pytest.mark.parametrize("language", TRANSLATED)
def test_errors_and_rules_come_in_the_language_that_the_browser_asks_for(server, language):
    headers = {"Accept-Language": f"it, {language}-CH;q=0.9, en;q=0.8"}
    party = Party(server)
    refusal = server.http.post(f"{party.path}/moves", json={"type": "start"}, headers=headers).json()
    assert refusal["code"] == "spectator"
    assert refusal["detail"] == catalogue(language)["You are watching. Take a seat to play."].string
    for game in ("wasn-das", "lost-and-found"):
        rules = server.http.get(f"/rules/{game}", headers=headers).text
        assert f'<html lang="{language}"' in rules
        assert " the " not in re.sub(r"<[^>]*>", "", rules)


BAD_REQUESTS = [
    {"type": "set_options", "options": {"decks": ["deck"] * 11}},
    {"type": "set_options", "options": {"rounds": 500}},
    {"type": "set_options", "options": {"stage": "moon"}},
    {"type": "set_options", "options": {"timer": True}},
    {"type": "set_options", "options": []},
    {"type": "kick"},
    {"type": "start", "step": "x" * 100},
    {"type": "start", "move_id": "é"},
    {"type": "lock", "locked": "perhaps", "more": 1},
]


@pytest.mark.parametrize("move", BAD_REQUESTS, ids=str)
def test_no_librarys_english_reaches_a_german_detail(server, move):
    party = Party(server)
    headers = party.headers("host") | {"Accept-Language": "de"}
    reply = server.http.post(f"{party.path}/moves", json=move, headers=headers)
    assert reply.status_code == 422
    assert not re.search(r"\b(should|must|takes|required|[Ii]nput|it|or|valid)\b", reply.json()["detail"])
