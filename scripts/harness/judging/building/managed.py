"""Prepares Java and Python submissions, which get more time and memory."""

from __future__ import annotations

import os
import re
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path

from ... import HarnessError
from ...c_text import outermost
from ...once import once
from ...problem import Task
from ...process import Program, usual_environment
from ...tools import tool
from .caution import Caution
from .class_file import Member, methods_of
from .compiler import CompileError, run_compiler

TIME_FACTOR, SPARE_MEGABYTES = 3, 128
LARGEST_JAVA_STACK = 1024
USUAL_MAIN = Member(b"main", b"([Ljava/lang/String;)V", is_public_and_static=True)
PUBLIC_CLASS = re.compile(r"\bpublic\s+(?:\w+\s+)*?(?:class|enum|interface|record)\s+(\w+)")
PYTHON_2 = re.compile(
    r"Missing parentheses in call to|NameError: name '(raw_input|xrange|long|reduce)'|"
    r"exception types must be parenthesized|invalid decimal literal(?s:.*)\dL\b|\dL\b(?s:.*)invalid"
)
PYTHON_2_NOTE = "this looks like Python 2, and the judge here runs Python 3"


def managed(command: list[str], limits: Program) -> Program:
    return Program(command, TIME_FACTOR * limits.seconds, limits.megabytes + SPARE_MEGABYTES)


def class_with_main(folder: Path, preferred: Sequence[str]) -> str:
    methods = {
        ".".join(path.relative_to(folder).with_suffix("").parts): methods_of(path.read_bytes())
        for path in sorted(folder.rglob("*.class"))
    }
    usual = [name for name, its in methods.items() if USUAL_MAIN in its]
    # Newer Java runs other kinds of main too.
    names = usual or [name for name, its in methods.items() if b"main" in (x.name for x in its)]
    if not names:
        raise CompileError("no class has a main method")
    chosen = [name for wanted in preferred for name in names if name.split(".")[-1] == wanted]
    if not chosen and len(names) > 1:
        raise HarnessError(f"{' and '.join(names)} each have a main; make the one to run public")
    return (chosen or names)[0]


@once
def java_tools(scratch: Path) -> tuple[list[str], list[str]]:
    """javac and java, once they have worked. A Mac with no JDK has stubs of both."""
    javac, java = tool("JAVAC", "javac"), tool("JAVA", "java")
    folder = Path(tempfile.mkdtemp(dir=scratch))
    (folder / "Probe.java").write_text("class Probe { public static void main(String[] a) {} }")
    for command in ([*javac, "Probe.java"], [*java, "-cp", ".", "Probe"]):
        try:
            run_compiler(command, folder)
        except CompileError as error:
            cause = f"{command[0]} fails on an empty program; is a JDK installed? {error}"
            raise HarnessError(cause.strip()) from None
    return javac, java


def build_java(
    text: str, name: str, folder: Path, limits: Program, task: Task, notes: list[str]
) -> Program:
    javac, java = java_tools(folder.parent)
    # Unlike C, Java ends a comment at its line's end even after a backslash.
    public = PUBLIC_CLASS.search(outermost(re.sub(r"\\+\n", "\n", text)))
    stem = public[1] if public else "Main"
    (folder / f"{stem}.java").write_text(text, encoding="utf-8")
    if f"{stem}.java" != name:
        notes.append(f"the file was compiled as {stem}.java")
    run_compiler([*javac, "-encoding", "UTF-8", "-d", ".", f"{stem}.java"], folder)
    usual = [Path(name).stem, "Main"]
    main = class_with_main(folder, [stem, *usual] if public else usual)
    package, _, simple = main.rpartition(".")
    if package:
        notes.append(Caution("the judges take no package line; delete it before you submit"))
    if task.is_hdu and simple != "Main":
        notes.append(Caution("on HDU the class must be called Main"))
    if task.is_codeforces and (not public or simple != stem):
        notes.append(Caution("Codeforces wants main to be in a public class"))
    # A small first heap and young generation keep garbage from counting as the program's memory.
    heap, stack = limits.megabytes + SPARE_MEGABYTES, min(limits.megabytes, LARGEST_JAVA_STACK)
    settings = ["-XX:+UseSerialGC", "-Xms32m", "-Xmn16m", f"-Xmx{heap}m", f"-Xss{stack}m"]
    settings += ["-Duser.language=en", "-Duser.country=US", "-Dfile.encoding=UTF-8"]
    places = os.pathsep.join([str(folder), usual_environment().get("CLASSPATH", ".")])
    settings += ["-XX:-UsePerfData", "-DONLINE_JUDGE=true", "-cp", places]
    return managed([*java, *settings, main], limits)


def build_python(text: str, folder: Path, limits: Program) -> Program:
    """The copy is UTF-8, so a first line that names another encoding must say that too."""
    text = re.sub(r"\A((?:.*\n)??[ \t]*#.*?coding[:=][ \t]*)[-\w.]+", r"\1utf-8", text)
    (folder / "main.py").write_text(text, encoding="utf-8")
    run_compiler([sys.executable, "-m", "py_compile", "main.py"], folder)
    return managed([sys.executable, str(folder / "main.py")], limits)
