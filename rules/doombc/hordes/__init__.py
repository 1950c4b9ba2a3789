"""A horde is a crowd that fights as one sheet."""
