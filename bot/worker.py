"""A second process for odds, pictures and files. In a thread they would hold the GIL against every other command.

`multiprocessing` would add a third process, its resource tracker, and import the bot's main module in the second.
"""

import asyncio
import os
import pickle
import subprocess
import sys
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ThreadPoolExecutor
from contextlib import suppress
from typing import Any, TypeVar, TypeVarTuple

from bot import worker_process

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")


class WorkerDied(BrokenExecutor):
    """The process ended with a job in hand. The next job starts another."""


class _Line:
    """The process, and the thread that waits on its pipes."""

    def __init__(self) -> None:
        self.thread = ThreadPoolExecutor(1, "worker")
        self._process: subprocess.Popen[bytes] | None = None
        self._starting = threading.Lock()
        self._closed = False

    def _running(self) -> subprocess.Popen[bytes]:
        with self._starting:
            if self._closed:
                raise WorkerDied
            if self._process is None or self._process.poll() is not None:
                self._stop()
                self._process = subprocess.Popen(
                    [sys.executable, "-P", "-m", worker_process.__name__],
                    stdin=subprocess.PIPE,
                    stdout=subprocess.PIPE,
                    env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)},
                )
            return self._process

    def _stop(self) -> None:
        if process := self._process:
            self._process = None
            with suppress(OSError), process:
                process.kill()

    def call(self, function: Callable[..., Any], arguments: tuple[Any, ...]) -> Any:
        # Pickled twice, so that a job or an answer that cannot be read leaves the pipe in step.
        job, process = pickle.dumps((function, arguments)), self._running()
        assert process.stdin
        assert process.stdout
        try:
            pickle.dump(job, process.stdin)
            process.stdin.flush()
            answer = pickle.load(process.stdout)
        except (EOFError, OSError, ValueError, pickle.UnpicklingError) as error:
            with self._starting:
                self._stop()
            raise WorkerDied from error
        result, failure = pickle.loads(answer)
        if failure is not None:
            raise failure
        return result

    def close(self) -> None:
        self.thread.shutdown(wait=False, cancel_futures=True)
        with self._starting:
            self._closed = True
            self._stop()


class Worker:
    """Started on first use. Functions, arguments and results must pickle."""

    def __init__(self) -> None:
        self._line: _Line | None = None
        self._loaded: set[str] = set()

    async def run(self, function: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
        line = self._line = self._line or _Line()
        result: T = await asyncio.get_running_loop().run_in_executor(line.thread, line.call, function, arguments)
        return result

    def warm_up(self, *modules: str) -> None:
        """Have these imported in the background, for a job that is likely to come."""
        if not self._loaded.issuperset(modules):
            self._loaded.update(modules)
            line = self._line = self._line or _Line()
            line.thread.submit(line.call, worker_process.load, modules)

    def close(self) -> None:
        if self._line:
            self._line.close()
            self._line = None
            self._loaded.clear()
