"""What embedded mode takes: memory after 100 check-ins and at the peak of a voice note, and bytes stored for a message.

python -m bench.footprint [--messages 1000] [--speech-model NAME|none]
"""

import argparse
import json
import tempfile
import time

from bench.load import usage
from bench.load.traffic import TEXTS
from core.clock import SystemClock
from core.judgments import Language
from core.messages import Address
from core.people import Loop
from core.settings import Settings
from store import people
from tests.pipeline.media import voices
from tests.processes.phones import Phone
from tests.processes.service import Service
from tests.world import LABELS

_CHECKINS, _EACH = 100, 10
_NOTE = "It has been a long day at work, and I am glad to be home now."


def consenting(service, kind, count):
    phones, now = [Phone(service, kind) for _ in range(count)], SystemClock().now()
    known = {"language": Language.ENGLISH, "country": "US", "timezone": "America/New_York", "loop": Loop.CHECKIN}
    with service.store() as store, store.write() as db:
        for phone in phones:
            people.add(db, Address.parse(phone.address), now, consented_at=now, **known)
    return phones


def converse(service, messages):
    """Each person writes several, so that a turn has talk and history to read."""
    phones = consenting(service, "telegram", messages // _EACH)
    for number in range(messages):
        phones[number % len(phones)].say(f"{TEXTS[number * 7 % len(TEXTS)]}, day {10_000 + number}")


def stored_bytes(service):
    """Indexes and the unused ends of pages included."""
    with service.store() as store, store.read() as db:
        pages, free, size = (
            db.exec_driver_sql(f"PRAGMA {name}").scalar() for name in ("page_count", "freelist_count", "page_size")
        )
    return (pages - free) * size


def peak_of_a_voice_note(service, pids):
    [phone], note = consenting(service, "telegram", 1), voices.encoded(voices.spoken(_NOTE))
    voice = service.telegram.file(note, duration=4, mime_type="audio/ogg")
    phone.send(service.telegram.message(phone.to, voice=voice))
    peak = 0
    while not phone.received:
        peak = max(peak, usage.megabytes(pids))
        time.sleep(0.05)
    return {"megabytes_at_the_peak_of_a_voice_note": peak, "reply": phone.received[0].text}


def main():
    parser = argparse.ArgumentParser(prog="python -m bench.footprint", description=__doc__.splitlines()[0])
    parser.add_argument("--messages", type=int, default=1000)
    parser.add_argument("--speech-model", default=Settings().speech_model)
    given = parser.parse_args()
    settings = {"STILLHERE_EMBEDDING_MODEL": "", "STILLHERE_SPEECH_MODEL": given.speech_model}
    with tempfile.TemporaryDirectory() as folder, Service(folder, **settings) as service:
        service.model.script["classify"] = LABELS | {"theme": "a long day at work"}
        pids = [process.pid for process, _ in service.launch().processes.values()]
        converse(service, _CHECKINS)
        held = {"its_own": usage.megabytes(pids, "Pss_Anon"), "with_mapped_files": usage.megabytes(pids)}
        print(json.dumps({f"megabytes_after_{_CHECKINS}_checkins": held}), flush=True)
        if given.speech_model != "none":
            print(json.dumps(peak_of_a_voice_note(service, pids)), flush=True)
        before = stored_bytes(service)
        converse(service, given.messages)
        print(json.dumps({"bytes_a_message": (stored_bytes(service) - before) // given.messages}))


if __name__ == "__main__":
    main()
