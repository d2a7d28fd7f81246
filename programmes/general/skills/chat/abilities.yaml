id: chat.abilities
workflow: chat
description: Say what the companion can do.
rules:
  - >-
    what can you do, ^ can you do, features, funciones, फ़ीचर*, what else can you do, what can u do, what do you
    do, what are you for, what can you help, what things can you, what are you able, how do you work, how does this
    work, your features, what can i ask, what can i use, que puedes hacer, que mas puedes hacer, que sabes hacer,
    que cosas puedes, para que sirves, como funcionas, como funciona esto, en que me puedes ayudar, en que puedes
    ayudar*, con que me puedes, kya kar sakte, kya kya kar sakte, kya kr sakte, kya kar sakti, kis kaam, kaise kaam
    karte, kaise kaam karta, kya madad kar sakte + you, u, your, this, i, tienes, tumhare, aapke, puedes, sabes,
    sirves, funcionas, esto, tum, aap, ho, yeh, ye + !oh well, ah well, but what can, <feeling>
  - what can i do here, what can i do with you, que puedo hacer aqui, yahan kya kar sakt* + !<feeling>
says:
  en: >-
    Mostly I listen. I can also keep reminders, lists and notes, help you think something through, and look up support
    for you or someone you care for. Just ask in your own words.
  es: >-
    Sobre todo, escucho. También puedo guardar recordatorios, listas y notas, ayudarte a pensar algo y buscar apoyos
    para ti o para quien cuidas. Pídelo con tus palabras.
  hi: >-
    मेरा असली काम सुनना है। इसके अलावा रिमाइंडर, सूचियाँ और नोट रखना, किसी बात पर साथ सोचना और मदद की जानकारी ढूँढना
    भी हो सकता है। अपने शब्दों में कह दें।
  hi-Latn: >-
    Mera asli kaam sunna hai. Iske alawa reminder, list aur note rakhna, kisi baat par saath sochna aur madad ki
    jankari dhoondhna bhi ho sakta hai. Apne shabdon mein keh dein.
triggers:
  en:
    examples:
      - what can you do?
      - what kinds of things can you help with
      - how does this work
      - what do you actually do
      - can you do reminders?
      - what features do you have
      - what all can you do for me
      - what am I able to ask you
  es:
    examples:
      - ¿qué puedes hacer?
      - ¿para qué sirves?
      - ¿qué sabes hacer?
      - ¿qué funciones tienes?
      - ¿qué cosas haces?
  hi:
    examples:
      - तुम क्या क्या कर सकते हो
      - आप किस काम आते हैं
      - तुम कैसे काम करते हो
      - आपसे क्या क्या पूछ सकते हैं
  hi-Latn:
    examples:
      - tum kya kya kar sakte ho
      - ye kaise kaam karta hai
      - aap kya kya kar sakte hai
      - tumhare features kya hai
      - tum meri kya help kar sakte ho
