"""The handlers of `/sheet` and `/spawn`."""
