"""A stand-in for Agones' sidecar, on loopback, with its habits and some faults to switch on."""
import json
import socket
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from programs import wait_for

COUNTERS = "/v1beta1/counters/"
STATES = {"/ready": "Ready", "/allocate": "Allocated", "/shutdown": "Shutdown"}


class Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"

    def answer(self):
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        status, reply = self.server.sidecar.take(self.command, self.path, body)
        data = json.dumps(reply).encode()
        try:
            self.send_response(status)
            self.send_header("Content-Length", str(len(data)))
            self.end_headers()
            self.wfile.write(data)
        except OSError:
            self.close_connection = True

    do_GET = do_POST = do_PUT = do_PATCH = answer

    def log_message(self, *_):
        pass


class Sidecar:
    """It holds its port from the first, and refuses connections until `start`."""

    def __init__(self):
        self.state = "Scheduled"
        self.counters = {"players": {"count": 0, "capacity": 64}}
        self.hanging, self.failing = set(), set()  # paths, or "*"
        self.calls = []  # (time, path, status); the status is None for one that hangs
        self._released = threading.Event()
        self._thread = None
        self._http = ThreadingHTTPServer(("127.0.0.1", 0), Handler, bind_and_activate=False)
        self._http.sidecar = self
        self._http.request_queue_size = socket.SOMAXCONN
        self._http.handle_error = lambda *_: None  # a server that stops resets its connections
        self._http.server_bind()
        self.port = self._http.server_address[1]

    def start(self):
        self._http.server_activate()
        self._thread = threading.Thread(target=self._http.serve_forever, args=(0.02,), daemon=True)
        self._thread.start()
        return self

    def stop(self):
        self._released.set()
        if self._thread:
            self._http.shutdown()
        self._http.server_close()

    def statuses(self, path):
        return [status for _, called, status in self.calls if called == path]

    def wait_for_state(self, state):
        wait_for(lambda: self.state == state, f"the state {state}")

    @property
    def players(self):
        return self.counters["players"]["count"]

    def take(self, method, path, body):
        if self.hanging & {path, "*"}:
            self.calls.append((time.monotonic(), path, None))
            self._released.wait()
            return 503, {}
        status, reply = (503, {}) if self.failing & {path, "*"} else self._route(method, path, body)
        self.calls.append((time.monotonic(), path, status))
        return status, reply

    def _route(self, method, path, body):
        if (method, path) == ("GET", "/gameserver"):
            counters = {name: {key: str(number) for key, number in counter.items()}
                        for name, counter in self.counters.items()}
            # The annotation would fool a reader that only searched the text.
            return 200, {"object_meta": {"annotations": {"state": "Allocated"}},
                         "status": {"state": self.state, "counters": counters}}
        try:
            fields = json.loads(body)
        except ValueError:
            return 400, {}
        if method == "POST" and path in (*STATES, "/health"):
            self.state = STATES.get(path, self.state)
            return 200, {}
        if method == "PATCH" and path.startswith(COUNTERS):
            return self._count(self.counters.get(path.removeprefix(COUNTERS)), fields["count"])
        return 404, {}

    def _count(self, counter, count):
        if not isinstance(count, str):
            return 400, {}
        if not counter or int(count) > counter["capacity"]:
            return 500, {}
        counter["count"] = int(count)
        return 200, {"count": count}
