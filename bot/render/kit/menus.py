"""A menu of any length is cut into pages here."""

from collections.abc import Callable, Iterable

from bot.render.kit.component_ids import Action
from bot.render.kit.reply import MENU_OPTIONS, Menu
from bot.render.kit.text import Words

MORE = "…"
"""This is the value of the option that turns the page."""


def real_picks(values: Iterable[str]) -> tuple[str, ...]:
    """Return what was picked in a menu that takes several picks. If that is nothing, its page is to be turned."""
    return tuple(value for value in values if value != MORE)


def paged_menu(
    words: Words,
    hint: str,
    action: Callable[[int], Action],
    options: dict[str, str],
    picked: tuple[str, ...] = (),
    start: int = 0,
    least: int = 1,
    most: int = 1,
) -> Menu:
    """Every page begins with what is picked, so that the message goes on holding it.

    `action` is given the `start` of the following page.
    """
    if len(options) <= MENU_OPTIONS:
        return Menu(hint, action(0), options, picked, least, most)
    others = [value for value in options if value not in picked]
    start = start if start < len(others) else 0
    end = start + MENU_OPTIONS - len(picked) - 1
    left = max(0, len(others) - end)
    shown = {value: options[value] for value in (*picked, *others[start:end])}
    shown[MORE] = words("menu-more", count=left) if left else words("menu-first")
    return Menu(hint, action(end if left else 0), shown, picked, least, min(most + 1, len(shown)) if most > 1 else 1)
