"""The buttons under a sheet: Edit, Level up, Gear and Effects."""
