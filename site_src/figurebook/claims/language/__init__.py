"""From a sentence's tokens to clauses with named parts. Nothing here judges a value."""
