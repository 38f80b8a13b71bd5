"""The client's command line, with no window."""
import numpy as np
import pytest
from PIL import Image

from programs import ROOT, run


@pytest.fixture(autouse=True)
def offscreen(monkeypatch):
    """Also holds Mesa to the oldest OpenGL that the game claims to need."""
    monkeypatch.delenv("DISPLAY", raising=False)
    monkeypatch.delenv("WAYLAND_DISPLAY", raising=False)
    monkeypatch.setenv("SDL_VIDEODRIVER", "offscreen")
    monkeypatch.setenv("MESA_GL_VERSION_OVERRIDE", "3.3")
    monkeypatch.setenv("MESA_GLSL_VERSION_OVERRIDE", "330")


def photograph(folder, *arguments, seconds=0.3):
    picture = folder / "last frame.png"
    result = run("driftyard", "--size", "640x360", "--quit-after", seconds,
                 "--screenshot", picture.name, *arguments, cwd=folder)
    assert result.returncode == 0, result.stderr
    with Image.open(picture) as image:
        assert image.size == (640, 360)
        return np.asarray(image, int)


def painted(picture, channel):
    """How many pixels, where the chase camera puts the ship, are mostly of that primary colour."""
    ship = picture[220:350, 200:440]
    others = np.delete(ship, channel, axis=2).max(axis=2)
    return np.count_nonzero(ship[..., channel] > others + 70)


def test_void_shows_the_ship_and_is_the_same_each_time(tmp_path):
    first = photograph(tmp_path, "--scenario", "void", "--ship", "interceptor")
    again = photograph(tmp_path, "--scenario", "void", "--ship", "interceptor", seconds=1)
    assert np.array_equal(first, again)
    assert painted(first, 0) > 300 and painted(first, 1) < 100

    ship = (ROOT / "assets" / "base" / "ships" / "interceptor.yaml").read_text().splitlines()
    green = tmp_path / "my ship.yaml"
    green.write_text("\n".join("paint: [0.1, 0.8, 0.1]" if line.startswith("paint:") else line
                               for line in ship))
    repainted = photograph(tmp_path, "--scenario", "void", "--ship", green)
    assert painted(repainted, 1) > 300 and painted(repainted, 0) < 100
    assert np.array_equal(first[:200], repainted[:200])


def test_connect_flies_on_a_dedicated_server_or_says_why_not(serve, tmp_path):
    server = serve("--scenario", "arena", "--bots", 2)
    photograph(tmp_path, "--connect", server.address, "--name", "Zoë", "--pilot", "ai")
    server.wait_for_log("Zoë")
    refused = run("driftyard", "--connect", server.address, "--ship", "gunshop", "--size", "64x64")
    assert refused.returncode == 1
    assert "gunshop" in refused.stderr


def test_a_changed_key_gets_no_password_and_a_damaged_list_is_kept(serve, tmp_path):
    server = serve("--scenario", "void", "--password", "sesame")
    servers = tmp_path / "xdg_config_home" / "driftyard" / "servers.yaml"
    servers.parent.mkdir(parents=True)

    def visit(*arguments):
        return run("driftyard", "--connect", server.address, "--size", "64x64", "--quit-after", 0,
                   *arguments)

    servers.write_text(f"- {{address: '{server.address}', key: {'ab' * 32}}}\n- {{addr")
    changed = visit("--password", "sesame", "--name", "Wary")
    assert changed.returncode == 1 and "has changed" in changed.stderr
    unasked = visit()
    assert unasked.returncode == 1 and "has changed" in unasked.stderr
    assert "needs a password" in unasked.stderr

    servers.write_bytes(b"\0\xff{")
    assert visit("--password", "sesame").returncode == 0
    assert servers.with_name("servers.yaml.damaged-1").read_bytes() == b"\0\xff{"
    assert server.address in servers.read_text() and "Wary" not in server.log()
    linked = tmp_path / "dotfile.yaml"
    linked.write_text("# none yet\n")
    servers.unlink()
    servers.symlink_to(linked)
    assert visit("--password", "sesame").returncode == 0
    assert servers.is_symlink() and server.address in linked.read_text()
    identity = tmp_path / "xdg_data_home" / "driftyard" / "identity.key"
    assert identity.stat().st_mode & 0o777 == 0o600


@pytest.mark.parametrize("arguments, status, message", [
    (["--scenario", "dule"], 1, "did you mean 'duel'"),
    (["--scenario", "void", "--ship", "gunshop"], 1, "did you mean 'gunship'"),
    (["--scenario", "void", "--ship", "absent.yaml"], 1, "absent.yaml"),
    (["--mod", "absent"], 1, "absent"),
    (["--scenario", "void", "--size", "64x64", "--quit-after", 0, "--screenshot", "absent/a.png"],
     1, "cannot write the screenshot absent/a.png"),
    (["--scenario", "void", "--connect", "127.0.0.1"], 2, "not both"),
    (["--size", "1280"], 2, "--size takes WxH"),
    (["--password", "sesame"], 2, "--password goes with --connect"),
    (["--pilot", "me"], 2, "--pilot takes 'ai'"),
])
def test_a_bad_call_gets_a_plain_message(tmp_path, arguments, status, message):
    result = run("driftyard", *arguments, cwd=tmp_path)
    assert result.returncode == status
    assert message in result.stderr


def test_without_a_display_it_says_so(tmp_path, monkeypatch):
    monkeypatch.delenv("SDL_VIDEODRIVER")
    monkeypatch.setenv("XDG_RUNTIME_DIR", str(tmp_path))  # where Wayland's default socket would be
    result = run("driftyard")
    assert result.returncode == 1
    assert "there is no display" in result.stderr
