"""Replaying 100,000 games of PGN, against pgn-extract checking the same file."""

import sys
import tempfile

import harness

SOURCES = ["cl-Morphy_UTF8.pgn", "ml-twic-01-232games.pgn"]
GAMES = 100_000
BYTE_ORDER_MARK = b"\xef\xbb\xbf"


def run():
    paths = [harness.shared(f"chess/pgn/{name}") for name in SOURCES]
    batch = b"".join(path.read_bytes().removeprefix(BYTE_ORDER_MARK) + b"\n\n" for path in paths)
    games_in_batch = batch.count(b"[Event ")
    copies = -(-GAMES // games_in_batch)
    with tempfile.NamedTemporaryFile(suffix=".pgn") as file:
        file.write(batch * copies)
        file.flush()
        # -r checks every move and writes no games.
        theirs = harness.measure([harness.peer("pgn-extract", "pgn-extract"), "-r", "--quiet", file.name])
        ours = harness.measure([harness.CLI, "chess", "replay", file.name], runs=3)
    games = ours.output.count("\n")
    if games != games_in_batch * copies:
        sys.exit(f"Only {games} games were replayed.")
    ratio = theirs.cpu / ours.cpu
    figure = f"{ours.cpu:.2f} s, {ratio:.1f}×"
    harness.report(f"Replaying {games:,} games, against pgn-extract", figure, "2×", ratio >= 2)
    harness.report(f"Peak memory for those {len(batch) * copies / 2**20:.0f} MiB", f"{ours.peak_mib:.0f} MiB")


if __name__ == "__main__":
    run()
