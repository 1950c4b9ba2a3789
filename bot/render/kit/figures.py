"""This module names the figures in a working."""

from collections.abc import Iterable

from bot import locales
from bot.render.kit.step_writer import Writer
from rules.figures import Figure

_FAMILIES = ("reason", "trait", "quality", "tag", "round", "effect", "equipment", "situation")


def name_of(writer: Writer, reason: str) -> str:
    return writer.term(next((each for each in _FAMILIES if locales.has("en", f"{each}-{reason}")), "reason"), reason)


def reason(writer: Writer, figure: Figure) -> str:
    return writer.quote(figure.reason) if figure.own_words else name_of(writer, figure.reason or "modifier")


def modifier(writer: Writer, figure: Figure) -> str:
    return f"{figure.value:+} {reason(writer, figure)}"


def modifiers(writer: Writer, figures: Iterable[Figure]) -> str:
    return ", ".join(modifier(writer, figure) for figure in figures)


def term(writer: Writer, figure: Figure) -> str:
    """Word a figure as the next part of a sum."""
    return f" {'−' if figure.value < 0 else '+'} {reason(writer, figure)} {abs(figure.value)}"


def credits(writer: Writer, figures: Iterable[Figure]) -> list[str]:
    """Return what has had a part in a working whose numbers are shown already."""
    return [
        reason(writer, each) if each.of in ("dice", "dropped") else f"{reason(writer, each)} {each.value:+}"
        for each in figures
    ]
