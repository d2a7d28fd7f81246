import json
import logging
import subprocess
import sys
from contextlib import closing

import pytest
from opentelemetry.proto.collector.trace.v1.trace_service_pb2 import ExportTraceServiceRequest

from bot.spans import Exporter
from services.turn import effects
from store.tables.messages import turns
from tests.channels.rigs import Receiver
from tests.services.outbound.rig import CRISIS, DAY
from tests.standins.server import Answer
from tests.world import ACKNOWLEDGMENT

on_sqlite = pytest.mark.parametrize("store", ["sqlite"], indirect=True)


class Collector(Receiver):
    def serve(self, request):
        return Answer(200, b"")

    @property
    def spans(self):
        batches = (ExportTraceServiceRequest.FromString(request.body) for request in self.requests)
        return [span for batch in batches for span in batch.resource_spans[0].scope_spans[0].spans]


@on_sqlite
def test_a_turn_is_a_trace_whose_spans_are_its_stages_and_hold_nothing_of_the_person(rig, model):
    rig.use_model(model)
    phone = rig.phone("sms")
    with Collector() as collector, closing(Exporter(collector.url, "x-team=night%20shift")) as exporter:
        rig.change(observer=exporter)
        phone.say(DAY)
        phone.say(CRISIS)
    roots = [span for span in collector.spans if span.name == "turn"]
    for root, turn in zip(roots, rig.rows(turns), strict=True):
        stages = [span for span in collector.spans if span.parent_span_id == root.span_id]
        assert [span.name for span in stages] == turn.trace["stages"]
        assert [(span.end_time_unix_nano - span.start_time_unix_nano) / 1e6 for span in stages] == pytest.approx(
            [span["ms"] for span in turn.trace["spans"]], abs=0.01
        )
        assert all(root.start_time_unix_nano <= s.start_time_unix_nano <= root.end_time_unix_nano for s in stages)
    [generate] = [span for span in collector.spans if span.name == "generate"]
    assert model.model in [each.value.string_value for each in generate.attributes]
    assert {(each.path, each.headers["x-team"]) for each in collector.requests} == {("/v1/traces", "night shift")}
    sent = b"".join(request.body for request in collector.requests)
    assert not any(private.encode() in sent for private in (DAY, CRISIS, ACKNOWLEDGMENT, phone.to[1:]))


@on_sqlite
def test_a_broken_collector_costs_no_reply(rig, caplog):
    with Collector() as collector, closing(Exporter(collector.url, None)) as exporter:
        collector.fail_by(lambda _: Answer(400, "no"))
        rig.change(observer=exporter)
        assert "988" in rig.phone("sms").say(CRISIS)[0]
    assert collector.requests and any(record.levelno == logging.ERROR for record in caplog.records)


@on_sqlite
def test_a_turn_that_is_rolled_back_is_not_traced(rig, monkeypatch):
    seen, apply_all = [], effects.apply_all

    def fails_once(change, person, turn_id, *rest):
        if turn_id:
            monkeypatch.setattr(effects, "apply_all", apply_all)
            raise RuntimeError
        apply_all(change, person, turn_id, *rest)

    monkeypatch.setattr(effects, "apply_all", fails_once)
    rig.change(observer=seen.append)
    rig.phone().say(DAY)
    assert effects.apply_all is apply_all and [each.turn_id for each in seen] == [each.id for each in rig.rows(turns)]
    assert len(seen) == 1


def test_logs_are_json_even_for_a_warning_or_a_dead_thread_and_the_exporter_is_not_loaded():
    code = """
import sys, threading, warnings, bot.cli.processes, core.logs
core.logs.configure("info")
warnings.warn("old")
threading.Thread(target=int, args=("their words",)).start()
assert "opentelemetry.exporter" not in sys.modules
"""
    logged = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stderr
    warning, death = map(json.loads, logged.splitlines())
    assert warning["level"] == "warning" and death["error"].startswith("ValueError") and "their words" not in logged
