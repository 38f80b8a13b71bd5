"""The samples of each release, and what today's programs make of them."""
import json
import shutil
import zlib

from programs import DATA, Server, run, run_json
from wire.link import key_of

FOLDER = DATA / "released"
RELEASES = sorted((path for path in FOLDER.glob("[0-9]*")),
                  key=lambda path: [*map(int, path.name.split("."))])
PASSWORD = "for the tests alone"
# Of pilots who exist only in the samples.
ADA, GRACE, MALLORY, FRIEND = (key_of(bytes([n]) * 32) for n in range(1, 5))


def frozen(release, name):
    return json.loads((release / f"{name}.json").read_text(encoding="utf-8"))


def start_server(release, folder, *arguments):
    """On a copy of that release's data folder, with its settings."""
    data = shutil.copytree(release / "server", folder / "data")
    return Server(folder / "run", "--config", data / "server.yaml", "--data", data, *arguments)


def leaves(value, path=""):
    """Yields each plain value with its path, which leaves out places in lists."""
    if isinstance(value, dict):
        for key, inner in value.items():
            yield from leaves(inner, f"{path}.{key}" if path else key)
    elif isinstance(value, list):
        for inner in value:
            yield from leaves(inner, path + "[]")
    else:
        yield path, value


def save_digests(file, states):
    """A checksum for each field, of its values in every entity."""
    states, digests = sorted(states), {}
    for first in range(0, len(states), 64):  # as often as a flag may be given
        asked = [f"--state={state}" for state in states[first:first + 64]]
        save = run_json("driftyard-server", "check-save", file, *asked)
        for path, value in leaves(save["states"]):
            digests[path] = zlib.crc32(json.dumps(value).encode(), digests.get(path, 0))
    return digests


def player_key():
    return run("driftyard", "--public-key").stdout.strip()


def ship_figures(file):
    figures = run_json("driftyard-tool", "ship", file)
    return {key: figures[key] for key in ("name", "mass", "center_of_mass", "inertia", "force")}


def career_of(party, client):
    """What its pages show of a docked pilot's property."""
    player = client.world.player
    client.request("view_ship")
    party.until(lambda: {"status", "exchange", "holdings"} <= player.states.keys())
    return {"credits": player["status"]["credits"], "station": player["status"]["station_name"],
            "cargo": {ware["name"]: ware["held"] for ware in player["exchange"]["wares"]
                      if ware["held"]},
            "ships": [ship["name"] for ship in player["holdings"]["ships"]]}
