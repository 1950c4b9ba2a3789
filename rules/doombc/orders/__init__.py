"""The orders of `doombc`, a module for each feature. Every module here is found by itself."""
