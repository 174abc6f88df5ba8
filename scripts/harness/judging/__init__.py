"""The local judge, behind judge.py."""


class CompileError(Exception):
    """The submission's fault. It holds the compiler's messages."""


class Caution(str):
    """A note that warns of a failure elsewhere. The others only say how a file was built."""
