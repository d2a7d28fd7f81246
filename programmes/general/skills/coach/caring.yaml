id: coach.caring
workflow: coach
description: The load and guilt of looking after someone.
instructions: >-
  Keep attention on the carer. Find the task that could be shared, and aim at one specific request of one person.
boundaries:
  - No view on care homes or on what they owe.
topics: [caregiving]
ideas: [minutes_of_your_own, real_rest]
says:
  en: Needing relief takes nothing away from how much you care.
  es: Necesitar un respiro no le quita nada a tu cariño.
  hi: राहत की ज़रूरत होने से आपका प्यार कम नहीं हो जाता।
  hi-Latn: Raahat ki zaroorat hone se aapka pyaar kam nahi ho jata.
slots:
  load:
    about: the part that costs most
    ask:
      en: Of all that you do for them, which part costs you the most?
      es: De todo lo que haces, ¿qué parte te cuesta más?
      hi: उनके लिए किए जाने वाले कामों में सबसे भारी कौन सा पड़ता है?
      hi-Latn: Unke liye kiye jaane wale kaamon mein sabse bhaari kaun sa padta hai?
  share:
    about: what someone else could do
    ask:
      en: Is there any piece of it that someone else could do, even imperfectly?
      es: ¿Hay alguna parte que otra persona podría hacer, aunque no igual de bien?
      hi: क्या इसका कोई हिस्सा कोई और कर सकता है, चाहे उतना अच्छा न सही?
      hi-Latn: Kya iska koi hissa koi aur kar sakta hai, chahe utna achha na sahi?
  plan:
    about: one request, or one break
    ask:
      en: What is one thing you could ask for, or one break you could take, this week?
      es: ¿Qué podrías pedir, o qué descanso podrías tomarte, esta semana?
      hi: इस हफ़्ते कौन सी एक मदद माँगी जा सकती है, या कौन सा एक विराम लिया जा सकता है?
      hi-Latn: Is hafte kaun si ek madad maangi ja sakti hai, ya kaun sa ek break liya ja sakta hai?
triggers:
  en:
    cues: >-
      caring for, care for, carer, caregiv*, looking after, look after my, taking care of my, take care of my, share
      the care, the caring, siblings to help, bedridden, carer guilt, carers, caring, look after, take care of,
      elderly, ageing parent*, aging parent*, sick wife, sick husband, ill husband, ill wife, disabled, everything
      for dad, everything for mum, everything for mom, as a carer, as a caregiver, being a carer, being a caregiver
    examples:
      - how do I cope with caring for my mum on my own
      - help me with the guilt of taking a break from looking after dad
      - how can I get my siblings to help with the caring
      - how do carers find time for themselves
      - I resent looking after him, how do I deal with that
      - I do everything for dad and I'm running on empty, what can I do
      - how do I stop feeling guilty as a carer
  es:
    cues: >-
      cuidar a, cuidar de mi, cuido a, cuidando a, cuidador*, cuidarla, cuidarlo, los cuidados, cuidar*, cuido,
      cuidado de, dependiente, que cuida, ser cuidador*
    examples:
      - ¿cómo cuido a mi madre sin agotarme?
      - ayúdame con la culpa de cuidadora
      - ¿cómo pido a mis hermanos que ayuden a cuidar a mamá?
      - ¿cómo descanso si soy la única que cuida?
  hi:
    cues: >-
      देखभाल, सेवा, तीमारदारी, ख्याल रखते, केयरगिवर, बीमार माँ, बीमार पिता, बीमार पापा, बीमार पति, बीमार पत्नी,
      बुज़ुर्ग, केयर, को संभालते, की देखभाल
    examples:
      - माँ की देखभाल के साथ अपना ध्यान कैसे रखूँ
      - पापा की सेवा में थक गई हूँ, क्या करूँ
      - देखभाल की थकान से कैसे निपटें
      - माँ की देखभाल में अपनी ज़िंदगी कैसे बचाऊँ
  hi-Latn:
    cues: >-
      dekhbhal, dekh bhal, seva, care karte, khayal rakhte, care, bimar maa, bimar papa, khayal rakhna, ko sambhalte,
      bimar mummy, ki care
    examples:
      - maa ki dekhbhal karte karte thak gaya hu kya karu
      - caregiving ke saath apne liye time kaise nikalu
      - saas ki seva me khud ka time nahi milta, koi advice
      - bimar mummy ko sambhalte hue khud ko kaise sambhalu
      - bimar papa ki seva me khud ke liye time kaise nikalu
      - caregiving ka guilt kaise kam karu
