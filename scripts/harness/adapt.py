"""Rewrites a copy of a submission where the Windows judges differ from this system."""

from __future__ import annotations

import codecs
import re

# Each is a pattern, its replacement, and the note that tells the user.
C_HABITS = [
    (r"(%[-+ #0-9.*]*)I64(?=[diuxXo])", r"\1ll", "%I64d was read as %lld"),
    (r"\b_?_int64\b", "long long", "__int64 was read as long long"),
    (r"\b([sf]?scanf|f?printf)_s\b", r"\1", "scanf_s and its kin were read without the _s"),
    (r'(?i)(?:\bstd::)?\bsystem\s*\(\s*"pause[^"]*"\s*\)', "0", 'system("pause") was left out'),
    (r"\b_?getch\s*\(\s*\)", "0", "getch() was left out"),
    (
        r'(?im)^[ \t]*#[ \t]*include[ \t]*[<"](windows|conio|stdafx|tchar)\.h[>"]',
        "",
        "a Windows header was left out",
    ),
    (r"(?m)((?:\A|[;}>]|^#.*)\s*^[ \t]*)main(?=\s*\()", r"\1int main", "main() was given its int"),
]
VOID_MAIN = re.compile(r"\bvoid(\s+)main(?=\s*\(\s*(int\b)?)")
COMMENT = re.compile(r"/\*.*?\*/|//[^\n]*", re.DOTALL)


def decode(source: bytes, notes: list[str]) -> str:
    is_wide = source.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    for encoding in ("utf-16" if is_wide else "utf-8-sig", "gb18030", "latin-1"):
        try:
            text = source.decode(encoding)
        except UnicodeDecodeError:
            continue
        if encoding != "utf-8-sig":
            notes.append(f"the file is not UTF-8, and was read as {encoding}")
        break
    return re.sub(r"\r\n?", "\n", text).rstrip("\x1a")


def adapt_c(text: str, notes: list[str]) -> str:
    for pattern, replacement, note in C_HABITS:
        if re.search(pattern, COMMENT.sub("", text)):
            text = re.sub(pattern, replacement, text)
            notes.append(note)
    if main := VOID_MAIN.search(COMMENT.sub("", text)):
        text = VOID_MAIN.sub(r"void\1void_main", text)
        text += f"\nint main(void) {{ void_main({'0, 0' if main[2] else ''}); return 0; }}\n"
        notes.append("void main() was made to return 0")
    return text


def has_bare_long(text: str) -> bool:
    code = re.sub(r"\blong\s+(long|double)\b", "", COMMENT.sub("", text))
    return re.search(r"\blong\b", code) is not None


def adapt_java(text: str, notes: list[str]) -> tuple[str, str]:
    """The source, and the class to run."""
    text, packages = re.subn(r"(?m)^[ \t]*package\s+[\w.]+\s*;", "", text)
    if packages:
        notes.append("the package line was left out; delete it before you submit")
    code = COMMENT.sub("", text)
    public = re.search(r"(?m)^public\s+(?:final\s+)?class\s+(\w+)", code)
    first = re.search(r"\bclass\s+(Main)\b", code) or re.search(r"\bclass\s+(\w+)", code)
    named = public or first
    return text, named[1] if named else "Main"


def adapt_python(text: str) -> str:
    """The copy is UTF-8, whatever its first lines say."""
    return re.sub(r"\A((?:.*\n)??[ \t]*#.*?coding[:=][ \t]*)[-\w.]+", r"\1utf-8", text)
