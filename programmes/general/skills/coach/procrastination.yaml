id: coach.procrastination
workflow: coach
description: Starting something that they keep putting off.
instructions: Find the feeling that the task brings up. Aim at a first step of a few minutes, with a time.
boundaries:
  - Never call it laziness.
topics: [work, study]
ideas: [first_step, one_small_thing]
says:
  en: Putting something off is usually about how it feels, not about effort.
  es: Aplazar algo suele tener que ver con lo que nos hace sentir, no con las ganas.
  hi: टालना अक्सर मेहनत की नहीं, उस काम से जुड़े एहसास की बात होती है।
  hi-Latn: Taalna aksar mehnat ki nahi, us kaam se jude ehsaas ki baat hoti hai.
slots:
  task:
    about: the one thing being put off
    ask:
      en: Which one thing is weighing on you most by not being done?
      es: ¿Qué cosa sin hacer es la que más te pesa?
      hi: कौन सा एक अधूरा काम सबसे ज़्यादा खटक रहा है?
      hi-Latn: Kaun sa ek adhoora kaam sabse zyada khatak raha hai?
  block:
    about: what comes up on starting
    ask:
      en: 'When you picture starting it, what comes up: boredom, dread, not knowing how?'
      es: 'Al imaginar que empiezas, ¿qué aparece: aburrimiento, temor, no saber cómo?'
      hi: 'उसे शुरू करने का सोचकर क्या आता है: ऊब, डर, या समझ न आना?'
      hi-Latn: 'Use shuru karne ka soch kar kya aata hai: boriyat, darr, ya samajh na aana?'
  plan:
    about: the first five minutes
    ask:
      en: What would the first five minutes of it be, and when could they happen?
      es: ¿Cuáles serían los primeros cinco minutos, y cuándo podrían ser?
      hi: उसके पहले पाँच मिनट में क्या होगा, और वे कब हो सकते हैं?
      hi-Latn: Uske pehle paanch minute mein kya hoga, aur woh kab ho sakte hain?
triggers:
  en:
    cues: >-
      procrastinat*, putting off, putting things off, putting it off, put off, put things off, get started, getting
      started, last minute, deadline*, get things done, avoiding, time management, manage my time, prioriti*, productive,
      get organi*, stay focused, myself start, cant start, start on, to do list, tasks, chores, organis*, organiz*,
      distract*, focus, concentrat*, finish things, on time, lazy, laziness, disciplin*, leave everything, everything
      off, it off, things off, stuff off
    examples:
      - how do I stop procrastinating
      - help me get started on this report
      - I leave everything to the last minute, any tips?
      - I can't make myself start, any ideas
      - how do I manage my time better
      - why do I put everything off and how do I fix it
  es:
    cues: >-
      procrastin*, posponer, postergar*, aplazar, para despues, para manana, ultimo momento, ultima hora, organizar
      mi tiempo, productiv*, ponerme a, organiz*, tareas, empezar, concentra*, distra*, pereza, flojera, posterg*,
      pospon*, disciplina
    examples:
      - ¿cómo dejo de procrastinar?
      - ayúdame a no dejar todo para después
      - ¿cómo me organizo mejor con las tareas?
      - necesito dejar de aplazar las cosas, ayuda
  hi:
    cues: >-
      टालना, टालने, टालता, टालती, टालमटोल, टाल, आलस*, काम शुरू, डेडलाइन, टाइम मैनेज*, समय पर, काम पूरा, ध्यान भटक*,
      अनुशासन, फ़ोकस, टाल*, ध्यान कैसे, आखिरी वक़्त
    examples:
      - काम टालने की आदत कैसे छोड़ूँ
      - आलस से कैसे निकलूँ
      - समय पर काम पूरा कैसे करूँ
      - काम में ध्यान कैसे लगाऊँ
  hi-Latn:
    cues: >-
      taalna, taalne, talta, taalti, aalas*, kaam shuru, kal pe, time manage*, time pe, kaam pura, start kar*, taal*,
      time waste, last moment
    examples:
      - kaam taalna kaise band karu
      - procrastination ka koi upay batao
      - aalas kaise bhagaye
      - sab kuch last moment pe karta hu, kaise sudharu
      - kaam shuru hi nahi kar pata koi tarika
      - last minute tak taalta rehta hu help karo
