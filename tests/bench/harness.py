"""What every subject's run.py shares: building, timing a command, and a table of ratios to a peer."""

import os
import shutil
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BIN = Path(os.environ.get("PARLOR_BIN", ROOT / "build" / "bin"))
CLI = BIN / "parlor-cli"
SHARED = ROOT.parent / "shared" / "data"


@dataclass
class Measure:
    wall: float
    cpu: float
    peak_mib: float
    output: str


def peer(name, package):
    """The path of a peer program. Debian keeps games outside root's PATH."""
    path = shutil.which(name, path=os.environ["PATH"] + os.pathsep + "/usr/games")
    return path or sys.exit(f"This benchmark needs {name}: install the Debian package {package}.")


def shared(relative):
    path = SHARED / relative
    return path if path.exists() else sys.exit(f"This benchmark needs the reference data {path}.")


def measure(command, stdin=None, runs=1):
    """The run with the least CPU time, since noise only ever adds. Times are seconds."""
    results = []
    for _ in range(runs):
        with open(stdin or os.devnull, "rb") as source, tempfile.TemporaryFile() as sink:
            start = time.perf_counter()
            process = subprocess.Popen([str(word) for word in command], stdin=source, stdout=sink)
            _, status, usage = os.wait4(process.pid, 0)
            wall = time.perf_counter() - start
            process.returncode = os.waitstatus_to_exitcode(status)
            if process.returncode not in (0, 1):
                sys.exit(f"{command[0]} ended with status {process.returncode}.")
            sink.seek(0)
            output = sink.read().decode(errors="replace")
        results.append(Measure(wall, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024, output))
    return min(results, key=lambda result: result.cpu)


def report(what, figure, target="", met=None):
    verdict = "" if met is None else "met" if met else "SHORT"
    print(f"{what:<58}{figure:>22}  {target:<20}{verdict}", flush=True)
