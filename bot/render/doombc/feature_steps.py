"""Wording what talents, traits and qualities do."""

from bot.render.doombc.notation import traits_line
from bot.render.kit import figures
from bot.render.kit.step_writer import Writer, describe
from rules.doombc import steps

_CARE_TESTS_SHOWN = 10


@describe.register
def _(step: steps.TraitActs, writer: Writer) -> str:
    name = writer.term("trait", step.key)
    return f"**{name}({step.rating})**" if step.rating else f"**{name}**"


@describe.register
def _(step: steps.FigureChanged, writer: Writer) -> str:
    figure = step.figure
    return writer.step(
        step, name=figures.reason(writer, figure), what=writer.term("changed", figure.of), after=figure.value
    )


@describe.register
def _(step: steps.Rerolled | steps.PassedUnrolled, writer: Writer) -> str:
    return writer.step(step, name=figures.name_of(writer, step.by))


@describe.register
def _(step: steps.Prompted, writer: Writer) -> str:
    reminder = writer(f"{step.family}-{step.key}.reminder", value=f"{step.value:+}")
    return writer.step(step, name=writer.term(step.family, step.key), reminder=reminder)


@describe.register
def _(step: steps.RoundFired, writer: Writer) -> str:
    return f" · {writer.step(step, name=writer.term('round', step.key))}"


@describe.register
def _(step: steps.HandUsed, writer: Writer) -> str:
    return writer.step(step, weapon=writer.gear_name("weapon", step.weapon))


@describe.register
def _(step: steps.CareGiven, writer: Writer) -> str:
    tests = [writer("care-test", roll=roll, target=target) for roll, target in step.tests[:_CARE_TESTS_SHOWN]]
    if len(step.tests) > len(tests):
        tests.append("…")
    return " · ".join(filter(None, [writer.step(step), ", ".join(tests)]))


@describe.register
def _(step: steps.SkillsUnlisted, writer: Writer) -> str:
    return f"-# {writer.step(step, names=', '.join(writer.term('skill', key) for key in step.keys))}"


@describe.register
def _(step: steps.TraitsMissing, writer: Writer) -> str:
    return writer.step(step, name=writer.term("trait", step.key), line=traits_line(writer, step.line))


@describe.register
def _(step: steps.QualitiesKept, writer: Writer) -> str:
    names = [*(writer.term(step.family, key) for key in step.keys), *map(writer.quote, step.others)]
    return writer("step-names-kept", names=", ".join(names))
