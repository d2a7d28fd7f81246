id: chat.child_sleep
workflow: chat
description: Ideas for a baby's or a small child's sleep.
instructions: >-
  Give one or two of these ideas, fitted to what they have told you, and leave them free to ignore it.
boundaries:
  - No medicine, no sleep-training method, and no view on the child's health.
for_minors: false
rules:
  - >-
    <small_child> + sleep*, wakes, waking, wake up, nap, naps, bedtime, up all night, duerm*, dormir, despierta, siesta,
    सोता, सोती, सुला*, नींद, sota, soti, sula*, neend + <help>, <wants_ideas> + !<no_help>, <medicine>, i cant sleep
  - sleep regression, regresion del sueno + <help>, <wants_ideas> + !<no_help>
says:
  en: >-
    Many parents find it helps to keep the same short wind-down each night, keep night wakings dark and dull, and
    take turns so that each adult gets one longer stretch. If it drags on or they seem unwell, their doctor or nurse
    can help.
  es: >-
    A muchas familias les ayuda repetir la misma rutina corta cada noche, mantener los despertares a oscuras y tranquilos,
    y turnarse para dormir un tramo largo. Si se alarga o parece que algo le duele, su pediatra puede orientar.
  hi: >-
    कई माता-पिता को इससे मदद मिलती है: हर रात वही छोटी दिनचर्या, रात में जागने पर कम रोशनी और कम बात, और बड़ों का
    बारी-बारी सोना। यह लंबा चले या बच्चा बीमार लगे, तो डॉक्टर से पूछ लीजिए।
  hi-Latn: >-
    Kai parents ko isse madad milti hai: har raat wahi chhoti routine, raat mein jaagne par kam roshni aur kam baat,
    aur badon ka baari-baari sona. Yeh lamba chale ya bachcha bimaar lage, to doctor se pooch lijiye.
triggers:
  en:
    examples:
      - any tips for a toddler who won't sleep
      - how do I get my baby to sleep through
      - ideas for sleep regression
  es:
    examples:
      - mi bebé no duerme, ¿algún consejo?
  hi:
    examples:
      - बच्चा रात भर नहीं सोता, कोई उपाय
  hi-Latn:
    examples:
      - baby raat bhar nahi sota, koi tips
