"""A `doombc` sheet as text."""

from bot.render.doombc import rows
from bot.render.doombc.steps import drain_terms
from bot.render.step_writer import Writer
from rules.doombc import soak
from rules.doombc.editing import trait_words
from rules.doombc.sheet import CHARACTERISTICS, LOCATIONS, Sheet
from rules.orders import Characteristic


def _characteristic(sheet: Sheet, name: Characteristic) -> str:
    value, maximum = sheet.value(name), sheet.maximum(name)
    out_of = f"/{maximum}" if value != maximum else ""
    bonus = f" ({sheet.bonus(name)})" if sheet.bonus(name) != value // 10 else ""
    return f"{name}\xa0**{value}**{out_of}{bonus}"


def sheet(writer: Writer, sheet: Sheet) -> list[str]:
    lines = [" · ".join(_characteristic(sheet, name) for name in CHARACTERISTICS if name in sheet.maxima)]
    points = (f"{writer.term('location', each).lower()} {soak.armour_points(sheet, each)}" for each in LOCATIONS)
    lines.append(writer("sheet-soak", bonus=sheet.bonus("T"), points=", ".join(points)))
    for pool in sheet.pools:
        source = writer.quote(pool.source) or writer("pool-unnamed")
        lines.append(writer("sheet-pool", source=source, amount=pool.amount, size=pool.size, healable=pool.healable))
    for drain in sheet.drains:
        lost = writer("sheet-drain", name=writer.term("characteristic", drain.characteristic), amount=drain.amount)
        lines.append(" · ".join(filter(None, [lost, drain_terms(writer, drain.hours_per_point, drain.blocked_until)])))
    if traits := trait_words(sheet, lambda key: writer.term("trait", key)):
        lines.append(writer("sheet-traits", traits=", ".join(traits)))
    if sheet.other_traits:
        lines.append(writer("step-not-automated", words=writer.names(sheet.other_traits)))
    if sheet.immune:
        lines.append(writer("sheet-immune", kinds=", ".join(writer.term("effect", kind) for kind in sheet.immune)))
    if sheet.rulings:
        ruled = (f"{rows.row_name(writer, each.type, each.location)}, {each.level}" for each in sheet.rulings)
        lines.append(writer("sheet-rulings", rows=" · ".join(ruled)))
    if sheet.reaction_spent:
        lines.append(writer("sheet-reaction-spent"))
    return lines
