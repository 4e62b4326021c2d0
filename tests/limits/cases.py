"""What run.py tries: every reader's byte limit, its other limits, and a usual input for it.

A command is a program's name and arguments, with {} for the input file. `parlor-read` stands in for the window
where no command reads a format.
"""

import json
import random
from datetime import date, timedelta
from pathlib import Path

DATA = Path(__file__).resolve().parents[1] / "data"
KIB, MIB, GIB = 1 << 10, 1 << 20, 1 << 30
PUZZLE = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79\n"
SAVE_START = '{"format":"parlor-save","version":1,"game":"queens","round":'


def cli(arguments):
    return ["parlor-cli", *arguments.split()]


def read(reader):
    return ["parlor-read", reader]


def window(tab):
    return ["parlor", "{}", "--tab", tab, "--screenshot", "shots"]


def fixture(path):
    return (DATA / path).read_text(encoding="utf-8")


def changed(path, change):
    value = json.loads(fixture(path))
    change(value)
    return json.dumps(value)


def grid(cell, width, height):
    return (cell * width + "\n") * height


SCENARIOS = ["parlor-cli", "maze", "scenarios", str(DATA / "maze/yard.map"), "{}"]

# Command and byte limit. A reader that streams has none, and refuses the sparse file for what it holds.
BYTE_LIMITS = [
    (cli("sudoku solve {}"), None),
    (cli("chess uci"), None),
    (cli("chess replay {}"), GIB),
    (cli("mines info {}"), MIB),
    (cli("mines odds {}"), MIB),
    (cli("snake finish {}"), 256 * KIB),
    (cli("maze solve {}"), 512 * MIB),
    (SCENARIOS, 64 * MIB),
    (cli("dice fairness {}"), 8 * MIB),
    (cli("mastermind hint {}"), 64 * KIB),
    (cli("mastermind scores {}"), 4 * MIB),
    (cli("tictactoe move {}"), 64 * KIB),
    (cli("knight finish {}"), 32 * MIB),
    (cli("queens hint {}"), 64 * KIB),
    (cli("quest check {}"), 4 * MIB),
    (cli("campus odds --board {}"), MIB),
    (cli("stocks indicators {}"), 512 * MIB),
    (cli("stocks scan {}"), 512 * MIB),
    (cli("hashmap stats {}"), 512 * MIB),
]

TAB_LIMITS = {
    "sudoku": 32 * MIB, "chess": GIB, "mines": MIB, "snake": 256 * KIB, "maze": 512 * MIB, "dice": 4 * MIB,
    "mastermind": 4 * MIB, "tictactoe": 64 * KIB, "knight": 32 * MIB, "queens": 64 * KIB, "quest": 4 * MIB,
    "campus": MIB, "stocks": 512 * MIB, "pixels": 512 * MIB, "hashmap": 32 * MIB,
}


def quest_of(stages):
    def repeat(quest):
        quest["stages"] = [{**quest["stages"][0], "id": f"s{number}"} for number in range(stages)]

    return changed("quest/two-rooms-v1.json", repeat)


def campus_of(squares=12, cards=1):
    def fill(board):
        board["squares"] += [{"name": "Lawn", "kind": "rest"}] * (squares - len(board["squares"]))
        board["mail"] *= cards

    return changed("campus/small.json", fill)


def long_game(moves):
    return '[Event "Long"]\n' + "Nf3 Nf6 Ng1 Ng8 " * (moves // 4) + "e4 " * (moves % 4) + "*\n"


def bmp_header(width, height):
    fields = [0, 0, 54, 40, width, height, 1 | 24 << 16, 0, 0, 0, 0, 0, 0]
    return b"BM" + b"".join(field.to_bytes(4, "little") for field in fields)


# What is past the limit, the command, the input, and what the refusal must say.
PAST_LIMITS = [
    ("a Sudoku line", cli("sudoku solve {}"), lambda: "1" * (8 * MIB + 1), "limit is 8 MiB"),
    ("bad Sudokus", read("sudoku/puzzles"), lambda: PUZZLE[1:] * 10_001, "More than 10,000"),
    ("a FEN", cli("chess position --fen") + ["8" * 4097], None, "limit is 4 KiB"),
    ("a UCI command", cli("chess uci"), lambda: "go " * (MIB // 3 + 1), "at most 1 MiB"),
    ("a game's moves", cli("chess replay {}"), lambda: long_game(200_001), "limit is 200,000 moves"),
    ("variations", cli("chess replay {}"), lambda: "1. e4 " + "(e4 " * 201 + ")" * 201, "more than 200 deep"),
    ("a tag", cli("chess replay {}"), lambda: f'[Event "{"x" * 16 * KIB}"]\n1. e4 *', "not closed"),
    ("prose in PGN", cli("chess replay {}"), lambda: "Words\n" * 10_001 + "1. e4 *", "limit is 10,000"),
    ("bad games", read("chess/file"), lambda: "1. e5 *\n" * 100_001, "limit is 100,000"),
    ("Minesweeper's columns", cli("mines info {}"), lambda: grid(".", 256, 9), "at most 255 columns"),
    ("Minesweeper's rows", cli("mines info {}"), lambda: grid(".", 9, 256), "at most 255 rows"),
    ("Snake's columns", cli("snake finish {}"), lambda: grid(".", 65, 9), "at most 64 columns"),
    ("Snake's rows", cli("snake finish {}"), lambda: grid(".", 9, 65), "at most 64 rows"),
    ("a maze's columns", cli("maze solve {}"), lambda: grid("#", 10_002, 3), "limit is 10,001"),
    ("a maze's rows", cli("maze solve {}"), lambda: grid("#", 3, 10_002), "limit is 10,001"),
    ("a maze's lines", cli("maze solve {}"), lambda: grid("#", 1, 11_001), "limit is 11,000"),
    ("a maze's line", cli("maze solve {}"), lambda: grid("#,", MIB // 2 + 1, 2), "limit is 1 MiB"),
    ("a map's side", cli("maze solve {}"), lambda: "type octile\nheight 10002\nwidth 1\nmap\n.", "limit of 10,001"),
    ("a scenario's lines", SCENARIOS, lambda: "0\n" * 2_000_001, "limit is 2,000,000"),
    ("a scenario's line", SCENARIOS, lambda: "0" * (64 * KIB + 1), "limit is 64 KiB"),
    ("a PBM's side", cli("maze solve {}"), lambda: "P1\n10001 1\n" + "0" * 10_001, "limit is 10,000"),
    ("a BMP's side", cli("maze solve {}"), lambda: bmp_header(1, 10_001), "limit is 10,000"),
    ("an expression", cli("dice roll") + ["1+" * 250 + "1"], None, "500 characters"),
    ("brackets", cli("dice roll") + ["(" * 33 + "1" + ")" * 33], None, "32"),
    ("dice", cli("dice roll 10001d6"), None, "10,000"),
    ("sides", cli("dice roll d1000001"), None, "1,000,000 sides"),
    ("throws", cli("dice roll 10000d100r<=95"), None, "100,000"),
    ("a total", cli("dice roll 1000000000000001"), None, "1,000,000,000,000,000"),
    ("the range of odds", cli("dice odds 6d1000000"), None, "5,000,000 totals"),
    ("the work of odds", cli("dice odds 1000d6!dl1"), None, "too long"),
    ("a tally", read("dice/session"), lambda: "Dice: d30000\n" + "".join(f"{n + 1} 1\n" for n in range(20_001)),
     "20,000"),
    ("favourites", read("dice/session"), lambda: "Dice: d6\n" + "".join(f"Favourite: {n}: d6\n" for n in range(1001)),
     "limit is 1,000"),
    ("pegs", cli("mastermind hint {}"), lambda: "Pegs: 9\n", "not a number from"),
    ("tries", cli("mastermind hint {}"), lambda: "Pegs: 4\nTries: 13\n", "from 1 to 12"),
    ("Tic-tac-toe's side", cli("tictactoe move {}"), lambda: grid(".", 20, 3), "19"),
    ("Knight's side", cli("knight finish {}"), lambda: grid(". ", 1001, 3), "at most 1000 columns"),
    ("Knight's position", cli("knight finish {}"), lambda: "1000,0\n", "from 1 to 1000"),
    ("Knight's lines", cli("knight finish {}"), lambda: "0,0\n" * 2_000_001, "limit is 2,000,000"),
    ("Knight's line", cli("knight finish {}"), lambda: "," * (64 * KIB + 1), "limit is 64 KiB"),
    ("Queens' side", cli("queens hint {}"), lambda: grid(".", 33, 33), "at most 32 rows"),
    ("stages", cli("quest check {}"), lambda: quest_of(201), "from 1 to 200 stages"),
    ("squares", cli("campus odds --board {}"), lambda: campus_of(squares=61), "60"),
    ("cards", cli("campus odds --board {}"), lambda: campus_of(cards=101), "more than 100 kinds"),
    ("a quest's nesting", cli("quest check {}"), lambda: "[" * 65 + "]" * 65, "limit of 64"),
    ("a board's nesting", cli("campus odds --board {}"), lambda: "[" * 65 + "]" * 65, "limit of 64"),
    ("a save's nesting", read("queens/save"), lambda: SAVE_START + "[" * 64 + "]" * 64 + "}", "limit of 64"),
    ("JSON's keys", cli("quest check {}"), lambda: json.dumps(dict.fromkeys(range(10_001))), "limit is 10,000"),
    ("JSON's values", read("queens/save"), lambda: "[" + "0," * 9_999_999 + "0]", "limit is 10,000,000"),
    ("columns of prices", cli("stocks indicators {}"), lambda: grid("1,", 20_001, 3), "20,000 columns"),
    ("a palette", read("pixels/drawing"), lambda: "Pixels 320x200\n" + "#000000 " * 257, "more than 256 colours"),
    ("a drawing's rows", read("pixels/drawing"), lambda: "Pixels 320x200\n" + grid("00", 320, 201), "more than 200"),
    ("a drawing's bytes", read("pixels/drawing"), lambda: "0" * (2 * MIB + 1), "limit is 2 MiB"),
    ("the tab's keys", read("hashmap/keys"), lambda: "\n".join(map(str, range(500_001))), "limit is 500,000"),
]

# The same, but too slow for every change: inputs that are as large as they may be, and past another limit.
LARGE_PAST_LIMITS = [
    ("listed games", read("chess/file"), lambda: "e4 *\n" * 4_000_001, "limit is 4,000,000"),
    ("a log taken for PGN", cli("chess replay {}"), lambda: "Words\n" * (40 * MIB), "limit is 10,000"),
    ("a text maze's bytes", cli("maze solve {}"), lambda: "#" * (256 * MIB + 1), "limit is 256 MiB"),
    ("256 MiB of rows", cli("maze solve {}"), lambda: "#\n" * (128 * MIB), "limit is 11,000"),
    ("the largest maze and a column", cli("maze solve {}"), lambda: grid("#", 10_002, 10_001), "limit is 10,001"),
    ("the same with commas", cli("maze solve {}"), lambda: grid("1,", 10_002, 10_001), "limit is 10,001"),
    ("512 MiB of plain PBM", cli("maze solve {}"), lambda: "P1 23000 23000\n" + grid("0", 23_000, 23_000),
     "limit is 10,000"),
    ("32 MiB of commas", cli("knight finish {}"), lambda: "," * (32 * MIB), "limit is 64 KiB"),
    ("256 MiB of JSON values", read("queens/save"), lambda: "[" + "0," * (127 * MIB) + "0]", "limit is 10,000,000"),
]


def prices(days):
    first = date(1700, 1, 1)
    return "Date,Open,High,Low,Close\n" + "".join(f"{first + timedelta(day)},10.5,12,10,11.25\n" for day in range(days))


def keys(count):
    generator = random.Random(1)
    return "".join(f"{generator.getrandbits(48):x}\n" for _ in range(count))


def statistics_of(games):
    def repeat(file):
        file["games"] = [{**file["games"][0], "round": number} for number in range(games)]

    return changed("common/statistics-v1.json", repeat)


def save_of(moves):
    def repeat(save):
        save["state"]["game"].update(steps=[[[0, 0]]] * moves, cursor=moves // 2)

    return changed("saves/v1/queens.json", repeat)


def mines_of(rows):
    return "*" + grid(".", 250, rows)[1:]


# The format, its command, the usual count of its items, and the input for a count.
GROWTH = [
    ("Sudoku puzzles", cli("sudoku convert {} --format line"), 50_000, lambda count: PUZZLE * count),
    ("PGN games", cli("chess replay {}"), 5000, lambda count: fixture("chess/annotated.pgn") * (count // 2)),
    ("PGN moves", cli("chess replay {} --pgn"), 20_000, long_game),
    ("PGN after spaces", cli("chess replay {}"), 2000, lambda count: " " * 50 * count + "e4 *\n" * count),
    ("signs on a move", cli("chess replay {} --pgn"), 10_000, lambda count: "1. e4" + "!" * count),
    ("UCI moves", cli("chess uci"), 4000, lambda count: "position startpos moves " + "g1f3 g8f6 f3g1 f6g8 " * (count // 4)),
    ("Minesweeper rows", cli("mines info {}"), 25, mines_of),
    ("Snake rows", read("snake/board"), 6, lambda count: ">>H" + grid(".", 64, count)[3:]),
    ("maze rows", cli("maze convert {} --format text"), 1000, lambda count: grid("#.", 500, count)),
    ("map rows", cli("maze convert {} --format text"), 1000,
     lambda count: f"type octile\nheight {count}\nwidth 1000\nmap\n" + grid("@.", 500, count)),
    ("PBM rows", cli("maze convert {} --pixels --format text"), 300,
     lambda count: f"P1 1000 {count}\n" + grid("10", 500, count)),
    ("scenario queries", SCENARIOS, 5000, lambda count: "version 1\n" + "0\tyard.map\t8\t6\t0\t0\t7\t0\t7\n" * count),
    ("dice rolls", cli("dice fairness {}"), 120_000, lambda count: "1 2 3 4 5 6\n" * (count // 6)),
    ("dice totals", read("dice/session"), 2000,
     lambda count: "Dice: d30000\n" + "".join(f"{total + 1} 1\n" for total in range(count))),
    ("Mastermind scores", cli("mastermind scores {}"), 10_000,
     lambda count: "".join(f"Player {number} - 1234 - 5\n" for number in range(count))),
    ("dashes in a score", cli("mastermind scores {}"), 50_000, lambda count: "Blue" + " – x" * count + " – 5"),
    ("Tic-tac-toe cells", read("tictactoe/board"), 36, lambda count: grid(".", *[round(count ** 0.5)] * 2)),
    ("Knight rows", read("knight/board"), 100, lambda count: grid(". ", 1000, count)),
    ("Queens cells", read("queens/board"), 100, lambda count: grid(".", *[round(count ** 0.5)] * 2)),
    ("quest stages", read("quest/file"), 20, quest_of),
    ("Campus cards", read("campus/board"), 10, lambda count: campus_of(cards=count)),
    ("days of prices", cli("stocks indicators {}"), 10_000, prices),
    ("keys", cli("hashmap stats {}"), 100_000, keys),
    ("a save's moves", read("queens/save"), 10_000, save_of),
    ("statistics' games", read("common/statistics"), 5000, statistics_of),
]
