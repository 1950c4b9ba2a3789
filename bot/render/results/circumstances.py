"""This module words the circumstances of an attack, for the Act panel and for results."""

from functools import lru_cache

from bot import locales
from bot.locales import Language
from bot.render.kit.step_writer import Writer
from bot.render.kit.text import Words, choice_family
from bot.service.attacks.steps import Attacks
from rules.steps import Step


@lru_cache(maxsize=1024)
def circumstance_name(language: Language, circumstance: str) -> str:
    """`circumstance` is an option and its value, such as `cover=8` or `situation=dim`."""
    words = Words(language)
    option, _, value = circumstance.partition("=")
    if option == "situation":
        word, _, number = value.partition(" ")
        name = f"{words.term('situation', word)} {number}".rstrip()
        return name[:1].upper() + name[1:]
    if option == "clear_cover":
        return words("act-clear_cover")
    if option in ("cover", "modifier"):
        return words.term("act", option) + (f" {int(value):+}" if option == "modifier" else f" {value}")
    return f"{words.term('act', option)}: {words.term(choice_family(option), value).lower()}"


def reason_of(circumstance: str) -> str:
    """Return the reason under which a working names the figure that this circumstance adds."""
    option, _, value = circumstance.partition("=")
    return value.partition(" ")[0] if option == "situation" else option


def has_own_heading(manoeuvre: str | None) -> bool:
    """Say whether a manoeuvre has a heading of its own, as those do that need no weapon."""
    return locales.has("en", f"heading-{manoeuvre}")


def attack_heading(writer: Writer, step: Attacks, name: str, names: str) -> str:
    weapon = writer.weapon_names(step.weapon, step.off_hand)
    if not step.manoeuvre:
        return writer.step(step, name=name, weapon=weapon, names=names)
    if has_own_heading(step.manoeuvre):
        return writer(f"heading-{step.manoeuvre}", name=name, names=names)
    manoeuvre = writer.term("manoeuvre", step.manoeuvre)
    return writer("manoeuvre-heading", name=name, weapon=weapon, names=names, manoeuvre=manoeuvre)


def hit_heading(writer: Writer, step: Step, source: str, name: str) -> str:
    """Say what has hit whom, and where if the step has a location."""
    location = getattr(step, "location", "")
    where = writer.term("hit-in", location) if location else ""
    return writer("hit-by" if source else "hit-plain", source=source, name=name, where=where, located=bool(where))
