"""The one language layer: tokens, stems, names, units and periods, and how numbers are worded."""
