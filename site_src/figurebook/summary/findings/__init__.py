"""The few sentences that open the summary. Each topic has a file, and `main` ranks them."""
