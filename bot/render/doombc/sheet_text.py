"""This module renders a `doombc` sheet as text."""

from msgspec.structs import replace

from bot.render.doombc import crit_lines, diseases, hordes, rows
from bot.render.doombc.damage import pool_name
from bot.render.kit import figures
from bot.render.kit.step_writer import Writer
from rules.doombc.attack import reactions
from rules.doombc.character import spelling
from rules.doombc.character.sheet import CHARACTERISTICS, LOCATIONS, Sheet, tens_of
from rules.doombc.damage import soak
from rules.doombc.notation.powers import known_power
from rules.orders import Characteristic


def _characteristic(sheet: Sheet, name: Characteristic) -> str:
    value = sheet.effective(name)
    text = f"{name}\xa0**{value}**"
    if sheet.drains and (undamaged := replace(sheet, drains=()).effective(name)) != value:
        text += f"/{undamaged}"
    return text if sheet.bonus(name) == tens_of(value) else f"{text} ({sheet.bonus(name)})"


def _figures(writer: Writer, sheet: Sheet) -> list[str]:
    shown = [name for name in CHARACTERISTICS if name in sheet.maxima]
    parts = [_characteristic(sheet, name) for name in shown]
    if sheet.psy_rating:
        parts.append(f"PR\xa0**{sheet.psy_rating}**")
    if sheet.patron:
        parts.append(writer.term("patron", sheet.patron))
    raised = [
        writer(
            "sheet-raised",
            name=name,
            value=sheet.value(name),
            by=", ".join(figures.modifier(writer, each) for each in raises),
        )
        for name in shown
        if (raises := sheet.raises(name))
    ]
    return [" · ".join(parts), *([f"-# {' · '.join(raised)}"] if raised else ())]


def _lists(writer: Writer, sheet: Sheet) -> list[str]:
    """What acts stands under its heading, and all the rest in small print below."""
    spell = writer.term
    quote = writer.quote

    def acting(names: tuple[str, ...]) -> list[str]:
        return spelling.others(sheet, (name for name in names if name in sheet.gives), spell, quote)

    kept = (*sheet.other_talents, *sheet.other_traits)
    powers = [name for name in kept if known_power(name) and name not in sheet.gives]
    lists = {
        "talents": spelling.traits(sheet, spell, quote, talents=True) + acting(sheet.other_talents),
        "traits": spelling.traits(sheet, spell, quote) + acting(sheet.other_traits),
        "skills": spelling.skills(sheet, spell, quote),
        "gear": [spelling.piece_name(piece, spell, quote) for piece in sheet.equipment],
        "powers": list(map(quote, powers)),
    }
    lines = [
        writer("sheet-list", heading=spell("stat", key), items=", ".join(items))
        for key, items in lists.items()
        if items
    ]
    if idle := [name for name in kept if name not in sheet.gives and name not in powers]:
        lines.append(writer("sheet-not-automated", names=writer.names(idle)))
    return lines


def _in_this_fight(writer: Writer, sheet: Sheet) -> list[str]:
    lines = []
    if sheet.stance:
        lines.append(writer("sheet-stance", modes=", ".join(writer.term("reason", mode) for mode in sheet.stance)))
    if sheet.reaction_spent:
        lines.append(writer("sheet-reaction-spent"))
    elif sheet.reactions_used:
        lines.append(writer("sheet-reactions-left", count=reactions.left(sheet)))
    if kills := sheet.counts.get("kills"):
        lines.append(writer("sheet-kills", count=kills))
    return lines


def _toughness(writer: Writer, sheet: Sheet) -> str:
    """Return T.b, with the locations where it soaks otherwise, as a bionic's does."""
    usual = sheet.bonus("T")
    bonuses = {writer.term("location", each).lower(): soak.toughness(sheet, each) for each in LOCATIONS}
    others = ", ".join(f"{location} {bonus}" for location, bonus in bonuses.items() if bonus != usual)
    return f"{usual} ({others})" if others else str(usual)


def sheet(writer: Writer, sheet: Sheet) -> list[str]:
    lines = _figures(writer, sheet)
    points = (f"{writer.term('location', each).lower()} {soak.armour_points(sheet, each)}" for each in LOCATIONS)
    soaks = writer("sheet-soak", bonus=_toughness(writer, sheet), points=", ".join(points))
    lines += hordes.sheet_lines(writer, sheet) if sheet.horde else [soaks]
    for pool in sheet.pools:
        source = pool_name(writer, pool.source)
        lines.append(writer("sheet-pool", source=source, amount=pool.amount, size=pool.size, healable=pool.healable))
    lines += diseases.damage_lines(writer, sheet, writer.house)
    lines += _lists(writer, sheet)
    if sheet.immune:
        lines.append(writer("sheet-immune", kinds=", ".join(writer.term("effect", kind) for kind in sheet.immune)))
    if sheet.rulings:
        ruled = (f"{rows.row_name(writer, each.type, each.location)}, {each.level}" for each in sheet.rulings)
        lines.append(writer("sheet-rulings", rows=" · ".join(ruled)))
    lines += crit_lines.sheet_lines(writer, sheet)
    return lines + _in_this_fight(writer, sheet)
