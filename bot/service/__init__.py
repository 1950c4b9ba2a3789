"""The service checks rights, looks names up and journals each command in one transaction. It does not know Discord."""
