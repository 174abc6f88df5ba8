"""The one kind of note that a class's table shows."""


class Caution(str):
    """A note that warns of a failure elsewhere. The others only say how a file was built."""
