"""Training's briefing and first lesson, in the real client and by key."""


def test_the_first_lesson_follows_the_briefing_and_is_passed_by_key(play):
    game = play("--scenario", "training")
    game.expect("screen: briefing")
    game.press("Return")
    game.expect("objective active: Go forward and back")
    game.desktop.do("keydown", "w", "sleep", 1.5, "keyup", "w", "keydown", "s")
    try:
        game.expect("objective done: Go forward and back")
    finally:
        game.desktop.do("keyup", "s")
    assert 'radio from "Instructor"' in game.log()
