"""The TOML tables that ship inside the package."""

from importlib.resources import files
from typing import TypeVar

import msgspec

from rules.scanner import Vocabulary

T = TypeVar("T")


def load(package: str, name: str, shape: type[T]) -> T:
    return msgspec.toml.decode(files(package).joinpath(name).read_bytes(), type=shape)


def vocabularies(package: str) -> dict[str, Vocabulary]:
    sections = load(package, "words.toml", dict[str, dict[str, list[str]]])
    return {name: Vocabulary(words) for name, words in sections.items()}
