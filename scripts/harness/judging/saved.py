"""Reads sources and tests as people save them: with a BOM, with CRLF, or in another encoding."""

from __future__ import annotations

import codecs
import re

USUAL = "utf-8-sig"
CONTROL = re.compile(r"[\x00-\x08\x0e-\x19\x1c-\x1f]")


def decode(saved: bytes) -> tuple[str, str]:
    """The text, with LF line ends and no BOM or last Ctrl-Z, and the encoding that it had."""
    is_wide = saved.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    for encoding in ("utf-16" if is_wide else USUAL, "gb18030", "latin-1"):
        try:
            text = saved.decode(encoding)
        except UnicodeDecodeError:
            continue
        break
    return re.sub(r"\r\n?", "\n", text).rstrip("\x1a"), encoding


def as_plain_text(saved: bytes) -> bytes | None:
    """None for a binary file. UTF-16 becomes UTF-8, and any other encoding stays."""
    text, encoding = decode(saved)
    if CONTROL.search(text):
        return None
    return text.encode("utf-8" if encoding.startswith("utf") else encoding)
