"""The journal: what it holds of each command, `/log`, `/undo`, and playing an entry again."""
