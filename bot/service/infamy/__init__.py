"""This package handles Infamy points: the pool, what a point buys, and cheating death."""
