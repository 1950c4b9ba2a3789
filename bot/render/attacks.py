"""This module renders the buttons, the menu and the private panel that answer waiting hits."""

from bot.render.cover import OpenDives
from bot.render.kit import component_ids
from bot.render.kit.reply import (
    MENU_OPTIONS,
    Button,
    Card,
    Menu,
    Reader,
    Reply,
    Row,
    Tone,
    paginate,
)
from bot.render.kit.step_writer import Writer
from bot.render.kit.styles import notice, private_writer
from bot.render.kit.text import Words, joined, shorten
from bot.service.access import About
from bot.service.attacks.queries import Reactions
from bot.service.names import gear_name
from bot.service.views import EntryView, WaitingView
from rules.orders import Reaction

_NAME_IN_A_LABEL = 30


def labelled(what: str, name: str) -> str:
    return f"{what}: {shorten(name, _NAME_IN_A_LABEL)}" if name else what


def _offered(options: list[Reaction]) -> list[Reaction]:
    return [*sorted(options), "take"]


def reaction_buttons(
    writer: Writer, table: int, entry: int | None, index: int | None, options: list[Reaction], name: str = ""
) -> list[Button]:
    return [
        Button(
            labelled(writer.term("reaction", reaction), name),
            component_ids.React(table, entry, index, reaction),
            "danger" if reaction == "take" else "primary",
        )
        for reaction in _offered(options)
    ]


def answers(writer: Writer, table: int, entry: EntryView) -> list[Button]:
    """Each answers all of the entry's hits that are the clicker's."""
    several = len(entry.waiting) > 1
    options = list({reaction for hit in entry.waiting for reaction in hit.reactions})
    asking = {hit.entry for hit in entry.waiting}  # a correction repeats the questions of other entries
    number = asking.pop() if len(asking) == 1 else None
    buttons = reaction_buttons(writer, table, number, None if several else entry.waiting[0].index, options)
    if any(hit.dives for hit in entry.waiting):
        buttons.insert(1, Button(writer("button-dive"), OpenDives(table, number)))
    if several and number:
        buttons.append(Button(writer("button-all-react"), component_ids.ReactToAll(table, number, None)))
    return buttons


def single_answers(words: Words, table: int, entry: EntryView) -> list[Menu]:
    """For a character with several hits to answer, who may want to spend a Reaction on a later one."""
    names = [hit.name for hit in entry.waiting]
    options = {}
    for hit in (hit for hit in entry.waiting if names.count(hit.name) > 1):
        weapon = gear_name("weapon", hit.weapon, words.language) if hit.weapon else ""
        source = joined(hit.attacker, weapon)
        for reaction in _offered(hit.reactions):
            label = f"{labelled(words.term('reaction', reaction), hit.name)} ← {source}"
            options[component_ids.React(table, hit.entry, hit.index, reaction).id] = label
    if not options or len(options) > MENU_OPTIONS:  # the tracker's Waiting hits takes any number in turn
        return []
    return [Menu(words("menu-one-hit"), component_ids.ReactToOne(table, entry.number), options)]


def nothing_waits(reader: Reader, about: About) -> Reply:
    return notice(reader, about, "waiting-none")


_HITS_SHOWN = 4


def reactions(reader: Reader, view: Reactions) -> Reply:
    writer = private_writer(reader, view.about)
    table = view.about.table
    first = view.waiting[:_HITS_SHOWN]
    lines = [f"{place}. {waiting_line(writer, hit)}" for place, hit in enumerate(first, 1)]
    if len(view.waiting) > len(first):
        lines.append(writer("and-more", count=len(view.waiting) - len(first)))
    rows: list[Row] = [
        reaction_buttons(writer, table, hit.entry, hit.index, hit.reactions, f"{hit.name} ({place})")
        for place, hit in enumerate(first, 1)
    ]
    last_row = []
    if any(hit.dives for hit in view.waiting):
        last_row.append(Button(writer("button-dive"), OpenDives(table, view.entry)))
    if len(view.waiting) > 1:
        everyone: dict[str, Reaction | None] = {"button-all-react": None, "button-all-take": "take"}
        last_row += (
            Button(writer(label), component_ids.ReactToAll(table, view.entry, how)) for label, how in everyone.items()
        )
    if last_row:
        rows.append(last_row)
    return Reply([Card(writer("button-waiting"), paginate(lines, reader.page_size())[0], Tone.WAITING)], rows, True)


def waiting_line(writer: Writer, first: WaitingView, *others: WaitingView) -> str:
    """Word hits that are on one character, all with one weapon."""
    weapon = writer.gear_name("weapon", first.weapon) if first.weapon else "—"
    hits = (first, *others)
    name = writer.quote(first.name)
    attackers = writer.numbered(dict.fromkeys(hit.attacker for hit in hits))
    return writer("waiting-hit", name=name, attacker=attackers, weapon=weapon, hits=sum(hit.hits for hit in hits))
