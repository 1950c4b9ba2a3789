"""Infamy points, and cheating death."""
