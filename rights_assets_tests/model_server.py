"""An OpenAI-compatible server on loopback, for testing through the real client.

with ModelServer(lambda request: '{"stage": "PENDING"}') as server:
    ModelClient(server.settings(), folder).ask(prompts)  # or pass server.environment() to the command
    assert len(server.requests) == 1
"""

import json
import threading
from contextlib import suppress
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from rights_assets.settings import ModelSettings

MODEL = "test-model"
KEY = "sk-test-4f9a1c7e2b8d6035zq7x"


@dataclass
class Request:
    headers: dict
    body: dict

    @property
    def system(self):
        return self.body["messages"][0]["content"]

    @property
    def user(self):
        return self.body["messages"][-1]["content"]


@dataclass
class Response:
    """For anything but a plain answer. `body` replaces the whole completion; `hang` and `drip` never finish."""

    text: str = ""
    finish_reason: str = "stop"
    status: int = 200
    body: str | None = None
    headers: dict = field(default_factory=dict)
    hang: bool = False
    drip: bool = False


def error(status, message="It went wrong.", code=None, **headers):
    return Response(status=status, body=json.dumps({"error": {"message": message, "code": code}}), headers=headers)


class ModelServer(ThreadingHTTPServer):
    """`answer` takes a Request and returns the reply's text, a dictionary to send as JSON, or a Response."""

    def __init__(self, answer=lambda request: {}):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.answer = answer
        self.requests = []
        self.closing = threading.Event()
        self.url = f"http://127.0.0.1:{self.server_port}/v1"

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.closing.set()
        self.shutdown()
        self.server_close()

    def settings(self, **changes):
        return ModelSettings(**{"model": MODEL, "base_url": self.url, "api_key": KEY, **changes})

    def environment(self):
        return {"RIGHTS_MODEL": MODEL, "RIGHTS_BASE_URL": self.url, "RIGHTS_API_KEY": KEY}


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        request = Request({name.lower(): value for name, value in self.headers.items()}, body)
        self.server.requests.append(request)
        response = self.server.answer(request)
        if not isinstance(response, Response):
            response = Response(response if isinstance(response, str) else json.dumps(response))
        if response.hang:
            self.server.closing.wait()
            return
        with suppress(ConnectionError):
            self._send(request, response)

    def _send(self, request, response):
        self.send_response(response.status)
        for name, value in {"Content-Type": "application/json", **response.headers}.items():
            self.send_header(name.replace("_", "-"), value)
        self.end_headers()
        while response.drip and not self.server.closing.wait(0.02):
            self.wfile.write(b" ")
        self.wfile.write((_completion(request, response) if response.body is None else response.body).encode())

    def log_message(self, *_):
        pass


def _completion(request, response):
    """Tokens are counted as words, so that a test can tell what to expect."""
    message = {"role": "assistant", "content": response.text}
    return json.dumps(
        {
            "object": "chat.completion",
            "model": request.body["model"],
            "choices": [{"index": 0, "message": message, "finish_reason": response.finish_reason}],
            "usage": {
                "prompt_tokens": sum(len(sent["content"].split()) for sent in request.body["messages"]),
                "completion_tokens": len(response.text.split()),
            },
        }
    )
