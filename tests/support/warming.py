"""Work that a process does once before it forks, so that none of its forks has to."""

import gc

from rules.dice import parse
from rules.parsing.scanner import Vocabulary


def warm_up_parsers():
    parse("1d10")
    for each in gc.get_objects():
        if type(each) is Vocabulary:
            _ = each.pattern  # it is compiled on first use
