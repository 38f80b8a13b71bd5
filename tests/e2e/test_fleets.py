"""The server under a stand-in for Agones' sidecar, and as the Kubernetes manifests start it."""
import secrets
import signal
import subprocess
import urllib.request

import pytest
import yaml

from programs import ROOT, command, free_port, run, wait_for
from sidecar import COUNTERS, Sidecar
from stalling import stuck_tick

MANIFESTS = ROOT / "deploy" / "kubernetes"
COUNTER = COUNTERS + "players"


@pytest.fixture
def sidecar(monkeypatch):
    sidecar = Sidecar()
    monkeypatch.setenv("AGONES_SDK_HTTP_PORT", str(sidecar.port))
    yield sidecar
    sidecar.stop()


def allocate(sidecar, server):
    sidecar.wait_for_state("Ready")
    sidecar.state = "Allocated"
    server.wait_for_log("agones_allocated")


def test_a_match_from_a_late_sidecar_to_its_shutdown(lab, party, sidecar, monkeypatch):
    proxy = Sidecar().start()
    for name in ("http_proxy", "ALL_PROXY"):
        monkeypatch.setenv(name, f"http://127.0.0.1:{proxy.port}")
    for name in ("no_proxy", "NO_PROXY"):
        monkeypatch.delenv(name, raising=False)
    server = lab(launch={"respawn": 0})
    server.wait_for_log("agones_failing")
    player = party.join(server)
    sidecar.start()
    party.until(lambda: sidecar.players == 1 and 200 in sidecar.statuses("/health"))
    allocate(sidecar, server)
    party.kill(player, player)
    party.until(lambda: player.world.player["pilot"]["outcome"] == "lost")
    party.ticks(player, 30)
    assert sidecar.state == "Allocated"
    player.leave()
    sidecar.wait_for_state("Shutdown")
    assert server.process.wait(timeout=20) == 0
    assert "the match has ended, and its players have left" in server.log()
    assert sidecar.statuses("/ready") == [200]
    assert {status for *_, status in sidecar.calls} == {200}
    assert not proxy.calls
    proxy.stop()


def test_only_an_allocated_server_gives_up_waiting_and_it_retries(lab, sidecar):
    sidecar.start().failing = {"/shutdown"}
    server = lab("--agones-wait-seconds", 0.1)
    wait_for(lambda: len(sidecar.statuses("/gameserver")) >= 2, "two looks at the state")
    assert not sidecar.statuses("/shutdown")
    allocate(sidecar, server)
    wait_for(lambda: sidecar.statuses("/shutdown"), "a first try")
    sidecar.failing = set()
    sidecar.wait_for_state("Shutdown")
    assert server.process.wait(timeout=20) == 0
    assert "nobody has joined" in server.log()


def test_an_abandoned_match_ends_and_a_full_counter_is_not_tried_again(lab, party, sidecar):
    sidecar.start().counters["players"]["capacity"] = 0
    server = lab("--agones-wait-seconds", 0.1)
    player = party.join(server)
    allocate(sidecar, server)
    party.until(lambda: 500 in sidecar.statuses(COUNTER))
    party.ticks(player, 70)
    assert sidecar.statuses(COUNTER).count(500) == 1
    assert sidecar.state == "Allocated"
    player.leave()
    sidecar.wait_for_state("Shutdown")
    assert "every player has left" in server.log()
    assert "must declare the counter" in server.log()


def test_a_hanging_sidecar_stops_neither_the_game_nor_its_end(lab, party, sidecar):
    sidecar.start().hanging = {"/gameserver", "/ready", "/shutdown"}
    server = lab()
    player = party.join(server)
    party.until(lambda: None in sidecar.statuses("/ready") and 200 in sidecar.statuses("/health"))
    party.ticks(player, 20)
    player.leave()
    server.process.send_signal(signal.SIGTERM)
    assert server.process.wait(timeout=20) == 0
    assert sidecar.statuses("/shutdown") == [None]


def test_health_stops_with_the_tick_and_a_draining_server_is_not_offered(lab, party, sidecar):
    sidecar.start()
    server = lab()
    player = party.join(server)
    wait_for(lambda: sidecar.statuses("/health"), "a ping")
    with stuck_tick(server):
        def last(wanted):
            return max(at for at, path, _ in sidecar.calls if path == wanted)

        # Pings are 2 s apart, and the other calls go on.
        wait_for(lambda: sidecar.calls[-1][0] > last("/health") + 2.9, "the pings to stop", 9)
        pings = len(sidecar.statuses("/health"))
    party.until(lambda: len(sidecar.statuses("/health")) > pings)
    assert run("driftyard-admin", "--connect", server.address, "--identity",
               server.data / "admin.key", "drain").returncode == 0
    party.until(lambda: sidecar.state == "Allocated")
    player.leave()
    sidecar.wait_for_state("Shutdown")
    assert server.process.wait(timeout=20) == 0


def test_a_wrong_port_stops_the_start(monkeypatch):
    monkeypatch.setenv("AGONES_SDK_HTTP_PORT", "93x8")
    result = run("driftyard-server", "--bind", "127.0.0.1", "--port", 0, "--scenario", "void")
    assert result.returncode == 1
    assert "AGONES_SDK_HTTP_PORT takes a port" in result.stderr


def resources(name):
    """By kind."""
    folder = MANIFESTS / name
    files = yaml.safe_load((folder / "kustomization.yaml").read_text())["resources"]
    return {each["kind"]: each for file in files
            for each in yaml.safe_load_all((folder / file).read_text())}


@pytest.fixture
def pod(tmp_path):
    """Starts a pod's one container, moved to loopback and free ports, with `tmp_path/data` for the
    image's volume. Returns a process with its `port` and `http`."""
    processes = []

    def start(spec, **added):
        [container] = spec["containers"]
        assert container["image"] == "driftyard-server" and "command" not in container
        assert spec["enableServiceLinks"] is False
        assert "/data" in [mount["mountPath"] for mount in container["volumeMounts"]]
        variables = {each["name"]: each["value"] for each in container["env"]}
        ports = {each["name"]: each["containerPort"] for each in container["ports"]}
        assert variables["DRIFTYARD_HTTP"] == f"0.0.0.0:{ports['metrics']}" != "0.0.0.0:8080"
        http = f"127.0.0.1:{free_port()}"
        with (tmp_path / "log").open("w") as log:
            process = subprocess.Popen(
                command("driftyard-server", *container.get("args", ()), "--bind", "127.0.0.1",
                        "--port", 0, "--http", http),
                env={"DRIFTYARD_DATA": str(tmp_path / "data"), **variables, **added},
                stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=log, text=True)
        processes.append(process)
        line = process.stdout.readline()
        assert line.startswith("listening on "), (tmp_path / "log").read_text()
        assert "is no setting" not in (tmp_path / "log").read_text()
        process.port, process.http = int(line.split(":")[1]), http
        return process

    yield start
    for process in processes:
        process.terminate()
        process.communicate(timeout=20)


def test_the_fleets_manifest_starts_a_server(pod, party, sidecar, tmp_path):
    made = resources("matches")
    assert made["FleetAutoscaler"]["spec"]["fleetName"] == made["Fleet"]["metadata"]["name"]
    game_server = made["Fleet"]["spec"]["template"]["spec"]
    key_file, key = tmp_path / "data/server.key", secrets.token_hex(32)
    key_file.parent.mkdir()
    key_file.write_text(key)
    key_file.chmod(0o440)

    sidecar.start().counters = game_server["counters"]
    server = pod(game_server["template"]["spec"], AGONES_SDK_HTTP_PORT=str(sidecar.port))
    sidecar.wait_for_state("Ready")
    sidecar.state = "Allocated"
    wait_for(lambda: "agones_allocated" in (tmp_path / "log").read_text(), "the allocation")
    player = party.join(server)
    assert player.world.game.serial > 1  # not the match that AI ships began while it waited
    party.until(lambda: sidecar.players == 1)
    party.until(lambda: len(player.world.having("pilot")) == 6)
    assert key_file.read_text() == key
    [container] = game_server["template"]["spec"]["containers"]
    capacity = str(game_server["counters"]["players"]["capacity"])
    assert {"name": "DRIFTYARD_MAX_PLAYERS", "value": capacity} in container["env"]
    player.leave()


def test_the_universes_manifest_starts_a_server_that_saves(pod, tmp_path):
    made = resources("universe")
    template = made["StatefulSet"]["spec"]["template"]
    assert made["Service"]["spec"]["selector"] == template["metadata"]["labels"]
    server = pod(template["spec"])
    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    for probe in ("startupProbe", "readinessProbe", "livenessProbe"):
        get = template["spec"]["containers"][0][probe]["httpGet"]
        assert get["port"] == "metrics"
        assert direct.open(f"http://{server.http}{get['path']}", timeout=20).status == 200
    server.terminate()
    assert server.wait(timeout=20) == 0
    assert run("driftyard-server", "check-save", "--data", tmp_path / "data").returncode == 0
