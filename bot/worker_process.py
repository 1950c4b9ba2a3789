"""The worker process runs this module. It imports only what its jobs need, which keeps it small."""

import gc
import os
import signal
import sys
import threading
from collections.abc import Callable
from importlib import import_module
from multiprocessing.connection import Connection, wait
from typing import Any, TypeVar, cast

T = TypeVar("T")
MEGABYTES = 140
"""Past this a job gets a MemoryError. Only Linux holds a process to it."""
_MOST_BYTES = MEGABYTES * 1024 * 1024
_STACK_BYTES = 256 * 1024
_NICENESS = 10
_modules_set_aside = 0


def _exit_when_closed(pipe: Connection) -> None:
    wait([pipe])
    os._exit(0)


def start(pipe: Connection) -> None:
    """Nothing is ever sent on `pipe`. The bot's end of it closes however the bot ends, and that ends this process."""
    for stop in (signal.SIGINT, signal.SIGTERM):  # the bot decides when work under way is finished
        signal.signal(stop, signal.SIG_IGN)
    sys.modules.setdefault("regex", cast(Any, None))  # Lark has no need of it, but loads it wherever it is installed
    if hasattr(os, "nice"):
        os.nice(_NICENESS)
    if sys.platform == "linux":
        import resource

        _, hard = resource.getrlimit(resource.RLIMIT_DATA)
        if hard == resource.RLIM_INFINITY or hard > _MOST_BYTES:
            resource.setrlimit(resource.RLIMIT_DATA, (_MOST_BYTES, hard))
    threading.stack_size(_STACK_BYTES)  # a stack counts towards that limit
    threading.Thread(target=_exit_when_closed, args=[pipe], daemon=True).start()


def load(*modules: str) -> None:
    for module in modules:
        import_module(module)


def _collect_garbage() -> None:
    """New modules are set aside after one collection, since going through them takes longer than most jobs."""
    global _modules_set_aside
    gc.collect()
    if len(sys.modules) > _modules_set_aside:
        gc.freeze()
        _modules_set_aside = len(sys.modules)


def call(function: Callable[..., T], arguments: tuple[Any, ...]) -> T:
    _collect_garbage()  # or this job would find its memory on top of the last one's
    return function(*arguments)
