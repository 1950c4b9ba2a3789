"""This package reads text as people type it."""
