"""The A2S player query, as server lists and hosting panels put it."""
import struct
import subprocess

from relay import loopback_socket
from wire.messages import COOKIE, OUTSIDE, QUERY

PLAYERS = OUTSIDE + b"U"
NO_COOKIE = b"\xff\xff\xff\xff"


def connect(server):
    opened = loopback_socket()
    opened.settimeout(30)
    opened.connect(("127.0.0.1", server.port))
    return opened


def ask(opened, question):
    opened.send(question)
    return opened.recv(65536)


def roll(answer):
    assert answer.startswith(OUTSIDE + b"D")
    rest, players = answer[6:], []
    for index in range(answer[5]):
        assert rest[0] == index
        name, rest = rest[1:].split(b"\0", 1)
        players.append((name.decode(), *struct.unpack("<if", rest[:8])))
        rest = rest[8:]
    assert not rest
    return players


def test_quakestat_lists_names_and_scores(lab, party):
    server = lab("--name", "Ceres", "--bots", 0)
    ada, bob = party.join(server, name="Ada"), party.join(server, name="Bob")
    party.kill(ada, bob)
    party.until(lambda: ada.world.player["pilot"]["kills"] == 1)
    lines = subprocess.check_output(["quakestat", "-raw", ",", "-P", "-a2s", server.address],
                                    text=True).split("\n")
    assert lines[0].split(",")[2:6] == ["Ceres", "lab", "64", "2"]
    assert sorted(line.split(",")[:2] for line in lines[1:3]) == [["Ada", "1"], ["Bob", "0"]]


def test_only_a_returned_challenge_gets_more_than_was_sent_and_it_can_be_used_again(lab, party):
    server = lab()
    party.join(server, name="Ada")
    with connect(server) as opened, connect(server) as other:
        opened.send(PLAYERS)  # shorter than any answer
        challenge = ask(opened, PLAYERS + NO_COOKIE)
        assert challenge.startswith(COOKIE) and len(challenge) == len(PLAYERS + NO_COOKIE)
        cookie = challenge[len(COOKIE):]
        assert ask(other, PLAYERS + cookie).startswith(COOKIE)
        times = []
        for _ in range(2):
            assert ask(opened, QUERY + cookie).startswith(OUTSIDE + b"I")
            (name, score, seconds), = roll(ask(opened, PLAYERS + cookie))
            assert (name, score) == ("Ada", 0)
            times.append(seconds)
        assert 0 < times[0] < times[1] < 60


def test_long_names_are_cut_between_characters_and_a_long_list_between_players(lab, party):
    server = lab("--bots", 0)
    for number in range(37):
        party.join(server, name=f"{number:02}" + "界" * 15, sends_inputs=False)
    with connect(server) as opened:
        answer = ask(opened, PLAYERS + ask(opened, QUERY)[len(COOKIE):])
    assert 1400 - 39 < len(answer) <= 1400
    assert [name for name, *_ in roll(answer)] == [f"{n:02}" + "界" * 9 for n in range(35)]


def test_one_address_gets_only_so_many_answers(lab):
    with connect(lab("--max-per-address", 8)) as opened:
        question = PLAYERS + ask(opened, QUERY)[len(COOKIE):]
        answered = 0
        for _ in range(10):
            for _ in range(100):
                opened.send(question)
            opened.send(QUERY)
            while not opened.recv(1400).startswith(COOKIE):
                answered += 1
    assert 100 <= answered < 900
