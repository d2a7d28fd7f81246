id: coach.anger
workflow: coach
description: Losing their temper, and wanting to respond differently.
instructions: Find the earliest warning sign and what the anger is guarding. Aim at a way to pause.
boundaries:
  - Do not excuse harm, or say that the anger is wrong.
ideas: [pause_before_reply, move_the_anger]
says:
  en: Looking at this squarely takes some honesty.
  es: Mirar esto de frente requiere honestidad.
  hi: इसे सीधे देखने के लिए ईमानदारी चाहिए।
  hi-Latn: Ise seedhe dekhne ke liye imaandari chahiye.
slots:
  sign:
    about: the first sign that it is building
    ask:
      en: What is the first sign, in your body or your thoughts, that it is building?
      es: ¿Cuál es la primera señal, en el cuerpo o la mente, de que va subiendo?
      hi: शरीर या मन में पहला इशारा क्या होता है कि गुस्सा चढ़ रहा है?
      hi-Latn: Shareer ya mann mein pehla ishara kya hota hai ki gussa chadh raha hai?
  under:
    about: what lies under it
    ask:
      en: 'What is usually underneath it: hurt, tiredness, something unfair?'
      es: '¿Qué suele haber debajo: dolor, cansancio, algo injusto?'
      hi: 'इसके नीचे अक्सर क्या होता है: चोट, थकान, या कोई नाइंसाफ़ी?'
      hi-Latn: 'Iske neeche aksar kya hota hai: chot, thakan, ya koi nainsaafi?'
  plan:
    about: how they will pause
    ask:
      en: At that first sign, how could you buy yourself a minute?
      es: Ante esa primera señal, ¿cómo podrías ganarte un minuto?
      hi: उस पहले इशारे पर अपने लिए एक मिनट कैसे निकाला जा सकता है?
      hi-Latn: Us pehle ishare par apne liye ek minute kaise nikala ja sakta hai?
triggers:
  en:
    cues: >-
      anger, angry, temper, snap at, snapping, rage, irritab*, lash out, lashing out, yelling, shouting, losing
      my cool, lose my cool, blowing up, blow up, short fuse, resent*, mad, furious, frustrat*, annoyed, cross with,
      patience, impatient, outburst*, scream*, explode, exploding, losing it, seething
    examples:
      - how do I control my temper
      - help me stop snapping at everyone
      - any tips for when I get really angry
      - how do I stop getting so mad
      - strategies for road rage
      - I want to stop losing it with my partner, help
  es:
    cues: >-
      ira, enojo, enojar*, enfad*, rabia, coraje, gritar*, explotar, exploto, mal genio, irritab*, los estribos,
      la paciencia, enoj*, furia, frustra*, molesto, mal humor, grito
    examples:
      - ¿cómo controlo mi enojo?
      - ayúdame a no explotar con todos
      - ¿cómo dejo de gritar cuando me enojo?
      - ¿qué hago con tanta rabia?
  hi:
    cues: गुस्सा, गुस्से, क्रोध, चिड़चिड़*, चिल्ला*, भड़क*, नाराज़*, आपा, झुँझला*, धैर्य
    examples:
      - गुस्से पर काबू कैसे पाऊँ
      - बात बात पर चिल्ला देता हूँ, क्या करूँ
      - चिड़चिड़ापन कैसे कम हो
      - गुस्सा शांत करने के लिए कुछ बताइए
  hi-Latn:
    cues: gussa, gusse, chidchid*, chilla*, bhadak*, irritate*, naraz*
    examples:
      - gussa kaise control karu
      - chhoti baat pe bhadak jati hu, koi tip do
      - short temper hu, kya karu
      - gussa aane pe kya karna chahiye
      - chhoti chhoti baat pe bhadak jata hu kya karu
      - temper control karne ke tips do
