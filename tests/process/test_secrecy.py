"""Every command and button as GM, owner, other player and stranger: no wrong permission, no hidden figure."""

import asyncio
import json
import re
from functools import cache

import msgspec
import pytest
import pytest_asyncio

from tests.support.channel import Room, button_id, is_refusal
from tests.support.loopback_discord import WOUNDKEEPER, Channel, Discord, User
from tests.support.sitting import query

pytestmark = pytest.mark.asyncio(loop_scope="module")
ROLES = ("gm", "owner", "other", "stranger")
GM, OWNER, PLAYERS, ANYONE = ROLES[:1], ROLES[:2], ROLES[:3], ROLES

OGRE = "WS 577 BS 577 T 873 A 659 W 947 Wounds 7919 AP 613"
HIT = "1011"
# Its stats, T.b, soak, damage after soak, Wounds after that hit, pool, test targets; and who is off stage.
SECRETS = re.compile(r"(?<![\d:])(577|587|873|659|947|7919|613|700|311|7608|7777|431)(?!\d)|T\.b 87|Lurker")
CSV = ("party.csv", b"Name,T,Wounds\nNewcomer,30,10\n")
ROW = {"type": "I", "location": "leg", "level": 7}

COMMANDS = [
    ("table setup", {"rules": "doombc", "language": "en"}, GM),
    ("table show", {}, ANYONE),
    ("table gm", {"user": User("new")}, GM),
    ("table rule", {"name": "approval", "value": "on"}, GM),
    ("table link", {}, GM),
    ("table unlink", {}, GM),
    ("table recover", {}, GM),
    ("privacy", {}, ANYONE),
    ("table export", {}, GM),
    ("table import", {}, GM),
    ("table delete", {}, GM),
    ("sheet new", {"name": "New", "stats": "Wounds 5"}, ANYONE),
    ("sheet new", {"name": "New", "stats": OGRE, "npc": True}, GM),
    ("sheet new", {"name": "New", "stats": "Wounds 5", "owner": User("new")}, GM),
    ("sheet edit", {"character": "Ada", "stats": "T 40"}, OWNER),
    ("sheet edit", {"character": "Ada"}, OWNER),
    ("sheet edit", {"character": "Ada", "status": "dead"}, GM),
    ("sheet edit", {"character": "Ada", "visibility": "hidden"}, GM),
    ("sheet edit", {"character": "Ogre"}, GM),
    ("sheet edit", {"character": "Ogre", "stats": "Wounds 7777"}, GM),
    ("sheet show", {"character": "Ada"}, ANYONE),
    ("sheet show", {"character": "Ogre"}, ANYONE),
    ("sheet show", {"character": "Lurk"}, GM),
    ("sheet list", {}, ANYONE),
    ("sheet use", {"character": "Ada"}, OWNER),
    ("sheet delete", {"character": "Ada"}, OWNER),
    ("sheet delete", {"character": "Ogre"}, GM),
    ("sheet import", {"file": CSV}, ANYONE),
    ("sheet export", {"format": "csv"}, ANYONE),
    ("sheet export", {"format": "json"}, ANYONE),
    ("sheet import", {"file": ("a.csv", b"Name,Wounds\nAda,11\n"), "update": True}, OWNER),
    ("sheet import", {"file": ("a.csv", b"Name,Wounds\nOgre,7777\n"), "update": True}, GM),
    ("library add", {"kind": "npc", "name": "Lurker", "line": OGRE}, GM),
    ("library save", {"character": "Ogre"}, GM),
    ("library import", {"file": CSV}, GM),
    ("library export", {}, GM),
    ("library list", {}, ANYONE),
    ("library list", {"kind": "npc"}, GM),
    ("library remove", {"name": "Lurker"}, GM),
    ("library clear", {"kind": "weapon"}, GM),
    ("spawn", {"template": "Ogre"}, GM),
    ("spawn", {"template": "Ogre", "name": "Lurker", "offstage": True}, GM),
    ("weapon add", {"weapon": "Knife", "character": "Ada"}, OWNER),
    ("weapon edit", {"weapon": "Lasgun", "character": "Ada", "name": "Old Sparky"}, OWNER),
    ("infamy spend", {"use": "heal", "character": "Ada"}, OWNER),
    ("infamy set", {"character": "Ada", "points": 1}, GM),
    ("infamy refresh", {}, GM),
    ("weapon remove", {"weapon": "Lasgun", "character": "Ada"}, OWNER),
    ("armour add", {"armour": "613", "character": "Ogre"}, GM),
    ("armour remove", {"armour": "2", "character": "Ada"}, OWNER),
    ("damage", {"target": "Ogre", "damage": HIT}, PLAYERS),
    ("damage", {"target": "Ogre", "damage": "8621 R Concussive(1), Toxic(1), Rad(9), Corrosive(9999)"}, PLAYERS),
    ("damage", {"target": "Ogre", "damage": HIT, "attacker": "Ada"}, OWNER),
    ("damage", {"target": "Ogre", "damage": HIT, "secret": True}, GM),
    ("damage", {"target": "Lurk", "damage": HIT}, GM),
    ("attack", {"target": "Ogre", "attacker": "Ada", "roll": 11}, OWNER),
    ("attack", {"target": "Ada", "attacker": "Ogre"}, GM),
    ("roll", {"dice": "1d10"}, ANYONE),
    ("roll", {"dice": "1d10", "secret": True}, GM),
    ("test", {"characteristic": "T", "character": "Ada"}, OWNER),
    ("test", {"characteristic": "W", "character": "Ogre"}, GM),
    ("heal", {"target": "Ada", "amount": "1"}, PLAYERS),
    ("heal", {"target": "Ada", "medic": "Ada"}, OWNER),
    ("heal", {"target": "Ogre"}, GM),
    ("rest", {"hours": 48}, GM),
    ("infirmary", {}, ANYONE),
    ("hazard", {"target": "Ada, Ogre", "kind": "fall", "level": 1}, GM),
    ("fear", {"target": "Ada, Ogre", "rating": 1}, GM),
    ("power", {"test": "W-10", "character": "Ada", "against": "Ogre"}, OWNER),
    ("weapon clear", {"character": "Ada"}, OWNER),
    ("cover", {"target": "Ada", "amount": "crates"}, PLAYERS),
    ("cover", {"target": "Ogre", "amount": "8"}, GM),
    ("ablative add", {"target": "Ada", "amount": "2"}, PLAYERS),
    ("ablative add", {"target": "Ogre", "amount": "431"}, GM),
    ("ablative order", {"target": "Ada", "sources": "Ward"}, PLAYERS),
    ("ablative remove", {"target": "Ada", "source": "Ward"}, PLAYERS),
    ("characteristic damage", {"target": "Ada", "characteristic": "S", "amount": "2"}, PLAYERS),
    ("characteristic damage", {"target": "Ogre", "characteristic": "T", "amount": "2"}, GM),
    ("characteristic restore", {"target": "Ada", "characteristic": "T"}, PLAYERS),
    ("characteristic unblock", {"target": "Ada"}, PLAYERS),
    ("effect add", {"target": "Ada", "effect": "deaf"}, PLAYERS),
    ("effect add", {"target": "Ogre", "effect": "deaf"}, GM),
    ("effect remove", {"target": "Ada", "effect": "scar"}, PLAYERS),
    ("fight start", {}, GM),
    ("fight add", {"character": "Bor"}, GM),
    ("fight remove", {"character": "Ada"}, GM),
    ("fight next", {}, OWNER),
    ("fight show", {}, ANYONE),
    ("fight end", {}, GM),
    ("undo", {"entry": 15}, GM),
    ("log", {}, ANYONE),
    ("log", {"character": "Ogre"}, ANYONE),
    ("crit show", ROW, ANYONE),
    ("crit set", ROW | {"use_level": 1}, GM),
    ("crit reset", ROW, GM),
    ("odds", {"target": "Ada", "damage": "1d10"}, PLAYERS),
    ("odds", {"target": "Ogre", "damage": HIT}, GM),
    ("rules", {"topic": "Soak"}, ANYONE),
    ("help", {}, ANYONE),
]


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def discord(tmp_path_factory):
    folder = tmp_path_factory.mktemp("bot")
    async with Discord() as stand_in:
        await stand_in.launch(WOUNDKEEPER, folder)
        stand_in.folder = folder
        yield stand_in
        assert stand_in.faults == []
        assert "ERROR" not in (folder / "bot.log").read_text()


@cache
def secrets_in(text):
    return [found[0] for found in SECRETS.finditer(re.sub(r'"(custom_id|color)": \S+', "", text))]


@cache
def _spaced(compact):
    return json.dumps(json.loads(compact), ensure_ascii=False)


def as_text(data):
    """The same messages are looked through after every command, and msgspec is quick to tell that they are."""
    return _spaced(msgspec.json.encode(data))


class Table(Room):
    """Ada is the owner's, and has the turn. The Ogre is hidden and hurt, and the Lurker off stage."""

    async def laid(self, fight=True):
        self.users = {"gm": self.gm} | {role: User(role) for role in ROLES[1:]}
        gm, owner, other, _ = self.users.values()
        await self.run(gm, "table setup", rules="doombc")
        await self.run(owner, "sheet new", name="Ada", stats="BS 50 Inf 20 PR 2 Wounds 9/10 AP 2")
        await self.run(other, "sheet new", name="Bor", stats="Wounds 10")
        await self.run(gm, "sheet new", name="Ogre", stats=OGRE, npc=True)
        await self.run(gm, "weapon add", weapon="Lasgun", character="Ada, Ogre")
        await self.run(gm, "spawn", template="Ogre", name="Lurker", offstage=True)
        await self.run(gm, "ablative add", target="Ada", amount="1", source="Ward")
        await self.run(gm, "characteristic damage", target="Ada", characteristic="T", amount="1", blocked_until="dawn")
        await self.run(gm, "effect add", target="Ada", effect="scar")
        await self.run(gm, "crit set", **ROW, text="Ouch")
        await self.run(gm, "damage", target="Lurker 1", damage=HIT)
        await self.run(gm, "roll", dice="7777", secret=True)
        if fight:
            await self.run(gm, "fight start", characters="Ada, Ogre")
            self.tracker = await self.run(gm, "fight add", character="Ada", initiative=99)
        self.hit = await self.run(owner, "damage", target="Ogre", damage="1d10+1010", rolled="1")
        return self

    def latest_entry(self):
        sql = "SELECT max(number) FROM journal JOIN channels USING (table_id) WHERE channels.id = ?"
        return query(self.discord.folder, sql, self.channel.id)[0][0]

    def leaks(self, role, reply):
        """In all that the channel shows, and in what this user was told in private unless they are the GM."""
        messages = self.public_messages() + (reply.messages if role != "gm" else [])
        seen = [as_text(each.body) for each in messages]
        seen += [as_text(options) for options in self.discord.options_shown_in(self.channel)]
        seen += [json.dumps(reply.modal), json.dumps(reply.choices)] if role != "gm" else []
        seen += [data.decode() for each in messages for name, data in each.files.items() if not name.endswith(".png")]
        return [secret for text in seen for secret in secrets_in(text)]

    async def judged(self, role, allowed, act):
        before = await self.export() if role not in allowed else None
        reply = await act(self.users[role])
        assert is_refusal(reply) == (role not in allowed), f"{role}: {reply.text}"
        assert self.leaks(role, reply) == [], reply.text
        if role not in allowed:
            assert await self.export() == before
        return reply


def group_of(command):
    return command.split()[0]


def needs_its_own_table(command):
    """These need another table than the usual one, or do what Undo does not take back."""
    return group_of(command) in ("table", "undo") or command in ("fight start", "weapon clear")


GROUPS = dict.fromkeys(group_of(command) for command, _, _ in COMMANDS if not needs_its_own_table(command))
APART = [each for each in COMMANDS if needs_its_own_table(each[0])]


@pytest.mark.parametrize("group", GROUPS)
async def test_commands_that_are_undone_for_the_next_user(discord, group):
    table = await Table(discord).laid()
    if group == "library":
        await table.run(table.gm, "library save", character="Lurker 1")
    before = await table.export()
    for command, options, allowed in COMMANDS:
        if group_of(command) != group or needs_its_own_table(command):
            continue
        for role in reversed(ROLES):
            latest = table.latest_entry()
            reply = await table.attempt(table.users[role], command, **options)
            assert is_refusal(reply) == (role not in allowed), f"{role}, /{command}: {reply.text}"
            assert table.leaks(role, reply) == [], f"{role}, /{command}: {reply.text}"
            if role not in allowed:
                assert table.latest_entry() == latest
            elif table.latest_entry() > latest:
                await table.run(table.gm, "undo", entry=latest + 1)
        assert await table.export() == before, command


@pytest.mark.parametrize(("command", "options", "allowed"), APART, ids=[each[0] for each in APART])
async def test_command(discord, command, options, allowed):
    async def walk(roles):
        table = await Table(discord).laid(fight=command != "fight start")
        channel, given = table.channel, dict(options)
        if command in ("table link", "table unlink"):
            channel, given = Channel(), {"channel": table.channel}
        if command == "table unlink":
            await discord.slash(table.gm, channel, "table link", channel=given.pop("channel"))
        if command == "table recover":
            channel, given = Channel(), {"table": button_id(table.hit, "Undo").split(":")[2]}
        if command == "weapon clear":
            await table.run(table.gm, "attack", attacker="Ada", target="Ogre", roll=100)
        if command == "table import":
            (given["file"],) = (await table.run(table.gm, "table export")).files.items()
        for role in roles:
            await table.judged(role, allowed, lambda user: discord.slash(user, channel, command, **given))

    # A refusal changes nothing, so those who are refused share the GM's table.
    await asyncio.gather(walk([*ROLES[len(allowed) :], "gm"]), *(walk([role]) for role in allowed[1:]))


def paths(nodes, parent=""):
    for node in (each for each in nodes if parent or each["type"] == 1):  # slash commands alone
        children = [each for each in node.get("options", []) if each["type"] <= 2]
        yield from (
            paths(children, f"{node['name']} ") if children else [(parent + node["name"], node.get("options", []))]
        )


async def test_the_walk_has_every_command(discord):
    assert {name for name, _ in paths(discord.commands)} == {command for command, _, _ in COMMANDS}


async def test_autocomplete_gives_nothing_away(discord):
    table = await Table(discord).laid()
    await table.run(table.gm, "ablative add", target="Ogre", amount="1", source="431")
    offered = 0
    for command, options in paths(discord.commands):
        about = {each["name"]: "Ogre" for each in options if each["name"] in ("target", "character", "attacker")}
        for option in (each["name"] for each in options if each.get("autocomplete")):
            asked = [
                discord.complete(table.users[role], table.channel, command, option, typed, **about)
                for role in ("owner", "stranger")
                for typed in ("", "ur")
            ]
            for reply in await asyncio.gather(*asked):
                assert not SECRETS.search(json.dumps(reply.choices)), (command, option)
                offered += len(reply.choices)
    assert offered


async def a_hit(table):
    return table.hit


async def the_tracker(table):
    return table.tracker


async def an_own_change(table):
    return await table.run(table.users["owner"], "heal", target="Ada")


async def a_pending_hit(table):
    await table.run(table.gm, "table rule", name="approval", value="on")
    return await table.run(table.users["owner"], "damage", target="Ogre", damage=HIT)


async def a_waiting_hit(table):
    await table.run(table.gm, "weapon add", weapon="Knife", character="Ogre")
    return await table.run(table.gm, "attack", target="Ada", attacker="Ogre", weapon="Knife", roll=44)


async def a_tracker_with_a_waiting_hit(table):
    await a_waiting_hit(table)
    return await table.run(table.gm, "fight show")


async def a_reaction_panel(table):
    await a_waiting_hit(table)
    return await table.discord.click(table.gm, await a_tracker_with_a_waiting_hit(table), "Waiting hits")


async def an_adjust_panel(table):
    return await table.discord.click(
        table.gm, await table.run(table.gm, "damage", target="Ada, Bor", damage="14 unsoakable"), "Adjust"
    )


async def an_undo_offer(table):
    await table.run(table.gm, "heal", target="Ogre")
    return await table.discord.click(table.gm, table.hit, "Undo")


async def an_ended_fight(table):
    await table.run(table.gm, "spawn", template="Ogre")
    await table.run(table.gm, "fight add", character="Ogre 1", initiative=1)
    return await table.run(table.gm, "fight end")


async def a_secret_hit(table):
    return await table.run(table.gm, "damage", target="Ogre", damage=HIT, secret=True)


async def a_long_result(table):
    await table.run(
        table.gm, "spawn", template="Ogre", count=50, name="Ogre of the long and winding line of the Ogres of old"
    )
    return await table.run(table.gm, "damage", target="Ogre of 1-50", damage=HIT)


async def a_deletion_question(table):
    return await table.run(table.gm, "table delete")


async def the_log(table):
    return await table.run(table.gm, "log")


async def the_help(table):
    return await table.run(table.gm, "help")


BUTTONS = [
    (a_hit, "Undo", GM),
    (a_hit, "Adjust", GM),
    (a_hit, "Details", ANYONE),
    (an_own_change, "Undo", OWNER),
    (a_secret_hit, "Details", GM),
    (a_secret_hit, "Undo", GM),
    (a_long_result, "More ▶", ANYONE),
    (the_tracker, "Next turn", OWNER),
    (the_tracker, "GM view", ANYONE),
    (a_pending_hit, "Apply", GM),
    (a_pending_hit, "Adjust", GM),
    (a_pending_hit, "Reject", GM),
    (a_waiting_hit, "Dodge", OWNER),
    (a_waiting_hit, "Parry", OWNER),
    (a_waiting_hit, "Take the hit", OWNER),
    (a_tracker_with_a_waiting_hit, "Waiting hits", OWNER),
    (a_reaction_panel, "Dodge: Ada (2)", OWNER),
    (a_reaction_panel, "All react", OWNER),
    (a_reaction_panel, "Nobody reacts", OWNER),
    (an_adjust_panel, "Change the hit", GM),
    (an_adjust_panel, "Critical effect", GM),
    (an_adjust_panel, "Target 1 of 2 ▶", GM),
    (an_undo_offer, "Undo all 2", GM),
    (an_ended_fight, "Clear away spawned NPCs", GM),
    (a_deletion_question, "Delete this table", GM),
    (the_log, "More ▶", ANYONE),
    (the_help, "Fights", ANYONE),
]
ONLY_SHOW = ("Details", "GM view", "Waiting hits")
"""These leave the table and their own message as they were, so all users press them at one table."""


@pytest.mark.parametrize(("scene", "label", "allowed"), BUTTONS)
async def test_button(discord, scene, label, allowed):
    """The stand-in lets anyone click even a private message, so each right has to hold in the service."""

    async def walk(roles):
        table = await Table(discord).laid()
        reply = await scene(table)
        pressed = button_id(reply, label)
        for role in roles:
            await table.judged(role, allowed, lambda user: discord.click(user, reply, label, custom_id=pressed))

    if label in ONLY_SHOW:
        await walk(reversed(ROLES))
    else:
        await asyncio.gather(walk([*ROLES[len(allowed) :], "gm"]), *(walk([role]) for role in allowed[1:]))


@pytest.mark.parametrize(
    ("opener", "values", "allowed"),
    [
        ({"command": "sheet new", "name": "New", "npc": True}, {"stats": OGRE}, GM),
        ({"command": "sheet edit", "character": "Ada"}, {"name": "Adela"}, OWNER),
        (None, {"cover": "3"}, GM),
    ],
)
async def test_form(discord, opener, values, allowed):
    table = None
    for role in reversed(ROLES):
        table = table or await Table(discord).laid()
        if opener:
            form = await table.run(table.gm, opener["command"], **{k: v for k, v in opener.items() if k != "command"})
        else:
            form = await discord.click(table.gm, await discord.click(table.gm, table.hit, "Adjust"), "Change the hit")
        await table.judged(role, allowed, lambda user, form=form: discord.submit(user, form, values))
        if role in allowed:
            table = None


async def test_the_gm_sees_the_full_working_and_can_reveal_an_npc(discord):
    table = await Table(discord).laid()
    assert "torso: heavily wounded" in table.hit.text
    details = await discord.click(table.gm, table.hit, "Details")
    assert details.ephemeral
    assert all(figure in details.text for figure in ("AP 613", "T.b 87", "7919 → 7608"))
    await table.run(table.gm, "sheet edit", character="Ogre", visibility="open")
    assert "7608/7919" in (await table.run(table.users["stranger"], "sheet show", character="Ogre")).text


async def test_a_direct_message_rolls_and_says_why_the_rest_needs_a_server(discord):
    user, direct = User("alone"), Channel(direct=True)
    for command, options in (("roll", {"dice": "0d10+3"}), ("help", {}), ("rules", {"topic": "klo"})):
        assert not is_refusal(await discord.slash(user, direct, command, **options))
    assert "needs a server channel" in (await discord.slash(user, direct, "fight show")).text


async def test_a_role_a_managers_right_and_a_threads_parent_come_through_from_discord(discord):
    table = await Table(discord).laid()
    await table.run(table.gm, "table setup", rules="doombc", gm_role=77)
    await table.run(User("manager", manager=True), "table gm", user=table.users["other"])
    thread = Channel(parent=table.channel)
    for user, may in ((User("deputy", roles=[77]), True), (table.users["other"], True), (User("x", roles=[78]), False)):
        assert is_refusal(await discord.slash(user, thread, "heal", target="Ogre")) != may
