"""The local judge, behind judge.py. Its top runs a trial or a class, and writes files."""
