"""This module renders the panels of Gear and Effects, the effects that a fight has left, and a member's sheets."""

from functools import partial
from typing import cast

from bot.render import characters
from bot.render.kit.menus import paged_menu
from bot.render.kit.reply import MENU_OPTIONS, Button, Card, Menu, Reader, Reply, Row, paginate
from bot.render.kit.step_writer import Writer
from bot.render.kit.styles import private_writer, writer_for
from bot.render.kit.text import Words, joined
from bot.render.sheet_panel import actions
from bot.render.sheet_panel.actions import OnSheet
from bot.service.sheet_panel.item_keys import EQUIPMENT, SPARE_ARMOUR
from bot.service.sheet_panel.queries import EffectsPanel, GearPanel, LeftEffects, MembersSheets, Panel
from rules.changes import Item
from rules.sheet import GearKind

_VALUE_LENGTH = 100
"""Discord takes no longer value in a menu. The start of a name that is longer still finds its gear."""
_ROOM_FOR_NOTES = 500


def _writers(reader: Reader, panel: Panel) -> tuple[Writer, Writer]:
    """Return a writer for the card, and one for menus, which show no formatting."""
    view = panel.view
    words = reader.words(view.about.language, private=True)
    plain = Words(words.language, markdown=False)
    return writer_for(words, view.about.rules, view.clock), writer_for(plain, view.about.rules, view.clock)


def _card(reader: Reader, writer: Writer, title: str, lines: list[str], note: str = "") -> Card:
    first, *further = paginate(lines, reader.page_size() - _ROOM_FOR_NOTES)
    parts = [first, writer("sheet-panel-cut") if further else "", note]
    return Card(title, "\n".join(filter(None, parts)))


def _back(writer: Writer, on: OnSheet) -> Button:
    return Button(writer("button-back"), actions.OpenSheet(*on.place))


def sheet(reader: Reader, panel: Panel, on: OnSheet) -> Reply:
    return characters.sheet(reader, panel.view, turned=True, posted=on.posted)


def _item_name(writer: Writer, item: Item) -> str:
    if item.gear is None:
        return " ".join(writer.style.item(writer, item)).strip()
    return writer.gear_name("armour" if item.kind == SPARE_ARMOUR else cast(GearKind, item.kind), item.gear)


def _search_note(writer: Writer, view: GearPanel) -> str:
    if not view.sought:
        return ""
    text = writer.fact(view.sought)
    if not view.found:
        return "\n" + writer("gear-none-found", text=text)
    return "\n" + writer("gear-many-found" if len(view.found) > MENU_OPTIONS else "gear-found", text=text)


def _found_menu(plain: Writer, view: GearPanel, on: OnSheet) -> Menu:
    options = {
        f"{kind} {name}"[:_VALUE_LENGTH]: joined(name, plain("gear-kind", kind=kind))
        for kind, name in view.found[:MENU_OPTIONS]
    }
    return Menu(plain("menu-gear-found"), actions.TakeFound(*on.place), options, most=MENU_OPTIONS)


def gear(reader: Reader, view: GearPanel, on: OnSheet, start: int = 0) -> Reply:
    writer, plain = _writers(reader, view.panel)
    carried = view.panel.sheet
    in_hand = None if carried.usual_weapon is None else carried.at_hand[carried.usual_weapon]
    lines = characters.gear_lines(writer, carried)
    if pieces := [_item_name(writer, item) for item in view.belongings.values() if item.kind == EQUIPMENT]:
        lines.append(writer("sheet-list", heading=writer("stat-gear"), items=", ".join(pieces)))
    if in_hand and len(carried.weapons) > 1:
        lines.append(writer("step-weapon-in-hand", gear=writer.gear_name("weapon", in_hand)))
    title = joined(writer.quote(view.panel.view.glance.name), writer("button-sheet-gear"))
    card = _card(reader, writer, title, lines or [writer("gear-none")], _search_note(writer, view))
    names = {key: _item_name(plain, item) for key, item in view.belongings.items()}
    to_equip = {
        key: plain("gear-equip", kind=item.kind, name=names[key])
        for key, item in view.belongings.items()
        if item.gear not in (None, in_hand)
    }
    equip = partial(actions.EquipGear, *on.place)
    drop = partial(actions.DropGear, *on.place)
    rows: list[Row] = [
        _found_menu(plain, view, on),
        paged_menu(plain, plain("menu-gear-equip"), equip, to_equip, start=start),
        paged_menu(plain, plain("menu-gear-drop"), drop, names, start=start, most=MENU_OPTIONS - 1),
        [Button(writer("button-add-gear"), actions.OpenGearForm(*on.place), "primary"), _back(writer, on)],
    ]
    return Reply([card], rows, private=True)


def effects(reader: Reader, view: EffectsPanel, on: OnSheet, held_from: int = 0, offered_from: int = 0) -> Reply:
    writer, plain = _writers(reader, view.panel)
    glance = view.panel.view.glance
    lines = [f"• {writer.effect(effect)}" for effect in glance.effects]
    title = joined(writer.quote(glance.name), writer("button-sheet-effects"))
    card = _card(reader, writer, title, lines or [writer("effects-none")])
    held = {key: plain.effect_name(effect) for key, effect in view.held.items()}
    offered = {name: name for name in view.offered if len(name) <= _VALUE_LENGTH}
    end = partial(actions.EndEffects, *on.place)
    add = partial(actions.PickEffect, *on.place)
    rows: list[Row] = [
        paged_menu(plain, plain("menu-effects-end"), end, held, start=held_from, most=MENU_OPTIONS - 1),
        paged_menu(plain, plain("menu-effect-add"), add, offered, start=offered_from),
        [Button(writer("button-type-effect"), actions.OpenEffectForm(*on.place), "primary"), _back(writer, on)],
    ]
    return Reply([card], rows, private=True)


def left_effects(reader: Reader, view: LeftEffects, start: int = 0) -> Reply:
    writer = private_writer(reader, view.about)
    options = {f"{character} {key}": joined(name, effect) for character, name, key, effect in view.effects}
    drop = partial(actions.DropLeftEffects, view.about.table, view.entry)
    menu = paged_menu(writer, writer("menu-effects-drop"), drop, options, start=start, most=MENU_OPTIONS - 1)
    text = writer("left-effects-help" if options else "left-effects-none")
    return Reply([Card(writer("button-sheet-effects"), text)], [menu], private=True)


def members_sheet(reader: Reader, view: MembersSheets, user: int, start: int = 0) -> Reply:
    reply = characters.sheet(reader, view.view, turned=True)
    if len(view.names) > 1:
        writer = private_writer(reader, view.view.about)
        options = {str(character): name for character, name in view.names.items() if character != view.view.id}
        pick = partial(actions.PickMembersSheet, view.view.about.table, user)
        reply.rows.append(paged_menu(writer, writer("menu-other-character"), pick, options, start=start))
    return reply
