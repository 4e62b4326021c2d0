from cases import GIB, KIB, MIB, cli, fixture, read


def long_game(moves):
    return '[Event "Long"]\n' + "Nf3 Nf6 Ng1 Ng8 " * (moves // 4) + "e4 " * (moves % 4) + "*\n"


TAB_LIMIT = GIB

BYTE_LIMITS = [
    (cli("chess uci"), None),
    (cli("chess replay {}"), GIB),
    (cli("chess predict {}"), 64 * MIB),
    (cli("chess classify {}"), None),
]

PAST_LIMITS = [
    ("a FEN", cli("chess position --fen") + ["8" * 4097], None, "limit is 4 KiB"),
    ("a UCI command", cli("chess uci"), lambda: "go " * (MIB // 3 + 1), "at most 1 MiB"),
    ("a game's moves", cli("chess replay {}"), lambda: long_game(200_001), "limit is 200,000 moves"),
    ("variations", cli("chess replay {}"), lambda: "1. e4 " + "(e4 " * 201 + ")" * 201, "more than 200 deep"),
    ("a tag", cli("chess replay {}"), lambda: f'[Event "{"x" * 16 * KIB}"]\n1. e4 *', "limit is 16 KiB"),
    ("prose in PGN", cli("chess replay {}"), lambda: "Words\n" * 10_001 + "1. e4 *", "limit is 10,000"),
    ("a puzzle", cli("chess classify {}"), lambda: "FEN,Moves\n" + "x" * 17 * KIB, "at most 16 KiB"),
    ("bad games", read("chess/file"), lambda: "1. e5 *\n" * 100_001, "limit is 100,000"),
]

LARGE_PAST_LIMITS = [
    ("listed games", read("chess/file"), lambda: "e4 *\n" * 4_000_001, "limit is 4,000,000"),
    ("a log taken for PGN", cli("chess replay {}"), lambda: "Words\n" * (40 * MIB), "limit is 10,000"),
]

GROWTH = [
    ("PGN games", cli("chess replay {}"), 5000, lambda count: fixture("chess/annotated.pgn") * (count // 2)),
    ("PGN moves", cli("chess replay {} --pgn"), 20_000, long_game),
    ("PGN after spaces", cli("chess replay {}"), 2000, lambda count: " " * 50 * count + "e4 *\n" * count),
    ("signs on a move", cli("chess replay {} --pgn"), 10_000, lambda count: "1. e4" + "!" * count),
    ("UCI moves", cli("chess uci"), 4000, lambda count: "position startpos moves " + "g1f3 g8f6 f3g1 f6g8 " * (count // 4)),
]
