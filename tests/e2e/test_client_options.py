"""The options on a real window, and their file on a real disk."""
import yaml

from desktop import SIZE


def test_a_broken_file_is_kept_and_a_new_size_is_saved_only_once_confirmed(play, desktop, tmp_path):
    file = tmp_path / "xdg_config_home" / "driftyard" / "settings.yaml"
    file.parent.mkdir(parents=True)
    file.write_text("vsync: [\n")
    game = play()

    def wait_for_window(width, height):
        game.wait_until(lambda: f"{width}x{height}" in desktop.do(
            "search", "--name", "Driftyard", "getwindowgeometry"), f"a window {width} wide")

    game.expect("settings.yaml:")
    game.expect("screen: message")
    game.press("Return")
    game.expect("screen: main menu")
    game.press("Up", "Up", "Return")
    game.expect("screen: options")
    game.press("Down", "Right", "Up", "Up", "Return")
    game.expect("screen: display trial")
    wait_for_window(1024, 600)
    game.press("Return")
    game.expect("display reverted")
    wait_for_window(*SIZE)
    assert file.read_text() == "vsync: [\n"

    game.press("Down", "Down", "Right", "Up", "Up", "Return", "Down", "Return")
    game.expect("display kept")
    game.expect("screen: main menu")
    game.stop()
    assert yaml.safe_load(file.read_text())["resolution"] == "1024x600"
    assert file.with_suffix(".yaml.damaged-1").read_text() == "vsync: [\n"
    assert not list(file.parent.glob("*.new"))
