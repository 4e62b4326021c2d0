"""The exact odds against the reference table, and the speed and accuracy of the simulation."""

import csv

from harness import CLI, measure, report, shared

HOME = 10
ROLLS = 100_000_000


def percents(run):
    return [float(line.split("\t")[1]) for line in run.output.splitlines()]


def largest_gap(first, second):
    return max(abs(a - b) for a, b in zip(first, second, strict=True))


with open(shared("campus/landing_percent.csv"), encoding="utf-8") as table:
    rows = list(csv.DictReader(table))

for stay in ("short", "long"):
    *expected, sent_home = (float(row[f"{stay}_stay"]) for row in rows)
    expected[HOME] += sent_home
    exact = measure([CLI, "campus", "odds", "--stay", stay], runs=5)
    gap = largest_gap(percents(exact), expected)
    report(f"Exact odds, {stay} stay: CPU, gap to the reference", f"{exact.cpu * 1000:.0f} ms, {gap:.0e}", "1e-6", gap <= 1e-6)

simulated = measure([CLI, "campus", "simulate", "--stay", "long", "--rolls", ROLLS, "--seed", 1, "--threads", 1])
report("Simulated rolls a second, one thread", f"{ROLLS / simulated.cpu / 1e6:.0f} million")
report(f"Largest gap to the exact odds after {ROLLS:,} rolls", f"{largest_gap(percents(simulated), percents(exact)):.4f} points")
