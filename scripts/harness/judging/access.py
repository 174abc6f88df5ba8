"""Gives a new file the readers of the one that it replaces, and no others."""

from __future__ import annotations

import os
import re
import shutil
import stat
from contextlib import suppress
from pathlib import Path

ACCESS_LIST = "system.posix_acl_access"
# In that list, the entry of the file's own group: its tag, its rights, and no id.
RIGHTS_OF_THE_GROUP = re.compile(rb"(?<=\x04\x00)[\x00-\x07](?=\x00\xff{4})")


def has_access_list(path: Path) -> bool:
    """Only Linux has the call."""
    with suppress(OSError, AttributeError):
        return ACCESS_LIST in os.listxattr(path)
    return False


def shut_out_the_group(path: Path) -> None:
    """With a list, the group's bits in the mode would shut out all whom it names."""
    if has_access_list(path):
        entries = os.getxattr(path, ACCESS_LIST)
        os.setxattr(path, ACCESS_LIST, RIGHTS_OF_THE_GROUP.sub(b"\x00", entries))
    else:
        path.chmod(path.stat().st_mode & ~stat.S_IRWXG)


def copy_access(older: Path, new: Path) -> None:
    """Its group, its mode and its access list."""
    # The folder may have given the new file a list that the older one lacks.
    if has_access_list(new):
        os.removexattr(new, ACCESS_LIST)
    with suppress(OSError):
        os.chown(new, -1, older.stat().st_gid)
    shutil.copystat(older, new)
    # That copied the time too.
    os.utime(new)
    if new.stat().st_gid != older.stat().st_gid:
        shut_out_the_group(new)
