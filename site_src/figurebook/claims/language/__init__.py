"""A sentence's tokens become tagged terms, the terms become phrases, and the phrases clauses."""
