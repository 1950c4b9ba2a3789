"""Work that would keep other tables waiting is done between two transactions."""

from collections.abc import Callable
from dataclasses import dataclass


@dataclass
class NeedsPreparing(Exception):
    """Nothing has changed. The request is to be carried out again, with the job's result as `Draft.prepared`."""

    job: Callable[[], object]
    """It runs in a thread of its own, and must not touch the database."""
