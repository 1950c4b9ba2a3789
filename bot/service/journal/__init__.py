"""The journal holds each command, so that it can be listed by `/log`, undone, and played again."""
