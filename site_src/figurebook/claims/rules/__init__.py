"""One rule to a file: each turns the clauses of one shape into statements."""
