id: coach.money
workflow: coach
description: Facing money worries.
instructions: >-
  Take the shame out of it. Separate what is urgent from what is loud, and aim at one thing to open, count or ask.
boundaries:
  - No advice on debts, loans or investments.
topics: [money]
ideas: [one_money_thing, in_your_hands]
says:
  en: Money worry follows people everywhere, and it is no measure of you.
  es: La preocupación por el dinero te sigue a todas partes, y no mide lo que vales.
  hi: पैसों की चिंता हर जगह साथ चलती है, पर वह आपकी क़ीमत नहीं बताती।
  hi-Latn: Paison ki chinta har jagah saath chalti hai, par woh aapki keemat nahi batati.
slots:
  urgent:
    about: what is most pressing
    ask:
      en: Which money thing is pressing hardest right now?
      es: ¿Qué asunto de dinero aprieta más ahora?
      hi: अभी पैसों की कौन सी बात सबसे ज़्यादा दबाव डाल रही है?
      hi-Latn: Abhi paison ki kaun si baat sabse zyada dabaav daal rahi hai?
  known:
    about: what is known and what is feared
    ask:
      en: How much of that do you know for sure, and how much is dread?
      es: ¿Cuánto de eso sabes con certeza, y cuánto es temor?
      hi: इसमें कितना पक्का पता है, और कितना सिर्फ़ डर है?
      hi-Latn: Isme kitna pakka pata hai, aur kitna sirf darr hai?
  plan:
    about: one thing to open, count or ask
    ask:
      en: What is one thing you could open, add up or ask someone about this week?
      es: ¿Qué podrías abrir, sumar o consultar con alguien esta semana?
      hi: इस हफ़्ते कौन सी एक चीज़ खोलकर देखी, जोड़ी या किसी से पूछी जा सकती है?
      hi-Latn: Is hafte kaun si ek cheez khol kar dekhi, jodi ya kisi se poochhi ja sakti hai?
triggers:
  en:
    cues: >-
      money, debt*, budget*, bills, finances, financial stress, overspend*, spending, im broke, loan*, bank account,
      overdraft, credit card, paycheck, afford, rent, saving*, save, financ*, skint, owe, owing, expenses, income,
      cost of living, payday
    examples:
      - how do I stop stressing about money
      - help me face my debts
      - I can't bring myself to open the bills, what can I do
      - help me get on top of my spending
      - money worries keep me up, any advice
      - I'm drowning in debt and need a plan
  es:
    cues: >-
      dinero, deuda*, presupuesto, facturas, gastos, gastar, plata, fin de mes, finanzas, prestamo*, las cuentas,
      ahorr*, economic*, alquiler, renta, tarjeta, sueldo, debo
    examples:
      - ¿cómo manejo la angustia por las deudas?
      - ayúdame a ordenar mis gastos
      - ¿cómo dejo de agobiarme por el dinero?
      - ¿cómo hago un presupuesto sin angustiarme?
  hi:
    cues: >-
      पैसे, पैसों, पैसा, कर्ज़*, उधार, खर्च*, बजट, लोन, किस्त*, ईएमआई, बचत, तंगी, आर्थिक, तनख्वाह, किराया, बिल
    examples:
      - कर्ज़ की चिंता से कैसे निपटूँ
      - पैसों की तंगी में क्या करूँ
      - लोन की टेंशन कैसे कम करूँ
      - पैसे की फ़िक्र कैसे कम हो
  hi-Latn:
    cues: paise, paiso, karz*, karza, udhaar, kharch*, emi, salary, bachat, saving, kiraya
    examples:
      - paison ki tension kaise handle karu
      - emi ka stress hai, kya karu
      - paise kaise bachau, samajh nahi aata
      - loan ka bojh hai, koi advice
      - paiso ki tension kaise sambhalu
      - emi aur kharche manage karne me help karo
