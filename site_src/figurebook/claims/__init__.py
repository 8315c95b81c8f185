"""Checks what a description claims against the values that it states."""
