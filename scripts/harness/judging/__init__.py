"""The local judge, behind judge.py."""


class CompileError(Exception):
    """The submission's fault. It holds the compiler's messages."""
