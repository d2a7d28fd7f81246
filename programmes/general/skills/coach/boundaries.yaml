id: coach.boundaries
workflow: coach
description: Saying no, and living with other people's expectations.
instructions: >-
  Find where a yes costs most and what they fear a no would bring. Aim at one small no, in their words.
boundaries:
  - Never urge cutting anyone off.
  - Respect duty to family as a value of theirs.
topics: [family, friends]
ideas: [others_expectations]
says:
  en: It is hard to disappoint people you care about.
  es: Es difícil decepcionar a quienes te importan.
  hi: अपनों को निराश करना आसान नहीं होता।
  hi-Latn: Apno ko niraash karna aasan nahi hota.
slots:
  cost:
    about: where yes costs most
    ask:
      en: Where does going along with it cost you the most?
      es: ¿En qué te sale más caro decir que sí?
      hi: हाँ कह देना आपको कहाँ सबसे महँगा पड़ता है?
      hi-Latn: Haan keh dena aapko kahan sabse mehnga padta hai?
  fear:
    about: what a no might bring
    ask:
      en: What are you afraid a no would lead to?
      es: ¿Qué temes que pase si dices que no?
      hi: ना कहने पर क्या होने का डर लगता है?
      hi-Latn: Na kehne par kya hone ka darr lagta hai?
  plan:
    about: one small no
    ask:
      en: If you tried one small, safe no, how would you word it?
      es: Si probaras un no pequeño y sin riesgo, ¿cómo lo dirías?
      hi: अगर एक छोटी, सुरक्षित सी ना आज़मानी हो, तो किन शब्दों में कहेंगे?
      hi-Latn: Agar ek chhoti, safe si na aazmani ho, to kin shabdon mein kahenge?
triggers:
  en:
    cues: >-
      boundar*, say no, saying no, people pleas*, saying yes, say yes to, doormat, pushover, stand up for, assertive,
      take advantage, taking advantage, expectations, family pressure, walk all over, guilt trip*, pressuring me,
      people no, them no, yes to everything, pleasing, please everyone, pleaser, pushy, demanding, controlling,
      interfering, speak up, my needs, put myself first, being used, dumping, limit, limits
    examples:
      - how do I say no without feeling guilty
      - help me set boundaries with my family
      - how can I stop people pleasing
      - how do I tell people no
      - my mother guilt trips me, how do I handle it
      - my sister keeps dumping stuff on me, how do I say no
  es:
    cues: >-
      limite*, decir que no, decir no, digo que no, complacer, se aprovech*, expectativas, presion de mi, presion
      familiar, asertiv*, me presiona*, decirles que no, agradar, quedar bien, se mete, se meten, defenderme, hacerme
      respetar, un alto
    examples:
      - ¿cómo pongo límites a mi familia?
      - quiero aprender a decir que no
      - ¿cómo dejo de complacer a todos?
      - ¿cómo le pongo un alto a mi suegra?
  hi:
    cues: >-
      मना करना, मना कैसे, ना कहना, ना कैसे, ना बोलना, मना नहीं, ना नहीं, सीमा*, उम्मीदों, शादी का दबाव, घरवालों
      का दबाव, फ़ायदा उठा*, सबको खुश, खुश रखने, दखल*, इनकार, दबाव डाल*, टोका*, बात मान*
    examples:
      - लोगों को मना कैसे करूँ
      - घरवालों की उम्मीदों का दबाव कैसे संभालूँ
      - सबको खुश रखने की आदत कैसे छोड़ूँ
      - सबकी बात मान लेती हूँ, इसे कैसे बदलूँ
  hi-Latn:
    cues: >-
      mana karna, mana kaise, na kehna, na bolna, no bolna, no kaise, shaadi ka pressure, gharwalo ka pressure,
      fayda utha*, sabko khush, na kaise, mana nahi, taane
    examples:
      - logon ko na kaise bolu
      - shaadi ka pressure kaise handle karu
      - boundaries kaise set karu
      - relatives ko limit me kaise rakhu
      - sab mera fayda uthate hain, mana kaise karu
      - ghar walo ki expectations kaise handle karu
