"""The console in the real client under Xvfb, against a dedicated server."""
from programs import run


def test_a_player_is_made_an_admin_and_gives_commands(serve, play):
    server = serve("--scenario", "void")
    key = run("driftyard", "--public-key").stdout.strip()
    game = play("--connect", server.address)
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
