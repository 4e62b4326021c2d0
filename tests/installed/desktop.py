"""A virtual screen with a keyboard, on which a real Parlor is played."""

import os
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack, contextmanager
from pathlib import Path

PATIENCE_SECONDS = 45


def wait_for(what, condition):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not (result := condition()):
        if time.monotonic() > deadline:
            sys.exit(f"FAILED: {what}")
        time.sleep(0.1)
    return result


@contextmanager
def running(command, environment, **options):
    with subprocess.Popen([str(word) for word in command], env=environment, **options) as process:
        try:
            yield process
        finally:
            process.terminate()
            try:
                process.wait(3)
            except subprocess.TimeoutExpired:
                # unshare ignores being asked.
                process.kill()


class Desktop(ExitStack):
    """X11 with a window manager; or Weston, whose one window on that X server takes the keys."""

    def __init__(self, wayland=False, runtime_parent=None):
        super().__init__()
        quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        server = ["Xvfb", "-displayfd", "1", "-screen", "0", "1280x900x24", "-noreset"]
        xvfb = self.enter_context(running(server, None, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True))
        runtime = self.enter_context(tempfile.TemporaryDirectory(dir=runtime_parent))
        self.own = {**os.environ, "DISPLAY": ":" + xvfb.stdout.readline().strip(), "XDG_RUNTIME_DIR": runtime, "LC_ALL": "C.UTF-8"}
        self.enter_context(running(["openbox", "--startup", f"touch {runtime}/managed"], self.own, **quiet))
        wait_for("the window manager starts", Path(runtime, "managed").exists)
        # Openbox loses track of a window that appears in its first moments.
        time.sleep(2)
        self.environment = dict(self.own)
        if wayland:
            weston = ["weston", "--backend=x11-backend.so", "--use-pixman", "--width=1280", "--height=880", "--socket=parlor", "--idle-time=0"]
            self.enter_context(running(weston, self.own, **quiet))
            wait_for("Weston starts", Path(runtime, "parlor").exists)
            del self.environment["DISPLAY"]
            self.environment.update(WAYLAND_DISPLAY="parlor", QT_QPA_PLATFORM="wayland")
        self.wayland = wayland

    def xdotool(self, *words):
        return subprocess.run(["xdotool", *words], env=self.own, capture_output=True, text=True, check=False).stdout.strip()

    def wait_for_window(self, title):
        if self.wayland:
            # Wayland tells nobody which window is active.
            time.sleep(3)
        else:
            window = wait_for(f"a window named {title}", lambda: self.xdotool("search", "--onlyvisible", "--name", f"^{title}"))
            # After one of Wine's dialogs, the window manager gives the keys to nobody.
            self.xdotool("windowactivate", window.split()[0])
            time.sleep(0.5)

    def press(self, *keys):
        self.xdotool("key", "--delay", "120", *keys)

    def type_line(self, text):
        """Replaces what a field holds."""
        self.press("End", "shift+Home")
        self.xdotool("type", "--delay", "40", text)
        self.press("Return")

    def screenshot(self, path):
        path.parent.mkdir(parents=True, exist_ok=True)
        time.sleep(0.7)
        subprocess.run(["import", "-window", "root", path], env=self.own, check=True)
