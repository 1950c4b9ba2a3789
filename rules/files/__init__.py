"""The rule sets share this package in reading and writing files."""
