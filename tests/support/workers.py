"""Stand-ins for the worker process."""

import pickle
from concurrent.futures.process import BrokenProcessPool


class InlineWorker:
    """Does the work here, on what would have crossed the pipe."""

    async def run(self, *job):
        function, *arguments = pickle.loads(pickle.dumps(job))
        return pickle.loads(pickle.dumps(function(*arguments)))


class DeadWorker:
    async def run(self, *job):
        raise BrokenProcessPool
