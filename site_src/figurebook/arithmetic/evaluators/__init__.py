"""For each type of assertion, a function from a table to the cases in which it is tried."""
