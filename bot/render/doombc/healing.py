"""This module words treatment and recovery."""

from bot.render.kit.step_writer import Writer, describe
from bot.render.kit.text import joined
from rules.doombc.healing import steps

_CARE_TESTS_SHOWN = 10


@describe.register
def _(step: steps.DaysRested, writer: Writer) -> str:
    count = writer("times-healed", days=step.days) if step.cared_for else writer.step(step)
    return joined(count, bool(step.rolls) and writer("healing-rolls", rolls=", ".join(map(str, step.rolls))))


@describe.register
def _(step: steps.CareGiven, writer: Writer) -> str:
    tests = [writer("care-test", roll=roll, target=target) for roll, target in step.tests[:_CARE_TESTS_SHOWN]]
    if len(step.tests) > len(tests):
        tests.append("…")
    return joined(writer.step(step), ", ".join(tests))


@describe.register
def _(step: steps.TreatmentBegun, writer: Writer) -> str:
    name = writer.term("remedy", step.treat)
    return f"{name} · {writer.term('location', step.part).lower()}" if step.part else name
