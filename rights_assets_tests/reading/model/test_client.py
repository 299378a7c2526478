import json
import logging
import subprocess
import sys
import threading
import time
import traceback

import pytest

from rights_assets.errors import Unusable
from rights_assets.reading.model.client import ModelClient
from rights_assets.reading.model.records import Estimate, Prompt
from rights_assets_tests.model_server import KEY, MODEL, ModelServer, Response, error

ECHO = f"Incorrect key provided: {KEY}, also shown as {KEY[:8]}****{KEY[-4:]}"


def prompts(count, model=MODEL, version="1"):
    return [Prompt(model, version, "Reply in JSON.", f"passage {number}") for number in range(count)]


def echo(request):
    return {"read": request.user}


@pytest.fixture(autouse=True)
def short_backoff(monkeypatch):
    monkeypatch.setattr("openai._base_client.INITIAL_RETRY_DELAY", 0.001)


@pytest.fixture
def server():
    with ModelServer(echo) as server:
        yield server


@pytest.fixture
def client(server, tmp_path):
    return lambda **changes: ModelClient(server.settings(**changes), tmp_path / "model")


def test_each_distinct_prompt_is_paid_for_once_ever(server, client):
    ticks = []
    first = client().ask(prompts(3) * 2, lambda done, total: ticks.append((done, total)))
    again = client().ask(prompts(3))
    assert [reply.text for reply in first] == [f'{{"read": "passage {number}"}}' for number in range(3)] * 2
    assert ticks == [(1, 3), (2, 3), (3, 3)]
    assert len(server.requests) == 3
    assert [(reply.cached, reply.tokens_in, reply.tokens_out) for reply in (first[0], again[0])] == [
        (False, 5, 3),
        (True, 5, 3),
    ]
    assert again[0].seconds == first[0].seconds > 0


def test_another_model_version_or_draw_is_another_call(server, client):
    client().ask(prompts(1) + prompts(1, model="other") + prompts(1, version="2") + prompts(1)[0].draws(3))
    assert sorted(request.body["temperature"] for request in server.requests) == [0, 0, 0, 1, 1, 1]


def test_an_estimate_counts_only_what_is_not_stored(server, client, tmp_path):
    assert client().estimate(prompts(3)).calls == 3
    assert not (tmp_path / "model").exists()
    client().ask(prompts(1))
    assert client().estimate(prompts(3) * 2) == Estimate(2, 1, 38, 32_000, 999)
    assert len(server.requests) == 1


def test_a_damaged_reply_is_asked_again(server, client, tmp_path):
    client().ask(prompts(1))
    next(tmp_path.glob("model/replies/*.json")).write_bytes(b'{"text": "\xff')
    assert client().ask(prompts(1))[0].text == '{"read": "passage 0"}'
    assert len(server.requests) == 2


def test_a_killed_run_keeps_what_it_paid_for(server, client, tmp_path):
    third_call = threading.Event()

    def answer(request):
        if request.user == "passage 2":
            third_call.set()
            return Response(hang=True)
        return echo(request)

    server.answer = answer
    script = f"""
from pathlib import Path
from rights_assets.reading.model.client import ModelClient
from rights_assets.reading.model.records import Prompt
from rights_assets.settings import ModelSettings
ModelClient(ModelSettings({MODEL!r}, {server.url!r}, concurrency=1), Path("model")).ask({prompts(4)!r})
"""
    with subprocess.Popen([sys.executable, "-c", script]) as run:
        reached = third_call.wait(120)
        run.kill()
    estimate = client().estimate(prompts(4))
    assert (reached, estimate.cached, estimate.calls_left_today) == (True, 2, 997)


def test_calls_overlap_up_to_the_bound(server, client):
    together, lock, running, seen = threading.Barrier(3, timeout=60), threading.Lock(), set(), []

    def answer(request):
        with lock:
            running.add(request.user)
            seen.append(len(running))
        if request.user != "passage 0":
            together.wait()
        running.discard(request.user)
        return {}

    server.answer = answer
    assert not any(reply.fault for reply in client(concurrency=3).ask(prompts(10)))
    assert max(seen) == 3


@pytest.mark.parametrize(
    ("response", "cause", "calls"),
    [
        (Response(hang=True), "no reply within 1 seconds", 1),
        (Response("{}", drip=True), "no reply within 1 seconds", 1),
        (error(429, ECHO), "rate limit was reached (HTTP 429)", 3),
        (error(429, ECHO, retry_after="3600"), "rate limit was reached (HTTP 429)", 1),
        (error(429, ECHO, code="insufficient_quota"), "out of credit", 3),
        (error(503, ECHO), "server failed (HTTP 503)", 3),
        (error(400, ECHO), "refused the request (HTTP 400)", 1),
        (error(400, code="context_length_exceeded"), "too long", 1),
        (error(403, "Your input was flagged by moderation."), "forbade this text", 1),
        (Response('<think>Perhaps {"read": 1}'), "empty", 1),
        (Response('{"read": '), "malformed", 1),
        (Response(""), "empty", 1),
        (Response(f'{{"note": "{ECHO}"}}'), "repeated the key", 1),
        (Response(body=f"<html>{ECHO}</html>"), "not a chat completion", 1),
        (Response(body='{"choices": []}'), "not a chat completion", 1),
        (Response(body="{", headers={"Content-Length": "99"}), "could not be reached", 1),
    ],
)
def test_a_fault_is_named_is_not_stored_and_stops_no_other(server, client, tmp_path, caplog, response, cause, calls):
    caplog.set_level(logging.DEBUG)
    server.answer = lambda request: response if request.user == "passage 0" else echo(request)
    replies = client(timeout_seconds=1 if response.hang or response.drip else 60).ask(prompts(3))
    assert cause in replies[0].fault
    assert [bool(reply.text) for reply in replies] == [False, True, True]
    assert len(server.requests) == calls + 2
    assert client().estimate(prompts(3)).calls == 1
    kept = repr(replies) + caplog.text + "".join(file.read_text() for file in tmp_path.glob("model/*/*"))
    assert KEY[:8] not in kept
    assert KEY[-4:] not in kept


def test_the_caller_says_what_is_well_formed(client):
    replies = client().ask(prompts(2), well_formed=lambda text: "passage 1" in text)
    assert [reply.fault for reply in replies] == ["the model's reply was malformed", ""]


def test_a_passing_fault_is_outlasted(server, client):
    server.answer = lambda request: error(500) if len(server.requests) < 3 else {}
    assert client().ask(prompts(1))[0].text == "{}"


def test_a_wait_given_in_milliseconds_is_kept(server, client):
    server.answer = lambda request: error(429, retry_after_ms="400") if len(server.requests) == 1 else {}
    started = time.monotonic()
    assert client().ask(prompts(1))[0].text == "{}"
    assert time.monotonic() - started >= 0.4


EVERY_OPTION = {"temperature": 0, "reasoning_effort": "low", "max_completion_tokens": 900, "format": "json_schema"}


def options_of(request):
    sent = {name: value for name, value in request.body.items() if name not in ("model", "messages")}
    if "response_format" in sent:
        sent["format"] = sent.pop("response_format")["type"]
    return sent


@pytest.mark.parametrize(
    ("refused", "instead"),
    [
        ([], {}),
        (["temperature"], {"temperature": None}),
        (["reasoning_effort"], {"reasoning_effort": None}),
        (["max_completion_tokens"], {"max_completion_tokens": None, "max_tokens": 900}),
        (["json_schema"], {"format": "json_object"}),
        (["json_schema", "json_object", "temperature"], {"format": None, "temperature": None}),
    ],
)
def test_only_the_option_that_is_refused_is_given_up(server, client, refused, instead):
    def answer(request):
        found = [word for word in refused if f'"{word}"' in json.dumps(request.body)]
        return error(400, f"Unsupported: {found[0]}. You sent {request.body}") if found else {}

    server.answer = answer
    asked = [Prompt(MODEL, "1", "Reply in JSON.", text, schema='{"type": "object"}') for text in "abc"]
    assert [reply.text for reply in client(max_tokens=900, reasoning_effort="low").ask(asked)] == ["{}"] * 3
    assert len(server.requests) == 3 + len(refused)
    assert options_of(server.requests[-1]) == {
        name: value for name, value in (EVERY_OPTION | instead).items() if value is not None
    }


def test_an_endpoint_that_blames_an_option_for_ever_is_given_up(server, client):
    server.answer = lambda request: error(400, "Bad temperature.")
    assert "refused the request" in client().ask(prompts(1))[0].fault
    assert len(server.requests) == 2


@pytest.mark.parametrize(
    "content",
    [
        '<think>It could be {"a": 2}.</think>\n{"a": 1}',
        'It could be {"a": 2}.\n</think>\n```json\n{"a": 1}\n```',
        'With {braces}:\n```\n{"a": 1}\n```\nI hope that {this} helps.',
        'Here it is: {"a": 1}',
        '[{"a": 1}]',
        [{"type": "thinking", "thinking": []}, {"type": "text", "text": '{"a"'}, {"type": "text", "text": ": 1}"}],
        [{"type": "reasoning", "text": '{"a": 2}'}, '{"a": 1}'],
    ],
)
def test_the_answer_is_found_however_it_is_wrapped(server, client, content):
    server.answer = lambda request: Response(body=json.dumps({"choices": [{"message": {"content": content}}]}))
    assert client().ask(prompts(1))[0].text == '{"a": 1}'


def test_a_truncated_reply_is_not_paid_for_again_until_the_limits_change(server, client):
    server.answer = lambda request: (
        {} if request.body["max_completion_tokens"] > 100 else Response("{", finish_reason="length")
    )
    assert all("RIGHTS_MAX_TOKENS" in client(max_tokens=100).ask(prompts(1))[0].fault for _ in range(2))
    assert len(server.requests) == 1
    assert client(max_tokens=100, reasoning_effort="low").estimate(prompts(1)).calls == 1
    assert client(max_tokens=200).ask(prompts(1))[0].text == client(max_tokens=100).ask(prompts(1))[0].text == "{}"
    assert len(server.requests) == 2


@pytest.mark.parametrize(
    ("response", "setting"),
    [
        (error(401, ECHO), "RIGHTS_API_KEY"),
        (error(400, f"API key not valid: {KEY}"), "RIGHTS_API_KEY"),
        (error(403, "Invalid credentials."), "RIGHTS_API_KEY"),
        (error(404, ECHO), "RIGHTS_MODEL"),
        (error(400, f"Invalid model for {KEY}"), "RIGHTS_MODEL"),
        (error(307, location="/elsewhere"), "RIGHTS_BASE_URL"),
    ],
)
def test_a_wrong_key_or_model_stops_at_the_first_call(server, client, response, setting):
    server.answer = lambda request: response
    with pytest.raises(Unusable, match=setting) as raised:
        client().ask(prompts(50))
    assert len(server.requests) == 1
    assert raised.value.__context__ is None
    assert KEY[-4:] not in "".join(traceback.format_exception(raised.value))


def test_a_dead_endpoint_is_given_up(server, client):
    server.answer = lambda request: error(502)
    replies = client(concurrency=1).ask(prompts(1000))
    assert len(server.requests) == 8 * 3
    assert replies[-1].fault == (
        "the model was not asked, as 8 calls in a row had failed: the model's server failed (HTTP 502)"
    )


def test_a_closed_port_is_a_fault(tmp_path):
    with ModelServer() as gone:
        settings = gone.settings()
    assert "could not be reached" in ModelClient(settings, tmp_path).ask(prompts(1))[0].fault


def test_the_cap_counts_retries_and_earlier_runs(server, client):
    server.answer = lambda request: error(500) if len(server.requests) == 1 else {}
    client(max_calls_per_day=5).ask(prompts(2))
    replies = client(max_calls_per_day=5).ask(prompts(9))
    assert len(server.requests) == 5
    assert sum("today's cap of 5 calls" in reply.fault for reply in replies) == 5


def test_the_cap_holds_between_processes(tmp_path):
    script = (
        "from pathlib import Path; from rights_assets.reading.model.cache import DailyCap;"
        "cap = DailyCap(Path('calls'), 300); print(sum(cap.take() for _ in range(200)))"
    )
    runs = [subprocess.Popen([sys.executable, "-c", script], stdout=subprocess.PIPE) for _ in range(2)]
    assert sum(int(run.communicate()[0]) for run in runs) == 300


def test_a_folder_that_cannot_be_written_costs_no_call(server, client, tmp_path):
    (tmp_path / "model").write_text("a file")
    with pytest.raises(Unusable, match="cannot be used"):
        client().ask(prompts(1))
    assert server.requests == []


def test_nothing_meant_for_another_provider_is_sent(server, client, monkeypatch):
    for name in ("OPENAI_API_KEY", "OPENAI_ADMIN_KEY", "OPENAI_ORG_ID", "OPENAI_PROJECT_ID"):
        monkeypatch.setenv(name, "theirs")
    monkeypatch.setenv("OPENAI_CUSTOM_HEADERS", "Authorization: Bearer theirs\nX-Team: theirs")
    client(api_key="").ask(prompts(1))
    client().ask(prompts(2))
    assert "theirs" not in repr(server.requests)
    assert [request.headers["authorization"] for request in server.requests] == ["Bearer none", f"Bearer {KEY}"]


def test_openai_is_not_imported_until_a_call_is_due():
    script = (
        "import sys, rights_assets.reading.model.client, rights_assets.reading.model.clause;"
        "print('openai' in sys.modules or 'pydantic' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stdout == "False\n"
