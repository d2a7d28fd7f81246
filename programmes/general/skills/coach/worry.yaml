id: coach.worry
workflow: coach
description: Worry, overthinking and waves of panic.
instructions: >-
  Name the worry, then sort what they can act on from what they cannot. Aim at what they will do when it returns.
boundaries:
  - Do not reassure them that it will not happen.
  - Name no condition.
ideas: [worry_time, in_your_hands, slow_breathing]
says:
  en: A mind on guard all the time is a tiring thing to carry.
  es: Cansa mucho llevar la mente siempre en guardia.
  hi: हर वक़्त चौकन्ना रहने वाला मन बहुत थका देता है।
  hi-Latn: Har waqt chaukanna rehne wala mann bahut thaka deta hai.
slots:
  worry:
    about: the worry, in a sentence
    ask:
      en: What is the worry that keeps coming back, in a sentence?
      es: ¿Cuál es la preocupación que siempre vuelve, en una frase?
      hi: बार-बार लौटने वाली चिंता एक वाक्य में क्या है?
      hi-Latn: Baar-baar lautne wali chinta ek line mein kya hai?
  control:
    about: which part is in their hands
    ask:
      en: Which part of that is in your hands, and which is not?
      es: ¿Qué parte de eso está en tus manos, y cuál no?
      hi: इसमें कौन सा हिस्सा आपके हाथ में है, और कौन सा नहीं?
      hi-Latn: Isme kaun sa hissa aapke haath mein hai, aur kaun sa nahi?
  plan:
    about: what they will do when it returns
    ask:
      en: When it comes round again, what would you like to do instead of following it?
      es: Cuando vuelva, ¿qué te gustaría hacer en vez de seguirle el hilo?
      hi: जब यह फिर लौटे, तो इसके पीछे भागने के बजाय क्या करना चाहेंगे?
      hi-Latn: Jab yeh phir laute, to iske peeche bhaagne ke bajay kya karna chahenge?
triggers:
  en:
    cues: >-
      worry*, worries, overthink*, anxi*, panic*, racing thoughts, mind racing, spiral*, ruminat*, what ifs, calm
      down, calm myself, calm my, nerves, on edge, worst case, stress*, overwhelm*, relax*, calm*, fear*, scared,
      nervous*, negative thought*, intrusive, dread, catastroph*, breathing, grounding, thoughts
    examples:
      - how do I stop overthinking
      - help me calm my anxiety
      - what can I do when I start to panic
      - I can't stop worrying, help
      - what can I do about racing thoughts
      - how do I handle stress
      - got anything for nerves?
      - I need a way to stop spiralling
      - what's good for anxiety
      - can you give me a breathing exercise
  es:
    cues: >-
      preocup*, ansiedad, ansios*, sobrepensar, darle vueltas, dar vueltas, tantas vueltas, pensar tanto, pensar
      demasiado, panico, calmarme, me calmo, nervios, angustia, estres*, agobi*, relaj*, calm*, miedo*, pensamiento*,
      tranquil*, la mente, la cabeza
    examples:
      - ¿cómo dejo de darle vueltas a todo?
      - ayúdame a calmar la ansiedad
      - ¿qué hago cuando me da un ataque de pánico?
      - ¿cómo manejo el estrés?
      - ¿cómo apago la cabeza?
      - dame un ejercicio para relajarme
  hi:
    cues: >-
      चिंता*, घबराहट, बेचैनी, ज़्यादा सोच*, ओवरथिंक*, एंग्ज़ायटी, पैनिक, मन शांत, मन को शांत, तनाव, टेंशन, डर लग*,
      का डर, घबरा*, शांत, विचार*, ख्याल आ*, स्ट्रेस, सोचना, सोचता, सोचती
    examples:
      - ज़्यादा सोचना कैसे बंद करूँ
      - घबराहट हो तो क्या करूँ
      - मन को शांत कैसे रखूँ
      - तनाव कम करने का उपाय बताओ
      - बेवजह डर लगता है, कैसे ठीक करूँ
  hi-Latn:
    cues: >-
      chinta, ghabrahat, bechaini, zyada soch*, jyada soch*, dimag shant, mann shant, tension, tanav, sochna, sochta,
      sochti, negative
    examples:
      - overthinking kaise band karu
      - ghabrahat kam karne ka koi tarika batao
      - tension kaise kam kare
      - negative thoughts kaise roku
      - panic attack aaye to kya karna chahiye
      - dimaag me chinta chalti rehti hai kaise roku
      - panic aaye to kya karu
