id: expert.rights
workflow: expert
description: 'A carer''s rights: leave from work, and an assessment of their own needs.'
instructions: Say what the rule is and whom it covers.
boundaries:
  - No opinion on their own case, and no legal advice.
  - Say "may qualify". Never say that they do or do not.
slots:
  country:
    about: where they live, which decides what applies
triggers:
  en:
    cues: >-
      rights, fmla, carers leave, carer leave, caregiver leave, family leave, unpaid leave, paid leave, medical
      leave, leave from work, leave to care, time off, carers assessment, needs assessment, my employer, job protect*,
      be fired, fire me, sack me, lose my job, entitled to, the law, legally, flexible working, leave for, leave
      as, days off, off work, work leave, compassionate leave, sick leave, dismiss*, discriminat*, legal protection,
      my boss have to, workplace
    examples:
      - what are my rights as a carer?
      - can I take time off work to look after my mum
      - what is a carer's assessment
      - how many weeks of family leave can I get
      - can they sack me for caring for my son
      - how do I get a carers assessment
      - is carer's leave paid
      - what does the law say about time off for carers
  es:
    cues: >-
      derecho*, permiso*, licencia, baja laboral, excedencia, dias libres, despedir*, mi empleador, mi empresa,
      la ley, faltar al trabajo, baja por, reduccion de jornada, mi jefe puede, legal*
    examples:
      - ¿qué derechos tengo como cuidadora?
      - ¿puedo pedir permiso en el trabajo para cuidar a mi padre?
      - ¿cuántas semanas da la FMLA?
      - ¿tengo derecho a días libres por cuidar?
      - ¿qué permisos laborales hay para cuidar?
  hi:
    cues: अधिकार, हक, कानून*, छुट्टी, अवकाश, नियम
    examples:
      - देखभाल करने वालों के क्या अधिकार हैं
      - माँ की देखभाल के लिए छुट्टी मिल सकती है क्या
      - केयरगिवर के हक क्या हैं
      - नौकरी में देखभाल करने वालों के लिए क्या नियम हैं
  hi-Latn:
    cues: adhikar, haq, kanoon*, chhutti, leave mil*, chutti, leave ka, leave le*, leave milti
    examples:
      - caregiver ke kya rights hote hain
      - papa ki care ke liye office se leave mil sakti hai kya
      - company caregiving ke liye chutti deti hai kya
      - kya mujhe care ke liye leave ka haq hai
      - caregiver ke kya adhikar hote hain
