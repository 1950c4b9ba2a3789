"""The orders of `doombc` are here, in a module for each feature. Every module is found by itself."""
