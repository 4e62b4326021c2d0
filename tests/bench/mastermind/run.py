"""Each strategy against every secret, and the slowest hint of some whole games."""

import json
import random
import tempfile

from harness import CLI, measure, report

TARGETS = {
    (6, "knuth"): ("5801", lambda total: total == 5801),
    (10, "knuth"): ("58103", lambda total: total == 58103),
    (6, "best"): ("5625", lambda total: total == 5625),
    (10, "best"): ("under 56000", lambda total: total < 56000),
}
GAMES = 3


def slowest_hint(pegs, colours, chance):
    """Opens with a random guess, which leaves the book, and then follows the hints."""
    digits = "0123456789" if colours == 10 else "123456789"[:colours]
    secret, guess = ("".join(chance.choices(digits, k=pegs)) for _ in range(2))
    slowest = 0
    with tempfile.NamedTemporaryFile("w") as game:
        print(f"Pegs: {pegs}\nColours: {colours}\nSecret: {secret}", file=game)
        while guess != secret:
            print(guess, file=game, flush=True)
            hint = measure([CLI, "mastermind", "hint", game.name, "--json"])
            guess = json.loads(hint.output)["guess"]
            slowest = max(slowest, hint.cpu)
    return slowest


for colours in (6, 10):
    for strategy in ("knuth", "parts", "entropy", "best"):
        run = measure([CLI, "mastermind", "evaluate", "--colors", colours, "--strategy", strategy, "--json"])
        result = json.loads(run.output)
        target, is_met = TARGETS.get((colours, strategy), ("", lambda total: None))
        report(f"4x{colours}, {strategy}: total, worst, CPU", f"{result['total']}, {result['worst']}, {run.cpu:.2f} s",
               target, is_met(result["total"]))

chance = random.Random(1)
for pegs, colours in ((4, 6), (4, 10), (5, 8), (6, 10)):
    seconds = max(slowest_hint(pegs, colours, chance) for _ in range(GAMES))
    report(f"{pegs}x{colours}: slowest hint in {GAMES} games outside the book", f"{seconds * 1000:.0f} ms")
