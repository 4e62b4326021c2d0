"""Times the hash map beside std::unordered_map, and Abseil's flat map where it was found at build time."""

import json
import subprocess

from harness import BIN, measure, report

PROGRAM = BIN / "bench-hashmap-maps"


def phases(name, keys, count, runs):
    """Nanoseconds a key for insert, hit, miss and erase."""
    return json.loads(measure([PROGRAM, name, keys, count], runs=runs).output)


def ratios(peer, ours):
    return " ".join(f"{peer[phase] / ours[phase]:.1f}" for phase in peer)


def compare(keys, count, runs, has_abseil):
    standard = phases("std", keys, count, runs)
    for name in ["parlor", "abseil"] if has_abseil else ["parlor"]:
        times = phases(name, keys, count, runs)
        ratio = sum(standard.values()) / sum(times.values())
        verdict = ("2×", ratio >= 2) if name == "parlor" else ()
        report(f"{count:,} {keys}, {name} ({ratios(standard, times)})", f"{ratio:.1f}×", *verdict)


def main():
    has_abseil = subprocess.run([PROGRAM, "abseil", "numbers", "1"], capture_output=True, check=False).returncode == 0
    print("Speed against std::unordered_map; in brackets, for insert, hit, miss and erase.")
    for count, runs in [(1_000_000, 3), (10_000_000, 1)]:
        for keys in ["numbers", "words"]:
            compare(keys, count, runs, has_abseil)

    few, many = (sum(phases("parlor", "colliding", count, 3).values()) for count in (10_000, 100_000))
    chained = sum(phases("std", "colliding", 10_000, 1).values())
    report("10,000 colliding keys, against std::unordered_map", f"{chained / few:.0f}×")
    # A list would cost ten times as much a key. A tree costs a quarter more, and more again in cache misses.
    report("Cost a key of 100,000 colliding keys against 10,000", f"{many / few:.1f}×", "under 3×", many < 3 * few)


if __name__ == "__main__":
    main()
