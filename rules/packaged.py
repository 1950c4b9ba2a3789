"""This module finds what ships inside the package: its TOML tables, its modules and the types that they declare."""

from collections.abc import Iterator
from importlib import import_module
from importlib.resources import files
from pkgutil import iter_modules
from typing import TypeVar

import msgspec

from rules.parsing.scanner import Vocabulary

T = TypeVar("T")
StructT = TypeVar("StructT", bound=msgspec.Struct)


def load(package: str, name: str, shape: type[T]) -> T:
    return msgspec.toml.decode(files(package).joinpath(name).read_bytes(), type=shape)


def vocabularies(package: str) -> dict[str, Vocabulary]:
    sections = load(package, "words.toml", dict[str, dict[str, list[str]]])
    return {name: Vocabulary(words) for name, words in sections.items()}


def modules_in(package: str) -> list[str]:
    return [module.name for module in iter_modules(import_module(package).__path__, f"{package}.")]


def import_all(*packages: str) -> None:
    """Import every module of these packages, in alphabetical order, so that each declares what it has."""
    for package in packages:
        for module in modules_in(package):
            import_module(module)


def tagged_subclasses(base: type[StructT]) -> Iterator[type[StructT]]:
    """Yield every subclass that has been imported and has a tag of its own."""
    for child in base.__subclasses__():
        if child.__struct_config__.tag != child.__qualname__:
            yield child
        yield from tagged_subclasses(child)
