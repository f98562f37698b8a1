"""The messages in the source, and the catalogues that translate them. `scripts/messages` runs this."""

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import read_po, write_po

from app.engine.core.text import LANGUAGES
from app.paths import LOCALES, PACKAGE

TRANSLATED = [language for language in LANGUAGES if language != "en"]
SOURCES = [("**.py", "python"), ("templates/**.html", "jinja2.ext:babel_extract")]
JINJA = {
    "extensions": "jinja2.ext.do,jinja2.ext.loopcontrols",
    "trimmed": "true",
    "silent": "false",
    "newstyle_gettext": "true",
}


def in_the_source():
    messages = Catalog()
    for file, _line, text, comments, context in extract_from_dir(
        PACKAGE, SOURCES, {"templates/**.html": JINJA}, comment_tags=["Translators:"]
    ):
        messages.add(text, locations=[(file, None)], auto_comments=comments, context=context)
    return messages


def catalogue(language):
    with (LOCALES / f"{language}.po").open("rb") as file:
        return read_po(file, locale=language)


if __name__ == "__main__":
    source = in_the_source()
    for language in TRANSLATED:
        messages = catalogue(language)
        messages.update(source, no_fuzzy_matching=True, update_creation_date=False)
        with (LOCALES / f"{language}.po").open("wb") as file:
            write_po(file, messages, width=120, ignore_obsolete=True, include_lineno=False)
        missing = [message for message in messages if message.id and not all(message.string or [""])]
        print(f"{language}.po: {len(messages)} messages, {len(missing)} to translate")
