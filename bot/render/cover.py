"""This module renders the GM's menu that puts characters in cover, and the menus of where to dive."""

from collections.abc import Mapping
from functools import partial

from bot.render.kit.component_ids import Action
from bot.render.kit.menus import paged_menu
from bot.render.kit.reply import Card, Menu, Reader, Reply, Row, Tone
from bot.render.kit.text import Words, shorten
from bot.service.cover.queries import CoverMenu, Dives

_DIVES_SHOWN = 5
_NAME_IN_A_HINT = 40
_LEAVING = "0"


class OpenCover(Action, frozen=True, tag="shelter"):
    pass


class PickMaterial(Action, frozen=True, tag="material"):
    pass


class PickWhoTakesCover(Action, frozen=True, tag="sheltered"):
    amount: str
    start: int = 0
    """The menu's next page starts here."""


class OpenDives(Action, frozen=True, tag="dives"):
    entry: int | None


class PickDive(Action, frozen=True, tag="dive"):
    entry: int
    index: int


def _labels(words: Words, materials: Mapping[str, int]) -> dict[str, str]:
    return {key: f"{words.term('material', key)} · AP {points}" for key, points in materials.items()}


def cover_menu(reader: Reader, view: CoverMenu, amount: str = "", start: int = 0) -> Reply:
    words = reader.words(view.about.language, private=True)
    table = view.about.table
    materials = _labels(words, view.materials) | {_LEAVING: words("button-do-uncover")}
    rows: list[Row] = [Menu(words("cover-material"), PickMaterial(table), materials, (amount,) if amount else ())]
    if amount:
        names = {str(character): name for character, name in view.characters}
        action = partial(PickWhoTakesCover, table, amount)
        rows.append(paged_menu(words, words("cover-who"), action, names, start=start, most=len(names)))
    return Reply([Card(words("title-cover"), words("cover-pick"), Tone.WAITING)], rows, private=True)


def dives(reader: Reader, view: Dives) -> Reply:
    words = reader.words(view.about.language, private=True)
    labels = _labels(words, view.materials)
    rows: list[Row] = []
    for hit in view.waiting[:_DIVES_SHOWN]:
        options = {way: labels.get(way) or words.term("dive", way) for way in hit.dives}
        hint = " ← ".join(shorten(name, _NAME_IN_A_HINT) for name in (hit.name, hit.attacker) if name)
        rows.append(Menu(hint, PickDive(view.about.table, hit.entry, hit.index), options))
    lines = [words("dive-pick")]
    if len(view.waiting) > _DIVES_SHOWN:
        lines.append(words("and-more", count=len(view.waiting) - _DIVES_SHOWN))
    return Reply([Card(words("button-dive"), "\n".join(lines), Tone.WAITING)], rows, private=True)
