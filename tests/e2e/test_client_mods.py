"""The real client, and its own server, with packs in the player's mods folder."""
import os

from programs import run
from test_content_files import write
from test_mods import zipped


def test_a_zip_is_flown_and_a_broken_pack_is_left_out(tmp_path):
    mods = tmp_path / "xdg_data_home" / "driftyard" / "mods"
    zipped(mods / "new name.zip", {"mod/ships/gunship.yaml": "{patch: true, name: Renamed}"})
    write(mods, {"broken/scenarios/odd.yaml": "entitys: []"})
    result = run("driftyard", "--scenario", "void", "--ship", "gunship", "--size", "64x64",
                 "--quit-after", 0, env={**os.environ, "SDL_VIDEODRIVER": "offscreen"})
    assert result.returncode == 0, result.stderr
    assert "flying: Renamed" in result.stderr
    assert f"left out: {mods}/broken/scenarios/odd.yaml:1: " in result.stderr
