"""Turns a file into a program."""
