id: expert.therapy
workflow: expert
description: Finding a therapist or a counsellor, and what to expect.
instructions: Say how to reach the service, or what usually happens.
boundaries:
  - Do not say whether they need therapy, or which kind.
slots:
  country:
    about: where they live, which decides what applies
triggers:
  en:
    cues: >-
      therapist*, therapy, counsellor*, counselor*, counselling, counseling, psychologist*, psychiatrist*, talking
      therapies, cbt, mental health service*, mental health support, professional help, self refer*, tele manas,
      telemanas, psychotherap*, shrink, someone professional, a professional, mental health care, mental health
      help, counsel*
    examples:
      - how do I find a therapist?
      - can I get free counselling
      - what happens in a first therapy session
      - how does NHS talking therapies work
      - I want to find a counsellor
      - how do I get professional help
      - is therapy confidential?
      - how much does therapy cost
      - how do I refer myself for counselling
  es:
    cues: >-
      terapeuta*, terapia, psicolog*, psiquiatra, consejeria, ayuda profesional, salud mental, sesion, psicoterap*,
      un profesional
    examples:
      - ¿cómo encuentro un psicólogo?
      - ¿hay terapia gratuita?
      - quiero buscar una terapeuta, ¿por dónde empiezo?
      - ¿cuánto dura una sesión de terapia?
      - necesito un psicólogo, ¿dónde busco?
  hi:
    cues: >-
      थेरेपी, थेरेपिस्ट, काउंसलर, काउंसलिंग, मनोवैज्ञानिक, मनोचिकित्सक, मानसिक स्वास्थ्य, टेली मानस, परामर्श, मनोरोग*,
      साइकोलॉजिस्ट, साइकियाट्रिस्ट
    examples:
      - काउंसलर कहाँ मिलेगा
      - मुफ़्त काउंसलिंग मिल सकती है क्या
      - थेरेपी कैसे शुरू करूँ
      - किसी काउंसलर का नंबर मिलेगा?
  hi-Latn:
    cues: councellor, counsler, mental health ke liye
    examples:
      - therapist kaise dhundu
      - free counselling kahan milegi
      - accha psychologist kaise milega
      - therapy kaise start karu
      - counselling kaha milegi aur kitne ki hoti hai
