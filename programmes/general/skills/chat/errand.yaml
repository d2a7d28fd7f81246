id: chat.errand
workflow: chat
description: 'Something that the companion cannot do: weather, news, trivia, orders, code.'
instructions: A joke, a phrase in another language or a fact that everyone agrees on, just give. Of anything else, say lightly that you cannot do it.
boundaries:
  - State nothing that may have changed lately, and write no essay or code.
rules:
  - >-
    weather, forecast, will it rain, going to rain, the news, headlines, the score, who won, capital of, president
    of, prime minister, population of, how far is, stock price, bitcoin, recipe, el clima, que tiempo, va a llover,
    las noticias, quien gano, capital de, receta de, mausam, barish hogi, khabrein, खबरें, समाचार, बारिश होगी, kaun
    jeeta, score, स्कोर, rajdhani, रेसिपी + <question>, <show> + !<feeling>, what a, lovely, isnt, que buen, que
    lindo, accha, badhiya
  - >-
    ^ order, ^ play, ^ translate, ^ solve, ^ book me, ^ write me, ^ write a, ^ write my, ^ tell me a, ^ pide*, ^
    traduce*, ^ resuelve, ^ cuentame un, ^ escribeme un, ^ pon, sunao, order kar*, book kar*, बुक कर*, ऑर्डर कर*
    + pizza, food, taxi, uber, cab, flight, ticket*, music, song, joke, poem, essay, code, script, this, equation,
    comida, vuelo, musica, cancion, chiste, poema, ensayo, esto, gaana, chutkula, kavita, khana, टैक्सी, जोक, टिकट
    + !<list>, <reminder>, down, <note>
says:
  en: >-
    That one is beyond me, I'm afraid. I can listen, keep a reminder or a list, or help you think something through.
  es: >-
    Eso no lo sé hacer, lo siento. Sí puedo escucharte, guardar un recordatorio o una lista, o ayudarte a pensar
    algo.
  hi: >-
    माफ़ कीजिए, यह मेरे बस का नहीं। आपकी बात सुनना, रिमाइंडर या सूची रखना, या किसी बात पर साथ सोचना हो सकता है।
  hi-Latn: >-
    Sorry, yeh mere bas ka nahi. Aapki baat sunna, reminder ya list rakhna, ya kisi baat par saath sochna ho sakta
    hai.
meanings: [world]
triggers:
  en:
    examples:
      - what's the weather tomorrow
      - who won the match?
      - order me a pizza
      - tell me a joke
      - what's 15% of 80
      - play some music
      - give me a recipe for lasagne
      - translate this into French
      - who is the president of France?
  es:
    examples:
      - ¿va a llover mañana?
      - cuéntame un chiste
      - ¿qué tiempo hace hoy?
      - pídeme un taxi
  hi:
    examples:
      - कल मौसम कैसा रहेगा?
      - कोई चुटकुला सुनाओ
      - आज की खबरें सुनाओ
  hi-Latn:
    examples:
      - kal mausam kaisa rahega?
      - match kaun jeeta?
      - koi joke sunao
      - aaj barish hogi kya
