id: coach.conversation
workflow: coach
description: Preparing for a hard conversation or an apology.
instructions: >-
  Find the one thing that they want understood and the reaction that they fear. Aim at an opening sentence in their
  own words.
boundaries:
  - Do not say whether to have the conversation.
  - Take no side.
topics: [family, partner, friends]
ideas: [after_an_argument, pause_before_reply]
says:
  en: Taking this much care over it shows that it matters to you.
  es: Que lo pienses tanto muestra cuánto te importa.
  hi: इतना सोचना ही बताता है कि यह आपके लिए मायने रखता है।
  hi-Latn: Itna sochna hi batata hai ki yeh aapke liye maayne rakhta hai.
slots:
  point:
    about: the one thing to be understood
    ask:
      en: If they understood just one thing afterwards, what would you want it to be?
      es: Si al final entendiera una sola cosa, ¿cuál querrías que fuera?
      hi: अगर सामने वाला सिर्फ़ एक बात समझे, तो वह क्या हो?
      hi-Latn: Agar saamne wala sirf ek baat samjhe, to woh kya ho?
  fear:
    about: the reaction that they fear
    ask:
      en: What reaction are you most bracing for?
      es: ¿Qué reacción es la que más temes?
      hi: किस तरह के जवाब का सबसे ज़्यादा डर है?
      hi-Latn: Kis tarah ke jawab ka sabse zyada darr hai?
  plan:
    about: their opening sentence
    ask:
      en: If you do have the conversation, what might your first sentence be?
      es: Si decides hablarlo, ¿cuál podría ser tu primera frase?
      hi: अगर बात करें, तो आपका पहला वाक्य क्या हो सकता है?
      hi-Latn: Agar baat karein, to aapki pehli line kya ho sakti hai?
unlike:
  coach.boundaries: Saying no, or limiting what is asked of them, is coach.boundaries.
triggers:
  en:
    cues: >-
      conversation*, i tell my, i tell her, i tell him, i tell them, to tell my, talk to my, talk to him, talk to
      her, talking to my, bring up, bring it up, apologi*, say sorry, confront*, break the news, argument, fell
      out, make up with, i say to, to say to, ask my boss, raise it, i tell, tell him, tell her, tell them, word
      it, how to say, approach my, approach him, approach her, discuss, communicat*, conflict, fight with, fighting,
      arguing, row with, open up to, ask him, ask her, explain to, let my, let her know, let him know, bad news,
      hurt me, say it, difficult talk
    examples:
      - how do I tell my parents I failed
      - help me prepare for a difficult conversation with my boss
      - how should I apologise to my friend
      - how can I tell my wife I'm struggling
      - I want to apologise to mum but don't know how, can you help
      - best way to ask my boss for fewer hours
      - how do I let my friend know she hurt me
      - I have to break some bad news to dad, can you help
  es:
    cues: >-
      conversacion*, le digo, les digo, decirle, decirles, hablar con, hablo con, disculp*, pedir perdon, pido perdon,
      sacar el tema, discusion, pelea, reconcilia*, decirselo, se lo digo, le cuento, contarle, le explico, le pido,
      perdon, conflicto, comunica*, mala noticia, malas noticias
    examples:
      - ¿cómo le digo a mi hermana que me dolió?
      - ayúdame a preparar una conversación difícil
      - ¿cómo hablo con mi pareja de esto?
      - ¿cómo le cuento a mi madre que me voy?
  hi:
    cues: >-
      बातचीत, बात कैसे, कैसे बात, कैसे बताऊँ, कैसे कहूँ, कैसे बोलूँ, माफ़ी, झगड़ा, झगड़े, कैसे मनाऊँ, बात करनी है,
      कैसे समझाऊँ, कैसे मना*, बहस, अनबन, से बात, बिगड़ी बात, सच बता*
    examples:
      - पापा से यह बात कैसे कहूँ
      - दोस्त से माफ़ी कैसे माँगूँ
      - घरवालों को सच कैसे बताऊँ
      - भाई से बिगड़ी बात कैसे सुधारूँ
  hi-Latn:
    cues: >-
      baat kaise, kaise baat, kaise batau, kaise bolu, kaise kahu, maafi, sorry kaise, jhagda, ladai, baat karni
      hai, ko kaise bol*, ko kaise bata*, se baat, behes, manau
    examples:
      - mummy papa ko kaise batau
      - dost se jhagda hua, baat kaise shuru karu
      - girlfriend ko sorry kaise bolu
      - wife se ye baat kaise kahu
      - dost ko sorry kaise bolu
      - papa ko ye baat kaise batau
