"""Values that a layout gives: the cells of a table, and the entries of a list."""
