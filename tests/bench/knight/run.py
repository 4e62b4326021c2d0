"""Success rates of the rules, how building a tour scales, and counting."""

import json

from harness import CLI, measure, report


def success_rate(side, rule, tours):
    command = ["knight", "trial", "--size", f"{side}x{side}", "--tours", tours, "--rule", rule]
    return 100 * json.loads(measure([CLI, *command, "--seed", 1, "--json"]).output)["completed"] / tours


def tour_seconds(size):
    return measure([CLI, "knight", "tour", "--size", size], runs=5).cpu


warnsdorff = success_rate(8, "warnsdorff", 50000)
report("Warnsdorff, 50,000 tours on 8x8", f"{warnsdorff:.2f}%", "97.9% ± 0.3", abs(warnsdorff - 97.9) <= 0.3)
for side, tours in (8, 50000), (20, 5000), (100, 500):
    for rule in "warnsdorff", "lookahead", "roth", "random":
        report(f"{rule}, {tours:,} tours on {side}x{side}", f"{success_rate(side, rule, tours):.1f}%")

start_up = tour_seconds("1x1")
cost = {side: (tour_seconds(f"{side}x{side}") - start_up) / side**2 for side in (250, 500, 999, 1000)}
for side, seconds in cost.items():
    report(f"Building and printing {side}x{side}", f"{seconds * 1e9:.0f} ns a square")
growth = cost[1000] / cost[250]
report("Cost of a square at 16 times the squares", f"{growth:.2f}x", "linear", growth < 1.5)

for size in "6x6", "5x8", "4x20":
    counted = measure([CLI, "knight", "count", "--size", size, "--threads", 1])
    report(f"Counting the {int(counted.output):,} tours of {size}", f"{counted.cpu:.2f} s")
