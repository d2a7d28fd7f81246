"""Which of the four languages a message is in: by script first, then by a small fastText model."""

import re
from pathlib import Path

import fasttext

from core.judgments import Language
from core.text import fold, words
from pipeline.memory.spelling_lexicon import hindi

_READ_CHARS = 2000
_DEVANAGARI = re.compile("[\u0900-\u097f]")
_LATIN = re.compile("[a-z]+")
_SPANISH_MARKS = re.compile(r"[¿¡ñáíóú]|\bsé\b")
_NOT_PROSE = re.compile(r"https?://\S+|\S{1,64}@\S+|(?<!\S)/\w+")
# What people type whatever their language.
_ANY_LANGUAGE = re.compile(
    r"o+k+(a+y+|ie?)?|k+|h+m+|m+h*m*|u+[mh]+|u+g+h+|a+h+|o+h+|(a?h[aei])+h?|l+o+l+|lmf?ao|omg|idk|meh|wow|xd"
    r"|no+|na+h?|ya+|yes|yeah|yep|yup|nope|hi+|he+y+|hello|bye+|thanks|thank|thx|ty|sorry|please|pl[sz]"
    r"|fine|good|cool|nice|sure|done|skip|stop|start|help|[ap]m|[b-hj-np-tv-xz]"
)
_TEXT_SPEAK = re.compile(
    r"u|ur|its|tho|rn|tbh|ngl|btw|nvm|ikr|smh|wtf|ffs|fr|ttyl|cya|cuz|wat|kinda|bro|bruh|bae|dude|(?:wh?as?)?sup"
)
# What follows is a name, whichever language it comes from.
_INTRODUCTION = re.compile(r"(?:(?:hi|hey|hello|ok) )?(?:its|it is|im|i am|this is|call me|(?:my )?name(?:s| is)) (.+)")
_COMMON = {
    Language.ENGLISH: "i im my the and is was it you what how feel day today tired not dont have this that with of are",
    Language.SPANISH: "estoy que el la de mi muy hoy y es un una por con tengo siento dia pero quiero como hola",
    Language.HINGLISH: "hai hoon hu nahi nhi bahut aaj kya mujhe yaar raha rahi gaya mera meri kuch ka ki bhi aur",
}
# Alone, a word is as likely to be a name or a place, so only these tell.
_TELLS_ALONE = {
    Language.SPANISH: "hola gracias buenas cansado cansada agotado agotada triste feliz ansioso ansiosa ayuda adios",
    Language.HINGLISH: "namaste shukriya dhanyavad udaas pareshan thakan",
}
_SURE = 0.7
_SURE_OF_FEW_WORDS = 0.9
_FEW_WORDS = 3


def latin_words(text: str) -> list[str]:
    """What the fastText model reads, in training and here."""
    return _LATIN.findall(fold(_NOT_PROSE.sub(" ", text[:_READ_CHARS])))


def language_by_words(text: str) -> Language | None:
    """The judgment without the model."""
    if _is_devanagari(text):
        return Language.HINDI
    said = latin_words(text)
    counts = {
        language: sum(word in f"{common} {_TELLS_ALONE.get(language, '')}".split() for word in said)
        for language, common in _COMMON.items()
    }
    counts[Language.SPANISH] += bool(_SPANISH_MARKS.search(text[:_READ_CHARS])) and not _is_name(text)
    best = max(counts, key=counts.__getitem__)
    return best if counts[best] else None


class LanguageModel:
    def __init__(self, path: Path) -> None:
        self._model = fasttext.load_model(str(path))
        self._hindi = hindi()

    def likeliest(self, text: str) -> tuple[Language, float]:
        """The best guess among the languages in Latin script, however little there is to go on."""
        ((probability, label),) = self._model.f.predict(" ".join(latin_words(text)) + "\n", 1, 0.0, "strict")
        return Language(label.removeprefix("__label__")), float(probability)

    def identify(self, text: str) -> Language | None:
        if _is_devanagari(text):
            return Language.HINDI
        said = latin_words(text)
        telling = [word for word in said if len(word) > 24 or not _ANY_LANGUAGE.fullmatch(word)]
        if len(telling) < 2 or _is_name(text):
            return language_by_words(text) if said != ["thank", "you"] else None
        language, probability = self.likeliest(text)
        if len(telling) > _FEW_WORDS:
            return language if probability >= _SURE else None
        return language if probability >= _SURE_OF_FEW_WORDS and self._bears_out(language, text, telling) else None

    def _bears_out(self, language: Language, text: str, telling: list[str]) -> bool:
        """In a few words, the model takes a name for its language, and any word that it does not know for Hinglish."""
        if language is Language.ENGLISH:
            return True
        if named := _INTRODUCTION.fullmatch(" ".join(latin_words(text))):
            return language_by_words(named[1]) is language
        plain = [word for word in telling if not _TEXT_SPEAK.fullmatch(word)]
        if language is Language.SPANISH:
            return plain == telling or len(plain) > 1
        names = latin_words(" ".join(word for word in text[:_READ_CHARS].split()[1:] if word.istitle()))
        if any(self._hindi.meaning(word) is not None for word in plain if word not in names):
            return True
        return plain == telling and not names and self._hindi.english.isdisjoint(plain)


def _is_devanagari(text: str) -> bool:
    """A third of the words are enough: Hindi is often written with English words left in Latin script."""
    said = [word for word in words(_NOT_PROSE.sub(" ", text[:_READ_CHARS])) if not word.isdigit()]
    return bool(said) and sum(bool(_DEVANAGARI.match(word)) for word in said) * 3 >= len(said)


def _is_name(text: str) -> bool:
    parts = text[:_READ_CHARS].split()
    return len(parts) <= _FEW_WORDS and all(part.istitle() for part in parts)
