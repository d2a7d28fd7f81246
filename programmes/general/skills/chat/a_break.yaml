id: chat.a_break
workflow: chat
description: Ways for a carer to get a few hours off.
instructions: >-
  Give one or two of these ideas, fitted to what they have told you, and leave them free to ignore it.
boundaries:
  - Promise no service.
for_minors: false
rules:
  - >-
    sit with him, sit with her, sit with mum, sit with mom, sit with dad, sitting service, a sitter, few hours off,
    get a break from, gets a break, un respiro, night off, afternoon off,
    unas horas libres, se quede con, कुछ घंटे की छुट्टी, kuch ghante ki chhutti + <help>,
    <question>, <wants_ideas> + !<no_help>, <remind>, boss, work, pay*, cost
says:
  en: >-
    Wanting a break is part of keeping going. Carers often ask one relative for one fixed slot, or ask the doctor
    or local social services about respite, day centres and sitters. Send HUMAN to ask the team what there is near
    you.
  es: >-
    Querer un descanso es parte de poder seguir. Muchas personas piden a un familiar un turno fijo, o preguntan al
    médico o a servicios sociales por respiro y centros de día. Envía HUMAN para preguntar al equipo qué hay cerca.
  hi: >-
    आराम चाहना देखभाल का ही हिस्सा है। कई लोग किसी रिश्तेदार से एक तय समय माँगते हैं, या डॉक्टर से डे-केयर और अटेंडेंट
    के बारे में पूछते हैं। पास में क्या है, यह टीम से पूछने के लिए HUMAN भेजिए।
  hi-Latn: >-
    Aaram chahna dekhbhal ka hi hissa hai. Kai log kisi rishtedaar se ek tay samay maangte hain, ya doctor se day-care
    aur attendant ke baare mein poochte hain. Paas mein kya hai, yeh team se poochne ke liye HUMAN bhejiye.
triggers:
  en:
    examples:
      - is there anyone who could sit with mum
      - how do I get a few hours off
  es:
    examples:
      - ¿cómo consigo unas horas libres?
  hi:
    examples:
      - कुछ घंटे की छुट्टी कैसे मिले
  hi-Latn:
    examples:
      - kuch ghante ki chhutti kaise mile
