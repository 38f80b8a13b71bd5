"""The real client's sound, as OpenAL Soft's wave writer records it."""
import array
import resource
import subprocess
from threading import Timer

import pytest

from programs import command, wait_for

PATIENCE = 120
FLIGHT = ("--scenario", "duel", "--seed", 1, "--pilot", "ai", "--size", "64x64")


@pytest.fixture
def recording(tmp_path, monkeypatch):
    path = tmp_path / "device" / "heard.wav"
    settings = tmp_path / "alsoft.conf"
    settings.write_text(f"[general]\ndrivers=wave\nsample-type=int16\n[wave]\nfile={path}\n")
    monkeypatch.setenv("ALSOFT_CONF", str(settings))
    monkeypatch.setenv("SDL_VIDEODRIVER", "offscreen")
    for name in ("ALSOFT_DRIVERS", "ALSOFT_LOGLEVEL"):
        monkeypatch.delenv(name, raising=False)
    return path


def peak_of(recording):
    data = recording.read_bytes()[100:] if recording.exists() else b""  # past the header
    return max(map(abs, array.array("h", data[:len(data) // 2 * 2])), default=0)


def test_a_flight_is_heard_on_a_late_device_and_outlives_it(recording):
    """The writer cannot open while its folder is missing. A limit on the size of files then makes
    it fail, as an unplugged device does."""
    game = subprocess.Popen(command("driftyard", *FLIGHT), stderr=subprocess.PIPE, text=True,
                            restore_signals=False)  # so that it too ignores SIGXFSZ
    deadline = Timer(PATIENCE, game.kill)
    deadline.start()
    try:
        assert any("sound: no device" in line for line in game.stderr)
        recording.parent.mkdir()
        assert any("sound: Wave File Writer" in line for line in game.stderr)
        wait_for(lambda: peak_of(recording) > 1500, "an engine or a gun", PATIENCE)
        limit = recording.stat().st_size
        resource.prlimit(game.pid, resource.RLIMIT_FSIZE, (limit, limit))
        assert any("the sound device has gone" in line for line in game.stderr)
        assert any("sound: Wave File Writer" in line for line in game.stderr)
        assert game.poll() is None
    finally:
        deadline.cancel()
        game.kill()
        game.communicate()


def test_with_no_device_the_game_says_so_once_and_plays_on(recording, tmp_path):
    (tmp_path / "alsoft.conf").write_text("[general]\ndrivers=alsa\n[alsa]\ndevice=not-there\n")
    result = subprocess.run(command("driftyard", *FLIGHT, "--quit-after", 0.3), text=True,
                            capture_output=True, timeout=PATIENCE)
    assert result.returncode == 0, result.stderr
    assert result.stderr.count("sound: no device") == 1
    assert "ALSA lib" not in result.stderr and "AL lib" not in result.stderr
