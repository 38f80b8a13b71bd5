"""A player's desk: an X server of our own, the real client on it, and xdotool for hands."""
import os
import struct
import subprocess

import numpy as np

from programs import command, wait_for

PATIENCE = 90  # seconds; only a failing test waits this long
SIZE = (880, 576)  # at which one of the interface's units is 0.8 pixels
SCALE = 0.8


class Desktop:
    """Xvfb on a display number that it picks itself."""

    def __init__(self, folder):
        self.frame_file = folder / "Xvfb_screen0"
        self.process = subprocess.Popen(
            ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-fbdir", str(folder),
             "-screen", "0", "{}x{}x24".format(*SIZE)],
            stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)
        number = self.process.stdout.readline().strip()
        assert number, "Xvfb did not start"
        self.display = f":{number}"

    def environment(self):
        return {**os.environ, "DISPLAY": self.display, "SDL_VIDEODRIVER": "x11"}

    def do(self, *arguments):
        return subprocess.run(["xdotool", *map(str, arguments)], env=self.environment(), check=True,
                              timeout=PATIENCE, stdout=subprocess.PIPE, text=True).stdout

    def picture(self):
        """The screen as rows of RGB pixels. Xvfb keeps it in a file, in xwd's format."""
        data = self.frame_file.read_bytes()
        width, height = SIZE
        stride = struct.unpack_from(">I", data, 48)[0]
        rows = np.frombuffer(data[-stride * height:], np.uint8).reshape(height, -1, 4)
        return rows[:, :width, 2::-1].astype(int)

    def stop(self):
        self.process.terminate()
        self.process.stdout.close()
        self.process.wait(timeout=PATIENCE)


class Game:
    """The client, filling the desktop. `within` is a command that runs it. One that is
    `offscreen` is tiny, and leaves the desktop to another."""

    def __init__(self, desktop, log_file, *arguments, within=(), offscreen=False):
        self.desktop = desktop
        self.log_file = log_file
        self.seen = 0
        if not offscreen:
            desktop.do("mousemove", SIZE[0] - 20, 20)  # with no window manager, keys follow it
        size = "64x64" if offscreen else "{}x{}".format(*SIZE)
        driver = {"SDL_VIDEODRIVER": "offscreen"} if offscreen else {}
        with log_file.open("w") as log:
            self.process = subprocess.Popen(
                [*within, *command("driftyard", "--size", size, *arguments)],
                env={**desktop.environment(), **driver}, stdin=subprocess.DEVNULL, stderr=log)

    def log(self):
        return self.log_file.read_text(encoding="utf-8")

    def wait_until(self, condition, what):
        def check():
            running = self.process.poll() is None
            result = condition()
            assert result or running, f"the game ended before {what}:\n{self.log()}"
            return result
        return wait_for(check, what, PATIENCE)

    def expect(self, text):
        """Waits for the text to be logged after whatever was expected last."""
        self.wait_until(lambda: text in self.log()[self.seen:], f"'{text}' in the log")
        self.seen = self.log().index(text, self.seen) + len(text)

    def press(self, *keys):
        self.desktop.do("key", *keys)

    def type(self, text):
        self.desktop.do("type", "--", text)

    def click(self, x, y):
        """At a place in the interface's units."""
        self.desktop.do("mousemove", round(x * SCALE), round(y * SCALE), "click", 1)

    def stop(self):
        if self.process.poll() is None:
            self.process.terminate()
        return self.process.wait(timeout=PATIENCE)
