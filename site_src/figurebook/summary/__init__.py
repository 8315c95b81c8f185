"""What the figures say together, and what changed between two builds."""
