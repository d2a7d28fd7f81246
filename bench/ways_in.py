"""Each way in, on a small input and on one ten times the size, in embedded mode. The texts are the corpus's check-ins.

python -m bench.ways_in [--size 10]
"""

import argparse
import json
import random
import resource
import statistics
import sys
import tempfile
import time
from pathlib import Path

import httpx

from bench import console_lists
from bench.footprint import consenting
from bench.load import usage
from tests.processes.service import Service, eventually
from training.corpus import Task, read_corpus

_API_TOKEN = "stand-in-api-token-0123456789abcdefghij"
_CHANNELS = ("telegram", "sms", "whatsapp")


def jsonl(folder, name, rows):
    path = Path(folder, f"{name}.jsonl")
    path.write_text("".join(json.dumps({"id": str(at), **row}) + "\n" for at, row in enumerate(rows)), encoding="utf-8")
    return str(path)


def commands(folder, address, texts):
    """By name, each with its arguments."""
    talks = [{"steps": [{"say": text} for text in texts[at : at + 5]]} for at in range(0, len(texts), 5)]
    rows = jsonl(folder, "rows", [{"text": text, "user": "long day"} for text in texts])
    search = jsonl(folder, "search", [{"history": texts, "questions": texts[:5]}])
    sheet = Path(folder, "people.csv")
    sheet.write_text("name,phone\n" + "".join(f"Name {n},+1212557{n:04}\n" for n in range(10 * len(texts))))
    return {
        "`simulate`": ("simulate", jsonl(folder, "talks", talks)),
        **{f"`inspect {what}`": ("inspect", what, rows) for what in ("risk", "tags", "reply")},
        "`inspect recall`": ("inspect", "recall", search),
        "`people import`": ("people", "import", str(sheet), "--channel", "sms", "--permission", "a signed form"),
        "`person export`": ("person", "export", address),
        "`db backup`": ("db", "backup", str(Path(folder, "backup.db"))),
    }


def over_the_api(service, texts):
    headers = {"Authorization": f"Bearer {_API_TOKEN}"}
    with httpx.Client(base_url=f"{service.url}/api/v1", headers=headers, trust_env=False) as api:
        for number, text in enumerate(texts):
            user = f"user-{number // 5}"
            for at, said in enumerate(("hello", "YES", text) if number % 5 == 0 else (text,)):
                key = {"Idempotency-Key": f"{number}-{at}"}
                api.post("/messages", json={"user": user, "text": said}, headers=key).raise_for_status()
                replies = eventually(lambda user=user: api.get("/messages", params={"user": user}).json()["messages"])
                api.post("/acknowledgments", json={"ids": [each["id"] for each in replies]}).raise_for_status()


def measure(texts):
    """Wall and CPU seconds, by name."""
    found, settings = {}, {"STILLHERE_EMBEDDING_MODEL": "", "STILLHERE_API_TOKEN": _API_TOKEN}
    with tempfile.TemporaryDirectory() as folder, Service(folder, **settings) as service:

        def spent():
            ended = resource.getrusage(resource.RUSAGE_CHILDREN)
            return (
                ended.ru_utime
                + ended.ru_stime
                + usage.cpu_seconds([each.pid for each, _ in service.processes.values()])
            )

        def timed(name, action, *arguments):
            started, before = time.perf_counter(), spent()
            action(*arguments)
            found[name] = time.perf_counter() - started, spent() - before
            print(f"{name}, of {len(texts)}: done", file=sys.stderr)

        def talk(phones, said):
            for number, text in enumerate(said):
                phones[number // 5].say(text)

        def run(*arguments):
            done = service.run(*arguments)
            assert done.returncode == 0, done.stderr

        timed("First start", service.launch)
        for kind in _CHANNELS:
            phones = consenting(service, kind, len(texts) // 5)
            timed(f"Webhooks, {kind}", talk, phones, [f"{text} ({kind[0]})" for text in texts])
        timed("The API", over_the_api, service, texts)
        service.terminate("up")
        timed("Start, with that stored", service.launch)
        service.terminate("up")
        for name, arguments in commands(folder, phones[0].address, texts).items():
            timed(name, run, *arguments)
        service.environment["STILLHERE_DATA_DIR"] = str(Path(folder, "restored"))
        timed("`db restore`", run, "db", "restore", str(Path(folder, "backup.db")))
        client = console_lists.signed_in(Path(folder, "console"), 50 * len(texts))
        for name, path in console_lists.PAGES.items():
            started = time.perf_counter()
            cpu = statistics.median(console_lists.milliseconds(client, path) for _ in range(5)) / 1000
            found[f"Console, {name}"] = (time.perf_counter() - started) / 5, cpu
    return found


def main():
    parser = argparse.ArgumentParser(prog="python -m bench.ways_in", description=__doc__.splitlines()[0])
    parser.add_argument("--size", type=int, choices=range(10, 101, 10), default=10, help="messages, in the small input")
    size = parser.parse_args().size
    texts = sorted({row.text for row in read_corpus() if row.task is Task.FEELINGS and row.labels[1] == "1"})
    small, large = (measure(random.Random(count).sample(texts, count)) for count in (size, 10 * size))
    print(f"Of {size} and {10 * size} messages, with 10 rows to import and 50 people to list for each.")
    print("| Way in | Small | Its CPU | Ten times | Its CPU |\n|---|--:|--:|--:|--:|")
    for name in small:
        print(f"| {name} | {' | '.join(f'{seconds:.3g} s' for seconds in (*small[name], *large[name]))} |")


if __name__ == "__main__":
    main()
