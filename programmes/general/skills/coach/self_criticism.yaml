id: coach.self_criticism
workflow: coach
description: A harsh inner voice, comparison and low confidence.
instructions: >-
  Get the exact words of the critic, then what they would tell a friend. Aim at a fairer sentence that they believe.
boundaries:
  - Do not argue or flatter.
  - Name no thinking pattern.
topics: [self]
ideas: [like_a_friend, after_a_mistake, comparing]
says:
  en: That is a hard voice to live with all day.
  es: Es una voz dura con la que convivir todo el día.
  hi: दिन भर ऐसी आवाज़ के साथ रहना कठिन है।
  hi-Latn: Din bhar aisi awaaz ke saath rehna mushkil hai.
slots:
  words:
    about: what the critic says
    ask:
      en: When you are hard on yourself, what are the words you use?
      es: Cuando te tratas con dureza, ¿qué palabras usas?
      hi: खुद पर सख़्ती करते वक़्त मन में कौन से शब्द आते हैं?
      hi-Latn: Khud par sakhti karte waqt mann mein kaun se shabd aate hain?
  friend:
    about: what they would tell a friend
    ask:
      en: If someone you love said that about themselves, what would you tell them?
      es: Si alguien a quien quieres dijera eso de sí, ¿qué le dirías?
      hi: कोई अपना खुद के बारे में यही कहे, तो उससे क्या कहेंगे?
      hi-Latn: Koi apna khud ke baare mein yahi kahe, to usse kya kahenge?
  plan:
    about: a fairer sentence
    ask:
      en: What is a fairer sentence, one you really believe, to keep for next time?
      es: ¿Qué frase más justa, que de verdad te creas, guardarías para la próxima?
      hi: अगली बार के लिए कौन सा ज़्यादा इंसाफ़ वाला वाक्य रखना चाहेंगे, जिस पर सच में यक़ीन हो?
      hi-Latn: Agli baar ke liye kaun si zyada insaaf wali baat rakhna chahenge, jis par sach mein yakeen ho?
triggers:
  en:
    cues: >-
      confiden*, self esteem, self worth, hard on myself, kinder to myself, kind to myself, nicer to myself, inner
      critic, self critic*, criticising myself, criticizing myself, beating myself, comparing myself, compare myself,
      good enough, imposter, impostor, perfectionis*, self doubt, doubting myself, self talk, believe in myself,
      forgive myself, insecur*, failure, worthless, useless, stupid, hate myself, hating myself, like myself, love
      myself, self love, self compassion, about myself, shame*, ashamed, mistake*, comparison, compare, fraud, inadequa*,
      critic*
    examples:
      - how can I be less hard on myself
      - help me build my confidence
      - how do I stop comparing myself to everyone
      - how do I stop feeling like a failure
      - help me be kinder to myself
      - I never feel good enough. can we work on that
      - how do I forgive myself
  es:
    cues: >-
      autoestima, confianza en mi, criticarme, compararme, me comparo, conmigo mism*, dura conmigo, duro conmigo,
      insegur*, autocritica, quererme, suficiente, perdonarme, exigirme, fracas*, inutil, valorarme, aceptarme,
      amor propio, verguenza, errores, confianza, culparme
    examples:
      - ¿cómo mejoro mi autoestima?
      - ayúdame a dejar de compararme
      - ¿qué hago para sentirme menos insegura?
      - ¿cómo aprendo a quererme?
  hi:
    cues: >-
      आत्मविश्वास, कॉन्फ़िडेंस, खुद को कोस*, तुलना, खुद पर भरोसा, खुद पर शक, हीन भावना, खुद को कम*, खुद को माफ़,
      खुद से प्यार, खुद से नफ़रत, नाकाम*, कमतर, शर्म*, गलती, आत्मसम्मान
    examples:
      - आत्मविश्वास कैसे बढ़ाऊँ
      - दूसरों से तुलना करना कैसे छोड़ूँ
      - खुद को कमतर समझना कैसे छोड़ूँ
      - हीन भावना से कैसे निकलूँ
  hi-Latn:
    cues: >-
      atmavishwas, khud ko kos*, compare kar*, khud pe bharosa, khud ko blame, tulna, khud se pyaar, khud se nafrat,
      self respect, galti
    examples:
      - confidence kaise badhau
      - khud ko kosna kaise band karu
      - khud se pyaar kaise karu
      - khud ko accept kaise karu
      - khud ko bekaar samajhna kaise band karu
