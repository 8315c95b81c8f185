"""Each stated value, with the labels that its clause, its table or its ancestors give it."""
