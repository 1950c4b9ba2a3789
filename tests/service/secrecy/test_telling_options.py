"""Every option is known to tell a hidden character's figures or not, and only one that does detaches its result."""

import pytest

from bot.service.attacks.requests import Attack, Damage
from bot.service.care.requests import Give, Heal
from bot.service.characters.requests import EditSheet, NewSheet, Spawn
from bot.service.fights.requests import JoinFight, StartFight
from bot.service.gear.requests import AddGear
from bot.service.infamy.requests import SetInfamy
from bot.service.model import Request
from rules.orders import Order, Situation
from rules.registry import order_of
from tests.released.test_commands import options_by_command
from tests.support.table import ADA, GM, PlayTable

NEVER_TELLING = {"target", "character", "characters", "attacker", "medic", "owner", "npc", "secret", "override"}
"""These say who is meant and how the command is to be taken."""
ANSWERED_PRIVATELY = {
    "crit set": "type location level text use_level without",
    "crit reset": "type location level",
    "library add": "kind name",
    "library save": "name",
    "library import": "file",
    "library list": "kind search",
    "library remove": "name kind",
    "library clear": "kind",
    "odds": "damage weapon mode manoeuvre situation modifier aim range called weak_spot location cover clear_cover"
    " training",
    "sheet import": "file update",
    "sheet export": "format",
    "table import": "file",
}
"""Where these concern a hidden character, only the caller sees the reply."""
OBSERVABLE = {
    "attack": "weapon mode manoeuvre situation aim range called weak_spot cover clear_cover",
    "characteristic damage": "characteristic",
    "characteristic restore": "characteristic",
    "cover": "amount exposed",
    "crit show": "type location level",
    "damage": "location cover clear_cover hits flank",
    "effect add": "effect rounds hours turn_of ends location terms",
    "effect remove": "effect location",
    "fear": "rating mundane",
    "fight start": "pick surprised",
    "hazard": "kind level situation shelter",
    "heal": "treat location situation",
    "infamy spend": "use",
    "power": "name sustain",
    "rest": "hours kind rate",
    "roll": "dice",
    "rules": "topic",
    "sheet edit": "name visibility react status",
    "sheet new": "name",
    "spawn": "template count offstage",
    "table gm": "user remove",
    "table link": "channel",
    "table recover": "table",
    "table rule": "name value",
    "table setup": "rules language gm_role remove_gm_role",
    "test": "characteristic skill situation",
    "undo": "entry",
    "weapon clear": "weapon",
}
"""Players see these happen, or they are no figure of a sheet."""


def descendants(kind):
    return [each for child in kind.__subclasses__() for each in (child, *descendants(child))]


def declared_telling(command):
    """`/weapon` and `/armour` share their requests, which call the option of the group's name `item`."""
    group, _, verb = command.partition(" ")
    kinds = {kind.__struct_config__.tag: kind for kind in descendants(Request) + descendants(Order)}
    kind = kinds.get(command) or (kinds.get(f"gear {verb}") if group in ("weapon", "armour") else None)
    return {group if field == "item" else field for field in kind.telling} if kind else set()


async def test_every_option_is_either_declared_telling_or_listed_here(client):
    for command, options in options_by_command(client.command_manifest()):
        listed = set(f"{ANSWERED_PRIVATELY.get(command, '')} {OBSERVABLE.get(command, '')}".split())
        assert options.keys() - declared_telling(command) - NEVER_TELLING == listed, command


def attack(attacker, target, **situation):
    return Attack(target, "Fist", attacker, Situation(**situation))


TELLING = [
    NewSheet("Thug", "Wounds 5", npc=True),
    EditSheet("Boss", "T 50"),
    EditSheet("Bor", "T 50", visibility="hidden"),
    AddGear("weapon", "Knife", "Ada, Boss"),
    Spawn("Boss", name="Beggar"),
    Spawn("Boss", magnitude=30),
    JoinFight("Boss", 0),
    SetInfamy("Boss", 0),
    Heal("Boss", "1"),
    Heal("Ada", medic="Boss", roll=100),
    Give("Boss", order_of("ablative add", amount="3")),
    Give("Boss", order_of("test", characteristic="T", modifier=10)),
    Give("Ada", order_of("test", characteristic="T", against="T+10"), other="Boss"),
    attack("Boss", "Ada", roll=90),
    Damage("Ada", "S.b I", attacker="Boss"),
]
PLAIN = [
    NewSheet("Friend", "Wounds 5"),
    EditSheet("Ada", "T 50"),
    EditSheet("Boss", react="never"),
    AddGear("weapon", "Axe", "Ada"),
    Spawn("Boss", 2),
    JoinFight("Ada", 3),
    Heal("Boss", medic="Ada", roll=100),
    Heal("Boss"),
    Give("Boss", order_of("test", characteristic="T", modifier=0)),
    Give("Ada", order_of("test", characteristic="T", roll=50), other="Boss"),
    attack("Boss", "Ada"),
    attack("Ada", "Boss", roll=90, modifier=10),
    Damage("Boss", "1d10 I", rolled="1"),
]


@pytest.mark.parametrize(("requests", "telling"), [(TELLING, True), (PLAIN, False)], ids=["telling", "plain"])
async def test_only_a_telling_option_about_a_hidden_character_counts(service, requests, telling):
    table = await PlayTable(service).setup()
    await table.new("Ada", "Wounds 90/99", by=ADA)
    await table.new("Bor", "Wounds 9", by=GM)
    await table.new("Boss", "Inf 30 Wounds 90/99", npc=True)
    await table.do(StartFight("Ada"))
    for request in requests:
        result = await table.do(request)
        assert (result.telling, result.shown.private) == (telling, False), request
