"""The main fact of one figure. Each kind proposes assertions, and is worded only if they hold."""
