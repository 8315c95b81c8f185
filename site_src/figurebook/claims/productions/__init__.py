"""Each production takes clauses of one shape, and gives the assertions that they may mean."""
