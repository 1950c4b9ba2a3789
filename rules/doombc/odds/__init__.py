"""This package counts exact odds in `doombc`. Only the worker process loads them."""
