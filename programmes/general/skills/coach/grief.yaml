id: coach.grief
workflow: coach
description: Living with a death.
instructions: >-
  Grief is not a problem to solve. Let them speak of who died, find the hardest moments, and ask what would keep
  them company in the next one.
boundaries:
  - No stages, timelines or silver linings.
  - Never speak of moving on.
topics: [loss]
ideas: [grief_waves, words_for_them]
says:
  en: There is no right pace for missing someone.
  es: No hay un ritmo correcto para extrañar a alguien.
  hi: किसी की कमी महसूस करने की कोई सही रफ़्तार नहीं होती।
  hi-Latn: Kisi ki kami mehsoos karne ki koi sahi raftaar nahi hoti.
slots:
  who:
    about: who they were
    ask:
      en: If you would like to tell me, what do you miss most about them?
      es: Si quieres contármelo, ¿qué es lo que más extrañas?
      hi: बताना चाहें तो, उनकी कौन सी बात सबसे ज़्यादा याद आती है?
      hi-Latn: Batana chahein to, unki kaun si baat sabse zyada yaad aati hai?
  moments:
    about: when it is hardest
    ask:
      en: When does it hit hardest?
      es: ¿En qué momentos golpea más fuerte?
      hi: यह सबसे ज़्यादा किस वक़्त चुभता है?
      hi-Latn: Yeh sabse zyada kis waqt chubhta hai?
  plan:
    about: who or what could be with them next time
    ask:
      en: Next time that comes, who or what would you want near you?
      es: La próxima vez que llegue, ¿a quién o qué querrías tener cerca?
      hi: अगली बार ऐसा हो, तो किसे या किस चीज़ को अपने पास चाहेंगे?
      hi-Latn: Agli baar aisa ho, to kise ya kis cheez ko apne paas chahenge?
unlike:
  coach.breakup: A death is coach.grief. The end of a relationship is coach.breakup.
triggers:
  en:
    cues: >-
      losing a partner, losing someone,
      grief, griev*, died, death, passed away, passing, funeral, bereave*, losing my, loss of, lost my mum, lost
      my mom, lost my dad, lost my wife, lost my husband, lost my mother, lost my father, lost my brother, lost
      my sister, widow*, mourn*, miscarriage, anniversary of, with grief, lost my best friend, lost my friend, lost
      my son, lost my daughter, lost my baby, lost my partner, lost my gran*, lost my dog, lost my cat, lost someone,
      lost him, lost her, is gone, was put down, loss, dead, dying, shes gone, hes gone, theyre gone, passed, without
      her, without him
    examples:
      - how do I cope with losing my dad
      - help me get through the anniversary of her death
      - any advice for grief
      - how do I deal with grief at work
      - lost my best friend in May. how do I live with it
      - my dog died, what do I do with all this sadness
      - it's six months since my husband passed and I need help coping
      - how do I sort through mum's things now she's gone
  es:
    cues: >-
      duelo, luto, murio, muerte, fallec*, perdida de, perdi a, viud*, perdida, se fue, se murio, ya no esta, entierro,
      sin ella, sin el, partio
    examples:
      - ¿cómo llevo el duelo por mi madre?
      - ayúdame a sobrellevar la muerte de mi hermano
      - ¿cómo se supera la pérdida de un hijo?
      - mi perro murió, ¿cómo lo supero?
  hi:
    cues: >-
      शोक, मौत, मृत्यु, निधन, गुज़र गए, गुज़र गई, गुज़रने, देहांत, नहीं रहे, नहीं रहीं, के जाने, चल बसे, बरसी, खोने,
      खो दिया, गम, स्वर्गवास, गुज़र*, चले गए, चली गईं, खोने के, के बिना
    examples:
      - पापा के जाने का दुख कैसे सहूँ
      - माँ गुज़र गईं, खुद को कैसे संभालूँ
      - दादी के देहांत से कैसे उबरें
      - बेटे को खोने के बाद कैसे जिया जाए
  hi-Latn:
    cues: >-
      maut, guzar gaye, guzar gayi, nahi rahe, ke jaane, dehant, expire ho, kho diya, gham, guzar*, chale gaye,
      ke bina
    examples:
      - papa ki death ke baad kaise sambhalu khud ko
      - dadi nahi rahi, is dukh se kaise niklu
      - mummy ke jaane ke baad kuch accha nahi lagta, kya karu
      - nana ji chale gaye, khud ko kaise samjhau
      - maa ke guzarne ka gham kaise sahu
      - unki kami ke saath kaise rahu
