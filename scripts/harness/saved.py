"""Reads sources and tests as people save them: with a BOM, with CRLF, or in another encoding."""

from __future__ import annotations

import codecs
import re

USUAL = "utf-8-sig"
CONTROL = re.compile(r"[\x00-\x08\x0e-\x19\x1c-\x1f]")
# A program that prints CRLF on Windows writes a second CR.
LINE_END = re.compile(r"\r(?:\r?\n)?")
NO_BREAK_SPACE = re.compile("[\xa0\u2007\u202f]")


def decode(saved: bytes) -> tuple[str, str]:
    """The text, with LF line ends and no BOM or last Ctrl-Z, and the encoding that it had."""
    is_wide = saved.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    for encoding in ("utf-16" if is_wide else USUAL, "gb18030", "latin-1"):
        try:
            text = saved.decode(encoding)
        except UnicodeDecodeError:
            continue
        break
    return LINE_END.sub("\n", text).rstrip("\x1a"), encoding


def as_plain_text(saved: bytes) -> bytes | None:
    """None for a binary file. UTF-16 becomes UTF-8, any other encoding stays, and a no-break
    space becomes a blank."""
    text, encoding = decode(saved)
    if CONTROL.search(text):
        return None
    is_unicode = encoding.startswith("utf")
    blanked = text if text.isascii() else NO_BREAK_SPACE.sub(" ", text)
    # Among the letters of an unknown encoding, that byte may be one too.
    if is_unicode or blanked.isascii():
        return blanked.encode()
    return text.encode(encoding)
