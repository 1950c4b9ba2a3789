"""Two tables that differ only in hidden figures, and everything that a player is shown or refused at each."""

from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from functools import partial

from bot.render import act_panel, characters
from bot.render.attacks import reactions
from bot.render.infirmary.screen import screen
from bot.render.journal import log
from bot.render.kit import errors
from bot.render.kit.reply import Reader
from bot.render.results import message
from bot.service import completion, odds
from bot.service.act_panel.queries import panel
from bot.service.act_panel.requests import Choice
from bot.service.attacks import queries as attacks_queries
from bot.service.characters.queries import edit_sheet_form, roster, sheet_view
from bot.service.corrections.preview import UndoOffer
from bot.service.corrections.queries import adjust_panel
from bot.service.cover.queries import cover_menu, dives
from bot.service.crits.queries import critical_row
from bot.service.fights.queries import tracker
from bot.service.files.export import sheet_export, table_export
from bot.service.follow_ups.queries import aiming, own_offers
from bot.service.help import gear as help_gear
from bot.service.help.queries import help_view
from bot.service.infamy.queries import choices, rescues
from bot.service.infirmary.queries import Focus, infirmary
from bot.service.journal import queries as journal_queries
from bot.service.journal.queries import details
from bot.service.library.queries import listing
from bot.service.report.needs import aid_choices
from bot.service.service import Service
from bot.service.sheet_panel import queries as sheet_panel
from bot.service.tables.queries import table_view
from db.store import Store
from rules.errors import Refusal
from rules.orders import Situation
from tests.support.profiles import is_long_run
from tests.support.table import ADA, BOR, GM, PlayTable

READER = Reader()


@dataclass
class Either:
    """A request that differs between the tables, as one that writes a hidden figure does."""

    first: object
    second: object


@dataclass
class Line:
    """A line of a script. Every d100 of it shows `d100`, and every other die `die` or else its highest face.

    The dice thus agree even where one table rolls more of them. `request` may be an `Either`, or a function of the
    number of the newest entry. `refused` is the code of the refusal that is expected.
    """

    request: object
    by: int = GM
    d100: int = 50
    die: int = 4
    refused: str | None = field(default=None, kw_only=True)

    def roll(self, sides):
        return self.d100 if sides == 100 else min(self.die, sides)


def _panel(access, target):
    fight = access.table.fight
    turn = (fight.number, fight.round, fight.turn.joined) if fight else (0, 0, 0)
    return act_panel.panel(READER, panel(access, turn, Choice((target.id,))))


def _questions(access, passed_over):
    """All that a player can ask, by a name for it. A new query belongs here."""
    newest = access.table.row.last_entry
    questions = {
        "details": lambda: message.message(READER, details(access, newest), copy=True),
        "tracker": lambda: message.message(READER, tracker(access)),
        "GM view": lambda: message.message(READER, tracker(access, private=True)),
        "log": lambda: log(READER, journal_queries.log(access, None, 0)),
        "roster": lambda: characters.roster(READER, roster(access)),
        "waiting hits": lambda: reactions(READER, attacks_queries.reactions(access, None)),
        "reroll": lambda: choices(access, newest, "reroll").entry,
        "cheat death": lambda: rescues(access, newest),
        "first aid": lambda: aid_choices(access, newest, None),
        "infirmary": lambda: screen(READER, infirmary(access, Focus())),
        "follow up": lambda: own_offers(access, newest),
        "own follow-up": lambda: aiming(access, newest, 1, 1),
        "dives": lambda: dives(access, None),
        "cover menu": lambda: cover_menu(access),
        "effects left": lambda: sheet_panel.left_effects(access, newest),
        "a member's sheet": lambda: characters.sheet(READER, sheet_panel.members_sheets(access, BOR).view),
        "adjust": lambda: adjust_panel(access, newest, None),
        "critical row": lambda: critical_row(access, "R", "torso", 2),
        "targets": lambda: completion.targets(access, "", None),
        "templates": lambda: completion.templates(access, ""),
        "CSV export": lambda: sheet_export(access, "csv"),
        "table export": lambda: table_export(access),
    }
    about_one = {
        "sheet": lambda each: characters.sheet(READER, sheet_view(access, each.name)),
        "sheet's buttons": lambda each: sheet_panel.panel(access, each.id),
        "follow-up": lambda each: aiming(access, newest, each.id, 1),
        "infirmary": lambda each: screen(READER, infirmary(access, Focus(patient=each.id))),
        "edit form": lambda each: edit_sheet_form(access, each.name),
        "log": lambda each: [entry.number for entry in journal_queries.log(access, each.name, 0).entries],
        "odds": lambda each: odds.ask(access, each.name, None, None, None, Situation()),
        "panel": partial(_panel, access),
        "weapons": lambda each: completion.carried(access, "", "weapon", each.name),
        "skills": lambda each: completion.skills(access, "", each.name),
        "effects": lambda each: completion.held_effects(access, "", each.name),
        "pools": lambda each: completion.pools(access, "", each.name),
    }
    hidden = [each for each in access.table.everyone() if not access.sees_figures(each)]
    for place, each in enumerate(each for each in hidden if each.visibility != "offstage"):
        if place == 0 or each.id not in passed_over:
            questions |= {f"{name} of {each.name}": partial(ask, each) for name, ask in about_one.items()}
    return questions


def _questions_by_name(access, names):
    """All that a player can ask by typing a name, or the start of one, whether or not they know of its bearer."""
    about_a_name = {
        "anyone": partial(completion.characters, access),
        "own": partial(completion.characters, access, own=True),
        "targets": lambda name: completion.targets(access, name, None),
        "targets of": partial(completion.targets, access, ""),
        "templates": partial(completion.templates, access),
        "encounter": lambda name: completion.library_line(access, name, "encounter"),
        "library names": lambda name: completion.library_names(access, name, None),
        "library": lambda name: listing(access, None, name, 0),
        "effects": partial(completion.effects, access),
        "gear": partial(help_gear.offers, access),
        "rules": lambda name: help_gear.at_table(access, name, whole=False),
        "reading": partial(attacks_queries.damage_reading, access),
        "reading by": partial(attacks_queries.damage_reading, access, "S.b I"),
        "weapons": partial(completion.carried, access, "", "weapon"),
        "powers": partial(completion.powers, access, ""),
        "skills": partial(completion.skills, access, ""),
        "held effects": partial(completion.held_effects, access, ""),
        "pools": partial(completion.pools, access, ""),
        "sheet": partial(sheet_view, access),
        "log": lambda name: journal_queries.log(access, name, 0),
        "odds": lambda name: odds.ask(access, name, None, None, None, Situation()),
    }
    return {
        "help": lambda: help_view(access),
        "table": lambda: table_view(access),
        "JSON export": lambda: sheet_export(access, "json"),
        **{f"{what} {name}": partial(ask, name) for what, ask in about_a_name.items() for name in names},
    }


def _answers(access, names=(), passed_over=()):
    answers = {}
    for name, ask in (_questions_by_name(access, names) if names else _questions(access, passed_over)).items():
        try:
            answers[name] = ask()
        except Refusal as refusal:
            answers[name] = refusal.code, refusal.facts
    return answers


def _characters(access):
    return {each.id: each for each in access.table.everyone()}


def _newest(access):
    return access.table.row.last_entry


async def _shown_by(table, line, request):
    """The replies and the edits that a line brings, without those that only a GM sees."""
    table.service.source = line.roll
    try:
        result = await table.do(request, line.by)
    except Refusal as refusal:
        if refusal.code != line.refused:
            raise
        return {"refusal": errors.refused(READER, refusal, request.command)}
    assert line.refused is None, f"{request} was not refused"
    if isinstance(result, UndoOffer):
        return {} if line.by == GM else {"question": result}
    messages = [each for each in (result.shown, *result.outdated) if line.by != GM or not each.private]
    return {"messages": [message.message(READER, each) for each in messages]}


class Twins:
    def __init__(self, first, second):
        self.tables = {"first": first, "second": second}

    async def _carry_out(self, side, line):
        """Return what the line shows, and the ids of the characters whom it leaves as they were."""
        table = self.tables[side]
        request = line.request
        if isinstance(request, Either):
            request = getattr(request, side)
        if callable(request):
            request = request(await table.ask(_newest))
        before = await table.ask(_characters)
        shown = await _shown_by(table, line, request)
        after = await table.ask(_characters)
        return shown, {key for key in before if before[key] == after.get(key)}

    async def play(self, script):
        """Fails at the first line after which Ada's player could tell the tables apart.

        She asks about the first hidden character after every line, and about all after the last. In between, only the
        `long` profile also asks about those whom a line has changed at neither table.
        """
        for number, line in enumerate(script, 1):
            first, unchanged_at_first = await self._carry_out("first", line)
            second, unchanged_at_second = await self._carry_out("second", line)
            passed_over = () if is_long_run() or number == len(script) else unchanged_at_first & unchanged_at_second
            first |= await self.tables["first"].ask(_answers, (), passed_over, by=ADA)
            second |= await self.tables["second"].ask(_answers, (), passed_over, by=ADA)
            assert first.keys() == second.keys(), line
            for name in first:
                assert first[name] == second[name], f"{name} differs after {line}:\n{first[name]}\n{second[name]}"

    async def guess(self, *names):
        """Fails if typing one of these names anywhere lets Ada's player tell the tables apart."""
        first, second = [await table.ask(_answers, names, by=ADA) for table in self.tables.values()]
        assert first == second


@asynccontextmanager
async def twin_tables(folder, rules):
    """Each has a database to itself, so that even the ids of their buttons agree."""
    async with Store(folder / "first.db") as one, Store(folder / "second.db") as other:
        first = await PlayTable(Service(one), channel=1).setup(rules)
        second = await PlayTable(Service(other), channel=1).setup(rules)
        yield Twins(first, second)
        assert await first.state() != await second.state(), "the script gave the tables no different figures"
