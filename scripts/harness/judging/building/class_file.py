"""Lists the methods of a compiled Java class, by chapter 4 of the JVM's specification."""

from __future__ import annotations

from collections.abc import Iterator
from io import BytesIO
from typing import NamedTuple

PUBLIC_AND_STATIC = 0x0009
# The kinds of constant. One that is not listed has 4 bytes, and one of 8 takes two indexes.
TEXT = 1
BYTES_OF_KIND = {5: 8, 6: 8, 7: 2, 8: 2, 15: 3, 16: 2, 19: 2, 20: 2}


class Member(NamedTuple):
    name: bytes
    type: bytes
    is_public_and_static: bool


def number(file: BytesIO, size: int = 2) -> int:
    return int.from_bytes(file.read(size), "big")


def constants_in(file: BytesIO) -> list[bytes]:
    count, constants = number(file), [b""]
    while len(constants) < count:
        kind = number(file, 1)
        size = number(file) if kind == TEXT else BYTES_OF_KIND.get(kind, 4)
        constants.append(file.read(size))
        if kind != TEXT and size == 8:
            constants.append(b"")
    return constants


def members_in(file: BytesIO, constants: list[bytes]) -> Iterator[Member]:
    for _ in range(number(file)):
        flags, name, type_, attributes = (number(file) for _ in range(4))
        for _ in range(attributes):
            _name_of_attribute = number(file)
            file.read(number(file, 4))
        is_public_and_static = flags & PUBLIC_AND_STATIC == PUBLIC_AND_STATIC
        yield Member(constants[name], constants[type_], is_public_and_static)


def methods_of(code: bytes) -> list[Member]:
    file = BytesIO(code)
    _mark_and_version = file.read(8)
    constants = constants_in(file)
    _flags_name_and_parent = file.read(6)
    _interfaces = file.read(2 * number(file))
    _fields = list(members_in(file, constants))
    return list(members_in(file, constants))
