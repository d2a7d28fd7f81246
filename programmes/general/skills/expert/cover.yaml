id: expert.cover
workflow: expert
description: Health cover, and help with the cost of treatment and prescriptions.
instructions: Name the scheme, whom it is for, and how to reach it.
boundaries:
  - Recommend no plan.
  - Say "may qualify". Never say that they do or do not.
slots:
  country:
    about: where they live, which decides what applies
triggers:
  en:
    cues: >-
      medicare, medicaid, health cover*, premium*, prescription cost*, drug cost*, cost of prescriptions,
      paying for prescriptions, pay for prescriptions, hospital bill*, hospital cost*, medical bill*, part b, part
      d, extra help, ayushman, pmjay, pm jay, vay vandana, niramaya, prescription*, for his medicines, for her medicines,
      for my medicines, for medicine*, for medication*, for meds, cost of medic*, cost of treatment, treatment cost*,
      copay*, deductible, health plan, uninsured, obamacare, medical insurance, insurance cover*, cost of insulin, health insurance
    examples:
      - who can explain Medicare to me?
      - is there help with prescription costs
      - what does Ayushman cover for over 70s
      - what is extra help
      - how do I sign dad up for medicaid
      - is there help paying for his medicines?
      - what does Medicare pay for
      - help with insulin costs?
  es:
    cues: >-
      seguro medico, seguro de salud, el seguro, un seguro, cobertura, primas, pagar los medicamentos, pagar las
      medicinas, costo de los medicamentos, gastos medicos, las medicinas, los medicamentos, parte b, parte d, seguro*,
      tratamiento, copago
    examples:
      - ¿quién me puede explicar Medicare?
      - ¿hay ayuda para pagar los medicamentos?
      - no puedo pagar las medicinas, ¿hay ayuda?
      - ¿qué es la parte B?
      - ¿cómo funciona el Medicare?
  hi:
    cues: >-
      आयुष्मान, बीमा, इंश्योरेंस, इलाज का खर्च*, इलाज के खर्च*, अस्पताल का खर्च*, मुफ़्त इलाज, निरामय*, वय वंदना,
      ऑपरेशन के खर्च*, ऑपरेशन का खर्च*, इलाज, निरामय योजना, आयुष्मान योजना, मेडिक्लेम, दवाओं का खर्च*
    examples:
      - आयुष्मान कार्ड किसे मिलता है
      - बुज़ुर्गों के लिए स्वास्थ्य बीमा कौन सा है
      - निरामय योजना क्या है
      - ऑपरेशन के खर्च में कोई मदद मिलती है क्या
      - आयुष्मान भारत में कौन आता है
  hi-Latn:
    cues: >-
      bima, ilaj ka kharch*, hospital ka kharch*, hospital ke kharch*, free ilaj, muft ilaj, health card, mediclaim,
      ilaj, ilaaj, operation ka kharch*
    examples:
      - ayushman card kaise banega
      - dadi ke liye health insurance scheme hai kya
      - pmjay ke liye kaun eligible hai
      - senior citizen ka health insurance kaunsa hai
      - ilaaj ka kharcha insurance dega kya
