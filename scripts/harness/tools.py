"""Finds the compilers and other tools that the environment names."""

from __future__ import annotations

import os
import shlex
import shutil

from . import HarnessError


def tool(variable: str, usual: str) -> list[str]:
    setting = os.environ.get(variable) or usual
    try:
        name, *arguments = shlex.split(setting)
    except ValueError:
        raise HarnessError(f"{variable}={setting!r} is not a command") from None
    if not (path := shutil.which(name)):
        raise HarnessError(f"{name} is not installed, and this file needs it; {variable} names it")
    return [os.path.abspath(path), *arguments]
