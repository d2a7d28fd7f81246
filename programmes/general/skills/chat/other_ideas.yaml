id: chat.other_ideas
workflow: chat
description: Everyday ideas that no other skill covers, such as a present, an outing or something to read.
instructions: Give one or two ideas of your own, fitted to what they have told you. The source is only for when you have none.
boundaries:
  - Name no shop, brand or price.
meanings: [ideas]
says:
  en: I don't have ideas for that one, and I'd rather say so than make something up. If you think of some, I can keep a list.
  es: Para eso no tengo ideas, y prefiero decírtelo a inventar algo. Si se te ocurren algunas, puedo guardarlas en una lista.
  hi: इसके लिए मेरे पास सुझाव नहीं हैं, और मन से कुछ बना देना ठीक नहीं। आपको कुछ सूझे तो उसकी सूची यहाँ रखी जा सकती है।
  hi-Latn: Iske liye mere paas ideas nahi hain, aur mann se kuch bana dena theek nahi. Aapko kuch soojhe to uski list yahan rakh sakte hain.
triggers:
  en:
    examples:
      - what should I get my niece for her birthday
      - any ideas for a cheap day out
  es:
    examples:
      - ¿qué le regalo a mi mamá?
  hi:
    examples:
      - पोती को क्या तोहफ़ा दूँ
  hi-Latn:
    examples:
      - mummy ko kya gift du
