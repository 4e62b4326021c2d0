"""Exact odds against dicelab, as whole programs, start-up and printing included."""

import tempfile

from harness import CLI, measure, peer, report

with tempfile.NamedTemporaryFile("w") as scheme:
    scheme.write("sum(100#d100)\n")
    scheme.flush()
    dicelab = measure([peer("dicelab", "dicelab"), "--calc", "-f", scheme.name], runs=3)
report("dicelab, 100d100", f"{dicelab.cpu * 1000:.0f} ms")

for expression, outcomes in (("100d100", 9901), ("50d20kh10", 191)):
    ours = measure([CLI, "dice", "odds", expression], runs=10)
    if len(ours.output.splitlines()) != outcomes:
        raise SystemExit(f"{expression} should have {outcomes} outcomes.")
    share = ours.cpu / dicelab.cpu
    report(f"Odds of {expression}: CPU, and its share of dicelab's", f"{ours.cpu * 1000:.1f} ms, {share:.3f}",
           "at most 0.1", share <= 0.1)

rolled = measure([CLI, "dice", "roll", "4d6kh3", "--count", 1_000_000, "--seed", 1], runs=3)
report("A million rolls of 4d6kh3, printed", f"{rolled.cpu * 1000:.0f} ms")
