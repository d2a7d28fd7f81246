coach:
  begin:
    - Chaliye, saath mein sochte hain.
    - Ise ek-ek hissa karke dekhte hain.
  begin_hard:
    - Yeh kaafi bhaari hai, isliye aaram se chalte hain.
    - Yeh aasan nahi hai, aur achha hua ki aapne poocha.
  heard:
    - Isse baat aur saaf hui.
    - Ise shabdon mein kehne ke liye shukriya.
  unsure:
    - Iska jawab na ho, to bhi koi baat nahi.
    - Is sawal ko rehne dete hain.
  idea: Kya aisa kuch aapke liye theek rahega?
  plan: >-
    Apne dinon ki sabse achhi samajh aapko hi hai, to theek na baithe to badal lein. Mann ho to bataiyega kaisa raha.
  tried: Theek hai, use rehne dete hain.
  no_tip: Iska bana-banaya jawab mere paas nahi hai, par hum saath soch sakte hain.
  no_ideas: Afsos, is par mere paas aur koi sujhav nahi hai. Baat karni ho to main yahin hoon.
  no_plan: Aaj koi plan bane, yeh zaroori nahi. Jab chahein, is par phir baat kar sakte hain.
  waiting: Koi jaldi nahi, do shabd bhi kaafi hain.
  thanked: Koi baat nahi. Jab chahein, is par phir baat kar sakte hain.
  stopped: Theek hai, ise yahin chhodte hain.
  listening: Theek hai, koi salah nahi. Aap kahiye.
expert:
  unknown: >-
    Is baare mein mere paas koi source nahi hai, aur andaza lagana theek nahi. Team se poochna ho to HUMAN bhejein.
  no_more: Is baare mein mere paas itna hi hai. Team se poochna ho to HUMAN bhejein.
  nearest: 'Shayad mere paas iska poora jawab nahi hai. Sabse kareebi jankari:'
  other_language: (Anuvad nahi hai)
  for_country: ({country} ke liye)
  source: 'Source: {source}'
  unconfirmed: 'Official pushti nahi hui hai, kripya yahan check kar lein: {source}'
