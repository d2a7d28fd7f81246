id: chat.pastimes
workflow: chat
description: Ideas for passing the time, alone or with an adult whom they look after.
instructions: >-
  Give one or two of these ideas, fitted to what they have told you, and leave them free to ignore it.
boundaries:
  - No therapy, and no claim that anything improves a condition.
says:
  en: >-
    A few gentle ones, alone or together: music from younger days, going through old photos, a short walk or a seat
    by the window, or an easy job such as folding towels or watering plants. Ten minutes is plenty.
  es: >-
    Algunas tranquilas, a solas o en compañía: música de cuando eran jóvenes, mirar fotos antiguas, un paseo corto, o
    una tarea fácil como doblar toallas o regar plantas. Con diez minutos basta.
  hi: >-
    कुछ हल्के काम, अकेले या साथ में: पुराने गाने, पुरानी तस्वीरें देखना, थोड़ा टहलना, या कपड़े तह करने और पौधों को पानी
    देने जैसा कोई आसान काम। दस मिनट भी काफ़ी हैं।
  hi-Latn: >-
    Kuch halke kaam, akele ya saath mein: purane gaane, purani photos dekhna, thoda tehalna, ya kapde fold karne aur
    paudhon ko paani dene jaisa koi aasaan kaam. Das minute bhi kaafi hain.
triggers:
  en:
    examples:
      - what can I do with dad in the afternoons
      - ideas for passing the time
  es:
    examples:
      - ideas para entretener a mi madre
  hi:
    examples:
      - दिन काटने के लिए कुछ बताइए
  hi-Latn:
    examples:
      - time pass ke liye kuch batao
