"""Files that are saved while the real client plays a game of its own."""
from programs import ROOT
from simulation import write


def share_of(picture, channel):
    """Of the pixels, in which that one of red, green and blue stands out."""
    others = picture.sum(axis=2) - picture[:, :, channel]
    return (picture[:, :, channel] > 60 + others).mean()


def test_paint_and_shaders_follow_their_files_and_a_wrong_shader_leaves_the_old(
        play, desktop, tmp_path):
    def save(path, old, new):
        text = (ROOT / "assets/base" / path).read_text(encoding="utf-8")
        write(tmp_path / "mod" / path, text.replace(old, new))
        return text[:text.index(old)].count("\n") + 1

    (tmp_path / "mod/ships").mkdir(parents=True)
    game = play("--scenario", "void", "--mod", tmp_path / "mod", "--watch", "--no-hud")
    game.expect("flying:")
    assert share_of(desktop.picture(), 1) < 0.001
    save("ships/interceptor.yaml", "#d8452f", "#00ff00")
    game.wait_until(lambda: share_of(desktop.picture(), 1) > 0.001, "a green ship")

    save("shaders/develop.glsl", "pixel = vec4(", "pixel = vec4(1, 0, 0, 1) + 0.0 * vec4(")
    game.wait_until(lambda: share_of(desktop.picture(), 0) > 0.02, "a red picture")
    line = save("shaders/develop.glsl", "pixel = vec4(", "pixle = vec4(")
    game.expect(f"shaders/develop.glsl:{line}: ")
    game.press("Escape")
    game.expect("screen: flight menu")
    game.press("Escape")
    game.expect("screen: flight\n")
    game.wait_until(lambda: share_of(desktop.picture(), 0) > 0.02, "the red picture still")
