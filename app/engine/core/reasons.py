"""Why pydantic turned a value down, in our own words, so that it can be said in every language."""

from collections.abc import Mapping
from typing import Any

from app.engine.core.refusals import Phrase
from app.engine.core.text import _

_REASONS = {
    "missing": _("it is missing"),
    "extra_forbidden": _("there is no such field"),
    "too_long": _("it takes at most %(max_length)s entries"),
    "too_short": _("it takes at least %(min_length)s entries"),
    "string_too_long": _("it takes at most %(max_length)s characters"),
    "string_too_short": _("it takes at least %(min_length)s characters"),
    "string_pattern_mismatch": _("it holds a character that is not allowed"),
    "less_than_equal": _("it must be %(le)s or less"),
    "greater_than_equal": _("it must be %(ge)s or more"),
    "literal_error": _("it must be one of %(expected)s"),
}
_KINDS = {
    "int": _("it must be a whole number"),
    "float": _("it must be a number"),
    "finite": _("it must be a number"),
    "bool": _("it must be true or false"),
    "string": _("it must be text"),
    "tuple": _("it must be a list"),
    "list": _("it must be a list"),
    "dict": _("it must be an object"),
    "model": _("it must be an object"),
}


def reason_for(error: Mapping[str, Any]) -> Phrase:
    """Takes one of a `ValidationError`'s errors."""
    kind = error["type"]
    message = (
        _REASONS.get(kind) or _KINDS.get(kind.partition("_")[0]) or _("that is not a value that it takes")
    )
    limits = {name: str(value).replace(" or ", ", ") for name, value in error.get("ctx", {}).items()}
    return Phrase(message, limits)
