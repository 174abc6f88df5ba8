"""Feeds a program in ways that a shell cannot, and prints what it wrote.

drive.py trickle PROGRAM             copies stdin to a pipe, one byte for each read
drive.py terminal COMMAND... -- LINE WAIT ...
                                     types each LINE at a terminal, then waits to see WAIT
"""

import fcntl
import os
import pty
import select
import subprocess
import sys
import termios
import time

PATIENCE = 20


def trickle(command):
    reader, writer = os.pipe()
    program = subprocess.Popen(command, stdin=reader)
    for byte in sys.stdin.buffer.read():
        os.write(writer, bytes([byte]))
        while program.poll() is None and any(fcntl.ioctl(reader, termios.FIONREAD, bytes(4))):
            time.sleep(0.0002)
    os.close(writer)
    return program.wait(PATIENCE)


def terminal(command, dialogue):
    master, slave = pty.openpty()
    settings = termios.tcgetattr(slave)
    settings[3] &= ~termios.ECHO
    termios.tcsetattr(slave, termios.TCSANOW, settings)
    program = subprocess.Popen(command, stdin=slave, stdout=slave, stderr=slave)
    try:
        for line, awaited in zip(dialogue[::2], dialogue[1::2]):
            os.write(master, b"\x04" if line == "^D" else line.encode() + b"\n")
            seen = b""
            while awaited.encode() not in seen:
                if not select.select([master], [], [], PATIENCE)[0]:
                    sys.exit(f"after {line!r}, waited for {awaited!r} and saw {seen!r}")
                seen += os.read(master, 65536)
            sys.stdout.buffer.write(seen.replace(b"\r", b""))
        return program.wait(PATIENCE)
    finally:
        program.kill()


if sys.argv[1] == "trickle":
    sys.exit(trickle(sys.argv[2:]))
split = sys.argv.index("--")
sys.exit(terminal(sys.argv[2:split], sys.argv[split + 1 :]))
