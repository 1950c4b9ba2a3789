"""Imports as the cogs make them, but without the worker process."""

import json
from pathlib import Path

from bot.service.files import export, reading
from bot.service.files.requests import ImportSheets, ImportTable
from tests.support.table import GM

SAMPLES = Path(__file__).parents[1] / "samples"


def sample(name):
    return (SAMPLES / name).read_bytes()


def as_bytes(content):
    if isinstance(content, dict | list):
        content = json.dumps(content)
    return content.encode() if isinstance(content, str) else content


def read_sheets(data, *setting, turns=None, **options):
    """Each job for the worker is done at once, and is listed in `turns`."""

    async def run(function, *arguments):
        if turns is not None:
            turns.append(function)
        return function(*arguments)

    try:
        reading.read_sheets(run, data, reading.Setting(*setting, **options)).send(None)
    except StopIteration as finished:
        return finished.value


def read(content, rules="doombc", language="en"):
    """The characters in a file, by name."""
    return {each.name: each for each in read_sheets(as_bytes(content), rules, language)[0]}


def sheets(content, rules="doombc", language="en"):
    return {name: each.sheet for name, each in read(content, rules, language).items()}


async def import_sheets(table, content, by=GM, **options):
    rules = (await table.state())[0].rules
    return await table.do(ImportSheets(*read_sheets(as_bytes(content), rules, "en"), **options), by)


async def import_table(table, content, by=GM):
    return await table.do(ImportTable(reading.read_table(as_bytes(content))), by)


async def exported(table):
    return json.loads((await table.ask(export.table_export)).data)
