"""What is installed. tests/release/fresh-machine tries the packages themselves."""
import gzip
import os
import re
import subprocess

import pytest

from programs import BIN, ROOT, run

PROGRAMS = ["driftyard", "driftyard-server", "driftyard-admin", "driftyard-bot", "driftyard-tool",
            "driftyard-bench"]


@pytest.fixture(scope="module")
def tree(tmp_path_factory):
    folder = tmp_path_factory.mktemp("installed")
    subprocess.run(["cmake", "--install", BIN.parent, "--prefix", folder / "here"], check=True,
                   capture_output=True)
    return (folder / "here").rename(folder / "over there")


def flags_by_command(program):
    """Read from --help here, and not by the build's own reader."""
    def rows(pattern, *command):
        return re.findall(pattern, run(program, *command, "--help").stdout, re.M)
    commands = [()] + [(name,) for name in rows(r"^  ([a-z][a-z-]*) ")]
    return {command: rows(r"^  (--[a-z0-9-]+)", *command) for command in commands}


def complete(tree, program, *words):
    script = """source "$0"; COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1))
                read -r _ _ function _ < <(complete -p "$1")
                "$function" "$1"; echo "${COMPREPLY[@]}" """
    file = tree / "share" / "bash-completion" / "completions" / program
    path = {"PATH": f"{tree / 'bin'}:{os.environ['PATH']}"}
    return subprocess.check_output(["bash", "-c", script, file, program, *words], text=True,
                                   env={**os.environ, **path}).split()


def test_the_tree_knows_nothing_of_the_clone(tree):
    assert sorted(file.name for file in (tree / "bin").iterdir()) == sorted(PROGRAMS)
    assert [file for file in tree.rglob("*") if file.is_symlink()] == []
    places = [os.fsencode(f"{place}/") for place in (ROOT, BIN.parent) if len(place.parts) > 2]
    for file in filter(os.path.isfile, tree.rglob("*")):
        assert not any(place in file.read_bytes() for place in places), file


@pytest.mark.parametrize("program", PROGRAMS)
def test_the_page_and_the_completions_have_every_command_and_flag(tree, program):
    page = gzip.decompress((tree / "share" / "man" / "man6" / f"{program}.6.gz").read_bytes())
    sections = page.decode().replace("\\-", "-").split(".SH THE COMMAND ")
    zsh = (tree / "share" / "zsh" / "site-functions" / f"_{program}").read_text()
    commands = flags_by_command(program)
    assert "--help" in commands[()]
    for (command, flags), section in zip(commands.items(), sections, strict=True):
        assert re.findall(r"^\\fB(--[a-z0-9-]+)\\fR", section, re.M) == flags
        assert complete(tree, program, *command, "--") == flags
        assert all(f"{flag}[" in zsh for flag in flags)
        assert set(command) <= set(complete(tree, program, ""))


def test_ids_are_completed_from_the_content(tree):
    assert complete(tree, "driftyard", "--scenario", "du") == ["duel"]
    assert complete(tree, "driftyard-server", "simulate", "--ship", "=", "cour") == ["courier"]
    assert complete(tree, "driftyard", "--name", "") == []


def test_the_desktop_entry_is_valid_and_names_what_is_installed(tree):
    entry = tree / "share" / "applications" / "driftyard.desktop"
    assert subprocess.check_output(["desktop-file-validate", entry]) == b""
    keys = dict(re.findall(r"^(\w+)=(.*)", entry.read_text(), re.M))
    assert (tree / "bin" / keys["Exec"]).is_file()
    icons = (tree / "share" / "icons" / "hicolor").glob(f"*/apps/{keys['Icon']}.*")
    assert {icon.suffix for icon in icons} == {".svg", ".png"}


def test_every_library_that_is_linked_has_its_licence_listed(tree):
    listed = (tree / "share" / "doc" / "driftyard" / "docs" / "licences.md").read_text()
    headers = subprocess.check_output(
        ["readelf", "--dynamic", *(tree / "bin").iterdir(), tree / "lib" / "driftyard" / "game.so"],
        text=True, env={**os.environ, "LC_ALL": "C"})
    linked = {name.lower() for name in re.findall(r"Shared library: \[lib([A-Za-z]+)", headers)}
    of_the_system = {"c", "m", "dl", "pthread", "stdc", "gcc"}
    of_bullet = {"bulletcollision", "bulletdynamics", "linearmath"}
    assert len(linked) > 15
    assert [name for name in linked - of_the_system - of_bullet
            if not re.search(f"`(lib)?{name}", listed)] == []
    for text in re.findall(r"`(\S+\.txt)`", listed):
        assert "Permission is hereby granted" in (tree / "share" / text).read_text()
