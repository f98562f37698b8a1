"""Items and words."""

import pytest

from tests.api.checks import refusal


def test_there_are_a_hundred_items_in_each_language(server):
    english, german = (server.http.get(f"/api/v1/items?language={tag}").json() for tag in ("en", "de"))
    assert len({item["id"] for item in english}) == 100
    assert {item["value"] for item in english} == {1, 2, 3}
    assert [item["id"] for item in german] == [item["id"] for item in english]
    assert [item["name"] for item in german] != [item["name"] for item in english]
    assert refusal(server.http.get("/api/v1/items?language=xx"))[0] == 422


@pytest.mark.parametrize(
    ("word", "kind", "fits"),
    [
        ("shiny", "adjective", True),
        ("SHINY", "adjective", True),
        ("toy", "noun", True),
        ("zzxqy", "unknown", False),
        ("big and red", "refused", False),
        ("red%2Fblue", "refused", False),
        ("%00", "refused", False),
        ("x" * 500, "refused", False),
    ],
    ids=lambda value: str(value)[:12],
)
def test_a_word_has_a_kind_and_the_items_that_it_fits(server, word, kind, fits):
    found = server.http.get(f"/api/v1/words/{word}").json()
    assert (found["kind"], bool(found["items"])) == (kind, fits)


def test_a_misspelt_or_unfinished_word_gets_suggestions(server):
    assert "wooden" in server.http.get("/api/v1/words/woodden").json()["suggestions"]
    assert "wooden" in server.http.get("/api/v1/words?prefix=woo").json()


def test_an_items_hints_all_fit_it(server):
    hints = server.http.get("/api/v1/items/ball/hints").json()
    assert hints
    assert all("ball" in server.http.get(f"/api/v1/words/{word}").json()["items"] for word in hints)
    assert refusal(server.http.get("/api/v1/items/moon/hints")) == (404, "unknown_item")


@pytest.mark.parametrize(
    ("language", "word", "kind"),
    [
        ("de", "Rotes!", "adjective"),
        ("de", "ein Ball", "noun"),
        ("de", "aus Zzxqy", "unknown"),
        ("fr", "en bois", "adjective"),
        ("fr", "rose", "adjective"),
        ("fr", "petit et rouge", "refused"),
    ],
)
def test_a_word_is_looked_up_in_the_language_asked_for(server, language, word, kind):
    assert server.http.get(f"/api/v1/words/{word}?language={language}").json()["kind"] == kind


def test_a_word_of_another_language_is_unknown_and_its_translation_is_offered(server):
    found = server.http.get("/api/v1/words/groß").json()
    assert (found["kind"], found["borrowed_from"], found["suggestions"][0]) == ("unknown", "de", "big")


def test_hints_and_completions_come_in_the_language_asked_for(server):
    assert "gelb" in server.http.get("/api/v1/items/banana/hints?language=de").json()
    assert server.http.get("/api/v1/words?prefix=jau&language=fr").json()[0] == "jaune"
    assert refusal(server.http.get("/api/v1/words/red?language=xx"))[0] == 422
