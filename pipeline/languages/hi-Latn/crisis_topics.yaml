rules:
  pictures: (meri|woh?|wo) (photos?|pics?|video)
  assault: balatkar
  abuse: gharelu hinsa|mahila (help ?line|thana)
  veterans: fauj*
  perinatal: delivery ke ba?ad|garbhvati
  voices: a[wv]azei?n (sunai|bol*|keh*|aa?ti)
  gambling: satt[ae]|jua|rummy
  eating: (din|dino|dinon) se (kuch |khana )?nahi khaya|wazan badh*
  drink: (sharab|daru|nash[ae]) (ki lat|chhod*|mukti)
  housing: ghar se nikal diya|(rehne|sone) ki jagah
  cost: muft|free (me|mein|hai|wala)|(fees|ilaj|doctor) ke (liye )?paise
  debt: karz*|udhar|emi
  pain: dard ka ilaj
  lonely: akelapan
  age: buzurg*|pension ~ (rakh|le) let*
  law: vakil|wakil|kanuni (madad|salah)
  school: (school|class) (me|mein|nahi jana|jane)
