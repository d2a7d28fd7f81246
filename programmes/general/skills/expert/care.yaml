id: expert.care
workflow: expert
description: >-
  Kinds of care for someone ill or old, and where to find it: respite, home care, nursing homes, hospice.
instructions: Explain the kind of care that they ask about, and who to contact where the passages say.
boundaries:
  - Recommend no provider, and do not say which kind of care is right.
  - Say "may qualify". Never say that they do or do not.
slots:
  country:
    about: where they live, which decides what applies
unlike:
  coach.caring: Asking what services exist is expert.care. Asking how to keep going is coach.caring.
triggers:
  en:
    cues: >-
      respite*, home care, homecare, care home*, nursing home*, assisted living, hospice, palliative, day care,
      day centre, day center, home help, home aide, paid carer, find a carer, find care, elder care, eldercare,
      elderline, ageing services, aging services, senior services, services for, someone to look after, someone
      to sit with, someone to stay with, care at home, care options, day centres, day centers, adult day, sit with,
      a carer, a caregiver, live in care, residential care, memory care, care agency, care agencies, aide, a nurse,
      in home, old peoples home, senior living, short break*, meals on wheels
    examples:
      - what is respite care?
      - where can I find home care for my dad
      - what's the difference between hospice and palliative care
      - are there adult day centres near me
      - I need to find a nursing home for mum
      - who can sit with dad while I'm away?
      - help me find home care
      - how does respite work
      - options for care at home?
      - when is it time for hospice
  es:
    cues: >-
      respiro, cuidado en casa, cuidados en casa, a domicilio, domiciliari*, residencia*, asilo, hospicio, paliativo*,
      centro de dia, alguien que cuide, servicios para, adultos mayores, personas mayores, una cuidadora, un cuidador,
      una enfermera, casa de reposo, geriatrico*, ancianos, tercera edad
    examples:
      - ¿qué es el cuidado de respiro?
      - ¿dónde busco cuidado a domicilio para mi madre?
      - ¿cómo consigo una cuidadora para mi mamá?
      - información sobre residencias
      - ¿dónde hay residencias para mayores?
  hi:
    cues: >-
      वृद्धाश्रम, नर्सिंग होम, होम केयर, घर पर देखभाल, देखभाल के लिए, पैलिएटिव, हॉस्पिस, रेस्पाइट, बुज़ुर्गों के
      लिए, एल्डरलाइन, अटेंडेंट, केयरटेकर, नर्स, डे केयर, देखभाल करने वाला, वरिष्ठ नागरिक*
    examples:
      - पिताजी के लिए घर पर देखभाल कहाँ मिलेगी
      - बुज़ुर्गों के लिए कोई हेल्पलाइन है क्या
      - वृद्धाश्रम के बारे में जानकारी चाहिए
      - घर के लिए नर्स कैसे मिलेगी
      - बुज़ुर्ग माँ के लिए डे केयर है क्या
  hi-Latn:
    cues: >-
      old age home, ghar par dekhbhal, dekhbhal ke liye, buzurgo ke liye, attendant, caretaker, ghar pe nurse, senior
      citizen helpline, nurse, care taker, senior citizen*
    examples:
      - papa ke liye home care kahan milegi
      - palliative care kya hota hai
      - dada ke liye caretaker kaha se milega
      - ghar pe care ke liye koi service hai
      - bujurg ke liye attendant kaha milega
      - palliative care kya hoti hai
