"""What differs in a bot that the tests start as a fork: it is ready sooner, and its dice are seeded.

`woundkeeper try`, the worker's own tests, a `fresh` launch and the `long` profile go without all this.
"""

import gc
import multiprocessing
import random
import tempfile
from collections import defaultdict
from multiprocessing import forkserver
from types import SimpleNamespace

import uvloop  # noqa: F401

import bot.cli.commands
import bot.cli.run  # noqa: F401
from bot import locales, worker
from bot.render.kit import illustration
from bot.service import service
from db import connection
from rules.packaged import import_all
from tests.support.warming import warm_up_parsers

DESCRIPTIONS = ("command-", "option-")
"""Every bot words these messages in all languages as it starts. Few bots word any others but the English ones."""
DICE_SEED = 1
PICTURE_SECONDS = 60
"""The worker gives way to every other process, so on a busy machine a picture may take long."""


def _fork_workers(folder):
    """All bots get their workers from one process that has imported what the jobs need."""
    forkserver.set_forkserver_preload(["tests.support.forked_worker"])
    tempfile.tempdir = folder  # its socket goes when the folder does
    forkserver.ensure_running()
    tempfile.tempdir = None
    forkserver._forkserver.ensure_running = lambda: None  # it is no child of a bot, which would start another
    context = multiprocessing.get_context("forkserver")
    worker.multiprocessing = SimpleNamespace(get_context=lambda _: context)


def _seed_each_channel():
    """Tables that share a bot do not share its dice, so neither their order nor their timing changes a roll."""
    dice = defaultdict(lambda: random.Random(DICE_SEED))
    perform = service.Service._perform

    def perform_seeded(self, caller, *arguments):
        service._system_random = dice[caller.channel_id]  # the store runs one change at a time
        return perform(self, caller, *arguments)

    service.Service._perform = perform_seeded


def prepare(folder):
    """Do once what each bot would do again."""
    _fork_workers(folder)
    _seed_each_channel()
    illustration._PATIENCE = PICTURE_SECONDS
    connection._PRAGMAS += ("synchronous = OFF",)  # a kill loses nothing by this; only a power cut would
    import_all("cogs")
    warm_up_parsers()
    for language in locales.LANGUAGES:
        for message in locales._entries(language):
            if language == "en" or message.startswith(DESCRIPTIONS):
                locales._pattern(language, message)
    locales.forget_parsed = lambda: None  # or each bot would free the messages, only to parse them again
    gc.freeze()
