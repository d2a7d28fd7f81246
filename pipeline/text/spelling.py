"""One spelling for the many that a Hindi word is given, in either script."""

import re
from functools import lru_cache

_CONSONANTS = dict(
    zip(
        "कखगघङचछजझञटठडढणतथदधनपफबभमयरलळवशषसह",
        "k kh g gh n ch chh j jh n t th d dh n t th d dh n p f b bh m y r l l v sh sh s h".split(),  # noqa: SIM905
        strict=True,
    )
)
_VOWELS = {
    sign: letters
    for signs, letters in {
        "अ": "a",
        "आा": "aa",
        "इईिी": "i",
        "उऊुू": "u",
        "ऋृ": "ri",
        "एेऍॅ": "e",
        "ऐै": "ai",
        "ओोऑॉ": "o",
        "औौ": "au",
    }.items()
    for sign in signs
}
_VIRAMA, _NASAL, _VOWEL_SIGNS = "्", "ं", "ािीुूृेॅैोॉौ"
_UNWRITTEN = "_"  # the vowel that a consonant carries unless a sign says otherwise
# Read from the end of the word: it is silent between two consonants that each have a vowel on their other side.
_SILENT = re.compile(r"([aeiou_](?:h{0,2}[^aeiou_]))_(?=h{0,2}[^aeiou_]n?[aeiou_])")
DEVANAGARI = re.compile("[\u0900-\u097f]")
_SAME_SOUND = (("ee", "i"), ("oo", "u"), ("w", "v"), ("z", "j"), ("ph", "f"), ("q", "k"), ("chch", "ch"))
_DOUBLED = re.compile(r"([a-z])\1+")
_GLIDE = re.compile(r"(?<=[aiou])y(?=[ei])|(?<=i)y(?=[ao])")
_BREATH = re.compile(r"(?<=[bcdgjkrst])h|(?<=[aeiou])h$")
_NASAL_END = re.compile(r"(?<=[aeiou][aeiou])n$|(?<=.[eo])n$")
_INNER_A = re.compile(r"(?<=.)a(?=.)|(?<=.)e(?=h)|(?<=h)e(?=.)")
# A capital is a sound that later rules must leave alone.
_ENGLISH_SOUNDS = (
    ("[ts]ion|ssion|ci(?=a)", "shn"),
    ("ture", "char"),
    ("igh", "I"),
    ("^kn", "n"),
    ("ch(?=[or]|em)|que$", "k"),
    ("t?ch", "C"),
    ("c(?=[eiy])", "s"),
    ("c", "k"),
    ("C", "ch"),
    ("qu", "kv"),
    ("x", "ks"),
    ("dg", "j"),
    ("(?<![aeiou])i(?=[^aeiou]e$)", "I"),
    ("a[iy]|(?<![aeiou])a(?=[^aeiou]e$|shn)", "E"),
    ("ea", "i"),
    ("oa|a[uw]", "o"),
    ("o[uw]", "aU"),
    ("[eiu](?=r(?![aeiou]))|u(?=[^aeiou]{2}|[^aeiou]$)", "a"),
    ("(?<=[^aeiou])le$", "al"),
    ("(?<=..[^aeiou])e$", ""),
    ("y$", "i"),
    ("I", "ai"),
)


def is_devanagari(word: str) -> bool:
    return bool(DEVANAGARI.match(word))


def romanise(word: str) -> str:
    """A folded Devanagari word as most people would type it. Any other word is left alone."""
    if not is_devanagari(word):
        return word
    word = word.replace("ज्ञ", "ग्य")
    letters = ""
    for sign, following in zip(word, word[1:] + " ", strict=True):
        if sign in _CONSONANTS:
            letters += _CONSONANTS[sign] + ("" if following in _VIRAMA + _VOWEL_SIGNS else _UNWRITTEN)
        elif sign == _NASAL:
            letters += "m" if following in "पबभ" else "n"
        else:
            letters += str(int(sign)) if sign.isdecimal() else _VOWELS.get(sign, "")
    if len(word) > 1:
        letters = letters.removesuffix(_UNWRITTEN)
    letters = _SILENT.sub(r"\1", letters[::-1])[::-1].replace(_UNWRITTEN, "a")
    return letters[:-1] if letters.endswith("aa") and len(letters) > 3 else letters


def undoubled(text: str) -> str:
    return _DOUBLED.sub(r"\1", text)


def same_letters(word: str) -> str:
    """With one choice among letters that sound alike. The encoders' tables are keyed by it, so it must not change."""
    for written, same in _SAME_SOUND:
        word = word.replace(written, same)
    return word


@lru_cache(maxsize=16384)
def sound(word: str) -> str:
    """Also without vowel length and doubled letters."""
    return _GLIDE.sub("", undoubled(same_letters(word)))


@lru_cache(maxsize=16384)
def skeleton(word: str) -> str:
    """Also without what texting drops: "padhai", "pdhayi" and "padai" are one."""
    word = _NASAL_END.sub("", sound(word)).replace("ei", "e").replace("au", "o").replace("ou", "o")
    return undoubled(_INNER_A.sub("", _BREATH.sub("", re.sub("ai(?=.)", "e", word))))


def as_heard(english: str) -> str:
    """Roughly how an English word comes out when it is written in Devanagari and romanised again."""
    for written, heard in _ENGLISH_SOUNDS:
        english = re.sub(written, heard, english)
    return sound(english.lower())


def consonants(heard: str) -> str:
    """All that a borrowed word reliably keeps."""
    alike = sound(heard).translate(str.maketrans("gjm", "ssn"))
    return undoubled(re.sub("[aeiouyh]", "", re.sub("^[aeiou]", "V", alike)))
