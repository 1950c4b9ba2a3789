"""Tables and sheets as files. Reading one is slow and needs no table, so it is done in the worker process."""
