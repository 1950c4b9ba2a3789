"""This module words one patient: their injuries, deadlines, treatments and forecast."""

from collections.abc import Iterator
from fractions import Fraction

from bot.render import deadlines
from bot.render.fights.tracker import health
from bot.render.kit import errors
from bot.render.kit.step_writer import Writer, describe
from bot.render.kit.text import Words, joined
from bot.render.odds import percent
from bot.service.infirmary.medics import Attempt, Remedy
from bot.service.infirmary.queries import Patient, Room
from bot.service.infirmary.triage import Urgency
from rules.treatments import Case

MARKS = {Urgency.DYING: "🔴", Urgency.ON_A_DEADLINE: "🟠", Urgency.TREATABLE: "🟡", Urgency.MENDING: "🟢"}
_WHOLE_PERCENT = 100


def _chance(words: Words, chance: Fraction) -> str:
    """A d100 with one reroll gives hundredths of a percent, and all of them are shown."""
    hundredths = chance * _WHOLE_PERCENT**2
    if hundredths.denominator != 1:
        return percent(words, chance)
    whole, fraction = divmod(int(hundredths), _WHOLE_PERCENT)
    digits = f"{fraction:02}".rstrip("0")
    return words("infirmary-percent", whole=whole, digits=digits) if digits else f"{whole}%"


def attempt(words: Words, attempt: Attempt) -> str:
    return f"{words.quote(attempt.name)}\xa0{_chance(words, attempt.chance)}"


def _situation(words: Words, case: Case) -> list[str]:
    spelt = (case.method.situation or "").split(",")
    return [words.term("situation", "_".join(word.split())) for word in spelt if word]


def case_name(words: Words, case: Case, with_situation: bool = True) -> str:
    location = case.method.location
    details = [words.term("location", location).lower()] if location else []
    if with_situation:
        details += _situation(words, case)
    name = words.term("remedy", case.treat)
    return f"{name} ({', '.join(details)})" if details else name


def needs_room(remedy: Remedy, room: Room | None) -> bool:
    return bool(room and remedy.refusal and remedy.refusal.code == f"treatment-needs-{room.rule}")


def _prospect(words: Words, remedy: Remedy, room: Room | None) -> str:
    if remedy.best:
        return attempt(words, remedy.best)
    if needs_room(remedy, room):
        return words("infirmary-needs-room")
    return errors.cause(words, remedy.refusal) if remedy.refusal else words("infirmary-no-medic")


def _treatments(writer: Writer, patient: Patient, room: Room | None) -> Iterator[str]:
    """Each needed treatment has a line. The elective ones share small print, each in its best form."""
    elective: dict[str, list[Remedy]] = {}
    for remedy in patient.remedies:
        if remedy.case.elective:
            elective.setdefault(remedy.case.treat, []).append(remedy)
        else:
            prospect = _prospect(writer, remedy, room)
            yield f"🩹 {case_name(writer, remedy.case)}: " + (f"**{prospect}**" if remedy.best else prospect)
    for forms in elective.values():
        best = max(forms, key=lambda each: each.best.chance if each.best else -1)
        is_alike = len(forms) > 1 and len({each.best for each in forms}) == 1
        name = writer.term("remedy", best.case.treat) if is_alike else case_name(writer, best.case)
        yield f"-# {name}: {_prospect(writer, best, room)}"


def lines(writer: Writer, patient: Patient, room: Room | None) -> list[str]:
    """Only the name stands at the left edge, so that the patients can be told apart when lines wrap."""
    glance = patient.glance
    name = f"{MARKS[patient.urgency]} **{writer.quote(glance.name)}**"
    effects = deadlines.without_deadline(glance.effects, patient.deadlines)
    effects.sort(key=lambda effect: effect.key not in patient.dangers)
    details = [
        joined(patient.awaits_verdict and writer("need-verdict"), *map(writer.state, effects)),
        *(deadlines.line(writer, due) for due in patient.deadlines),
        *_treatments(writer, patient, room),
        *(f"-# {describe(step, writer)}" for step in patient.forecast if step.__struct_fields__),
    ]
    heading = joined(name, health(writer, glance), patient.hidden and writer("infirmary-hidden"))
    return [heading, *(f"> {line}" for detail in details for line in detail.splitlines())]
