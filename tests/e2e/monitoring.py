"""Reads a server's HTTP pages as a monitor would."""
import contextlib
import http.client
import re

HTTP = ("--http", "127.0.0.1:0")


class Pages:
    """Of a server that was started with HTTP. Each scrape checks that no counter has gone down."""

    def __init__(self, server):
        self.port = int(re.search(r"http://127\.0\.0\.1:(\d+)", server.log())[1])
        self._last = {}

    def get(self, path, method="GET"):
        """Returns the status and the text."""
        with contextlib.closing(http.client.HTTPConnection("127.0.0.1", self.port, 30)) as link:
            link.request(method, path)
            response = link.getresponse()
            return response.status, response.read().decode()

    def scrape(self):
        """Values by sample, named as on the page."""
        status, text = self.get("/metrics")
        assert status == 200
        lines = (line.rsplit(" ", 1) for line in text.splitlines() if not line.startswith("#"))
        samples = {name: float(value) for name, value in lines}
        for name, before in self._last.items():
            if re.match(r"\w+_(total|bucket|count|sum)\b", name):
                assert samples[name] >= before, name
        self._last = samples
        return samples

    def __getitem__(self, name):
        return self.scrape()["driftyard_" + name]

    def refusals(self):
        """Those that are not zero, by stage and reason."""
        pattern = r'driftyard_refusals_total{reason="(\w+)",stage="(\w+)"}'
        found = ((re.match(pattern, name), count) for name, count in self.scrape().items())
        return {(match[2], match[1]): count for match, count in found if match and count}
