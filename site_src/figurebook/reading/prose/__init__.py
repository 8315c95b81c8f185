"""Values that sentences give: which numbers are values, and which names go with them."""
