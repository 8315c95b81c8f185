"""A figure's values as a table, and the tables derived from it: totals, gaps, changes."""
