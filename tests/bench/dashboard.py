#!/usr/bin/python3
"""Puts each query of the Grafana dashboard to a real Prometheus, which scrapes a real universe with
bots on a lossy line. All of it is on loopback. Exits 1 if a query gives no number."""
import json
import math
import subprocess
import sys
import tempfile
import urllib.parse
import urllib.request
from pathlib import Path

from harness import HTTP, ROOT, Line, Pages, Party, Relay, free_port, run_json, serving

SHIPPED = ROOT / "deploy" / "monitoring"


def start_prometheus(folder, target_port):
    """Returns the process and its address."""
    address = f"127.0.0.1:{free_port()}"
    (folder / "prometheus.yml").write_text(json.dumps({
        "global": {"scrape_interval": "1s", "evaluation_interval": "1s"},
        "rule_files": [str(SHIPPED / "alerts.yaml")],
        "scrape_configs": [{"job_name": "driftyard",
                            "static_configs": [{"targets": [f"127.0.0.1:{target_port}"]}]}]}))
    return subprocess.Popen(
        ["prometheus", f"--config.file={folder}/prometheus.yml", f"--web.listen-address={address}",
         f"--storage.tsdb.path={folder}/tsdb"], stderr=subprocess.DEVNULL), address


def play(server):
    with Relay(server.port, Line(round_trip=0.08, loss=0.1)) as relay:
        party = Party()
        run_json("driftyard-bot", "--connect", relay.address, "--count", 4, "--seconds", 20)
        party.refused(server, ship="no-such-ship")
        party.join(server).send(["malformed"])
        party.ticks(party.join(server), 180)


def values(prometheus, expression):
    query = expression.replace("$instance", ".*").replace("$__rate_interval", "20s")
    url = f"http://{prometheus}/api/v1/query?" + urllib.parse.urlencode({"query": query})
    with urllib.request.urlopen(url) as answer:
        return [float(series["value"][1]) for series in json.load(answer)["data"]["result"]]


def check_panels(prometheus):
    all_have_data = True
    for panel in json.loads((SHIPPED / "dashboard.json").read_text())["panels"]:
        for target in panel["targets"]:
            found = values(prometheus, target["expr"])
            all_have_data &= bool(found) and all(map(math.isfinite, found))
            print(f"{panel['title']}, {target['legendFormat']}:",
                  *[f"{value:.3g}" for value in found] or ["NO DATA"])
    return all_have_data


def main():
    with (tempfile.TemporaryDirectory() as name,
          serving(*HTTP, "--scenario", "universe", "--systems", 16) as server):
        prometheus, address = start_prometheus(Path(name), Pages(server).port)
        try:
            play(server)
            return 0 if check_panels(address) else 1
        finally:
            prometheus.terminate()
            prometheus.wait()


if __name__ == "__main__":
    sys.exit(main())
