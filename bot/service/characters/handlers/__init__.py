"""These modules carry out `/sheet` and `/spawn`."""
