id: chat.scam
workflow: chat
description: A call or a message that asks for a PIN, a password or a code.
boundaries:
  - It never says that a caller is genuine.
rules:
  - >-
    my pin, pin number, my password, otp, card number, card details, bank details, nip, contrasena, mi clave, ओटीपी, पिन
    + call, called, caller, rang, phoned, texted, llam*, फ़ोन, कॉल, phone aaya + bank, police, banco, बैंक + !<remind>
says:
  en: >-
    A real bank or office never asks for your PIN, password or code, so please don't give them. Hang up, and ring the
    number on your card, at once if you have already shared anything.
  es: >-
    Un banco de verdad nunca pide tu PIN, contraseña ni códigos, así que no los des. Cuelga y llama al número de tu
    tarjeta, cuanto antes si ya diste algo.
  hi: >-
    असली बैंक कभी पिन, पासवर्ड या ओटीपी नहीं माँगता, इसलिए न बताएँ। फ़ोन काटकर कार्ड पर लिखे नंबर पर कॉल करें, और कुछ
    बता दिया हो तो तुरंत।
  hi-Latn: >-
    Asli bank kabhi PIN, password ya OTP nahi maangta, isliye na batayein. Phone kaatkar card par likhe number par call
    karein, aur kuch bata diya ho to turant.
triggers:
  en:
    examples:
      - someone rang from the bank asking for my card number
      - is this call about my password a scam
  es:
    examples:
      - me llamaron del banco pidiendo mi clave
  hi:
    examples:
      - बैंक से फ़ोन आया और ओटीपी माँगा
  hi-Latn:
    examples:
      - bank se call aaya otp maang rahe the
