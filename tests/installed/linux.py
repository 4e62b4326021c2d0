#!/usr/bin/env python3
"""Installs Parlor in a fresh Debian root that has no compiler, in each way, and plays it there. Needs root.

Usage: linux.py [portable] [deb] [git] [wayland]

The packages come from build/packages. "git" builds the last commit from a clone, which it keeps in build/from-git.
"wayland" plays the portable archive and the Debian package under Weston.
"""

import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from desktop import Desktop
from play import ROOT, Installation, expect, newest_package, try_out

WAYS = ["portable", "deb", "git", "wayland"]
# What every desktop has, and the portable archive leaves to it.
DESKTOP_PACKAGES = "libfontconfig1,fonts-dejavu-core,libx11-xcb1,libwayland-client0,xkb-data"


def run(*command, **options):
    return subprocess.run([str(word) for word in command], check=True, **options)


class FreshRoot:
    def __init__(self, path):
        self.path = path
        sources = run("bash", "-c", "source packaging/cross/libraries.bash; debian_sources deb", cwd=ROOT, capture_output=True).stdout
        run("mmdebstrap", "--quiet", "--variant=apt", f"--include={DESKTOP_PACKAGES}", "", path, "-", input=sources)
        self.enter = ["unshare", "--pid", "--kill-child", "--mount-proc", f"--root={path}"]
        self.apt("update")

    def apt(self, *words):
        environment = {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}
        run(*self.enter, "apt-get", "-qq", "--yes", "--no-install-recommends", *words, env=environment, stdout=subprocess.DEVNULL)

    def play(self, name, programs, wayland=False):
        expect("compilers in the root", [path.name for path in self.path.glob("usr/bin/*") if path.name in ("cc", "gcc", "g++", "clang")], [])
        home = self.path / "home" / name
        with Desktop(wayland, runtime_parent=self.path / "run") as desktop:
            inside = lambda path: "/" + str(Path(path).relative_to(self.path))
            desktop.environment.update(XDG_RUNTIME_DIR=inside(desktop.environment["XDG_RUNTIME_DIR"]), HOME=inside(home))
            try_out(Installation(name, [*self.enter, f"{programs}/parlor"], [*self.enter, f"{programs}/parlor-cli"], home, inside), desktop)


def install_from_git(root):
    clone = ROOT / "build" / "from-git"
    if clone.exists():
        run("git", "-C", clone, "pull", "--quiet", "--ff-only")
    else:
        run("git", "clone", "--quiet", ROOT.as_uri(), clone)
    run("cmake", "--preset", "release", "--log-level=WARNING", cwd=clone)
    run("cmake", "--build", "--preset", "release", cwd=clone)
    run("cmake", "--install", "build", "--component", "programs", "--prefix", root.path / "usr/local", cwd=clone, stdout=subprocess.DEVNULL)


def main():
    ways = sys.argv[1:] or WAYS
    if set(ways) - set(WAYS):
        sys.exit(__doc__)
    with tempfile.TemporaryDirectory() as folder:
        root = FreshRoot(Path(folder) / "root")
        # The archive goes first, while the root has no Qt.
        run("tar", "--extract", "--file", newest_package("*-linux-*.tar.gz"), "--strip-components=1", f"--one-top-level={root.path}/opt/my parlor")
        if "portable" in ways:
            root.play("portable", "/opt/my parlor/bin")
        if "wayland" in ways:
            root.play("portable-wayland", "/opt/my parlor/bin", wayland=True)
        shutil.copy(newest_package("*.deb"), root.path / "tmp/parlor.deb")
        root.apt("install", "/tmp/parlor.deb")
        if "deb" in ways:
            root.play("deb", "/usr/games")
        if "wayland" in ways:
            root.apt("install", "qt6-wayland")
            root.play("deb-wayland", "/usr/games", wayland=True)
        if "git" in ways:
            # This leaves the libraries that the package brought.
            root.apt("remove", "parlor")
            install_from_git(root)
            root.play("git", "/usr/local/bin")


if __name__ == "__main__":
    main()
