# Words that several parts of the pipeline look for. ../en/words.yaml says what each list is for.
yes: haan, han, haa, ha, hanji, haanji, ji, bilkul
willing: theek hai, thik hai, chalo, zaroor
keen: >-
  dikhao, dikhaao, dikhaiye, dikha do, dikhado, dikha de, mujhe dikhao, dikhao na, batao, bataiye, dekhte hain,
  dekhte hai, dekhte h, dekhein, dekhe, dekhna hai, karte hain, karte hai, chaliye, chal, jarur, zarur, kyun nahi,
  kyu nahi, acha, accha
no: nahi, nahin, nhi, na, abhi nahi, bilkul nahi, baad mein
unsure: shayad, kabhi kabhi, thoda, pata nahi
skip: chhodo, chodo
polite: ji, yaar
keyword:
  stop: band karo
  start: shuru
  help: madad
  news_off: >-
    news band, news band karo, announcement band karo, announcements band karo
  news_on: news chalu, news chalu karo
  human: insaan
no_name: namaste, namaskar, shukriya, dhanyavad, dhanyawad, accha, acha, samajh gaya, samajh gayi, kya, kyun, kaun
texted:
  me: men, mei
  nahi: nhi
  hai: h
  kar: kr
  karo: kro
  karu: kru
  kaise: kese
  hu: hun
  kardo: krdo
  baje: bje
  laga: lga
  chahie: chaie
counting: ek, do, teen, char, paanch, chhe, saat, aath, nau, das, gyarah, barah
first_person: mera, meri, mere, mujhe, hoon
common: hai, hoon, hu, nahi, nhi, bahut, aaj, kya, mujhe, yaar, raha, rahi, gaya, mera, meri, kuch, ka, ki, bhi, aur
tells_alone: namaste, shukriya, dhanyavad, udaas, pareshan, thakan
# Search finds a verb under its root with any of these.
verb_endings: na, ne, ni, ta, ti, te, kar, ke, a, i, e, o, un, en, ega, egi, enge, oge, unga, ungi, iye
own_age: haan, ha, nahi, nhi, ji, main, mai, meri, umar, age, abhi, saal, ka, ki, hoon, hu
