"""This module words damage, soak, Wounds and critical rows."""

from bot import locales
from bot.render.doombc import crit_lines, rows
from bot.render.doombc.notation import line
from bot.render.kit import figures
from bot.render.kit.reply import Tone
from bot.render.kit.step_writer import Writer, describe, tone
from bot.render.kit.text import bar, before_and_after, joined
from rules.doombc.character.sheet import BODY_PART
from rules.doombc.damage import steps
from rules.doombc.damage.wounds import effect_behind
from rules.doombc.notation import read_damage
from rules.figures import Figure


@tone.register
def _(step: steps.WoundsChanged) -> Tone:
    change = step.after - step.before + sum(pool.after - pool.before for pool in step.pools)
    return Tone.GOOD if change > 0 else Tone.HURT if change < 0 else Tone.NEUTRAL


@tone.register
def _(step: steps.Critical | steps.CriticalSeen) -> Tone:
    return Tone.GRAVE


@describe.register
def _(step: steps.Hurt, writer: Writer) -> str:
    if step.wounds and step.ablative:
        return writer("lost-both", wounds=step.wounds, ablative=step.ablative)
    if step.ablative:
        return writer("lost-ablative", ablative=step.ablative)
    return writer.step(step) if step.wounds else writer("lost-nothing")


@describe.register
def _(step: steps.DamageRolled, writer: Writer) -> str:
    if step.working != str(step.total):
        working = f": {writer.working(step.working)} = {step.total}"
    else:  # the line is a plain number, which a hidden attacker's always is
        working = "" if str(read_damage(step.line).dice) == step.working else f": {step.total}"
    return joined(
        writer("step-damage-rolled", line=line(writer, None, step.line) + working),
        *figures.credits(writer, step.bonuses),
        step.typed and writer("typed-in"),
        step.swapped and writer("die-swapped"),
        step.doubled and writer("damage-doubled"),
    )


@describe.register
def _(step: steps.DamageUnseen, writer: Writer) -> str:
    return joined(step.line and line(writer, None, step.line), writer("step-damage-unseen"))


@describe.register
def _(step: steps.Soaked, writer: Writer) -> str:
    armour = f"AP {step.armour}"
    if step.cover:
        armour += f" + {writer('soak-cover', cover=step.cover)}"
    if step.pen:
        armour += f" − Pen {step.pen}"
    armour = f"({armour} → 0)" if step.pen > step.armour + step.cover else armour
    bonus = str(step.bonus) + "".join(figures.term(writer, each) for each in step.besides)
    working = writer("step-soaked", way=step.way, armour=armour, bonus=bonus, total=step.total)
    return joined(working, *(soak_change(writer, each) for each in step.changes))


def soak_change(writer: Writer, change: Figure) -> str:
    """A feature needs no sentence of its own."""
    reason = "daemonic" if change.reason == "bypass" else change.reason  # as entries of the first release call it
    if not change.own_words and locales.has("en", f"soak-by-{reason}"):
        return writer(f"soak-by-{reason}", value=change.value)
    what = writer("soak-cover", cover=change.value) if change.of == "cover" else f"{change.of} {change.value}"
    return f"{figures.reason(writer, change)}: {what}"


@describe.register
def _(step: steps.BreachChecked, writer: Writer) -> str:
    return f" · {writer.step(step)}"


def _pools(writer: Writer, pools: tuple[steps.PoolChange, ...]) -> list[str]:
    def change(pool: steps.PoolChange) -> str:
        return before_and_after(pool.before, pool.after)

    return [f"{pool_name(writer, pool.source)} {change(pool)}" for pool in pools]


@describe.register
def _(step: steps.WoundsChanged, writer: Writer) -> str:
    wounds = before_and_after(step.before, step.after)
    pools = [
        writer("pool-change", pool=text) if pool.source else text
        for pool, text in zip(step.pools, _pools(writer, step.pools), strict=True)
    ]
    changes = joined(*pools, wounds)
    return writer("step-wounds", figures=changes, maximum=step.maximum, bar=bar(step.after, step.maximum))


@describe.register
def _(step: steps.Standing, writer: Writer) -> str:
    pool = writer("standing-infamy", points=step.infamy[0], maximum=step.infamy[1]) if step.infamy else ""
    return joined(writer.step(step, bar=bar(step.wounds, step.maximum)), pool)


@describe.register
def _(step: steps.PoolsChanged, writer: Writer) -> str:
    return writer.step(step, pools=joined(*_pools(writer, step.pools)))


@describe.register
def _(step: steps.Critical | steps.CriticalSeen, writer: Writer) -> str:
    name = rows.row_name(writer, step.type, step.location)
    told = writer.quote(step.text)
    if isinstance(step, steps.Critical):
        name = joined(f"{name}, {step.level}", step.used_level and writer("row-used", level=step.used_level))
        if not step.softened:
            level = step.used_level or step.level
            told = crit_lines.line(writer, step.type, BODY_PART[step.location], level, step.text)
    heading = writer("step-critical", extreme=step.extreme, row=name)
    return f"{heading}\n> {told}" if told else heading


def pool_name(writer: Writer, source: str) -> str:
    """A pool that an effect keeps has the effect's name, in the reader's language."""
    if kind := effect_behind(source):
        return writer.term("effect", kind)
    return writer.quote(source) or writer("pool-unnamed")
