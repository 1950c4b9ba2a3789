"""Wording the steps of `doombc`."""

from bot import locales
from bot.render.doombc import rows
from bot.render.doombc.notation import line
from bot.render.kit import figures
from bot.render.kit.reply import Tone
from bot.render.kit.step_writer import Writer, describe, gist, tone
from bot.render.kit.text import bar
from rules.doombc import steps
from rules.doombc.character import spelling
from rules.doombc.notation import read_damage
from rules.figures import Figure

_OPEN_ROLLS = range(6, 96)
"""The rolls that neither always pass nor always fail."""


@tone.register
def _(step: steps.WoundsChanged) -> Tone:
    change = step.after - step.before + sum(pool.after - pool.before for pool in step.pools)
    return Tone.GOOD if change > 0 else Tone.HURT if change < 0 else Tone.NEUTRAL


@tone.register
def _(step: steps.CharacteristicChanged) -> Tone:
    return Tone.HURT if step.after < step.before else Tone.GOOD


@tone.register
def _(step: steps.Critical | steps.CriticalSeen) -> Tone:
    return Tone.GRAVE


@gist.register
def _(step: steps.HitsScored | steps.Evaded, writer: Writer) -> str:
    partly = isinstance(step, steps.Evaded) and step.left
    return "" if partly else writer.step(step).replace("**", "")


def _joined(*parts: str | bool | int | None) -> str:
    return " · ".join(part for part in parts if part and isinstance(part, str))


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
    return _joined(
        writer("step-damage-rolled", line=line(writer, None, step.line) + working),
        *figures.credits(writer, step.bonuses),
        step.typed and writer("typed-in"),
        step.swapped and writer("die-swapped"),
        step.doubled and writer("damage-doubled"),
    )


@describe.register
def _(step: steps.DamageUnseen, writer: Writer) -> str:
    return _joined(step.line and line(writer, None, step.line), writer("step-damage-unseen"))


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
    return _joined(working, *(soak_change(writer, each) for each in step.changes))


def soak_change(writer: Writer, change: Figure) -> str:
    """A feature needs no sentence of its own."""
    reason = "daemonic" if change.reason == "bypass" else change.reason  # as entries of the first release call it
    if not change.own_words and locales.has("en", f"soak-by-{reason}"):
        return writer(f"soak-by-{reason}", value=change.value)
    what = writer("soak-cover", cover=change.value) if change.of == "cover" else f"{change.of} {change.value}"
    return f"{figures.reason(writer, change)}: {what}"


@describe.register
def _(step: steps.BreachChecked | steps.HitsScored, writer: Writer) -> str:
    return f" · {writer.step(step)}"


def _pools(writer: Writer, pools: tuple[steps.PoolChange, ...]) -> list[str]:
    def change(pool: steps.PoolChange) -> str:
        return str(pool.after) if pool.after == pool.before else f"{pool.before} → {pool.after}"

    return [f"{writer.quote(pool.source) or writer('pool-unnamed')} {change(pool)}" for pool in pools]


@describe.register
def _(step: steps.WoundsChanged, writer: Writer) -> str:
    wounds = str(step.after) if step.after == step.before else f"{step.before} → {step.after}"
    pools = [
        writer("pool-change", pool=text) if pool.source else text
        for pool, text in zip(step.pools, _pools(writer, step.pools), strict=True)
    ]
    changes = _joined(*pools, wounds)
    return writer("step-wounds", figures=changes, maximum=step.maximum, bar=bar(step.after, step.maximum))


@describe.register
def _(step: steps.Standing, writer: Writer) -> str:
    pool = writer("standing-infamy", points=step.infamy[0], maximum=step.infamy[1]) if step.infamy else ""
    return _joined(writer.step(step, bar=bar(step.wounds, step.maximum)), pool)


@describe.register
def _(step: steps.PoolsChanged, writer: Writer) -> str:
    return writer.step(step, pools=_joined(*_pools(writer, step.pools)))


@describe.register
def _(step: steps.Critical | steps.CriticalSeen, writer: Writer) -> str:
    name = rows.row_name(writer, step.type, step.location)
    if isinstance(step, steps.Critical):
        name = _joined(f"{name}, {step.level}", step.used_level and writer("row-used", level=step.used_level))
    heading = writer("step-critical", extreme=step.extreme, row=name)
    return f"{heading}\n> {writer.quote(step.text)}" if step.text else heading


def name_of_test(writer: Writer, step: steps.Tested | steps.TestSeen | steps.AttackRolled, modifier: str = "") -> str:
    name = f"{step.characteristic}{modifier}"
    if skill := step.skill:
        return f"{spelling.skill_name(skill, writer.term, writer.quote)} {name}"
    return f"{writer.term('purpose', step.purpose)} {name}" if step.purpose else name


def secret_modifier(writer: Writer, step: steps.Tested | steps.AttackRolled) -> str:
    """A remark for an outcome that the figures beside it do not explain. It tells no more than they do."""
    if isinstance(step, steps.Tested) or step.passed is None or step.forced_by or step.roll not in _OPEN_ROLLS:
        return ""
    return "" if step.passed == (step.roll <= step.target) else writer("attack-secret-modifier")


@describe.register
def _(step: steps.Tested | steps.AttackRolled, writer: Writer) -> str:
    name = name_of_test(writer, step, f"{step.target - step.value:+}")
    itemised = any(figure.reason for figure in step.modifiers)
    sums = ", ".join(figures.modifier(writer, figure) for figure in step.modifiers)
    judged = writer.step(step, test=name, target=step.target)
    if isinstance(step, steps.AttackRolled) and step.passed is not None:
        judged += f": {writer('attack-judged', passed=step.passed)}"
    outcome = _joined(
        judged,
        secret_modifier(writer, step),
        step.forced_by and writer.term("forced", step.forced_by),
        step.typed and writer("typed-in"),
    )
    return f"{outcome}\n-# {step.characteristic} {step.value}, {sums}" if itemised else outcome


@describe.register
def _(step: steps.TestSeen, writer: Writer) -> str:
    return writer.step(step, test=name_of_test(writer, step))


@describe.register
def _(step: steps.Spared, writer: Writer) -> str:
    return writer.step(step, effect=writer.term("effect", step.kind))


@describe.register
def _(step: steps.Reminder, writer: Writer) -> str:
    return writer.step(step, reminder=rows.consequence(writer, step.consequence))


@describe.register
def _(step: steps.Mind, writer: Writer) -> str:
    return writer.step(step, effect=writer.effect_name(step.effect))


@describe.register
def _(step: steps.Triggered, writer: Writer) -> str:
    name = writer.term("quality", step.quality) if step.quality else writer.term("effect", step.effect)
    return f"**{name}({step.rating})**" if step.rating else f"**{name}**"


@describe.register
def _(step: steps.BleedingRolled, writer: Writer) -> str:
    return writer.step(step, result=step.roll - step.blood_loss)


def drain_terms(writer: Writer, hours_per_point: int, blocked_until: str) -> str:
    return _joined(
        hours_per_point > 1 and writer("returns-slowly", hours=hours_per_point),
        blocked_until and writer("returns-after", condition=writer.quote(blocked_until)),
    )


@describe.register
def _(step: steps.CharacteristicChanged, writer: Writer) -> str:
    text = writer.step(step, name=writer.term("characteristic", step.characteristic))
    return _joined(text, drain_terms(writer, step.hours_per_point, step.blocked_until))


@describe.register
def _(step: steps.CharacteristicHurt, writer: Writer) -> str:
    return writer.step(step, name=writer.term("characteristic", step.characteristic))


@describe.register
def _(step: steps.DaysRested, writer: Writer) -> str:
    count = writer("times-healed", days=step.days) if step.cared_for else writer.step(step)
    return _joined(count, bool(step.rolls) and writer("healing-rolls", rolls=", ".join(map(str, step.rolls))))
