"""Vetted wording for one person at one moment: their language, their helplines, and what they have heard lately."""

import zlib
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from functools import cached_property

import regex
from babel.dates import format_date, format_skeleton

from core.judgments import Kind, Language
from core.messages import Button
from core.people import Question
from pipeline.inputs import Scene
from programmes.programme import Programme
from redirects.catalogue import Reader

_SENTENCE_END = regex.compile(r"[.!?।…]+(?=[\s\"')]|$)")
_PLACEHOLDER = regex.compile(r"\{(\w+)\}")


@dataclass(frozen=True)
class Room:
    """How long a check-in reply may be."""

    words: int
    chars: int
    sentences: int

    def fits(self, text: str) -> bool:
        left = self.after(text)
        return min(left.words, left.chars + 1, left.sentences) >= 0

    def asked_for(self, *, terse: bool) -> str:
        """Models overshoot, so they are asked for less than there is room for."""
        if terse:
            return f"{self.sentences} sentence(s), {self.chars * 3 // 4} characters"
        return f"{self.words * 3 // 4} words"

    def after(self, text: str) -> "Room":
        if not text:
            return self
        sentences = len(_SENTENCE_END.findall(text))
        return Room(self.words - len(text.split()), self.chars - len(text) - 1, self.sentences - sentences)


@dataclass(frozen=True)
class Voice:
    programme: Programme
    scene: Scene

    @property
    def language(self) -> Language:
        return self.scene.person.language

    @cached_property
    def reader(self) -> Reader:
        person = self.scene.person
        return Reader(
            language=person.language,
            country=person.country or self.scene.home_country,
            assumed=person.country is None,
            now=self.scene.now,
            timezone=person.timezone,
            minor=person.minor,
            terse=self.scene.capabilities.terse,
        )

    def speaking(self, language: Language, *, minor: bool = False) -> "Voice":
        person = replace(self.scene.person, language=language, minor=minor or self.scene.person.minor)
        return Voice(self.programme, replace(self.scene, person=person))

    def crisis_line(self) -> str:
        return self.programme.redirects.line(self.reader, self._kind)

    def say(self, id_: str, **values: str) -> str:
        """The variant that they have gone longest without seeing."""
        variants = [self._fill(variant, values) for variant in self.programme.variants(self.language, id_)]
        salt = f"{self.scene.person.id} {self.scene.now:%j %H %M}"
        return min(variants, key=lambda text: (self._last_seen(text), zlib.crc32(f"{salt} {text}".encode())))

    def has_said(self, id_: str, within: timedelta) -> bool:
        lately = [reply.text for reply in self.scene.replies if self.scene.now - reply.at < within]
        variants = self.programme.variants(self.language, id_)
        fixed = [max(_PLACEHOLDER.split(variant)[::2], key=len) for variant in variants]
        return any(part in text for part in fixed for text in lately)

    def button(self, question: str, value: str, label_id: str) -> Button:
        return Button(f"{question}:{value}", self.programme.say(self.language, label_id))

    def question(self, id_: str, options: tuple[Button, ...] = (), **notes: str) -> Question:
        return Question(id_, self.scene.now, options, notes)

    def date(self, moment: datetime) -> str:
        return format_skeleton("MMMMd", moment.astimezone(self.scene.person.zone).date(), locale=self.locale)

    def when(self, moment: datetime) -> str:
        zone = self.scene.person.zone
        day = moment.astimezone(zone).date()
        ago = (self.scene.now.astimezone(zone).date() - day).days
        if ago < 2:
            return self.say("when.yesterday" if ago == 1 else "when.today")
        if ago < 7:
            return self.say("when.weekday", day=format_date(day, "EEEE", locale=self.locale))
        return self.say("when.date", date=self.date(moment))

    @cached_property
    def notice(self) -> str:
        """That this is an AI, if it is time to say so: on the day's first reply, and every few hours of talk."""
        person, limits, now = self.scene.person, self.programme.limits, self.scene.now
        hours = limits.minor_notice_hours if person.minor else limits.notice_hours
        last = person.notice_at
        same_day = last is not None and last.astimezone(person.zone).date() == now.astimezone(person.zone).date()
        return "" if last and same_day and now - last < timedelta(hours=hours) else self.say("notice")

    @property
    def room(self) -> Room:
        limits, channel = self.programme.limits, self.scene.capabilities
        if channel.terse:
            return Room(limits.max_words, limits.sms_chars, 2).after(self.notice)
        return Room(limits.max_words, channel.max_chars, limits.max_words).after(self.notice)

    @property
    def locale(self) -> str:
        """For the names of days and months, which Hinglish takes from English."""
        return "en" if self.language is Language.HINGLISH else self.language.value

    @property
    def _kind(self) -> Kind:
        return self.scene.episode.kinds[-1] if self.scene.episode else Kind.SUICIDE

    def _last_seen(self, text: str) -> int:
        return max((index for index, reply in enumerate(self.scene.replies) if text in reply.text), default=-1)

    def _fill(self, variant: str, values: dict[str, str]) -> str:
        def value(found: regex.Match[str]) -> str:
            match found[1]:
                case "line":
                    return self.crisis_line()
                case "emergency":
                    return self.programme.redirects.emergency(self.reader, self._kind)
                case "companion":
                    return self.programme.name
                case "operator":
                    return self.programme.operator or self.say("operator.unnamed")
            return values[found[1]]

        return _PLACEHOLDER.sub(value, variant)
