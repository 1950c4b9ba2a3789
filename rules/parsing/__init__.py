"""Reading text as people type it."""
