"""The window's start, memory, idle CPU and answer to input, beside KMines, on a virtual X display."""

import os
import re
import sqlite3
import statistics
import subprocess
import tempfile
import time
from contextlib import closing, contextmanager
from pathlib import Path

from harness import BIN, ROOT, peer, report

STARTS = 9
TABS = re.search(r"PARLOR_ALL_SUBJECTS([^)]*)", (ROOT / "CMakeLists.txt").read_text(encoding="utf-8"))[1].split()
IDLE_SECONDS = 10


@contextmanager
def served(*command):
    """Yields the address that a server prints when it is ready."""
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            yield server.stdout.readline().strip()
        finally:
            server.terminate()


@contextmanager
def running(program, environment, *arguments):
    """Yields the process, and the seconds until the X server showed a window of its."""
    start = time.perf_counter()
    with subprocess.Popen([program, *arguments], env=environment, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        try:
            search = [peer("xdotool", "xdotool"), "search", "--onlyvisible", "--pid", str(process.pid)]
            while subprocess.run(search, env=environment, capture_output=True, check=False).returncode != 0:
                if process.poll() is not None:
                    raise SystemExit(f"{program} ended with status {process.returncode}.")
            yield process, time.perf_counter() - start
        finally:
            process.kill()


def resident_mib(process):
    pages = int(Path(f"/proc/{process.pid}/statm").read_text(encoding="ascii").split()[1])
    return pages * os.sysconf("SC_PAGE_SIZE") / 2**20


def cpu_seconds(process):
    fields = Path(f"/proc/{process.pid}/stat").read_text(encoding="ascii").rpartition(")")[2].split()
    user, system = fields[11:13]
    return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")


def memory_with_every_tab(environment):
    with running(BIN / "parlor", environment) as (process, _):
        for tab in TABS:
            # A second launch makes the first window change its tab.
            subprocess.run([BIN / "parlor", "--tab", tab], env=environment, capture_output=True, check=True)
            time.sleep(1)
        with closing(sqlite3.connect(Path(environment["HOME"]) / ".local/share/parlor/shelf.sqlite")) as shelf:
            (visited,) = shelf.execute("SELECT count(*) FROM tabs").fetchone()
        if visited != len(TABS):
            raise SystemExit(f"Only {visited} tabs were visited.")
        return resident_mib(process)


def report_latency(environment):
    output = subprocess.run([BIN / "bench-common-latency"], env=environment, capture_output=True, text=True, check=True).stdout
    for tab, count, median, high in (line.split() for line in output.splitlines()):
        what = f"Input to paint, {tab}: {count} inputs, median {float(median):.1f} ms"
        report(what, f"99% in {float(high):.1f} ms", "at most 16 ms", float(high) <= 16)


def report_shelf(environment):
    """A shelf of 100,000 games beside an empty one, on Today and on a game."""
    with tempfile.TemporaryDirectory() as full, tempfile.TemporaryDirectory() as empty:
        output = subprocess.run([BIN / "bench-common-shelf", full], env=environment, capture_output=True, text=True, check=True).stdout
        search, click, peak = map(float, output.split())
        for tab in ["today", "sudoku"]:
            starts = {full: [], empty: []}
            for _ in range(2 * STARTS):
                for folder, times in starts.items():
                    with running(BIN / "parlor", {**environment, "PARLOR_DATA_DIR": folder}, "--tab", tab) as (_, seconds):
                        times.append(seconds)
            with running(BIN / "parlor", {**environment, "PARLOR_DATA_DIR": full}, "--tab", tab) as (process, _):
                time.sleep(2)
                memory = resident_mib(process)
            ratio = statistics.median(starts[full]) / statistics.median(starts[empty])
            report(f"Window up on {tab}, full shelf against empty", f"{ratio:.2f}x", "at most 1.1x", ratio <= 1.1)
            report("Resident memory then", f"{memory:.1f} MiB", "at most 50 MiB", memory <= 50)
    report("The slowest of the searches", f"{search:.0f} ms", "at most 100 ms", search <= 100)
    report("85 walls across 3000x3000 pixels: the slowest input", f"{click:.1f} ms", "at most 16 ms", click <= 16)
    report("Peak memory of that", f"{peak:.0f} MiB", "at most 300 MiB", peak <= 300)


def report_large_boards(environment):
    output = subprocess.run([BIN / "bench-common-large"], env=environment, capture_output=True, text=True, check=True).stdout
    paint, hold = map(float, output.split())
    report("Painting Knight at 100x100, 99th percentile", f"{paint:.1f} ms", "at most 16 ms", paint <= 16)
    report("Restoring a Hash map of 500,000 keys holds the window for", f"{hold:.0f} ms", "at most 100 ms", hold <= 100)


def main():
    programs = {"Parlor": BIN / "parlor", "KMines": peer("kmines", "kmines")}
    screen = served(peer("Xvfb", "xvfb"), "-displayfd", "1", "-screen", "0", "1280x900x24", "-noreset")
    # KMines does not start without a session bus.
    bus = served(peer("dbus-daemon", "dbus-daemon"), "--session", "--print-address")
    with screen as display, bus as address, tempfile.TemporaryDirectory() as home:
        environment = {"DISPLAY": f":{display}", "DBUS_SESSION_BUS_ADDRESS": address, "HOME": home,
                       "XDG_RUNTIME_DIR": home, "PATH": os.environ["PATH"]}
        starts = {name: [] for name in programs}
        for _ in range(STARTS):
            for name, program in programs.items():
                with running(program, environment) as (_, seconds):
                    starts[name].append(seconds)
        with running(programs["KMines"], environment) as (process, _):
            time.sleep(2)
            peer_memory = resident_mib(process)
        with running(programs["Parlor"], environment) as (process, _):
            time.sleep(2)
            memory = resident_mib(process)
            before = cpu_seconds(process)
            time.sleep(IDLE_SECONDS)
            idle = (cpu_seconds(process) - before) / IDLE_SECONDS * 100
        fullest = memory_with_every_tab(environment)
        report_latency(environment)
        report_shelf(environment)
        report_large_boards(environment)

    ours, theirs = (statistics.median(starts[name]) * 1000 for name in programs)
    report(f"Window up: {ours:.0f} ms, KMines {theirs:.0f} ms", f"{theirs / ours:.1f}x sooner", "at least 2x", 2 * ours <= theirs)
    report(f"Resident memory (KMines {peer_memory:.0f} MiB)", f"{memory:.1f} MiB", "at most 50 MiB", memory <= 50)
    report("With every tab visited", f"{fullest:.1f} MiB", "at most 100 MiB", fullest <= 100)
    report("CPU while idle", f"{idle:.2f}%", "under 0.5%", idle < 0.5)


if __name__ == "__main__":
    main()
