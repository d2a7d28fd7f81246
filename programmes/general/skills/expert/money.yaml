id: expert.money
workflow: expert
description: Benefits and schemes that help with money, food, rent and bills.
instructions: Name the scheme, whom it is for, and how to reach it.
boundaries:
  - No financial advice.
  - Say "may qualify". Never say that they do or do not.
slots:
  country:
    about: where they live, which decides what applies
unlike:
  coach.money: Asking what help exists is expert.money. Asking how to face the worry is coach.money.
  expert.cover: The cost of treatment or medicines is expert.cover.
rules:
  - '@hardship + @short + <question>, @how_do_i + !<no_help>'
triggers:
  en:
    cues: >-
      benefits, allowance, carers credit, carer support payment, financial help, financial support, financial assistance,
      financial aid, get paid, be paid, stipend, grant, grants, food stamps, snap, food bank, liheap, ssi, help
      with rent, help with bills, help with food, help paying, help with the rent, help with my rent, energy bill*,
      heating, electric bill, utility, utilities, tax, pension, government help, money help, can i claim, scheme*,
      assistance program*, eviction, housing, paid as, paid to, paid for caring, payment*, assistance, money for,
      any money, funding, subsid*, universal credit, welfare, social security, cant pay, cant afford, the electric,
      rent, mortgage, groceries, income support, government, financial support for, help is there with, with food
    examples:
      - can I get paid for looking after my mother?
      - how much is carer's allowance
      - is there any help with energy bills
      - am I eligible for carers allowance
      - we can't pay the electric, is there any assistance
      - can family members be paid as caregivers
      - I need help with rent
      - is there financial support for carers
      - who qualifies for SSI
      - what help is there with food
  es:
    cues: >-
      ayuda economica, ayudas, apoyo economico, subsidio*, prestacion*, beneficios, me paguen, pagan por, cobrar
      por, cupones, estampillas, pagar la luz, pagar la renta, pagar el alquiler, calefaccion, impuesto*, del gobierno,
      asistencia, pueden pagar, pagar por cuidar, paga por, bono*, programas, pension*, la renta, el alquiler, hipoteca,
      comida, gobierno
    examples:
      - ¿hay alguna ayuda económica para cuidadores?
      - ¿dónde pido ayuda para pagar la luz?
      - ¿dónde solicito cupones de comida?
      - ¿me pueden pagar por cuidar a mi esposo?
      - ¿qué ayudas existen para cuidadores?
  hi:
    cues: >-
      योजना*, सरकारी मदद, सरकारी सहायता, आर्थिक मदद, आर्थिक सहायता, पेंशन, भत्ता, टैक्स, सब्सिडी, सरकार से, सरकार*,
      पैसे मिल*, पैसा मिल*, वित्तीय, छूट, अनुदान
    examples:
      - दिव्यांग बेटे के लिए टैक्स में छूट मिलती है क्या
      - कोई सरकारी योजना है क्या
      - विकलांग बच्चे के लिए कौन सी योजनाएँ हैं
      - आर्थिक सहायता कहाँ से मिलेगी
  hi-Latn:
    cues: >-
      yojana*, sarkari madad, sarkari help, sarkar se, paise milte, bhatta, # dd, government, govt, sarkar*, financial,
      deduction, paisa mil*
    examples:
      - koi sarkari yojana hai kya caregivers ke liye
      - disabled dependent pe tax benefit milta hai kya
      - government se koi financial help milti hai?
      - disabled bhai ke liye koi scheme batao
