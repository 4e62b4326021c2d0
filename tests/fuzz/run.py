#!/usr/bin/env python3
"""Runs libFuzzer on each target for some seconds of processor time, so that a busy machine does not shorten it.

The corpus stays in build/fuzz/corpus, and an input that breaks a reader is kept in build/fuzz/findings.
Once it is mended, move it to tests/data/findings/TARGET, where the tests beside this script read it.

Usage: run.py [SECONDS] [TARGET...]
"""

import os
import re
import signal
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

BUILD = Path(__file__).resolve().parents[2] / "build" / "fuzz"
PROGRAMS = [BUILD / "bin" / name for name in ("parlor-fuzz", "parlor-fuzz-window")]


class Run(NamedTuple):
    seconds: float
    executions: int
    # libFuzzer's report, if it found something.
    finding: str


def targets_of(program):
    return subprocess.check_output([program], text=True).split()


def processor_seconds(pid):
    fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def fuzz(program, target, seconds, folder):
    corpus, findings = folder / "corpus" / target, folder / "findings"
    corpus.mkdir(parents=True, exist_ok=True)
    findings.mkdir(exist_ok=True)
    log = folder / f"{target}.log"
    options = ["-timeout=25", "-rss_limit_mb=2048", "-print_final_stats=1", "-print_funcs=0",
               f"-artifact_prefix={findings}/{target}-"]
    if program.name.endswith("window"):
        # The pages outlive each input, which would set off a slow search for leaks every time.
        options.append("-detect_leaks=0")
    with log.open("wb") as output:
        process = subprocess.Popen([program, f"--target={target}", f"--seeds={corpus}", *options, corpus],
                                   stdout=output, stderr=output, env={**os.environ, "PARLOR_DATA_DIR": str(folder / "data")})
    used = 0
    while process.poll() is None:
        used = processor_seconds(process.pid)
        if used >= seconds:
            process.send_signal(signal.SIGUSR1)
        time.sleep(0.5)
    report = log.read_text(errors="replace")
    executions = re.search(r"number_of_executed_units: (\d+)", report)
    finding = re.sub(r"(?m)^(#\d+\t|INFO|stat::).*\n", "", report) if process.returncode != 0 else ""
    return Run(used, int(executions[1]) if executions else 0, finding)


def main(arguments):
    seconds = int(arguments.pop(0)) if arguments and arguments[0].isdigit() else 600
    known = {target: program for program in PROGRAMS for target in targets_of(program)}
    if not set(arguments) <= set(known):
        sys.exit(f"The targets are: {' '.join(known)}")
    failed = False
    targets = arguments or list(known)
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        for target, run in zip(targets, pool.map(lambda name: fuzz(known[name], name, seconds, BUILD), targets)):
            print(f"{target}: {run.executions:,} inputs in {run.seconds:.0f} s", run.finding or "- nothing found", flush=True)
            failed |= bool(run.finding)
    return int(failed)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
