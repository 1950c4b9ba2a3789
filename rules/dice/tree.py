"""A parsed dice expression is a tree of these nodes."""

from __future__ import annotations

from msgspec import Struct


class Pool(Struct, frozen=True):
    count: int
    sides: int
    keep: int | None = None
    lowest: bool = False

    def __str__(self) -> str:
        kept = "" if self.keep is None else f"k{'l' if self.lowest else 'h'}{self.keep}"
        return f"{self.count}d{self.sides}{kept}"


class Name(Struct, frozen=True):
    """A name is a figure that the caller supplies, such as `S.b` or the wound die `?`."""

    name: str

    def __str__(self) -> str:
        return self.name


class Negated(Struct, frozen=True):
    inner: Node

    def __str__(self) -> str:
        return f"-{self.inner}"


class Bracketed(Struct, frozen=True):
    inner: Node

    def __str__(self) -> str:
        return f"({self.inner})"


class Chain(Struct, frozen=True):
    """A chain is operations of one precedence, left to right. It is flat, so that a long sum is not a deep tree."""

    first: Node
    rest: tuple[tuple[str, Node], ...]

    def __str__(self) -> str:
        return str(self.first) + "".join(f"{sign}{node}" for sign, node in self.rest)


Node = int | Pool | Name | Negated | Bracketed | Chain


class Expression(Struct, frozen=True):
    root: Node
    pools: tuple[Pool, ...]
    names: tuple[str, ...]

    @property
    def sides(self) -> list[int]:
        """These are each die's size, in the order rolled."""
        return [pool.sides for pool in self.pools for _ in range(pool.count)]

    def __str__(self) -> str:
        return str(self.root)
