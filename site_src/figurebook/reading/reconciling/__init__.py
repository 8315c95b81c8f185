"""From all the stated values to the data: one value for each panel, series and position."""
