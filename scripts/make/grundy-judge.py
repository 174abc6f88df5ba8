#!/usr/bin/env python3
"""The local judge, in a bin folder. It finds the rest from its own place, so the tree can move."""

import os
import runpy
import sys
from pathlib import Path

prefix = Path(__file__).resolve().parent.parent
scripts = prefix / "share" / "grundy" / "scripts"
os.environ.update(GRUNDY_BUILD=str(prefix), GRUNDY_JUDGE_NAME="grundy-judge")
sys.dont_write_bytecode = True
sys.path.insert(0, str(scripts))
runpy.run_path(str(scripts / "judge.py"), run_name="__main__")
