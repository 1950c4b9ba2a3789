"""The buttons and the menu that answer waiting hits."""

from bot.render import actions
from bot.render.reply import MENU_OPTIONS, Button, Menu, Reader, Reply
from bot.render.step_writer import Writer
from bot.render.styles import notice
from bot.render.text import Words, shorten
from bot.service.catalogue import gear_name
from bot.service.queries import About
from bot.service.views import EntryView
from rules.orders import Reaction


def labelled(what: str, name: str) -> str:
    return f"{what}: {shorten(name, 30)}" if name else what


def _offered(options: list[Reaction]) -> list[Reaction]:
    return [*sorted(options), "take"]


def reaction_buttons(
    writer: Writer, table: int, entry: int | None, index: int | None, options: list[Reaction], name: str = ""
) -> list[Button]:
    return [
        Button(
            labelled(writer.term("reaction", reaction), name),
            actions.React(table, entry, index, reaction),
            "danger" if reaction == "take" else "primary",
        )
        for reaction in _offered(options)
    ]


def answers(writer: Writer, table: int, entry: EntryView) -> list[Button]:
    """Each answers all of the entry's hits that are the clicker's."""
    several = len(entry.waiting) > 1
    options = list({reaction for hit in entry.waiting for reaction in hit.reactions})
    buttons = reaction_buttons(writer, table, entry.number, None if several else entry.waiting[0].index, options)
    if several:
        buttons.append(Button(writer("button-all-react"), actions.ReactToAll(table, entry.number, None)))
    return buttons


def single_answers(words: Words, table: int, entry: EntryView) -> list[Menu]:
    """For a character with several hits to answer, who may want to spend a Reaction on a later one."""
    names = [hit.name for hit in entry.waiting]
    options = {}
    for hit in (hit for hit in entry.waiting if names.count(hit.name) > 1):
        weapon = gear_name("weapon", hit.weapon, words.language) if hit.weapon else ""
        source = " · ".join(filter(None, [hit.attacker, weapon]))
        for reaction in _offered(hit.reactions):
            label = f"{labelled(words.term('reaction', reaction), hit.name)} ← {source}"
            options[actions.React(table, hit.entry, hit.index, reaction).id] = label
    if not options or len(options) > MENU_OPTIONS:  # the tracker's Waiting hits takes any number in turn
        return []
    return [Menu(words("menu-one-hit"), actions.ReactToOne(table, entry.number), options)]


def nothing_waits(reader: Reader, about: About) -> Reply:
    return notice(reader, about, "waiting-none")
