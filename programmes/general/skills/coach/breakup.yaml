id: coach.breakup
workflow: coach
description: Getting through the end of a relationship.
instructions: Find when the pull is strongest and what was theirs before. Aim at a plan for the next hard hour.
boundaries:
  - No view on getting back together or on contact.
  - Do not judge the other person.
topics: [partner]
ideas: [heartbreak_waves, write_it_out]
says:
  en: You lost a person and a whole set of ordinary days with them.
  es: Has perdido a alguien y también muchos días corrientes a su lado.
  hi: एक इंसान के साथ रोज़ की कितनी ही छोटी चीज़ें भी छूट जाती हैं।
  hi-Latn: Ek insaan ke saath roz ki kitni hi chhoti cheezein bhi chhoot jaati hain.
slots:
  pull:
    about: when it hurts most
    ask:
      en: When in the day do you feel the gap most?
      es: ¿En qué momento del día notas más el hueco?
      hi: दिन में किस वक़्त यह खालीपन सबसे ज़्यादा लगता है?
      hi-Latn: Din mein kis waqt yeh khaalipan sabse zyada lagta hai?
  own:
    about: what is theirs apart from the relationship
    ask:
      en: Who or what makes you feel most like yourself, apart from them?
      es: Aparte de esa persona, ¿quién o qué te hace sentir más tú?
      hi: उनके अलावा किसके साथ, या क्या करके, आप सबसे ज़्यादा अपने जैसे लगते हैं?
      hi-Latn: Unke alawa kiske saath, ya kya karke, aap sabse zyada apne jaise lagte hain?
  plan:
    about: the next hard hour
    ask:
      en: How would you like to spend that hard part of the day tomorrow?
      es: ¿Cómo te gustaría pasar mañana ese rato difícil?
      hi: कल दिन का वह मुश्किल हिस्सा कैसे बिताना चाहेंगे?
      hi-Latn: Kal din ka woh mushkil hissa kaise bitana chahenge?
triggers:
  en:
    cues: >-
      breakup, break up, broke up, my ex, heartbr*, broken heart, dumped, divorce*, split up, separation, get over
      him, get over her, get over someone, left me, move on, ex, exs, broken up, breaking up, separated, relationship
      ended, ended things, cheated, ghosted, get over my, over her, over him, marriage ended, just ended, its over,
      girlfriend left, boyfriend left
    examples:
      - how do I get over my ex
      - help me through this breakup
      - any advice for coping after a divorce
      - we split up and I can't function, what do I do
      - tips for a broken heart
      - my marriage just ended, how do I get through it
  es:
    cues: >-
      ruptura, mi ex, terminamos, me dejo, divorcio, separacion, desamor, corazon roto, olvidarlo, olvidarla, cortamos,
      termino conmigo, termine con, ex, rompimos, rompio conmigo, separ*, divorci*, la olvido, lo olvido, infidelidad,
      me engano, se acabo, exnovi*, expareja, exmarido, exesposa
    examples:
      - ¿cómo supero a mi ex?
      - ayúdame con esta ruptura
      - terminé con mi novia, ¿cómo la olvido?
      - ¿cómo dejo de pensar en mi ex?
  hi:
    cues: >-
      ब्रेकअप, ब्रेक अप, दिल टूट*, तलाक, रिश्ता टूट*, उसे भूल*, उसे कैसे भूल*, एक्स, छोड़ दिया, मूव ऑन, रिश्ता खत्म,
      धोखा, छोड़कर चल*, छोड़ गया, छोड़ गई, भुलाऊँ, उसकी याद*
    examples:
      - ब्रेकअप से कैसे उबरूँ
      - उसे कैसे भूलूँ
      - रिश्ता टूटने का दर्द कैसे सहूँ
      - उसकी यादों से कैसे बाहर आऊँ
  hi-Latn:
    cues: >-
      dil toot*, talaq, ex ko, ex ki, use kaise bhul*, usko kaise bhul*, chhod diya, rishta toot*, dhoka, chhod
      gayi, chhod gaya, bhulau, patch up, uski yaad*
    examples:
      - breakup se kaise move on karu
      - ex ko kaise bhulau
      - usne chhod diya, ab kya karu
      - breakup ke baad kya karna chahiye
      - usne chhod diya, move on kaise karu
      - relationship khatam hone ke baad kaise sambhlu
