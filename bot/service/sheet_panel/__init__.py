"""This package handles the buttons under a sheet: Edit, Level up, Gear and Effects."""
