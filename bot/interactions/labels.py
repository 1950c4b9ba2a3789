"""After a paste or a change of channel, Discord's client sends autocomplete's labels in place of their values."""

from functools import cache
from typing import Any

from bot import locales
from rules.errors import Refusal


@cache
def _openings(message: str) -> tuple[str, ...]:
    """Return what a label begins with in each language."""
    return tuple(locales.text(language, message, line="", cause="") for language in locales.LANGUAGES)


def restore_values(options: list[dict[str, Any]]) -> None:
    """Turn `Reads as: 1d10` back into `1d10`, in the options of an event."""
    for option in options:
        restore_values(option.get("options", []))
        if option["name"] == "damage" and isinstance(sent := option.get("value"), str):
            if sent.startswith(_openings("reading-fails")) and not option.get("focused"):
                raise Refusal("warning-sent")
            for opening in _openings("reading"):
                option["value"] = option["value"].removeprefix(opening)
