"""Discord is told of the command tree with names, descriptions and choices from the Fluent files."""

from typing import Any

from discord import AppCommandOptionType, AppCommandType

from bot import locales
from bot.locales import LANGUAGES
from bot.render.kit.text import choice_family

Json = dict[str, Any]
_SUBCOMMAND = (AppCommandOptionType.subcommand.value, AppCommandOptionType.subcommand_group.value)
_COMPARED = frozenset(
    {"type", "name", "description", "name_localizations", "description_localizations", "options", "choices", "value"}
    | {"required", "autocomplete", "min_value", "max_value", "min_length", "max_length", "channel_types"}
    | {"contexts"}
)
_IN_SERVERS = 0
_IN_DIRECT_MESSAGES = 1
_NEED_NO_SERVER = frozenset({"help", "privacy", "roll", "rules"})


def _translated(key: str, message: str) -> Json:
    """English is Discord's default, and the other languages share their codes with its locales."""
    others = {language: locales.text(language, message) for language in LANGUAGES[1:]}
    return {key: locales.text("en", message), f"{key}_localizations": others}


def _option(option: Json, path: str) -> Json:
    """Option names stay English, so that a pasted command works in anyone's client."""
    own = f"option-{path}-{option['name']}"
    option = option | _translated("description", own if locales.has("en", own) else f"option-{option['name']}")
    if "choices" in option:
        family = choice_family(option["name"])
        option["choices"] = [each | _translated("name", f"{family}-{each['value']}") for each in option["choices"]]
    return option


def localised(command: Json, parent: str = "") -> Json:
    if not parent and command["type"] == AppCommandType.user.value:  # A context menu's entry has only a name.
        return command | _translated("name", f"context-menu-{command['name'].lower()}") | {"description": ""}
    path = parent + command["name"]
    options = [
        localised(option, f"{path}-") if option["type"] in _SUBCOMMAND else _option(option, path)
        for option in command.get("options", [])
    ]
    words = _translated("name", f"command-{path}") | _translated("description", f"command-{path}.description")
    return command | words | {"name": command["name"], "options": options}


def with_contexts(command: Json) -> Json:
    """A direct message lists only the commands that work there."""
    contexts = [_IN_SERVERS, _IN_DIRECT_MESSAGES] if command["name"] in _NEED_NO_SERVER else [_IN_SERVERS]
    return command | {"contexts": contexts, "dm_permission": _IN_DIRECT_MESSAGES in contexts}


def essence(commands: list[Json]) -> list[Json]:
    """Return the commands without their ids or what Discord fills in or leaves out, so that they can be compared."""

    def differing(node: Json, key: str) -> Json:
        return {code: text for code, text in (node.get(f"{key}_localizations") or {}).items() if text != node[key]}

    def kept(node: Json) -> Json:
        node = node | {f"{key}_localizations": differing(node, key) for key in ("name", "description")}
        for unordered in ("channel_types", "contexts"):
            node[unordered] = sorted(node.get(unordered) or ())
        given = {
            key: value
            for key, value in node.items()
            if key in _COMPARED and value is not False and value not in (None, [], {})
        }
        return given | {key: [kept(child) for child in given[key]] for key in ("options", "choices") if key in given}

    return sorted(map(kept, commands), key=lambda command: str(command["name"]))
