"""A library's files, made up for the tests, and their import as the cog makes it but without the worker process."""

import io
import json
import zipfile

from bot.render import library
from bot.service.files import packs
from bot.service.library.entries import decode_entry
from bot.service.library.index import MemoryIndex
from bot.service.library.queries import index_for_a_file
from tests.support.files import as_bytes


async def in_process(function, *arguments):
    return function(*arguments)


async def haul_of(content, rules="doombc", library_index=None):
    return await packs.read(in_process, as_bytes(content), rules, ("en",), library_index or MemoryIndex())


def entries_in(haul):
    return {entry.title: entry for entry in map(decode_entry, haul.entries)}


async def lines_of(content, rules="doombc"):
    haul = await haul_of(content, rules)
    assert haul.skipped == []
    return {title: (entry.kind, entry.line) for title, entry in entries_in(haul).items()}


def report_of(haul, rules="doombc", language="en"):
    return library.report(language, rules, haul.skipped, haul.remarks).data.decode("utf-8-sig")


async def import_library(table, content):
    rules = (await table.state())[0].rules
    haul = await haul_of(content, rules, await table.ask(index_for_a_file))
    return await table.do(haul.request())


async def stored(table):
    return await table.ask(lambda access: access.table.library.everything())


def pack(files):
    """A zip of contents by path."""
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for path, content in files.items():
            text = json.dumps(content, ensure_ascii=False, indent=2) if isinstance(content, dict) else content
            archive.writestr(path, text)
    return data.getvalue()


def item(name, kind, **system):
    return {"name": name, "type": kind, "_id": name, "system": system, "effects": [], "flags": {}}


def weapon(name, damage="1d10+3", **system):
    usual = {"weaponClass": "melee", "damageType": "rending", "penetration": 0, "range": 2, "weaponProps": []}
    return item(name, "weapon", **usual | {"damage": damage} | system)


def armour(name, points=4, **system):
    places = ("head", "body", "leftArm", "rightArm", "leftLeg", "rightLeg")
    return item(name, "armor", **dict.fromkeys(places, points) | {"maxAgility": 100, "properties": []} | system)


def actor(name, *items, kind="character", **system):
    scores = {key: {"base": 35} for key in ("ws", "bs", "s", "t", "ag", "int", "per", "wp", "fel")}
    figures = {"characteristics": scores, "wounds": {"value": 10, "max": 10}}
    return {"name": name, "type": kind, "system": figures | system, "items": list(items)}


def generated_pack(count, actors=10):
    """In folders, and with as much prose and as many unused fields as the system's own files have."""
    prose = {"description": "Тяжёлое и надёжное оружие. " * 40, **{f"unused{n}": {"a": n, "b": ""} for n in range(40)}}
    files = {}
    for n in range(count - actors):
        folder = f"Раздел {n // 50}"
        shot = {"weaponClass": "basic", "range": 30 + n % 90, "rof_single": 1}
        files[f"weapons/{folder}/_Folder.json"] = {"name": folder, "type": "Item"}
        qualities = [{"key": "tearing"}, {"key": "felling", "rating": 1 + n % 4}, {"key": "stepByStep"}]
        figures = {"penetration": n % 7, "weaponProps": qualities, **prose, **(shot if n % 2 else {})}
        entry = weapon(f"Pattern {n} Blade / Клинок Образца {n}", f"1d10+{n % 11}", **figures)
        if n % 10 == 9:
            entry = armour(f"Pattern {n} Plate / Латы Образца {n}", 1 + n % 9, **prose)
        files[f"weapons/{folder}/item_{n}.json"] = entry
    for n in range(actors):
        talents = [item(f"Knack {each} / Приём {each}", "talent", **prose) for each in range(12)]
        gear = [weapon("Cleaver", equipped=True, **prose), armour("Vest", equipped=True)]
        files[f"bestiary/actor_{n}.json"] = actor(f"Raider {n} Mk / Налётчик {n} Мк", *gear, *talents)
    return pack(files)
