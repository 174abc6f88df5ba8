"""Finds the tests and the homework."""
