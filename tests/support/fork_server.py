"""Starts a bot as a fork of a process that has already imported it, which saves most of a second each time.

The fork is a process of its own, with its own environment, folder, log, signals and exit code.
`forked_bot.py` has what it does differently.
"""

import asyncio
import gc
import json
import os
import select
import signal
import socket
import subprocess
import sys
import tempfile
from contextlib import contextmanager, suppress
from pathlib import Path

SERVE = "from tests.support.fork_server import serve; serve()"


class ForkedProcess:
    """What the tests use of `asyncio.subprocess.Process`."""

    def __init__(self, pid, reader, writer):
        self.pid = pid
        self.returncode = None
        self._ending = asyncio.create_task(self._await_exit(reader, writer))

    async def _await_exit(self, reader, writer):
        self.returncode = int(await reader.readline())
        writer.close()

    def send_signal(self, number):
        with suppress(ProcessLookupError):
            os.kill(self.pid, number)

    async def wait(self):
        await asyncio.shield(self._ending)
        return self.returncode


class ForkServer:
    """Its process is started when the first bot is asked for."""

    def __init__(self, address):
        self._address = address
        self._process = None

    def _start(self):
        with socket.create_server(self._address, family=socket.AF_UNIX) as listener:
            command = [sys.executable, "-c", SERVE, str(listener.fileno())]
            return subprocess.Popen(command, stdin=subprocess.PIPE, pass_fds=[listener.fileno()])

    async def run(self, code, folder, environment, log):
        self._process = self._process or self._start()
        reader, writer = await asyncio.open_unix_connection(self._address)
        order = {"code": code, "folder": str(folder), "environment": environment, "log": str(log)}
        writer.write(json.dumps(order).encode() + b"\n")
        return ForkedProcess(int(await reader.readline()), reader, writer)

    def close(self):
        if self._process:
            self._process.communicate()


@contextmanager
def fork_server():
    with tempfile.TemporaryDirectory() as folder:
        server = ForkServer(str(Path(folder, "forks")))
        try:
            yield server
        finally:
            server.close()


# What follows runs in the server's process and in its forks.


def _await_connection(listener):
    """Return in a new fork for each connection. The server ends when its input is closed, however the tests end."""
    signal.signal(signal.SIGCHLD, signal.SIG_IGN)  # so that ended forks need no waiting for
    while sys.stdin not in select.select([listener, sys.stdin], [], [])[0]:
        connection, _ = listener.accept()
        if os.fork() == 0:
            signal.signal(signal.SIGCHLD, signal.SIG_DFL)
            listener.close()
            return connection
        connection.close()
    os._exit(0)


def _report_on(pid, connection):
    with suppress(ConnectionError):
        connection.sendall(b"%d\n" % pid)
        _, status = os.waitpid(pid, 0)
        connection.sendall(b"%d\n" % os.waitstatus_to_exitcode(status))
    os._exit(0)


def _become_bot(code, folder, environment, log):
    os.chdir(folder)
    os.environ.clear()
    os.environ.update(environment)
    with open(os.devnull, "rb") as nothing, open(log, "ab") as output:
        os.dup2(nothing.fileno(), sys.stdin.fileno())
        os.dup2(output.fileno(), sys.stdout.fileno())
        os.dup2(output.fileno(), sys.stderr.fileno())
    exec(code, {"__name__": "__main__"})


def serve():
    gc.disable()  # nearly all that is made here stays
    from tests.support import forked_bot

    listener = socket.socket(fileno=int(sys.argv.pop()))
    forked_bot.prepare(os.path.dirname(listener.getsockname()))
    gc.enable()
    with _await_connection(listener) as connection:
        with connection.makefile() as lines:
            order = json.loads(lines.readline())
        if pid := os.fork():
            _report_on(pid, connection)
    _become_bot(**order)
