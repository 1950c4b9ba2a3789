"""Rights, name look-up, one transaction for each command, and the journal. Nothing here knows Discord."""
