"""A cache that threads can share."""

from __future__ import annotations

from collections.abc import Callable, Hashable
from functools import cache, wraps
from threading import Lock
from typing import Any, TypeVar, cast

Function = TypeVar("Function", bound=Callable[..., Any])


def once(function: Function) -> Function:
    """Like functools.cache, but a second caller waits for the first and repeats no work."""
    cached = cache(function)
    locks: dict[Hashable, Lock] = {}

    @wraps(function)
    def in_turn(*arguments: Hashable) -> Any:
        with locks.setdefault(arguments, Lock()):
            return cached(*arguments)

    return cast(Function, in_turn)
