"""The console in the real client under Xvfb, against a dedicated server."""
from desktop import Game
from programs import run


def test_a_player_is_made_an_admin_and_gives_commands(desktop, serve, tmp_path):
    server = serve("--scenario", "void")
    key = run("driftyard", "--public-key").stdout.strip()
    game = Game(desktop, tmp_path / "game.log", "--connect", server.address)
    try:
        game.expect("flying:")
        game.press("grave")
        game.expect("console: not an admin")
        game.press("Return", "grave")  # copies the key
        game.expect("screen: flight")
        added = run("driftyard-admin", "--connect", server.address, "--data", server.data,
                    "admins", "add", key)
        assert added.returncode == 0, added.stderr
        game.press("grave")
        game.expect("console: admin")
        game.press("s", "a", "y", "Tab")
        game.expect("console: candidates: 1")
        game.press("ctrl+v", "Return")
        game.expect(f'chat from "Admin": {key}')
    finally:
        game.stop()
        print(game.log())
