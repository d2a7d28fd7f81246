id: coach.low_energy
workflow: coach
description: Getting going when nothing appeals.
instructions: >-
  Action can come before the wish to act. Find what once gave a little back, and aim at a version small enough for
  a bad day.
boundaries:
  - Name no condition.
  - Do not cheer them up.
topics: [self]
ideas: [low_energy_day, one_small_thing, basics_first]
says:
  en: When energy is this low, small things really do take more.
  es: Con tan poca energía, lo pequeño de verdad cuesta más.
  hi: जब ताक़त इतनी कम हो, तो छोटे काम भी सच में भारी पड़ते हैं।
  hi-Latn: Jab taakat itni kam ho, to chhote kaam bhi sach mein bhaari padte hain.
slots:
  window:
    about: the least heavy part of the day
    ask:
      en: Is there a part of the day that is a little less heavy?
      es: ¿Hay algún momento del día que pese un poco menos?
      hi: दिन का कोई हिस्सा है जो थोड़ा कम भारी लगता है?
      hi-Latn: Din ka koi hissa hai jo thoda kam bhaari lagta hai?
  gave:
    about: what used to give something back
    ask:
      en: What used to give you a little back, even if it does not appeal now?
      es: ¿Qué te hacía bien antes, aunque ahora no te apetezca?
      hi: पहले किस चीज़ से थोड़ा अच्छा लगता था, चाहे अभी मन न हो?
      hi-Latn: Pehle kis cheez se thoda achha lagta tha, chahe abhi mann na ho?
  plan:
    about: a two-minute version
    ask:
      en: What would a two-minute version of that look like?
      es: ¿Cómo sería una versión de dos minutos de eso?
      hi: उसका दो मिनट वाला रूप कैसा होगा?
      hi-Latn: Uska do minute wala roop kaisa hoga?
unlike:
  coach.procrastination: Avoiding one task is coach.procrastination. Having no energy for anything is coach.low_energy.
triggers:
  en:
    cues: >-
      motivat*, unmotivated, out of bed, no energy, low energy, more energy, a rut, feel flat, feeling flat, low
      mood, feeling low, feeling down, a slump, a funk, enjoy things, enjoy anything, routine, get moving, get going,
      lift my mood, myself going, less down, so down, sad, sadness, depress*, numb, empty, flat, stuck, sluggish,
      lethargic, energy, cheer myself, feel better, happier, bored, cant be bothered, get up in, tired all, always
      tired, mood, effort, interest, pointless, joy
    examples:
      - how do I find motivation when I feel flat
      - help me get out of this rut
      - I can't get out of bed lately, what can I do
      - how do I get myself going in the mornings
      - what can I do to feel less down
      - everything feels like effort, how do I get some energy back
  es:
    cues: >-
      motivacion, motivarme, me motivo, desmotivad*, sin ganas, ganas de nada, las ganas, de la cama, energia, animo,
      animarme, rutina, apatia, bajon, triste*, deprim*, ganas, desanim*, vacio, levantarme, sentirme mejor, cansancio,
      estancad*, ilusion, interes
    examples:
      - ¿cómo recupero las ganas de hacer cosas?
      - ayúdame a levantarme de la cama
      - ¿cómo me levanto el ánimo?
      - ¿cómo salgo de este bajón?
  hi:
    cues: >-
      मन नहीं करता, मन नहीं लगता, मोटिवेशन, बिस्तर से, उदासी, सुस्ती, ऊर्जा, दिनचर्या, उत्साह, मूड, उदास*, निराश*,
      थकान, खालीपन, मन नहीं होता, खुश कैसे, प्रेरणा, मज़ा नहीं
    examples:
      - कुछ करने का मन नहीं करता, क्या करूँ
      - सुस्ती से कैसे निकलूँ
      - उदासी दूर करने के लिए क्या करूँ
      - किसी चीज़ में मज़ा नहीं आता, क्या करूँ
  hi-Latn:
    cues: >-
      mann nahi karta, man nhi karta, bed se, bistar se, udaasi, susti, energy, mood theek, mann nahi hota, low
      feel, khush kaise, udas*, maza nahi
    examples:
      - kuch karne ka mann nahi karta, koi tip do
      - motivation kaise lau
      - mood kaise theek karu
      - life me interest kaise wapas lau
      - bistar se uthne ka mann nahi hota kya karu
