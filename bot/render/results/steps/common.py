"""This module words the steps that all rule sets share."""

from bot import locales
from bot.render.kit import figures
from bot.render.kit.reply import Tone
from bot.render.kit.step_writer import Writer, describe, tone
from bot.render.results.digest import standing
from bot.render.results.entries import command_title
from bot.service.attacks.steps import Awaits
from bot.service.care.steps import StillUnder, TimePassed
from bot.service.characters.steps import Deleted, OptionSet
from bot.service.corrections.steps import AttackRuled, RestKept
from bot.service.crits.requests import RowRuled
from bot.service.fights.steps import TurnEnds
from bot.service.files.steps import GmRoleBack
from bot.service.infamy.requests import PurchaseAsked
from bot.service.journal.requests import PassedOver, Undid
from bot.service.tables.steps import HouseRuleSet, Linked, TableSet
from rules import own_names, steps


@tone.register
def _(step: steps.Died) -> Tone:
    return Tone.DEAD


@tone.register
def _(step: steps.Struck) -> Tone:
    return Tone.HURT


@tone.register
def _(step: Awaits) -> Tone:
    return Tone.WAITING


@describe.register
def _(step: steps.Struck, writer: Writer) -> str:
    return ""


@describe.register
def _(step: steps.Looks, writer: Writer) -> str:
    """Death is a fact, and not an appearance."""
    if step.look == "dead":
        return writer.step(steps.Died())
    return writer.step(step, look=standing(step, writer, True))


@describe.register
def _(step: steps.DiceRolled, writer: Writer) -> str:
    return writer.step(step, notation=step.notation.replace("*", "×"))


@describe.register
def _(step: steps.InitiativeRolled, writer: Writer) -> str:
    working = writer.working(step.working) + "".join(figures.term(writer, each) for each in step.added)
    return " · ".join(["", writer.step(step, working=working), *figures.credits(writer, step.bonuses)])


@describe.register
def _(step: Deleted | TurnEnds, writer: Writer) -> str:
    return f" · {writer.step(step)}"


@describe.register
def _(step: steps.StatsSet, writer: Writer) -> str:
    return writer.step(step, line=writer.style.stat_line(writer, step.line))


@describe.register
def _(step: steps.EffectGained, writer: Writer) -> str:
    return writer.step(step, effect=writer.effect(step.effect))


@describe.register
def _(step: steps.EffectEnded, writer: Writer) -> str:
    return writer.step(step, effect=writer.effect_name(step.effect))


@describe.register
def _(step: StillUnder, writer: Writer) -> str:
    return writer.step(step, effects=" · ".join(map(writer.effect, step.effects)))


@describe.register
def _(step: steps.GearAdded | steps.GearRemoved, writer: Writer) -> str:
    return writer.step(step, gear=writer.gear(step.kind, step.gear))


@describe.register
def _(step: TableSet, writer: Writer) -> str:
    lines = [writer.step(step)]
    if step.gm_role:
        lines.append(writer("table-gm-role", role=f"<@&{step.gm_role}>"))
    if step.new:
        lines.append(writer("table-next-step", example=writer("example-sheet-new", rules=step.rules)))
    return "\n".join(lines)


@describe.register
def _(step: HouseRuleSet, writer: Writer) -> str:
    own_text = step.rule in own_names.RULES and step.value != own_names.OFF
    is_choice = not own_text and locales.has(writer.language, f"house-value-{step.value}")
    value = writer.term("house-value", step.value) if is_choice else writer.quote(step.value)
    return writer.step(step, value=value, name=writer.term("house-name", step.rule))


@describe.register
def _(step: Linked, writer: Writer) -> str:
    return writer.step(step, channel=f"<#{step.channel}>")


@describe.register
def _(step: OptionSet, writer: Writer) -> str:
    return writer.step(step, option=step.option, choice=writer.term(step.option, step.choice))


@describe.register
def _(step: TimePassed, writer: Writer) -> str:
    return writer.step(step, time=writer.duration(step.minutes))


@describe.register
def _(step: Undid, writer: Writer) -> str:
    return writer.step(step, command=command_title(writer, step.command))


@describe.register
def _(step: RowRuled, writer: Writer) -> str:
    return "\n".join([writer.step(step), *writer.style.row(writer, step.ruling)])


def _numbers(entries: tuple[int, ...]) -> str:
    return ", ".join(map(str, entries))


@describe.register
def _(step: RestKept, writer: Writer) -> str:
    lines = [writer.step(step)]
    if step.changed:
        lines.append(writer("kept-changed", entries=_numbers(step.changed)))
    if step.dropped:
        lines.append(writer("kept-dropped", entries=_numbers(step.dropped)))
    return "\n".join(lines)


@describe.register
def _(step: PassedOver, writer: Writer) -> str:
    return writer.step(step, entries=_numbers(step.entries))


@describe.register
def _(step: AttackRuled, writer: Writer) -> str:
    parts = [writer("ruled-roll", value=_numbers(step.dice))] if step.dice else []
    if step.modifier is not None:
        parts.append(writer("ruled-modifier", value=f"{step.modifier:+}"))
    return writer("ruling", ruling=" · ".join(parts))


@describe.register
def _(step: GmRoleBack, writer: Writer) -> str:
    return writer.step(step, role=f"<@&{step.role}>")


@describe.register
def _(step: PurchaseAsked, writer: Writer) -> str:
    return writer.step(step, use=writer.term("use", step.use))
