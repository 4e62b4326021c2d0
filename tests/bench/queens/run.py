"""Counting 16 queens on one thread, against a plain three-mask recursion; and placing a million."""

import sys

from harness import BIN, CLI, measure, report

SIDE = 16

plain = measure([BIN / "bench-queens-plain", SIDE])
report(f"Plain recursion, {SIDE} queens", f"{plain.cpu:.2f} s")
for name, options in ("fastest kernel", []), ("portable kernel", ["--portable"]):
    ours = measure([CLI, "queens", "count", SIDE, "--threads", 1, *options], runs=2)
    if ours.output.split()[0] != plain.output.strip():
        sys.exit(f"The {name} counts {ours.output}, but the plain recursion {plain.output}.")
    ratio = plain.cpu / ours.cpu
    report(f"Parlor, one thread, {name}", f"{ours.cpu:.2f} s, {ratio:.1f}x", "4x", ratio >= 4)
report("Placing 1,000,000 queens", f"{measure([CLI, 'queens', 'place', 1000000], runs=3).cpu:.3f} s")
