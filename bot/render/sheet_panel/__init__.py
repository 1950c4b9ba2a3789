"""This package renders the buttons under a sheet, with the panels and forms that they open."""
