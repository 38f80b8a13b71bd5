"""The files in deploy/ agree with each other and with the server. check-image runs the image."""
import re
import shutil
import subprocess

import pytest
import yaml

from programs import ROOT, run

DEPLOY = ROOT / "deploy"
MONITORING = DEPLOY / "monitoring"
DOCKERFILE = (DEPLOY / "Dockerfile").read_text()
UNIT = DEPLOY / "driftyard.service"


def load(path):
    return yaml.safe_load(path.read_text())


SERVICES = load(ROOT / "compose.yaml")["services"]


def output(*arguments):
    result = subprocess.run(arguments, capture_output=True, text=True, timeout=60)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout + result.stderr


def file_in(service, path):
    """The file of ours that the service sees at the path."""
    for volume in SERVICES[service]["volumes"]:
        source, target = volume.split(":")[:2]
        if source.startswith("./") and (path + "/").startswith(target + "/"):
            return ROOT / source / path[len(target) + 1:]
    raise AssertionError(f"{service} mounts nothing at {path}")


def test_the_image_is_sent_every_folder_that_the_build_enters():
    sent = re.findall(r"^!(.+)", (ROOT / ".dockerignore").read_text(), re.M)
    entered = re.findall(r"^add_subdirectory\((.+)\)", (ROOT / "CMakeLists.txt").read_text(), re.M)
    assert entered and set(entered) <= set(sent)
    assert all((ROOT / path).exists() for path in sent)


def test_the_image_has_a_library_for_each_one_that_the_server_is_built_with():
    built_with = re.findall(r"^(\w+?)\d*g?(?:-openssl)?-dev\s+# library",
                            (DEPLOY / "packages-server.txt").read_text(), re.M)
    last_stage = DOCKERFILE.split("\nFROM ")[-1]
    assert len(built_with) > 10
    assert [name for name in built_with if f" {name}" not in last_stage] == []


def test_every_variable_in_the_files_and_the_guide_is_a_setting():
    files = [DEPLOY / "Dockerfile", UNIT, ROOT / "compose.yaml", ROOT / "docs" / "operators.md"]
    names = {name for file in files for name in re.findall(r"DRIFTYARD_(\w+)", file.read_text())}
    flags = re.findall(r"--([a-z-]+)", run("driftyard-server", "--help").stdout)
    assert names - {flag.upper().replace("-", "_") for flag in flags} == {"CLIENT"}  # CMake's


def test_only_the_game_port_is_published_to_the_world():
    assert [name for name, service in SERVICES.items() if "profiles" not in service] == ["server"]
    public = [port for service in SERVICES.values() for port in service["ports"]
              if not port.startswith("127.0.0.1:")]
    assert [re.sub(r"\$\{\w+:-(\d+)\}", r"\1", port) for port in public] == [
        "0.0.0.0:27815:27815/udp"]


def test_prometheus_scrapes_the_server_and_has_the_alerts():
    config = file_in("prometheus", "/etc/prometheus/prometheus.yml")
    assert re.search(r"[1-9]\d* rules found", output("promtool", "check", "config", config))
    port = SERVICES["server"]["environment"]["DRIFTYARD_HTTP"].split(":")[1]
    [job] = load(config)["scrape_configs"]
    assert job["static_configs"] == [{"targets": [f"server:{port}"]}]
    assert set(re.findall(r'job="(\w+)"', (MONITORING / "alerts.yaml").read_text())) == {
        job["job_name"]}


def test_grafana_finds_the_dashboard_and_its_data_source():
    provisioning = file_in("grafana", "/etc/grafana/provisioning")
    [source] = load(provisioning / "datasources" / "prometheus.yaml")["datasources"]
    [provider] = load(provisioning / "dashboards" / "driftyard.yaml")["providers"]
    [dashboard] = file_in("grafana", provider["options"]["path"]).glob("**/*.json")
    home = SERVICES["grafana"]["environment"]["GF_DASHBOARDS_DEFAULT_HOME_DASHBOARD_PATH"]
    assert file_in("grafana", home) == dashboard
    assert re.search(rf'"uid":\s*"{source["uid"]}"', dashboard.read_text())


@pytest.mark.skipif(not shutil.which("systemd-analyze"), reason="this system has no systemd")
def test_systemd_accepts_the_unit():
    # It only warns of a key that it does not know.
    assert UNIT.name not in output("systemd-analyze", "verify", UNIT)
