"""This module words d100 tests."""

from bot import locales
from bot.render.kit import figures
from bot.render.kit.step_writer import Writer, describe
from bot.render.kit.text import joined
from rules.doombc.character import spelling
from rules.doombc.checks import steps

_OPEN_ROLLS = range(6, 96)
"""These rolls neither always pass nor always fail."""


def name_of_test(writer: Writer, step: steps.Tested | steps.TestSeen | steps.AttackRolled, modifier: str = "") -> str:
    name = f"{step.characteristic}{modifier}"
    if skill := step.skill:
        return f"{spelling.skill_name(skill, writer.term, writer.quote)} {name}"
    return f"{writer.term('purpose', step.purpose)} {name}" if step.purpose else name


def secret_modifier(writer: Writer, step: steps.Tested | steps.AttackRolled) -> str:
    """Return a remark for an outcome that the figures beside it do not explain. It tells no more than they do."""
    if isinstance(step, steps.Tested) or step.passed is None or step.forced_by or step.roll not in _OPEN_ROLLS:
        return ""
    return "" if step.passed == (step.roll <= step.target) else writer("attack-secret-modifier")


def why_forced(writer: Writer, cause: str) -> str:
    """Say what has decided a test whatever the roll. Any effect may, since it can include one that does."""
    if not cause:
        return ""
    if locales.has("en", f"forced-{cause}"):
        return writer.term("forced", cause)
    return writer("decided-by", name=figures.name_of(writer, cause))


@describe.register
def _(step: steps.Tested | steps.AttackRolled, writer: Writer) -> str:
    name = name_of_test(writer, step, f"{step.target - step.value:+}")
    itemised = any(figure.reason for figure in step.modifiers)
    sums = figures.modifiers(writer, step.modifiers)
    judged = writer.step(step, test=name, target=step.target)
    if isinstance(step, steps.AttackRolled) and step.passed is not None:
        judged += f": {writer('attack-judged', passed=step.passed)}"
    outcome = joined(
        judged,
        secret_modifier(writer, step),
        why_forced(writer, step.forced_by),
        step.typed and writer("typed-in"),
    )
    return f"{outcome}\n-# {step.characteristic} {step.value}, {sums}" if itemised else outcome


@describe.register
def _(step: steps.TestSeen, writer: Writer) -> str:
    return writer.step(step, test=name_of_test(writer, step))


@describe.register
def _(step: steps.Rerolled | steps.PassedUnrolled, writer: Writer) -> str:
    return writer.step(step, name=figures.name_of(writer, step.by))
