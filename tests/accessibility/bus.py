#!/usr/bin/python3
"""Plays every tab by keys alone, and reads it as a screen reader does, over AT-SPI.

It starts a display, a session bus and a data folder of its own. In each tab it makes the move of its keys.json,
reads the changed board and what was announced, and takes Tab round every control.

Usage: bus.py PARLOR [TAB...]
"""

import json
import os
import re
import sqlite3
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
# In the window's order, since the check goes from each tab to the next by its key.
TABS = re.search(r"set\(PARLOR_ALL_SUBJECTS([^)]*)", (ROOT / "CMakeLists.txt").read_text("utf-8")).group(1).split()
MOVES = {tab: json.loads((ROOT / "tests/inputs" / tab / "keys.json").read_text("utf-8")) for tab in TABS}
X_KEYS = {"Space": "space", "]": "bracketright"}
PATIENCE_SECONDS = 20
MOST_TAB_STOPS = 80
ROLES_THAT_SAY_NOTHING = {"filler", "invalid", "unknown"}


class Failure(Exception):
    pass


def require(condition, problem):
    if not condition:
        raise Failure(problem)


class Reader:
    """What a screen reader knows: the tree, with the names that it has cached, and the events."""

    def __init__(self):
        # Importing joins the bus, so it waits until the private one is there.
        import pyatspi
        from gi.repository import GLib

        self.atspi = pyatspi
        self.events = GLib.MainContext.default()
        self.focus = None
        self.heard = []
        self.application = None
        for kind in ("state-changed", "property-change", "children-changed", "announcement"):
            pyatspi.Registry.registerEventListener(self.note, f"object:{kind}")

    def note(self, event):
        if event.type == "object:state-changed:focused" and event.detail1:
            self.focus = event.source
        elif event.type == "object:state-changed:showing" and event.detail1:
            if event.source.getRoleName() == "notification":
                self.heard.append(event.source.name)
        elif event.type == "object:announcement":
            self.heard.append(str(event.any_data))

    def wait(self, condition, seconds=PATIENCE_SECONDS):
        deadline = time.monotonic() + seconds
        while True:
            while self.events.iteration(False):
                pass
            if result := condition():
                return result
            if time.monotonic() > deadline:
                return None
            time.sleep(0.02)

    def rest(self, seconds=0.3):
        self.wait(lambda: False, seconds)

    def attach(self):
        desktop = self.atspi.Registry.getDesktop(0)
        found = self.wait(lambda: [each for each in desktop if each and each.childCount > 0])
        require(found, "Parlor did not appear on the bus")
        self.application = found[0]
        self.application.set_cache_mask(self.atspi.cache.NAME)

    def has(self, node, state):
        return node.getState().contains(getattr(self.atspi, f"STATE_{state}"))

    def shown(self, node=None):
        """Everything in view, apart from what is inside a table or a list."""
        for child in node or self.application:
            if child is not None and self.has(child, "SHOWING"):
                yield child
                if child.getRoleName() not in ("table", "list", "combo box", "spin button", "menu bar"):
                    yield from self.shown(child)

    def board(self):
        """Every cell's name, and what each painted view says of itself."""
        lines = []
        for node in self.shown():
            if node.getRoleName() == "table":
                table = node.queryTable()
                rows, columns = range(table.nRows), range(table.nColumns)
                lines += [table.getAccessibleAt(row, column).name for row in rows for column in columns]
            elif node.getRoleName() in ("canvas", "chart"):
                lines.append(node.description)
        return lines

    def control(self):
        """The focused control: a table, rather than its cell."""
        is_part = self.focus.getRoleName() in ("table cell", "list item", "page tab")
        return self.focus.parent if is_part else self.focus


def press(keys):
    """At a person's pace: the modifier goes down well before the key, and comes up well after."""
    modifier, _, key = keys.rpartition("+")
    stroke = ["key", X_KEYS.get(key, key.lower() if len(key) == 1 else key)]
    if modifier:
        stroke = ["keydown", modifier, "sleep", "0.1", *stroke, "sleep", "0.1", "keyup", modifier]
    subprocess.run(["xdotool", *stroke], check=True)


def make_move(reader, move):
    for key in move.get("first", "").split():
        press(key)
        reader.rest()
    before = set(reader.board())
    reader.heard.clear()

    def changed():
        return [line for line in reader.board() if line not in before and re.search(move["board"], line)]

    def heard():
        return [text for text in reader.heard if re.search(move["heard"], text)]

    for key in move["keys"].split() * 4:
        press(key)
        reader.rest()
        if changed():
            break
    require(reader.wait(changed), f"no cell changed to {move['board']}")
    cell = changed()[0]
    require(reader.wait(heard), f"{move['heard']} was not announced, only {reader.heard}")
    return f"{cell!r}, heard {heard()[0]!r}"


def check_secrets(reader, tab, data):
    cells = reader.board()
    if tab == "mines":
        states = {cell.split(", ", 2)[2] for cell in cells}
        require("covered" in states, "no cell is covered")
        require(states <= {"covered", "blank", *"12345678"}, f"cells tell more than is seen: {states}")
    elif tab == "mastermind":
        code = [cell for cell in cells if cell.startswith("the code, peg")]
        require(code and all(cell.endswith("hidden") for cell in code), f"the code can be read: {code}")
        with closing(sqlite3.connect(data / "shelf.sqlite")) as shelf:
            (secret,) = shelf.execute("SELECT body ->> '$.state.history.start.secret' FROM pieces, tabs WHERE game = 'mastermind' "
                                      "AND document = printf('%llu', current) ORDER BY serial").fetchone()
        texts = [node.name + node.description for node in reader.shown()] + reader.heard
        require(not any(secret in text.replace(" ", "") for text in texts), "the code is in some text")


def read_notice(reader):
    reader.heard.clear()
    press("alt+e")
    require(reader.wait(lambda: reader.focus.getRoleName() in ("menu item", "menu", "popup menu")), f"no menu opened; the focus is on {reader.focus}")
    press("C")
    require(reader.wait(lambda: any("Copied as text" in text for text in reader.heard)), "no notice was announced")
    require(any(node.name.startswith("Copied as text") for node in reader.shown()), "the notice is not in the tree")


def walk_controls(reader):
    """Takes Tab once round, opening each fold. Returns how many stops there were."""
    reached = []
    while len(reached) < MOST_TAB_STOPS:
        before = reader.control()
        press("Tab")
        require(reader.wait(lambda: reader.control() != before, 5), f"Tab does not leave {before}")
        reader.rest(0.05)
        control = reader.control()
        if control in reached:
            break
        reached.append(control)
        require(control.name, f"{control} has no name")
        require(control.getRoleName() not in ROLES_THAT_SAY_NOTHING, f"{control} has no role")
        if control.getRoleName() == "push button" and reader.has(control, "EXPANDABLE"):
            press("Space")
            require(reader.wait(lambda: reader.has(control, "EXPANDED")), f"{control} does not open")
    require(reader.control() == reached[0], f"Tab is trapped at {reader.control()}")

    for node in reader.shown():
        if reader.has(node, "FOCUSABLE") and reader.has(node, "ENABLED") and node not in reached:
            # One Tab stop serves a row of choices, or the list of tabs.
            is_choice = node.getRoleName() == "radio button" and any(each.getRoleName() == "radio button" for each in reached)
            is_holder = any(each.parent == node for each in reached)
            require(is_choice or is_holder or node.getRoleName() == "page tab", f"Tab never reaches {node}")
    return len(reached)


def check_tabs(program, wanted, data):
    reader = Reader()
    failures = 0
    parlor = subprocess.Popen([program, "--tab", TABS[0]])
    try:
        reader.attach()
        search = ["xdotool", "search", "--sync", "--onlyvisible", "--class", "parlor"]
        subprocess.run([*search, "windowfocus", "--sync"], check=True, timeout=PATIENCE_SECONDS)
        for tab, move in MOVES.items():
            reader.rest(1)
            try:
                if tab in wanted:
                    result = make_move(reader, move)
                    check_secrets(reader, tab, data)
                    read_notice(reader)
                    print(f"ok   {tab}: {walk_controls(reader)} Tab stops; {result}", flush=True)
            except Failure as failure:
                failures += 1
                print(f"FAIL {tab}: {failure}", flush=True)
            press("ctrl+Next")
    finally:
        parlor.terminate()
        parlor.wait()
    return 1 if failures else 0


def run_privately():
    """Runs this script again, on a new display and session bus."""
    with tempfile.TemporaryDirectory() as home:
        display = subprocess.Popen(
            ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1280x900x24"], stdout=subprocess.PIPE, text=True
        )
        environment = {
            "PATH": os.environ["PATH"],
            "HOME": home,
            "XDG_RUNTIME_DIR": home,
            "LANG": "C.UTF-8",
            "DISPLAY": f":{display.stdout.readline().strip()}",
            "GSETTINGS_BACKEND": "memory",
            "QT_LINUX_ACCESSIBILITY_ALWAYS_ON": "1",
            "PARLOR_DATA_DIR": f"{home}/parlor",
            "PARLOR_PRIVATE_BUS": "1",
        }
        try:
            return subprocess.run(["dbus-run-session", "--", sys.executable, *sys.argv], env=environment).returncode
        finally:
            display.terminate()
            display.wait()


def main():
    if len(sys.argv) < 2 or not set(sys.argv[2:]) <= set(MOVES):
        sys.exit(__doc__)
    if "PARLOR_PRIVATE_BUS" not in os.environ:
        return run_privately()
    return check_tabs(sys.argv[1], sys.argv[2:] or MOVES, Path(os.environ["PARLOR_DATA_DIR"]))


if __name__ == "__main__":
    sys.exit(main())
