"""Characters and their sheets: `/sheet` and `/spawn`."""
