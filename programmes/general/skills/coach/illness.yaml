id: coach.illness
workflow: coach
description: Living with a long illness or pain, or waiting for results.
instructions: >-
  Stay with what the illness costs and what matters to them. Aim at how to spend limited energy on one thing.
boundaries:
  - Nothing on symptoms, treatment or outlook.
topics: [health]
ideas: [waiting_for_news, real_rest]
says:
  en: A lot of this work is the kind that nobody else sees.
  es: Buena parte de este esfuerzo no lo ve nadie más.
  hi: इसमें बहुत सी मेहनत ऐसी है जो किसी और को दिखती नहीं।
  hi-Latn: Isme bahut si mehnat aisi hai jo kisi aur ko dikhti nahi.
slots:
  cost:
    about: what it takes from their days
    ask:
      en: What has it been taking from your days that you mind the most?
      es: De lo que te está quitando, ¿qué es lo que más te duele?
      hi: इसने आपके दिनों से जो छीना है, उसमें सबसे ज़्यादा क्या खलता है?
      hi-Latn: Isne aapke dinon se jo chheena hai, usme sabse zyada kya khalta hai?
  better:
    about: what a better day holds
    ask:
      en: What is different on the days that go a bit better?
      es: ¿Qué cambia en los días que van un poco mejor?
      hi: जो दिन थोड़े बेहतर जाते हैं, उनमें क्या अलग होता है?
      hi-Latn: Jo din thode behtar jaate hain, unme kya alag hota hai?
  plan:
    about: one thing worth the energy
    ask:
      en: What is one thing you would like to save some energy for this week?
      es: ¿Para qué te gustaría guardar algo de energía esta semana?
      hi: इस हफ़्ते किस एक चीज़ के लिए थोड़ी ताक़त बचाना चाहेंगे?
      hi-Latn: Is hafte kis ek cheez ke liye thodi taakat bachana chahenge?
triggers:
  en:
    cues: >-
      chronic*, my illness, my condition, my diagnosis, diagnosed, long term illness, flare*, pain, fatigue, test
      results, scan results, biopsy, for results, my disability, long covid, fibromyalgia, chemo*, pace myself,
      being ill, being sick, illness, disease, diagnosis, cancer, diabetes, arthritis, migraine*, disability, surgery,
      operation, recovery, my health, results, treatment
    examples:
      - how do I cope with living with a chronic illness
      - help me get through waiting for my test results
      - how can I come to terms with my diagnosis
      - how do I stay sane during a flare up
      - just been diagnosed with MS, how do I get my head round it
      - how do I live well with pain every day
  es:
    cues: >-
      cronic*, mi enfermedad, una enfermedad, diagnostico, diagnosticaron, dolor, los resultados, biopsia, quimio*,
      fibromialgia, enferm*, diagnostic*, cancer, artritis, operacion, mi salud, tratamiento
    examples:
      - ¿cómo aprendo a vivir con una enfermedad crónica?
      - ayúdame con la espera de los resultados
      - ¿cómo acepto mi diagnóstico?
      - ¿cómo manejo el miedo al resultado de la biopsia?
  hi:
    cues: >-
      बीमारी, दर्द, रिपोर्ट का इंतज़ार, रिपोर्ट आने, कीमो, लंबी बीमारी, कैंसर, ऑपरेशन, सेहत, तबीयत, रिपोर्ट
    examples:
      - लंबी बीमारी के साथ हिम्मत कैसे रखूँ
      - रिपोर्ट का इंतज़ार कैसे काटूँ
      - रोज़ के दर्द के साथ कैसे जिऊँ
      - कैंसर के इलाज में हौसला कैसे रखूँ
  hi-Latn:
    cues: bimari, beemari, dard, report ka wait, report ka intezaar, report aane, tabiyat, sehat, report
    examples:
      - bimari ke saath himmat kaise rakhu
      - report ka wait kaise jhelu
      - lambi bimari se pareshan hu, himmat kaise laau
      - apni bimari se kaise ladu
      - lambi bimari ke saath kaise jiyu
      - roz ke dard se kaise niptu
      - report ka wait kaise kaatu
