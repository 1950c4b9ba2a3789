"""Exact odds in `doombc`. Only the worker process loads them."""
