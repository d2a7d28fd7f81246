id: coach.new_place
workflow: coach
description: Homesickness, and settling somewhere new.
instructions: Let them keep home and build here too. Aim at one repeated thing in the new place.
boundaries:
  - No view on going back.
  - Nothing on visas.
ideas: [near_people, small_comfort]
says:
  en: Missing home says how much you had there.
  es: Extrañar tu casa habla de cuánto tenías allí.
  hi: घर की याद बताती है कि वहाँ आपका कितना कुछ था।
  hi-Latn: Ghar ki yaad batati hai ki wahan aapka kitna kuch tha.
slots:
  home:
    about: what they miss
    ask:
      en: What do you miss most about where you were?
      es: ¿Qué es lo que más extrañas de donde estabas?
      hi: पुरानी जगह की किस चीज़ की सबसे ज़्यादा कमी लगती है?
      hi-Latn: Purani jagah ki kis cheez ki sabse zyada kami lagti hai?
  here:
    about: anything here that has felt all right
    ask:
      en: Has any spot or person here felt even slightly like yours?
      es: ¿Algún rincón o persona de aquí se ha sentido un poco tuyo?
      hi: यहाँ कोई जगह या इंसान थोड़ा सा भी अपना लगा है?
      hi-Latn: Yahan koi jagah ya insaan thoda sa bhi apna laga hai?
  plan:
    about: one thing to repeat each week
    ask:
      en: What is one thing you could do here every week, until it feels familiar?
      es: ¿Qué podrías hacer aquí cada semana, hasta que se vuelva familiar?
      hi: यहाँ हर हफ़्ते कौन सी एक चीज़ की जा सकती है, जब तक वह अपनी न लगने लगे?
      hi-Latn: Yahan har hafte kaun si ek cheez ki ja sakti hai, jab tak woh apni na lagne lage?
triggers:
  en:
    cues: >-
      homesick*, miss home, missing home, new city, new country, new town, new place, new school, moved to, moved
      here, just moved, moving to, abroad, settle in, settling in, culture shock, away from home, feel at home,
      fit in, we moved, i moved, since moving, relocat*, immigra*, expat, foreign*, fit in here, dont know anyone,
      new here, settle, dorm, dorms, halls, new area, miss my family, miss my country, far from home, from home
      $, started uni
    examples:
      - how do I deal with homesickness
      - I just moved to a new city, help me settle in
      - any tips for living abroad on my own
      - I don't fit in here since we moved, any advice
      - what helps with being homesick
      - just started uni far from home, how do I stop missing it
  es:
    cues: >-
      nostalgia, extrano mi casa, extrano mi pais, extrano mi tierra, nueva ciudad, ciudad nueva, otro pais, nuevo
      pais, pais nuevo, me mude, mudanza, adaptarme, me adapto, emigr*, lejos de casa, mudar*, mudamos, migra*,
      extranjer*, no conozco a nadie, acostumbr*, adapta*, extrano a mi familia, recien llegad*
    examples:
      - ¿cómo me adapto a un país nuevo?
      - extraño mi casa, ¿qué hago?
      - acabo de mudarme y no conozco a nadie, ¿consejos?
      - ¿cómo hago mía esta ciudad nueva?
  hi:
    cues: >-
      घर की याद, नए शहर, नया शहर, नई जगह, विदेश, हॉस्टल, घर से दूर, परदेस, नई जगह पर, नए देश, दूसरे शहर, घर याद,
      घर बहुत याद, शिफ्ट हु*, अपनापन
    examples:
      - घर की याद आती है, क्या करूँ
      - नए शहर में कैसे ढलूँ
      - नई जगह पर मन नहीं लगता, कोई सलाह
      - परदेस में अपनापन कैसे पाऊँ
  hi-Latn:
    cues: >-
      ghar ki yaad, naye shehar, naye sheher, nayi jagah, nayi city, hostel, ghar se door, videsh, adjust, new city,
      pg, dusre sheher, shift hu*, abroad
    examples:
      - hostel me ghar ki yaad aati hai kya karu
      - naye sheher me adjust kaise karu
      - pg me ghar bahut yaad aata hai kya karu
      - canada aaye 2 mahine hue, adjust kaise karu
      - naye shehar me adjust kaise karu
