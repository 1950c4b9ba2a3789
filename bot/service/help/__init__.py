"""What `/help` offers a newcomer."""
