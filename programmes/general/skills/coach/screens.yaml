id: coach.screens
workflow: coach
description: Cutting down on scrolling, gaming or another everyday habit.
instructions: Find the cue and what the habit gives them. Aim at one swap at one time of day.
boundaries:
  - Not for alcohol or drugs, where stopping can need a doctor.
  - No shaming.
ideas: [step_outside, one_small_thing]
says:
  en: A habit sticks because it gives you something.
  es: Un hábito se queda porque algo te da.
  hi: आदत इसलिए टिकती है क्योंकि उससे कुछ मिलता है।
  hi-Latn: Aadat isliye tikti hai kyunki usse kuch milta hai.
slots:
  cue:
    about: when it starts
    ask:
      en: When do you reach for it without deciding to?
      es: ¿Cuándo lo haces sin haberlo decidido?
      hi: किस वक़्त बिना सोचे ही हाथ उधर चला जाता है?
      hi-Latn: Kis waqt bina soche hi haath udhar chala jata hai?
  gives:
    about: what it gives them
    ask:
      en: 'What does it give you in that moment: rest, company, escape?'
      es: '¿Qué te da en ese momento: descanso, compañía, evasión?'
      hi: 'उस पल उससे क्या मिलता है: आराम, साथ, या ध्यान हटना?'
      hi-Latn: 'Us pal usse kya milta hai: aaram, saath, ya dhyan hatna?'
  plan:
    about: one swap
    ask:
      en: What else could give you a little of that, just once tomorrow?
      es: ¿Qué otra cosa podría darte un poco de eso, solo una vez mañana?
      hi: कल सिर्फ़ एक बार, वही चीज़ थोड़ी सी और किससे मिल सकती है?
      hi-Latn: Kal sirf ek baar, wahi cheez thodi si aur kis se mil sakti hai?
triggers:
  en:
    cues: >-
      scroll*, doomscroll*, my phone, screen time, social media, instagram, tiktok, youtube, reels, gaming, video
      games, netflix, bad habit*, break a habit, break the habit, biting my nails, screens, online, internet, tv,
      binge watch*, apps, facebook, twitter, screen, notifications, habit*, cut down, cut back, snacking, junk food
    examples:
      - how do I stop doomscrolling
      - help me cut down my screen time
      - I want to break a bad habit, any tips?
      - how can I use my phone less
      - help me quit gaming all night
      - I want to spend less time online, any ideas
  es:
    cues: >-
      celular, movil, telefono, redes, pantalla*, videojuego*, mal habito, malos habitos, habito*, series, tele,
      desenganch*, vicio, scroll*
    examples:
      - ¿cómo dejo de mirar tanto el celular?
      - ayúdame a usar menos las redes
      - ¿cómo me desengancho de TikTok?
      - ¿trucos para soltar el teléfono?
  hi:
    cues: फ़ोन, मोबाइल, रील*, सोशल मीडिया, स्क्रीन, गेम*, इंस्टाग्राम, बुरी आदत, लत, आदत*, टीवी, यूट्यूब
    examples:
      - फ़ोन की आदत कैसे छोड़ूँ
      - रील्स देखना कैसे कम करूँ
      - सोशल मीडिया से दूरी कैसे बनाऊँ
      - बच्चों की तरह गेम खेलता रहता हूँ, कैसे छोड़ूँ
  hi-Latn:
    cues: phone, mobile, insta, buri aadat, game*, pubg, lat, aadat*, screen time, addiction
    examples:
      - phone ki aadat kaise chhodu
      - reels dekhna kam karne ke tips do
      - youtube ki lat kaise chhute
      - mobile kam use karne ka tarika
      - gaming kam karne ke tips
