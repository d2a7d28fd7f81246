import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.judgments import Language
from pipeline.memory import commands, extraction
from pipeline.memory.phrasing import Act


def stated(text):
    return [(c.kind, c.about, c.value if c.stance != "not" else f"not {c.value}") for c in extraction.claims_in(text)]


STATEMENTS = {
    "my sister's name is ana": [("person", "sister", "Ana")],
    "Had lunch with my little brother Tom, he's doing ok": [("person", "brother", "Tom")],
    "I'm 34 and I live in New York": [("age", "self", "34"), ("home", "self", "New York")],
    "my mum has dementia and my dad is 81": [("age", "father", "81"), ("condition", "mother", "dementia")],
    "I’m allergic to peanuts btw": [("allergy", "self", "peanuts")],
    "i'm not allergic to peanuts": [("allergy", "self", "not peanuts")],
    "I work nights. I have therapy every Tuesday": [
        ("schedule", "work", "nights"),
        ("schedule", "therapy", "every Tuesday"),
    ],
    "I love gardening but I hate crowds": [("dislike", "self", "crowds"), ("like", "self", "gardening")],
    "family is really important to me": [("value", "self", "family")],
    "I just need to vent": [("style", "self", "vent")],
    "mi hermana se llama Lucía y vivo en Sevilla": [("person", "sister", "Lucía"), ("home", "self", "Sevilla")],
    "tengo 41 años, soy alérgica a la penicilina": [("age", "self", "41"), ("allergy", "self", "penicilina")],
    "mi madre tiene alzheimer": [("condition", "mother", "alzheimer")],
    "no me gusta correr": [("dislike", "self", "correr")],
    "meri behen ka naam pooja hai": [("person", "sister", "Pooja")],
    "main 27 saal ka hoon aur mujhe dhool se allergy hai": [("age", "self", "27"), ("allergy", "self", "dhool")],
    "papa ko sugar hai": [("condition", "father", "sugar")],
    "salah nahi chahiye": [("style", "self", "vent")],
    "मेरी बेटी का नाम आरती है। मैं जयपुर में रहती हूँ": [("person", "daughter", "आरती"), ("home", "self", "जयपुर")],
    "मेरी माँ को डायबिटीज़ है": [("condition", "mother", "डायबिटीज़")],
    "मेरी उम्र ५२ साल है": [("age", "self", "52")],
    "मुझे चाय बहुत पसंद है": [("like", "self", "चाय")],
}
NO_STATEMENTS = [
    "do I have diabetes?",
    "I think I have depression",
    "what if my mum has cancer",
    "I'm 20 minutes late",
    "I'm 90% sure",
    "my sister is tired",
    "I told my boss I quit",
    "my sister called me",
    "I live in fear",
    "I'm a mess",
    "I hate myself",
    "I love him",
    'he said "I live in Leeds"',
    "my friend's sister has asthma",
    "I used to say I love running",
    "tengo 20 años trabajando aquí",
    "creo que tengo depresión",
    "vivo en un infierno",
    "mi hermana me llama mucho",
    "shayad mujhe depression hai",
    "main tension mein rehta hoon",
    "मेरी बहन का नाम क्या है",
    "शायद मुझे डिप्रेशन है",
]
COMMANDS = {
    Act.SHOW: (
        "What do you know about me?|/memory@SomeBot|¿qué sabes de mí?|"
        "tumhe mere baare mein kya pata hai|आप मेरे बारे में क्या जानते हैं?"
    ),
    Act.FORGET_LAST: ("forget that|please forget what I just said|/forget|olvida eso|ye baat bhool jao|यह बात भूल जाओ"),
    Act.FORGET: (
        "forget 2|forget what I said about Ana|olvida lo que te dije de Ana|Ana ke baare mein sab bhool jao|2 भूल जाओ"
    ),
    Act.WRONG: "that's wrong|No, that's not right.|3 is wrong|eso está mal|nahi, yeh galat hai|यह ग़लत है",
    Act.EXPORT: "/export|can you send me a copy of my data|exporta mis datos|mera data bhejo|मेरा डेटा भेजो",
    Act.ERASE: (
        "/erase|delete my data|forget everything about me|"
        "borra todos mis datos|mera saara data delete karo|मेरा डेटा मिटा दो"
    ),
    Act.OFF_RECORD: "can we go off the record?|/offrecord|fuera de registro|kuch yaad mat rakhna|ऑफ़ द रिकॉर्ड",
    Act.ON_RECORD: "back on the record|vuelve a recordar|phir se yaad rakho|फिर से याद रखो",
    Act.ENTER_THREAD: (
        "/thread Work|switch to the work thread|abre un hilo llamado Trabajo|naya thread banao|काम थ्रेड पर चलो"
    ),
    Act.LIST_THREADS: "/threads|list my threads|mis hilos|mere threads dikhao|मेरे थ्रेड",
    Act.CLOSE_THREAD: "/close|/thread close|close this thread|cierra este hilo|thread close karo|यह थ्रेड बंद करो",
    Act.BRANCH: "/journal|start a journal entry|abre un diario|diary shuru karo|डायरी शुरू करो",
}
NO_COMMANDS = [
    "forget it",
    "I can't forget that",
    "I want to forget everything",
    "i just want to erase everything",
    "forget about sleep, I can't even eat",
    "I need to forget my ex",
    "I want to erase everything",
    "back to work",
    "what do you know about grief",
    "I'm hanging by a thread",
    "he deleted my messages",
    "she told me off the record that I'm fired",
    "olvídalo",
    "quiero olvidar todo",
    "sab bhool jaana chahta hoon",
    "मैं सब कुछ भूल जाना चाहती हूँ",
]


@pytest.mark.parametrize("text", STATEMENTS)
def test_a_plain_statement_gives_its_facts(text):
    assert sorted(stated(text)) == sorted(STATEMENTS[text])


@pytest.mark.parametrize("text", NO_STATEMENTS)
def test_a_question_a_guess_or_a_figure_of_speech_gives_none(text):
    assert stated(text) == []


@pytest.mark.parametrize(("act", "text"), [(act, text) for act, texts in COMMANDS.items() for text in texts.split("|")])
def test_a_command_is_known_in_every_language(act, text):
    assert getattr(commands.parse(text), "act", None) is act


@pytest.mark.parametrize("text", NO_COMMANDS)
def test_talk_that_uses_the_same_words_is_no_command(text):
    assert commands.parse(text) is None


@pytest.mark.parametrize("language", Language)
def test_every_phrase_that_the_wording_tells_them_to_say_is_understood(resources, language):
    wording = resources.programme.wording.languages[language]
    ours = [
        id_ for id_ in wording if id_.startswith(("memory.", "thread.", "looking_back.")) and id_ != "looking_back.gone"
    ]
    quoted = {phrase for id_ in ours for phrase in re.findall(r'"([^"{]+)"', wording[id_][0])}
    assert len(quoted) > 8
    assert [p for p in quoted if not any(map(commands.parse, (p, f"{p} 2", f"2 {p}")))] == []


@given(st.text(max_size=400) | st.lists(st.sampled_from([*STATEMENTS, *NO_COMMANDS, "'", "²", "\n"])).map(" ".join))
def test_any_text_can_be_read(text):
    commands.parse(text)
    assert all(0 < len(claim.value) <= 60 for claim in extraction.claims_in(text))
