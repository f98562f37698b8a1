"""The lexicon's size, and how it does on words that were written without sight of it: `python -m bench.words`."""

from collections.abc import Iterator
from pathlib import Path

from app.engine.core.text import LANGUAGES
from app.games.lost_found.equipment import item_names
from app.games.lost_found.word_list import WordList, read_lexicon
from app.paths import DATA

CHECKS = Path(__file__).parent / "word_checks"


def lists(name: str) -> Iterator[tuple[str, list[str]]]:
    for line in (CHECKS / name).read_text("utf-8").splitlines():
        if not line.startswith("#"):
            head, _, rest = line.partition(":")
            yield head, rest.split()


def fits(word: str, lexicon: WordList) -> frozenset[str] | None:
    meaning = lexicon.meaning(word)
    return meaning.fits if meaning and meaning.kind == "adjective" else None


def main() -> None:
    for language in LANGUAGES:
        lexicon = read_lexicon(DATA / "lexicon", item_names(language), language, strict=True)
        print(language, lexicon.counts)
        if (CHECKS / language / "rated.txt").exists():
            report(language, lexicon)


def report(language: str, lexicon: WordList) -> None:
    uses = [
        (item, fits(word, lexicon)) for item, words in lists(f"{language}/volunteered.txt") for word in words
    ]
    answers = [item in items for item, items in uses if items is not None]
    print(f"Of {len(uses)} volunteered words, it knows {len(answers) / len(uses):.1%},", end=" ")
    print(f"and says yes to {sum(answers) / len(answers):.1%} of those.")

    pairs = [
        (set(rated), fits(word, lexicon) or frozenset()) for word, rated in lists(f"{language}/rated.txt")
    ]
    agreed = sum(len(rated & said) for rated, said in pairs)
    rated_yes, said_yes = (sum(map(len, side)) for side in zip(*pairs, strict=True))
    print(f"On {len(pairs)} words rated for all Items: precision {agreed / said_yes:.2f},", end=" ")
    print(f"recall {agreed / rated_yes:.2f}, F1 {2 * agreed / (rated_yes + said_yes):.2f}.")


if __name__ == "__main__":
    main()
