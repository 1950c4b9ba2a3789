fault-stored = The change was made.
