"""Importing this readies the process from which the workers of forked bots are forked."""

import gc

from bot import worker_process
from rules.packaged import import_all
from rules.registry import ODDS_MODULES
from tests.support.warming import warm_up_parsers

worker_process.load("bot.service.files.reading", *ODDS_MODULES.values())
import_all("bot.render.pictures")
warm_up_parsers()
gc.freeze()  # or each worker's first collection would go through all this
