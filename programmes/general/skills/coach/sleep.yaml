id: coach.sleep
workflow: coach
description: Getting to sleep, or back to sleep.
instructions: >-
  Find which part of the night is hard and what the hour before it holds. Aim at one change to one evening.
boundaries:
  - No medicines, supplements or sleep disorders.
topics: [sleep]
ideas: [cant_sleep, park_it_for_tonight]
says:
  en: Short nights make everything else heavier.
  es: Las malas noches hacen que todo lo demás pese más.
  hi: नींद पूरी न हो तो बाकी सब और भारी लगता है।
  hi-Latn: Neend poori na ho to baaki sab aur bhaari lagta hai.
slots:
  night:
    about: which part of the night is hard
    ask:
      en: 'Which part is hard: dropping off, staying asleep, or getting to bed at all?'
      es: '¿Qué parte cuesta: dormirte, no despertarte o llegar a acostarte?'
      hi: 'मुश्किल कहाँ है: नींद आने में, नींद टिकने में, या बिस्तर तक पहुँचने में?'
      hi-Latn: 'Mushkil kahan hai: neend aane mein, neend tikne mein, ya bistar tak pahunchne mein?'
  evening:
    about: what the last hour before bed holds
    ask:
      en: What does your last hour before bed usually look like?
      es: ¿Cómo suele ser tu última hora antes de acostarte?
      hi: सोने से पहले का आख़िरी घंटा आम तौर पर कैसे बीतता है?
      hi-Latn: Sone se pehle ka aakhri ghanta aam taur par kaise beetta hai?
  plan:
    about: one change to try tonight
    ask:
      en: What is one thing about that hour you would like to try differently tonight?
      es: ¿Qué cosa de esa hora te gustaría probar distinta esta noche?
      hi: आज रात उस घंटे में कौन सी एक चीज़ बदलकर देखना चाहेंगे?
      hi-Latn: Aaj raat us ghante mein kaun si ek cheez badal kar dekhna chahenge?
triggers:
  en:
    cues: >-
      sleep*, asleep, insomnia, awake, bedtime, waking up, wake up at, to bed, in bed, wind down, night owl, nightmare*,
      nap, naps, drift off, drop off, cant switch off at night, up all night, keep waking, at night, restless night*,
      tossing
    examples:
      - how can I sleep better
      - help me stop lying awake at night
      - any tips for getting back to sleep at 3am
      - what helps with insomnia
      - I need to sleep better. ideas?
      - how do I get to bed earlier
      - can't sleep. what do you suggest
      - is there anything that helps with nightmares
  es:
    cues: >-
      dormir*, duermo, sueno, insomnio, desvel*, me despierto, despertarme, acostarme, duerm*, pesadilla*, descansar,
      de noche, madrugada
    examples:
      - ¿qué hago para dormir mejor?
      - ayúdame con el insomnio
      - no logro dormirme, ¿qué me recomiendas?
      - tips pa dormir
      - ¿cómo puedo descansar mejor por las noches?
  hi:
    cues: नींद, सोने, सोऊँ, सो नहीं, अनिद्रा, रात भर जाग*, सो पा*, सोना, सोएँ, बुरे सपने, जागता, जागती
    examples:
      - नींद नहीं आती, क्या करूँ
      - जल्दी सोने का कोई तरीका बताओ
      - अच्छी नींद के लिए क्या करना चाहिए
      - देर रात तक जागना कैसे छोड़ूँ
  hi-Latn:
    cues: neend, nind, sone, so nahi, so nhi, jaldi sona, so pa*, sona, soye, sou
    examples:
      - neend nahi aati kya karu
      - raat ko jaldi sone ke tips do
      - raat ko so nahi pata, koi solution hai?
      - jaldi kaise soye
      - neend jaldi aaye iske liye kya karna hoga
      - raat ko beech me aankh khul jati hai kya karu
      - time pe sone ke tips do
