"""Scans 5,000 files of ten years each, beside pandas with TA-Lib, on one thread.

PARLOR_TALIB_PYTHON names a Python that has both; without it, this one must.
"""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

from harness import CLI, measure, peer, report

FILES = 5000
FEWER_FILES = 500
# The other files are links to these, which spares the disk and changes no one's work.
DISTINCT_SERIES = 250
BARS = 2520
PYTHON = os.environ.get("PARLOR_TALIB_PYTHON", sys.executable)


def write_series(path, seed):
    """In Yahoo's layout, with six decimals."""
    sample = subprocess.check_output([CLI, "stocks", "sample", f"--bars={BARS}", f"--seed={seed}"], text=True)
    lines = ["Date,Open,High,Low,Close,Adj Close,Volume"]
    for number, row in enumerate(sample.splitlines()[1:]):
        _, date, *prices = row.split(",")
        adjusted = [f"{float(price) * 0.987654:.6f}" for price in [*prices, prices[-1]]]
        lines.append(",".join([date, *adjusted, str(1_000_000 + 997 * number)]))
    path.write_text("\n".join(lines) + "\n")


def linked_folder(root, count):
    folder = root / str(count)
    folder.mkdir()
    for number in range(count):
        os.link(root / f"{number % DISTINCT_SERIES}.csv", folder / f"S{number:04}.csv")
    return folder


def scan_command(folder):
    return [CLI, "stocks", "scan", folder, "--threads", "1"]


def peak_mib(folder):
    """Through GNU time, since a child of this script starts with the script's own peak."""
    command = [peer("time", "time"), "--format=%M", *scan_command(folder)]
    return int(subprocess.run(command, capture_output=True, check=True).stderr.split()[-1]) / 1024


def setups(rows):
    return [row.split(",")[:3] for row in rows]


def main():
    if subprocess.run([PYTHON, "-c", "import pandas, talib"], capture_output=True, check=False).returncode:
        sys.exit("This benchmark needs pandas and TA-Lib: set PARLOR_TALIB_PYTHON to a Python that has them.")
    with tempfile.TemporaryDirectory() as scratch:
        root = Path(scratch)
        for seed in range(DISTINCT_SERIES):
            write_series(root / f"{seed}.csv", seed)
        many, fewer = linked_folder(root, FILES), linked_folder(root, FEWER_FILES)
        ours = measure(scan_command(many), runs=2)
        theirs = measure([PYTHON, Path(__file__).with_name("peer.py"), many])
        peaks = peak_mib(fewer), peak_mib(many)

    found = setups(ours.output.splitlines()[1:])
    if not found or found != setups(theirs.output.splitlines()):
        sys.exit("Parlor and the peer do not find the same set-ups.")
    report(f"Scan of {FILES:,} files, the same {len(found)} set-ups", f"{ours.cpu:.2f} s, peer {theirs.cpu:.2f} s")
    report("Speed against pandas with TA-Lib", f"{theirs.cpu / ours.cpu:.1f}×", "5×", theirs.cpu >= 5 * ours.cpu)
    report(f"Peak memory at {FEWER_FILES} and {FILES:,} files", "{:.1f}, {:.1f} MiB".format(*peaks),
           "within 1 MiB", peaks[1] - peaks[0] < 1)


if __name__ == "__main__":
    main()
