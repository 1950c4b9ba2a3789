"""This module words the state of a disease, and when damaged characteristics will be back."""

from collections.abc import Iterator, Mapping

from bot.render.kit.step_writer import Writer
from rules.doombc.character.sheet import Sheet
from rules.doombc.effects import DECLARED
from rules.doombc.effects.diseases import CURE, TREATABLE, TREATED
from rules.doombc.healing.outlook import Outlook, outlooks
from rules.effects import Effect
from rules.effects.deadlines import limit_of


def details(writer: Writer, effect: Effect) -> Iterator[str]:
    """Yield the GM's figures of a disease, and how far its cure has come, or the disease that has had its test."""
    declaration = DECLARED.of(effect)
    if effect.key == TREATED and effect.cause in DECLARED.by_kind:
        yield writer.term("effect", effect.cause)
    if TREATABLE not in declaration.tags:
        return
    figures = declaration.figures(effect.terms)
    if "resist" in figures:
        resist = f"{figures['resist']:+}"
        yield writer("disease-terms", resist=resist, days=figures["days"], medicae=f"{figures['medicae']:+}")
    limit = effect.count(limit_of(CURE))
    if limit:
        in_days = "cured_by_days_in_bed" in declaration.tags
        count = min(limit, effect.count(CURE))
        yield writer("disease-days" if in_days else "disease-degrees", count=count, limit=limit)


def _when(writer: Writer, outlook: Outlook) -> Iterator[str]:
    if outlook.drain.blocked_until:
        yield writer("returns-after", condition=writer.quote(outlook.drain.blocked_until))
    if outlook.held_by:
        yield writer("returns-held", effect=writer.bare_names(outlook.held_by))
    if outlook.depends_on:
        yield writer("returns-depends", effects=writer.bare_names(*outlook.depends_on))
    if outlook.minutes:
        yield writer("returns-in", time=writer.duration(outlook.minutes))
    if outlook.meditated:
        yield writer("returns-meditated", time=writer.duration(outlook.meditated))


def damage_lines(writer: Writer, sheet: Sheet, house: Mapping[str, str]) -> Iterator[str]:
    for outlook in outlooks(sheet, house):
        drain = outlook.drain
        lost = writer("sheet-drain", name=writer.term("characteristic", drain.characteristic), amount=drain.amount)
        if drain.source:
            lost += f" ({writer.term('source', drain.source)})"
        slowly = [writer("returns-slowly", hours=drain.hours_per_point)] if drain.hours_per_point > 1 else []
        yield " · ".join([lost, *slowly, *(() if sheet.dead else _when(writer, outlook))])
