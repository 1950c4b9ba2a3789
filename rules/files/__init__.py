"""What the rule sets share in reading and writing files."""
