"""Exact solving, and five-in-a-row matches between the levels with the time of the slowest move."""

import json

from harness import BIN, CLI, measure, report

for size, run in ("5x4", 4), ("5x5", 4), ("6x5", 4), ("6x6", 4):
    solved = measure([CLI, "tictactoe", "solve", "--size", size, "--run", run, "--json"])
    value = json.loads(solved.output)["value"]
    report(f"Every first move of {size}, run {run} (value {value})", f"{solved.cpu:.2f} s")

MATCHES = [
    ("15x15", 5, "casual", "beginner", 100),
    ("15x15", 5, "skilled", "casual", 100),
    ("15x15", 5, "master", "skilled", 10),
    ("19x19", 5, "master", "master", 1),
    ("19x19", 7, "master", "casual", 1),
    ("6x6", 4, "master", "master", 2),
]
slowest = 0
for size, run, first, second, games in MATCHES:
    match = json.loads(measure([BIN / "bench-tictactoe-match", size, run, first, second, games]).output)
    slowest = max(slowest, match["slowest"])
    score = f"+{match['won']} ={match['drawn']} -{match['lost']}"
    report(f"{first} against {second} on {size}, run {run}", score)
report("Slowest move", f"{slowest:.2f} s", "1 s", slowest < 1)
