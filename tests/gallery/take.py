#!/usr/bin/python3
"""Takes the README's pictures with the real client, in the scenarios of pack/."""
import argparse
import os
import subprocess
import tempfile
from pathlib import Path

from PIL import Image

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
CLIENT = Path(os.environ.get("DRIFTYARD_BIN", ROOT / "build" / "bin")) / "driftyard"

# In scenarios for the free camera the player's ship waits 300 m behind the origin.
FROM_THE_ORIGIN = ["--no-hud", "--camera", "free:0,0,-300,0,0,0"]

# By scenario: the seconds into its mission, the field of view, and further flags.
PICTURES = {
    "flight": (2, 58, ["--pilot", "ai"]),
    "ambush": (3.5, 44, FROM_THE_ORIGIN),
    "station": (1.5, 44, FROM_THE_ORIGIN),
    "cockpit": (3, 58, ["--camera", "cockpit", "--pilot", "ai"]),
}


def take(name: str, folder: Path, home: Path) -> Path:
    moment, field_of_view, flags = PICTURES[name]
    (home / "driftyard").mkdir()
    (home / "driftyard" / "settings.yaml").write_text(
        f"quality: high\nfield_of_view: {field_of_view}\nreduce_shake: true\n")
    frame = home / "frame.png"
    subprocess.run(
        [CLIENT, "--mod", HERE / "pack", "--scenario", name, "--seed", "1", "--name", "Vega",
         "--size", "1600x900", "--quit-at", str(moment), "--quit-after", "120",
         "--screenshot", frame, *flags],
        env={**os.environ, "SDL_VIDEODRIVER": "offscreen", "ALSOFT_DRIVERS": "null",
             "XDG_CONFIG_HOME": str(home), "XDG_DATA_HOME": str(home)},
        check=True)
    picture = folder / f"{name}.jpg"
    with Image.open(frame) as image:
        image.convert("RGB").save(picture, quality=93, subsampling=0, optimize=True)
    return picture


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join(PICTURES))
    parser.add_argument("--folder", type=Path, default=ROOT / "docs" / "images")
    arguments = parser.parse_args()
    for name in set(arguments.names) - PICTURES.keys():
        parser.error(f"there is no picture named '{name}'")
    for name in arguments.names or PICTURES:
        with tempfile.TemporaryDirectory() as home:
            print(take(name, arguments.folder, Path(home)))


if __name__ == "__main__":
    main()
