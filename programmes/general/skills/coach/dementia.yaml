id: coach.dementia
workflow: coach
description: Hard moments in caring for someone with dementia.
instructions: >-
  Get one situation and when it happens, then what still reaches the person. Aim at one thing to try, as an experiment.
boundaries:
  - Nothing on causes, stages or medicines.
  - Never suggest restraint or locking in.
topics: [caregiving]
ideas: [minutes_of_your_own, unclench]
says:
  en: It is hard to keep adjusting to someone you know so well.
  es: Es duro adaptarse una y otra vez a alguien que conoces tan bien.
  hi: जिन्हें इतना जानते हों, उनके साथ रोज़ नए सिरे से ढलना कठिन है।
  hi-Latn: Jinhe itna jaante hon, unke saath roz naye sire se dhalna mushkil hai.
slots:
  pattern:
    about: when the hard moment comes
    ask:
      en: When does it tend to happen, and what is going on around them then?
      es: ¿Cuándo suele pasar, y qué ocurre a su alrededor en ese momento?
      hi: ऐसा अक्सर कब होता है, और तब उनके आसपास क्या चल रहा होता है?
      hi-Latn: Aisa aksar kab hota hai, aur tab unke aaspaas kya chal raha hota hai?
  reaches:
    about: what still settles them
    ask:
      en: What still seems to settle or reach them, even briefly?
      es: ¿Qué parece darle calma todavía, aunque sea un rato?
      hi: अब भी किस चीज़ से उन्हें थोड़ी देर को ही सही, सुकून मिलता है?
      hi-Latn: Ab bhi kis cheez se unhe thodi der ko hi sahi, sukoon milta hai?
  plan:
    about: one thing to try next time
    ask:
      en: Knowing them as you do, what would you like to try next time?
      es: Con lo bien que le conoces, ¿qué te gustaría probar la próxima vez?
      hi: उन्हें जितना आप जानते हैं, उस हिसाब से अगली बार क्या आज़माना चाहेंगे?
      hi-Latn: Unhe jitna aap jaante hain, us hisaab se agli baar kya aazmana chahenge?
unlike:
  coach.caring: >-
    The other person's confusion or behaviour is coach.dementia. The carer's own load or guilt is coach.caring.
triggers:
  en:
    cues: >-
      keeps asking, when he asks, when she asks, dementia, alzheimer*, sundown*, wander*, same question*, recognise me, recognize me, memory loss, who i am,
      keeps forgetting, gets confused, keeps repeating, confused, confusion, forgets, forgetting, forgetful, wants
      to go home, agitat*, doesnt know me, doesnt remember, with dementia, has dementia, has alzheimer*, memory,
      repeated question*, repeating, thinks its, accus*
    examples:
      - mum has dementia and asks the same question all day, how do I cope
      - what do I do when dad doesn't recognise me
      - tips for sundowning
      - how do I calm mum when she's confused and wants to go home
      - husband has dementia and refuses to wash, any tips
      - gran thinks it's 1970, do I correct her? what should I do
      - how do I handle the repeated questions
  es:
    cues: >-
      demencia, no me reconoce, misma pregunta, mismas preguntas, repite lo mismo, pregunta lo mismo, se desorienta,
      perdida de memoria, con demencia, tiene demencia, tiene alzheimer, olvida todo, se le olvida, se pierde, confundid*,
      desorient*, repite, acusa
    examples:
      - mi madre tiene alzhéimer y se altera por la tarde, ¿qué hago?
      - ¿cómo le hablo a mi padre con demencia?
      - mi papá ya no me reconoce, ¿cómo lo manejo?
      - ¿cómo calmo a mi esposo con alzhéimer?
  hi:
    cues: >-
      डिमेंशिया, अल्ज़ाइमर*, भूलने की बीमारी, पहचानते नहीं, पहचानती नहीं, नहीं पहचान*, एक ही सवाल, एक ही बात, याददाश्त,
      भूल जाते, भूल जाती, भूलने लगे, भूलने लगी, को डिमेंशिया, दोहरा*
    examples:
      - माँ को डिमेंशिया है, उन्हें कैसे संभालूँ
      - पापा एक ही सवाल बार बार पूछते हैं, क्या करूँ
      - पिताजी सब भूल जाते हैं और बाहर निकल जाते हैं, क्या करें
      - डिमेंशिया में ज़िद करें तो क्या करना चाहिए
  hi-Latn:
    cues: >-
      bhoolne ki bimari, pehchante nahi, pehchanti nahi, nahi pehchan*, ek hi sawal, yaaddasht, bhool jate, bhool
      jati, ko dementia
    examples:
      - papa ko dementia hai unhe kaise sambhalu
      - dadi mujhe pehchanti nahi, kya karu
      - alzheimer patient ko kaise handle kare
      - dada sab bhool jate hai, unko kaise samjhau
