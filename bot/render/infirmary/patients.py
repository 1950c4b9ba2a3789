"""This module words one patient: their injuries, deadlines, treatments and forecast."""

from collections.abc import Iterable, Iterator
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


def chance(words: Words, share: Fraction) -> str:
    """A d100 with one reroll gives hundredths of a percent, and all of them are shown."""
    hundredths = share * _WHOLE_PERCENT**2
    if hundredths.denominator != 1:
        return percent(words, share)
    whole, fraction = divmod(int(hundredths), _WHOLE_PERCENT)
    digits = f"{fraction:02}".rstrip("0")
    return words("infirmary-percent", whole=whole, digits=digits) if digits else f"{whole}%"


def attempt(words: Words, attempt: Attempt) -> str:
    return f"{words.quote(attempt.name)}\xa0{chance(words, attempt.chance)}"


def _situation(words: Words, case: Case) -> list[str]:
    spelt = (case.method.situation or "").split(",")
    return [words.term("situation", "_".join(word.split())) for word in spelt if word]


def case_name(words: Words, case: Case) -> str:
    location = case.method.location
    details = [words.term("location", location).lower()] if location else []
    details += _situation(words, case)
    name = words.term("remedy", case.treat)
    return f"{name} ({', '.join(details)})" if details else name


def needs_room(remedy: Remedy, room: Room | None) -> bool:
    return bool(room and remedy.refusal and remedy.refusal.code == f"treatment-needs-{room.rule}")


def _why_not(words: Words, remedy: Remedy, room: Room | None) -> str:
    if needs_room(remedy, room):
        return words("infirmary-needs-room")
    return errors.cause(words, remedy.refusal) if remedy.refusal else words("infirmary-no-medic")


def _forms(patient: Patient) -> list[list[Remedy]]:
    """Group the ways of giving one treatment to one part, such as with a tourniquet or without."""
    groups: dict[tuple[str, str | None], list[Remedy]] = {}
    for remedy in patient.remedies:
        if not remedy.case.on_sound_part:
            groups.setdefault((remedy.case.treat, remedy.case.method.location), []).append(remedy)
    return list(groups.values())


def _treatment(words: Words, forms: list[Remedy], room: Room | None, with_location: bool) -> str:
    """The usual way comes first, and any other follows if its chance differs."""
    usual, *others = forms
    case = usual.case
    name = words.term("remedy", case.treat)
    if with_location and case.method.location:
        name += f" ({words.term('location', case.method.location).lower()})"
    if usual.best is None:
        return f"🩹 {name}: {_why_not(words, usual, room)}"
    parts = [f"🩹 {name}: **{attempt(words, usual.best)}**"]
    for other in others:
        if other.best and other.best.chance != usual.best.chance:
            is_same_medic = other.best.medic == usual.best.medic
            prospect = chance(words, other.best.chance) if is_same_medic else attempt(words, other.best)
            parts.append(f"{', '.join(_situation(words, other.case))}\xa0{prospect}")
    return joined(*parts)


def _possible(words: Words, remedies: Iterable[Remedy], room: Room | None) -> str:
    """Name these treatments, but for those that the patient's state rules out."""
    names = []
    for remedy in remedies:
        name = words.term("remedy", remedy.case.treat).lower()
        if remedy.refusal is None:
            names.append(name)
        elif needs_room(remedy, room):
            names.append(f"{name} ({words('infirmary-needs-room')})")
    return ", ".join(dict.fromkeys(names))


def _treatments(words: Words, patient: Patient, room: Room | None, alone: bool) -> Iterator[str]:
    """While a patient among others needs something, what is only a choice is just named."""
    groups = _forms(patient)
    needed = [forms for forms in groups if not forms[0].case.elective]
    told = groups if alone or not needed else needed
    for forms in told:
        places = sum(other[0].case.treat == forms[0].case.treat for other in groups)
        yield _treatment(words, forms, room, with_location=places > 1)
    if named := _possible(words, (forms[0] for forms in groups if forms not in told), room):
        yield words("infirmary-also", treatments=named)
    if named := _possible(words, (remedy for remedy in patient.remedies if remedy.case.on_sound_part), room):
        yield words("infirmary-by-choice", treatments=named)
    for treat in dict.fromkeys(remedy.case.treat for remedy in patient.remedies if remedy.case.risky and remedy.best):
        yield words("infirmary-risky", treatment=words.term("remedy", treat))


def lines(writer: Writer, patient: Patient, room: Room | None, alone: bool) -> list[str]:
    """Only the name stands at the left edge, so that the patients can be told apart when lines wrap."""
    glance = patient.glance
    name = f"{MARKS[patient.urgency]} **{writer.quote(glance.name)}**"
    effects = deadlines.without_deadline(glance.effects, patient.deadlines)
    effects.sort(key=lambda effect: effect.key not in patient.dangers)
    details = [
        joined(patient.awaits_verdict and writer("need-verdict"), *map(writer.state, effects)),
        *(deadlines.line(writer, due) for due in patient.deadlines),
        *_treatments(writer, patient, room, alone),
        *(describe(step, writer) for step in patient.forecast if step.__struct_fields__),
    ]
    heading = joined(name, health(writer, glance), patient.hidden and writer("infirmary-hidden"))
    return [heading, *(f"> {line}" for detail in details for line in detail.splitlines())]
