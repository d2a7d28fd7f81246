id: chat.things_to_do
workflow: chat
description: Ideas for keeping children busy at home.
instructions: >-
  Give one or two of these ideas, fitted to what they have told you, and leave them free to ignore it.
boundaries:
  - Nothing that needs buying, and nothing unsafe for a small child.
for_minors: false
rules:
  - >-
    <small_child>, the kids, my kids, children, ninos, hijos, बच्चों, bachon + rainy day, entertain*, keep them busy,
    keep him busy, keep her busy, occupied, activities, things to do, are bored, is bored, entreten*, actividades,
    aburrid*, व्यस्त, बोर हो, busy rakh*, bore ho + <help>, <wants_ideas> + !<no_help>
says:
  en: >-
    A few that need nothing special: a den of chairs and blankets, a hunt for five red things, pans and water on a
    towel, or a kitchen disco. Stay close if there's water. Some screen time so that you can sit down is fine too.
  es: >-
    Algunas que no piden nada especial: una casita de sillas y mantas, buscar cinco cosas rojas, dibujar en una caja
    o bailar en la cocina. Un rato de pantalla para que puedas sentarte también vale.
  hi: >-
    कुछ खेल जिनमें कुछ ख़ास नहीं लगता: कुर्सी और चादर का घर, पाँच लाल चीज़ें ढूँढना, आटे से खिलौने, या गाने पर नाचना।
    आपके आराम के लिए थोड़ी देर टीवी भी ठीक है।
  hi-Latn: >-
    Kuch khel jinmein kuch khaas nahi lagta: kursi aur chadar ka ghar, paanch laal cheezein dhoondhna, aate se khilone,
    ya gaane par naachna. Aapke aaram ke liye thodi der TV bhi theek hai.
triggers:
  en:
    examples:
      - rainy day ideas for the kids
      - how do I keep my toddler occupied
  es:
    examples:
      - ideas para entretener a los niños
  hi:
    examples:
      - बच्चों को घर में व्यस्त कैसे रखूं
  hi-Latn:
    examples:
      - bachon ko ghar me busy kaise rakhu
