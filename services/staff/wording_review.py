"""Wording sign-off as staff see it: how far the review has got, and taking a workbook back in."""

import os
import threading
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date

from core.errors import InputError
from core.judgments import Language
from programmes import own_languages, review, sign_off
from programmes.sayings import sayings
from programmes.settings import SHIPPED, folder_of
from services.oncall import hours
from services.runtime import Runtime

_TAKING_IN = threading.Lock()  # each workbook rewrites the one file that holds every approval


@dataclass(frozen=True)
class ReviewProgress:
    texts: Counter[str]  # by language
    unreviewed: Counter[str]
    sittings: Sequence[tuple[date, str, str, Sequence[review.Row]]]  # when, who and in which language; latest first
    changed: Sequence[review.Row]  # since a reviewer saw them
    awaiting_restart: int
    spoken: Sequence[str]  # the four, and those of their own that are begun
    own_languages: Sequence[tuple[bool, str]]  # whether each is whole, and how it stands


def workbook(rt: Runtime, languages: Sequence[str], *, unreviewed: bool) -> bytes:
    """Asking for a language that a programme can add gives its texts to translate."""
    everything = review.rows(folder_of(rt.settings.programme), set(languages) & set(own_languages.LANGUAGES))
    return review.workbook(review.choose(everything, languages, unreviewed=unreviewed), everything)


def progress(rt: Runtime) -> ReviewProgress:
    everything = review.rows(folder := folder_of(rt.settings.programme))
    sittings: dict[tuple[date, str, str], list[review.Row]] = {}
    for row in everything:
        if row.approval and row.is_reviewed:
            sittings.setdefault((row.approval.on, row.approval.by, row.saying.language), []).append(row)
    running = {(each.language, each.id): each.variants for each in sayings(rt.programme)}
    return ReviewProgress(
        Counter(row.saying.language for row in everything),
        Counter(row.saying.language for row in everything if not row.is_reviewed),
        [(*key, sittings[key]) for key in sorted(sittings, reverse=True)],
        [row for row in everything if row.approval and not row.is_reviewed],
        sum(running.get((row.saying.language, row.saying.id), row.said) != row.said for row in everything),
        [*Language, *own_languages.begun(sign_off.read(folder))],
        list(review.standing_of_own_languages(everything)),
    )


def obstacle(rt: Runtime) -> str | None:
    """Why this server could not keep a review, if it could not."""
    if rt.settings.programme in SHIPPED:
        return (
            "A review is kept in a programme folder of your own, and none is set. `stillhere programme new` makes one."
        )
    if rt.settings.is_full:
        cause = "Each of this service's processes may have its own copy of the programme folder"
    elif not os.access(folder_of(rt.settings.programme), os.W_OK):
        cause = "The programme folder is read-only here"
    else:
        return None
    return f"{cause}, so whoever runs the server takes a workbook in, with `stillhere programme review --in FILE`."


def take_in(rt: Runtime, data: bytes, name: str, reviewer: str, actor: str) -> review.Taken:
    if why := obstacle(rt):
        raise InputError(why)
    with rt.store.read() as db:
        today = hours.today(rt, db)
    with _TAKING_IN:
        taken = review.take_in(folder_of(rt.settings.programme), data, name, reviewer, today)
    rt.audit(actor, "take in wording", taken.summary)
    return taken
