"""This module finds the files of a rule set's effects, and looks up what each effect does."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from importlib.resources import files
from typing import Any

import msgspec

from rules.effects.declaration import NOTHING, Declaration
from rules.effects.effect import Effect
from rules.effects.index import Index
from rules.parsing.scanner import Vocabulary

Clauses = dict[str, Any]
_INDEXES_KEPT = 2048
EFFECT_WORDS = Vocabulary({})
"""These are the words for every effect of every rule set."""


def _read(package: str) -> Iterator[tuple[str, Clauses]]:
    """Yield the declarations in a package's TOML files, taking the files in alphabetical order."""
    for file in sorted(files(package).iterdir(), key=lambda each: each.name):
        if file.name.endswith(".toml"):
            yield from msgspec.toml.decode(file.read_bytes()).items()


_COMMON = dict(_read("rules.effects"))


def has_common_tag(effect: Effect, tag: str) -> bool:
    """Tell whether an effect has this tag in every rule set, for code that has no sheet to ask."""
    return tag in _COMMON.get(effect.key, {}).get("tags", ())


class Declarations:
    """These are the effects of one rule set. They act in the order in which they are declared."""

    def __init__(self, package: str) -> None:
        self.by_kind: dict[str, Declaration] = {}
        self.words = Vocabulary({})
        self.forms = Vocabulary({})
        """These are the words for the forms of effects. The form `usual` is the same as none."""
        self.edition = 0
        """The edition goes up with every change, so that what is cached elsewhere can tell."""
        self.index = lru_cache(maxsize=_INDEXES_KEPT)(self._index)
        """The index gives what some effects come to together."""
        for kind, common in _COMMON.items():  # autocomplete offers them in this order
            self._name(kind, common["words"])
        for kind, clauses in _read(package):
            self.declare(kind, _with_common(kind, clauses))
        for kind in _COMMON:
            if kind not in self.by_kind:
                self.declare(kind, _with_common(kind, {"by_hand": "accepted"}))

    def _name(self, kind: str, words: Iterable[str]) -> None:
        for vocabulary in (self.words, EFFECT_WORDS):
            if kind not in vocabulary.keys:
                vocabulary.add(kind, words)

    def declare(self, kind: str, declaration: Declaration) -> None:
        if kind in self.by_kind:
            raise ValueError(f"{kind} is declared twice")
        self.by_kind[kind] = declaration
        self._name(kind, declaration.words)
        self._changed()

    def withdraw(self, kind: str) -> None:
        """Take back a declaration that a test made."""
        del self.by_kind[kind]
        self.words.remove(kind)
        EFFECT_WORDS.remove(kind)
        self._changed()

    def _changed(self) -> None:
        self.edition += 1
        self.index.cache_clear()

    def _index(self, effects: tuple[Effect, ...]) -> Index:
        return Index(effects, self.by_kind)

    def of(self, effect: Effect) -> Declaration:
        return effect.declared or self.by_kind.get(effect.key, NOTHING)

    def tags(self, kind: str) -> tuple[str, ...]:
        return self.by_kind.get(kind, NOTHING).tags

    def names(self, effect: Effect) -> set[str]:
        """Return its kind and its tags, with those of the effects that it includes."""
        return set(self.index((effect,)).names)

    def enders(self, effect: Effect) -> list[str]:
        """Return the effects and tags whose coming ends it, or ends the state that its scope names."""
        declaration = self.of(effect)
        states = effect.scope if "scope" in declaration.includes else ()
        return [
            *declaration.ended_by,
            *(name for state in states for name in self.by_kind.get(state, NOTHING).ended_by),
        ]

    @property
    def offered(self) -> list[str]:
        return [kind for kind in self.words.keys if self.by_kind[kind].by_hand == "offered"]


def _with_common(kind: str, clauses: Clauses) -> Declaration:
    common = _COMMON.get(kind, {})
    tags = [*common.get("tags", ()), *clauses.get("tags", ())]
    try:
        return msgspec.convert(common | clauses | {"tags": tags}, Declaration)
    except msgspec.ValidationError as error:
        raise ValueError(f"the effect {kind}: {error}") from error
