"""What may be said as a clue, and how the server judges it when it keeps the bin."""

import re
import unicodedata
from collections.abc import Iterable

from app.engine.core.moves import Move
from app.engine.core.refusals import Malformed
from app.engine.core.text import Language, _, fold, spoken, tidy
from app.engine.games.lost_found.box import LostFoundBox
from app.engine.games.lost_found.history import Clue
from app.engine.games.lost_found.lexicon import Lexicon, Meaning
from app.engine.games.lost_found.moves import Answer, RefuseWord
from app.engine.games.lost_found.state import LostFoundState

WORDS_IN_A_NAME = 4
_MARKS = " ?!.,;:…¿¡\"'“”„‘’«»()"


def well_formed(text: str, *, nouns: bool, earlier: Iterable[Clue] = ()) -> str:
    """One word, hyphens allowed. An Item's name may take a few."""
    word = tidy(text)
    if not fold(word) or not all(unicodedata.category(c)[0] in "LMN" or c in " -‐‑'’" for c in word):
        raise Malformed("word_malformed", _("A clue is one word, made of letters. Hyphens are fine."))
    if word.count(" ") >= (WORDS_IN_A_NAME if nouns else 1):
        raise Malformed("word_malformed", _("A clue is one word. Hyphens are fine, as in “man-made”."))
    if any(fold(clue.word) == fold(word) for clue in earlier):
        raise Malformed("word_repeated", _("You have already said “%(word)s” in this search."), word=word)
    return word


def understood(word: str, lexicon: Lexicon, *, nouns: bool) -> Meaning:
    """Unknown is never "no": the word is refused, at no cost, and near ones are offered."""
    meaning = lexicon.meaning(word, nouns=nouns)
    if meaning is not None and (nouns or meaning.kind == "adjective"):
        return meaning
    near = lexicon.near(word, nouns=nouns)
    if meaning is None:
        message = _("The Bin Master does not know “%(word)s”. Try another word; this one cost you nothing.")
        raise Malformed("word_unknown", message, word=word, suggestions=near)
    message = _("“%(word)s” is a noun, and this search takes adjectives. It cost you nothing.")
    raise Malformed("word_not_adjective", message, word=word, suggestions=near)


def as_meant(text: str, lexicon: Lexicon) -> str:
    """Without the marks that people put round a word, and in one piece where it is known as one: "man made"."""
    word = tidy(text).strip(_MARKS)
    meaning = lexicon.meaning(word) if " " in word else None
    return meaning.word if meaning and meaning.kind == "adjective" else word


def item_called(word: str, language: Language, box: LostFoundBox) -> str | None:
    """By its name in English or the room's language. In another, such as the German "Brief", it may be a clue."""
    wanted = fold(word)
    named = (
        item.id for item in box.items if wanted in (fold(item.name["en"]), fold(spoken(item.name, language)))
    )
    return next(named, None)


def adjectives_in(text: str, lexicon: Lexicon) -> list[str]:
    """What to offer for a phrase, such as "very shiny"."""
    meanings = (lexicon.meaning(part) for part in re.split(r"[\s,;/]+", text))
    return list(dict.fromkeys(each.word for each in meanings if each and each.kind == "adjective"))


def judge(word: str, candidates: Iterable[str], lexicon: Lexicon, *, nouns: bool) -> Answer | RefuseWord:
    try:
        fits = understood(word, lexicon, nouns=nouns).fits
    except Malformed:
        return RefuseWord()
    return Answer(items=tuple(item for item in candidates if item in fits))


def reflex(state: LostFoundState, box: LostFoundBox) -> Move | None:
    """The automatic Bin Master plays an ordinary move, so correcting a word never changes a replay."""
    word = state.search.pending
    if word is None or state.phase != "answering" or state.bin_master is not None:
        return None
    return judge(word, state.search.candidates, box.lexicon, nouns=state.search.nouns)
