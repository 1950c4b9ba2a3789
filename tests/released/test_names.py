"""Every public name that a release defined can still be imported from where it was."""

import json
from importlib import import_module

import pytest

from tests.support.files import sample

NAMES = json.loads(sample("names-1.json"))


def has(module, name):
    name, _, member = name.partition(".")
    if not member or not hasattr(module, name):
        return hasattr(module, name)
    owner = getattr(module, name)
    annotated = [getattr(base, "__annotations__", {}) for base in getattr(owner, "__mro__", ())]
    return hasattr(owner, member) or any(member in fields for fields in annotated)


@pytest.mark.parametrize("path", NAMES)
def test_a_released_module_keeps_its_names(path):
    module = import_module(path)
    assert [name for name in NAMES[path] if not has(module, name)] == []
