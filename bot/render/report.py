"""This module renders the report of a fight with its chart, and what a fight or a rest has left to be seen to."""

from collections.abc import Iterator
from functools import partial

from bot.render import deadlines
from bot.render.infirmary.actions import OpenInfirmary
from bot.render.kit import errors
from bot.render.kit.component_ids import Action
from bot.render.kit.menus import paged_menu
from bot.render.kit.reply import Button, Card, Reader, Reply, Row, Tone
from bot.render.kit.step_writer import Writer, describe
from bot.render.kit.styles import private_writer
from bot.render.kit.text import before_and_after, shorten
from bot.render.pictures.figures import Timeline, TimelineCell
from bot.render.sheet_panel.actions import OpenLeftEffects
from bot.service.journal.entry import Section
from bot.service.report.needs import AidChoices, Need
from bot.service.report.steps import Fared, FaredSeen
from bot.service.views import EntryView
from rules.steps import Died, EffectEnded

_CHART_ROWS = 8
_CHART_COLUMNS = 11


class SettleHits(Action, frozen=True, tag="settle"):
    entry: int


class DropHits(Action, frozen=True, tag="drop"):
    entry: int


class EndDanger(Action, frozen=True, tag="danger"):
    entry: int
    kind: str


class OpenAid(Action, frozen=True, tag="tend"):
    entry: int
    medic: int | None = None
    page: int = 0
    """Only the buttons that an earlier release posted have a page."""


class PickMedic(Action, frozen=True, tag="medic"):
    entry: int
    medic: int | None = None
    start: int = 0
    """The menu's next page starts here."""


class GiveAid(Action, frozen=True, tag="tended"):
    entry: int
    medic: int
    seen: int
    start: int = 0
    """The menu's next page starts here."""


def _outcome(writer: Writer, entry: EntryView, fared: Fared | FaredSeen) -> str:
    look = writer("step-died") if fared.look == "dead" else writer.term("look", fared.look)
    if isinstance(fared, FaredSeen) or (fared.look == "unhurt" and not fared.lost):
        return look
    start = fared.timeline[0]
    end = fared.timeline[-1]
    change = before_and_after(start.label, end.label)
    measure = end.measure or entry.rules or ""
    message = "report-health" if fared.lost else "report-health-kept"
    figures = writer(message, rules=measure, change=change, maximum=end.maximum, lost=fared.lost)
    return f"{look}\n{figures}"


def _parts(writer: Writer, entry: EntryView) -> Iterator[str]:
    """Those of whom the same is to be said share a part, and what holds for the rule set is said once."""
    alike: dict[str, list[str]] = {}
    general: dict[str, None] = {}
    for section in entry.report:
        fared, *steps = (step for step in section.steps if not isinstance(step, EffectEnded | Died))
        assert isinstance(fared, Fared | FaredSeen)
        general |= {describe(step, writer): None for step in steps if not step.__struct_fields__}
        lines = [describe(step, writer) for step in steps if step.__struct_fields__]
        effects = (step.effect for step in section.steps if isinstance(step, EffectEnded))
        # It goes without saying that cover and the like end with the fight.
        if ended := [writer.effect_name(effect) for effect in effects if effect.until != "fight_ends"]:
            lines.append(writer("step-effect-ended", effect=", ".join(dict.fromkeys(ended))))
        text = "\n".join([_outcome(writer, entry, fared), *lines]).replace("\n> ", "\n").replace("\n", "\n> ")
        alike.setdefault(text, []).append(section.name)
    for text, names in alike.items():
        yield f"**{writer.numbered(names)}** · {text}"
    yield "\n".join(f"-# {line}" for line in general)


def _needed(writer: Writer, need: Need) -> str:
    told = {*need.dangers, *(treatment for due in need.deadlines for treatment in due.deadline.met_by)}
    parts = [writer.term("effect", kind) for kind in need.dangers]
    if hits := sum(len(hit.strike.locations) for hit in need.hits):
        parts.append(writer("need-hits", count=hits))
    parts += [writer.term("need", treatment) for treatment in need.treatments if treatment not in told]
    if need.awaits_verdict:
        parts.append(writer("need-verdict"))
    beside_the_name = f": {' · '.join(parts)}" if parts else ""
    return beside_the_name + "".join(f"\n> {deadlines.line(writer, due)}" for due in need.deadlines)


def _needs_text(writer: Writer, entry: EntryView) -> str:
    alike: dict[str, list[str]] = {}
    for need in (need for need in entry.needs if need.is_urgent):
        alike.setdefault(_needed(writer, need), []).append(need.name)
    lines = [f"• **{writer.numbered(names)}**{text}" for text, names in alike.items()]
    return "\n".join([writer("need-heading"), *lines]) if lines else ""


def _own_effects_text(writer: Writer, entry: EntryView) -> str:
    alike: dict[tuple[str, ...], list[str]] = {}
    for need in entry.needs:
        if need.own_effects:
            alike.setdefault(need.own_effects, []).append(need.name)
    lines = [f"• **{writer.numbered(names)}**: {writer.names(effects)}" for effects, names in alike.items()]
    return "\n".join([writer("left-effects-heading"), *lines]) if lines else ""


def blocks(writer: Writer, entry: EntryView) -> Iterator[str]:
    if entry.report:
        yield from _parts(writer, entry)
    yield _needs_text(writer, entry)
    yield _own_effects_text(writer, entry)


def _is_hurt(section: Section) -> bool:
    fared = section.steps[0]
    assert isinstance(fared, Fared | FaredSeen)
    return fared.look != "dead" and (fared.look != "unhurt" or len(section.steps) > 1)


def to_infirmary(writer: Writer, table: int, entry: EntryView) -> list[Button]:
    if entry.mark or not (any(need.is_urgent for need in entry.needs) or any(map(_is_hurt, entry.report))):
        return []
    return [Button(writer("button-infirmary"), OpenInfirmary(table), "primary")]


def buttons(writer: Writer, table: int, entry: EntryView) -> list[Row]:
    number = entry.number
    needs = entry.needs
    if not needs:
        return []
    hits = list[Button]()
    care = list[Button]()
    if any(need.hits for need in needs):
        hits.append(Button(writer("button-settle-hits"), SettleHits(table, number), "primary"))
        hits.append(Button(writer("button-drop-hits"), DropHits(table, number)))
    if any(need.own_effects for need in needs):
        hits.append(Button(writer("button-left-effects"), OpenLeftEffects(table, number)))
    if any(need.treatments for need in needs):
        care.append(Button(writer("button-tend"), OpenAid(table, number), "success"))
    for kind in dict.fromkeys(kind for need in needs for kind in need.dangers):
        label = writer("need-end", effect=writer.term("effect", kind))
        care.append(Button(label, EndDanger(table, number, kind)))
    return [row for row in (hits, care) if row]


def _charted(report: list[Section]) -> list[tuple[str, Fared]]:
    """Return those whose figures the reader sees. If there are too many, the worst hurt."""
    known = [(each.name, fared) for each in report if isinstance(fared := each.steps[0], Fared)]
    worst = sorted(known, key=lambda each: -each[1].lost / max(1, each[1].timeline[-1].maximum))[:_CHART_ROWS]
    return [each for each in known if each in worst]


def chart(writer: Writer, entry: EntryView) -> Timeline | None:
    charted = _charted(entry.report)
    if entry.mark or not charted:
        return None
    count = len(charted[0][1].timeline)
    columns = min(count, _CHART_COLUMNS)
    places = [round(column * (count - 1) / (columns - 1)) for column in range(columns)]
    last_round = charted[0][1].last_round
    rounds = tuple(str(last_round - (count - 1 - place)) for place in places)
    rows = []
    told = []
    for name, fared in charted:
        healths = [fared.timeline[place] for place in places]
        rows.append((name, tuple(TimelineCell(each.left / max(1, each.maximum), each.label) for each in healths)))
        told.append(f"{name}: {', '.join(each.label for each in healths)}")
    title = writer("report-chart", rules=entry.rules or "")
    return Timeline(f"{title}. {'; '.join(told)}", title, rounds, tuple(rows))


def aid(reader: Reader, view: AidChoices, cases_from: int = 0, medics_from: int = 0) -> Reply:
    about = view.about
    entry = view.entry
    writer = private_writer(reader, about)
    if not (view.cases or view.refused):
        return Reply([Card(writer("button-tend"), writer("tend-done"), Tone.GOOD)], private=True)
    cases = {
        f"{patient} {treatment}": f"{name} · {writer.term('treat', treatment)}"
        for patient, name, treatment in view.cases
    }
    medics = {str(medic): writer("tend-medic", name=name) for medic, name in view.medics.items()}
    give = partial(GiveAid, about.table, entry, view.medic, view.seen)
    rows: list[Row] = [paged_menu(writer, writer("tend-whom"), give, cases, start=cases_from)]
    if len(medics) > 1:
        pick = partial(PickMedic, about.table, entry, view.medic)
        rows.insert(0, paged_menu(writer, writer("tend-who"), pick, medics, (str(view.medic),), medics_from))
    lines = [writer("tend-help", name=writer.quote(view.medics[view.medic]))] if cases else []
    for name, treatment, refusal in view.refused:
        lines.append(f"• **{writer.quote(name)}** · {writer.term('treat', treatment)}: {errors.cause(writer, refusal)}")
    text = shorten("\n".join(lines), reader.page_size())
    return Reply([Card(writer("button-tend"), text, Tone.WAITING)], rows, private=True)
