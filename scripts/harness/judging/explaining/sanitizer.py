"""Reads what AddressSanitizer and UBSan report."""

from __future__ import annotations

import re

UNDEFINED = re.compile(r"runtime error: (.*)")
ADDRESS = re.compile(r"ERROR: AddressSanitizer: ([\w-]+)")
OWN_LINE = re.compile(r"\bmain\.c(?:pp)?:(\d+)")
MEANINGS = {
    "global-buffer-overflow": "a read or write outside a global array",
    "stack-buffer-overflow": "a read or write outside a local array",
    "stack-buffer-underflow": "a read or write outside a local array",
    "dynamic-stack-buffer-overflow": "a read or write outside a local array",
    "heap-buffer-overflow": "a read or write outside an allocated block",
    "SEGV": "a read or write at a bad address",
    "FPE": "division by zero",
}


def finding(errors: str) -> str:
    """The fault and its line, or nothing. A full stack is none: the sanitizers enlarge frames."""
    line = OWN_LINE.search(errors)
    if undefined := UNDEFINED.search(errors):
        fault = re.sub(r" (at address )?0x[0-9a-f]+", "", undefined[1])
    elif re.search(r"Assertion '.*(size|empty)\(\).*' failed", errors):
        fault = "an element that the container does not have"
    elif (address := ADDRESS.search(errors)) and address[1] not in ("ABRT", "stack-overflow"):
        fault = MEANINGS.get(address[1], address[1].replace("-", " "))
    else:
        return ""
    return f"line {line[1]}: {fault}" if line else fault
