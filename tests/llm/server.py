"""A scripted OpenAI-compatible server on loopback.

with ScriptedServer(status(429, retry_after="0"), "Hello") as server:
    ...  # talk to server.url, then look at server.requests

A step is an `Act`, a text or a dict (the model's reply), or a function from the request's body to one of
those. The last step is repeated for ever.
"""

import json
import select
import socket
import threading
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


@dataclass(frozen=True)
class Act:
    body: bytes = b""
    status: int = 200
    headers: dict = field(default_factory=dict)
    hangs: bool = False
    drops: bool = False


@dataclass(frozen=True)
class Received:
    path: str
    headers: dict
    body: dict


def says(content, finish_reason="stop", **extra):
    text = json.dumps(content, ensure_ascii=False) if isinstance(content, dict) else content
    message = {"role": "assistant", "content": text, **extra}
    choice = {"index": 0, "message": message, "finish_reason": finish_reason}
    return Act(json.dumps({"object": "chat.completion", "choices": [choice]}).encode())


def cut_off(text):
    return says(text, "length")


def refuses(text="I cannot help with that."):
    return says(None, refusal=text)


def status(code, message="no", retry_after=None):
    headers = {} if retry_after is None else {"Retry-After": retry_after}
    return Act(json.dumps({"error": {"message": message}}).encode(), code, headers)


def holds(**fields):
    """Any body, with status 200."""
    return Act(json.dumps(fields).encode())


HANGS = Act(hangs=True)  # until the client hangs up
DROPS = Act(drops=True)


@contextmanager
def closed_address():
    """A port of our own, on which nothing listens."""
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        yield f"http://127.0.0.1:{held.getsockname()[1]}/v1"


class ScriptedServer:
    def __init__(self, *steps):
        self.steps = list(steps)
        self.requests = []
        self.asked = threading.Event()
        self.hung_up = threading.Event()
        self.closing = threading.Event()
        self._lock = threading.Lock()
        self._http = ThreadingHTTPServer(("127.0.0.1", 0), _Handler)
        self._http.script = self
        self.url = f"http://127.0.0.1:{self._http.server_port}/v1"

    def __enter__(self):
        threading.Thread(target=self._http.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.closing.set()
        self._http.shutdown()
        self._http.server_close()

    def act_on(self, request):
        with self._lock:
            self.requests.append(request)
            step = self.steps.pop(0) if len(self.steps) > 1 else self.steps[0]
        self.asked.set()
        step = step(request.body) if callable(step) else step
        return step if isinstance(step, Act) else says(step)


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        script = self.server.script
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        headers = {name.lower(): value for name, value in self.headers.items()}
        act = script.act_on(Received(self.path, headers, body))
        while act.hangs and not script.closing.is_set():
            if select.select([self.connection], [], [], 0.01)[0]:
                script.hung_up.set()
                break
        if act.hangs or act.drops:
            return
        with suppress(ConnectionError):
            self.send_response(act.status)
            usual = {"Content-Type": "application/json", "Content-Length": len(act.body)}
            for name, value in (usual | act.headers).items():
                self.send_header(name, value)
            self.end_headers()
            self.wfile.write(act.body)

    def log_message(self, *_):
        pass
