"""Between Discord and the service: taking a command or a click, and getting the answer back."""
