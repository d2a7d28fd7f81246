"""What `doctor` checks on this side of the providers."""

from collections import Counter
from collections.abc import Iterator
from datetime import timedelta

from core.judgments import Language
from core.messages import Finding
from pipeline.models import embeddings
from programmes import review
from programmes.settings import folder_of
from services.inbound import media
from services.oncall import hours, paging
from services.ops import disk, model_trial, timekeeping, watchdog
from services.runtime import Runtime
from services.staff import backlog
from store import reviews

_HELPLINES_LAST = timedelta(days=365)


def _advice(subject: str, problem: str | None, otherwise: str) -> Finding:
    return Finding(subject, problem is None, problem or otherwise, fatal=False)


def of_the_store(rt: Runtime) -> Iterator[Finding]:
    disk.prove_writable(rt)
    with rt.store.read() as db:
        on_call, outages = paging.responders(rt, db), reviews.open_outages(db)
        gaps = hours.calendar(rt, db).gaps(rt.clock.now(), 7)
    nobody = "nobody is on call, so a crisis pages no one: see On call in the console, or set STILLHERE_ONCALL"
    yield _advice("on-call", None if on_call else nobody, f"{len(on_call)} to page")
    if gaps:
        unnamed = f"nobody is named for crises at {len(gaps)} times this week"
        yield Finding.warning("hours", f"{unnamed}: see Hours in the console")
    if shortage := disk.shortage(rt):
        yield Finding.warning("disk", shortage)
    if doubt := timekeeping.problem(rt, rt.clock.now()):
        yield Finding.warning("clock", doubt)
    stalled = watchdog.stalled_lanes(rt)
    yield Finding("lanes", not stalled, f"stalled: {', '.join(stalled)}. Is a worker running?" if stalled else "moving")
    troubled = sum(item.state is not backlog.State.WAITING for item in backlog.items(rt))
    listing = f"{troubled} stuck, failed or unknown: see `stillhere queue list`"
    yield _advice("messages", listing if troubled else None, "none stuck, failed or unknown")
    for outage in outages:
        yield Finding.warning(f"item {outage.id}", outage.detail)


def of_the_content(rt: Runtime) -> Iterator[Finding]:
    redirects, country, today = rt.programme.redirects, rt.settings.country, rt.clock.now().date()
    old = [code for code in redirects.countries if (day := redirects.checked(code)) and today - day > _HELPLINES_LAST]
    if country is None:
        problem = "STILLHERE_COUNTRY is not set, so someone whose country is unknown gets only the directory"
    elif country not in redirects.countries:
        problem = f"there are none for {country}, so cards give only the directory: add them to a programme folder"
    else:
        problem = None
    yield _advice("helplines", problem, f"{country}, checked {redirects.checked(country)}")
    if old:
        yield Finding.warning("helplines", f"last checked over a year ago: {', '.join(old)}. Confirm each number")
    yield from _sign_off(rt)
    if rt.settings.is_live and not rt.programme.privacy_url:
        yield Finding.warning("privacy", "the consent notice links to no privacy notice: set STILLHERE_PRIVACY_URL")
    if rt.settings.is_live:
        named = rt.programme.operator and rt.programme.contact
        unnamed = None if named else "set STILLHERE_OPERATOR and STILLHERE_CONTACT"
        yield _advice("programme", unnamed and f"consent and HELP do not say who runs this: {unnamed}", rt.programme.id)


def _sign_off(rt: Runtime) -> Iterator[Finding]:
    rows = review.rows(folder_of(rt.settings.programme))
    left = Counter(row.saying.language for row in rows if not row.is_reviewed)
    spoken = ", ".join(f"{left[each]:,} in {each}" for each in Language)
    problem = f"{left.total():,} of {len(rows):,} texts are unreviewed ({spoken}): see `stillhere programme review`"
    yield _advice("wording", problem if left else None, f"all {len(rows):,} texts are reviewed")
    for is_whole, standing in review.standing_of_own_languages(rows):
        yield Finding("own language", is_whole, standing, fatal=False)
    if rt.programme.own_languages and not rt.settings.model:
        yield Finding.warning("own language", "it is spoken only with a chat model: set STILLHERE_MODEL")


def of_the_models(rt: Runtime) -> Iterator[Finding]:
    resources = rt.resources()
    problem = resources.classifier.problem
    yield Finding("safety gate", not problem, problem or "rules and classifier")
    words_only = resources.embedder.problem and f"{resources.embedder.problem}, so retrieval is by tag and word"
    refusal = embeddings.refusal(rt.settings.embedding_model)
    yield _advice("embeddings", words_only or refusal, "from the safety gate's encoder")
    yield from media.findings(rt)
    if not resources.chat.endpoints:
        yield Finding.warning("chat model", "none is set, so replies use fixed wording: see STILLHERE_MODEL")
    for endpoint in resources.chat.endpoints:
        yield from model_trial.findings(endpoint, resources.chat.seconds)
