terms:
  filler: yaar, yar, acha, accha, suno, zara, aur, ab, bhai, arre
  help: >-
    madad karo, madad kro, madad kar do, madad chahiye, help karo, help kro, help kar do, help kardo, help chahiye,
    help chaiye, help karoge, help kar sakte, help kijiye, advice do, advice chahiye, koi advice, salah do, koi
    tip, kuch tips, tips do, tips batao, tips chahiye, koi idea, koi tarika, koi tareeka, koi trick, koi upay, suggestion,
    guide karo, kya karu, kya kru, kya karoon, kya kare, kaise karu, kaise kru, kese karu, kaise kare, koi solution,
    help karna, help kar, help me, guide kar*, tips, kya kar sakta, kya kar sakti, kuch batao, kya karna chaiye,
    advice dena, advice de, ka tarika, ke tarike, kya karna hoga, help $, kuch karo
  no_help: >-
    advice nahi, advice nhi, advice mat, gyaan mat, gyan nahi, bas sun*, vent karna, bhadaas, help nahi chahiye,
    kaise batau kitn*, kaise kaise
  question: >-
    kya hai, kya h, kya hota, kaha se, kaha mil*, kidhar, kaunsi, konsi, kon si, kaise milega, batao, btao, jankari,
    milega kya, milegi kya, milti hai kya, kya $, kaha, kisko, number do, number chahiye, details, kaunsa, konsa,
    koi service, koi scheme, koi sarkari
  feeling: >-
    darr lag*, tension, pareshan, udaas, thak, gussa, khush, bhool gayi, lag rha, lag rhi, mood off, bura, bakwas,
    kaash
  add: >-
    add kar*, add kr*, save kar*, save kr*, set kar*, set kr*, note kar*, note kr*, log karo, log kro, log kar do,
    log kar lo, log kardo, log karlo, record kar*, mark kar*, track kar*, daal do, daaldo, daalo, likh lo, likhlo,
    likhdo, jod do, laga do, lagado, lga do, laga de, daal de, likh le, jod de, bana de, add $, enter kar*, lagana
    hai, bhi $
  show: >-
    dikhao, dikha, dikhado, dikhana, batao, btao, bhejo, show karo, kya kya, kya hai, kya h, kaunse, konse, kon
    se, kab hai, kab h, kitne, bata de, bata $, bhej de, show kar*, check kar*, kaunsa, kaunsi, bhej $, kab
  remove: >-
    hatao, hata do, hatado, cancel kar*, cancel kr*, delete kar*, delete kr*, remove kar*, clear kar*, band karo,
    band kro, band kardo, band kr do, off kar*, nhi chahiye, hata de, band kar de, band kar, nikal de, zarurat nahi,
    jarurat nahi, stop kar*, pause kar*, cancel $, delete $, mat bhej*, mat dena
  change: >-
    badlo, badal do, badal ke, change kar*, change kr*, shift kar*, update kar*, ki jagah, baje kardo, baje karo,
    baje kr do, late kar*, jaldi kar do, badal de, reschedule kar*, edit kar*, ke liye kar do, kar de $
  remind: >-
    yaad dilana, yaad dila dena, yaad dilado, yaad dila diyo, yaad dila de, remind kar*, remind kr*, ping kar*,
    utha dena, yaad dila dio, yaad dilaiyo, yaad dilwa*, bolna ki, bol dena ki
  not_remind: yaad mat
  reminder: remainder, rimainder
  clock: baje, bje, min mein, min baad
  day: aaj, kal, parso, somvar, mangalvar, budhvar, guruvar, shukravar, shanivar, ravivar, tarikh, roz
  appointment: apointment, appoinment, doctor se milna
  doctor: daktar, docter
  medicine: dawa, dawai, dawaiyan, davayi, goli, goliyan
  took: le li, leli, le liya, kha li, de di, li hai, le lia, kha lia
  list: lists
  ask: sawal*, puchna, poochhna, puchne, doctor wali, doctor ki list
  note: nots
  sleep: neend, soya, soyi, soti, sota
  record: hisab, ka log, wala log
  habit: aadat*
  activity: sair, kasrat, paani
  gratitude: shukrguzar*, shukarguzar*, aabhar*, achhi baatein
  language: angrezi, bhasha
  speak: baat karo, baat kro, baat karte, bolo, likho, reply kar*, reply do, jawab do, kardo, message karo
  timezone: ka time set, ke time pe
  checkin: haal puch*, haal pooch*, haalchaal, haal chaal, khabar liya, mujhse puch*
  look_in: haal puch*, haalchaal, ka check in, ke liye check in, roz message, daily message, ko message, ko msg
  relative: maa, mummy, mumma, pitaji, dadi, nani, bauji, amma
  you_do: karo, kro, kardo, kar do, pucho, puchna, sakte ho, shuru, chalu, bhejo
  not_text: >-
    message mat, msg mat, text mat, message na, msg na, msg nahi, message nahi, disturb mat, mat bhej*, msg band,
    message band
  span: baje ke baad, bje ke baad, raat ko, raat mein
  it: isko, usko, ise, use, woh
  more: aur batao, aur kuch, aur kya, kitna, number, iske liye, iska, isme
  stuck: >-
    ^ kya karu $, ^ kya karoon $, ^ main kya karu $, main kya kar sakta hu $, main kya kar sakti hu $, ^ kya kar sakta
    hu $, ^ kya kar sakti hu $
  any_help: madad mil*, help mil*, koi madad hai, koi help hai, madad kahan, help kahan
  hardship: kiraya, kiraye, makan malik, ghar khali, karz*, emi, paise nahi, paison ki, ration, naukri chali, job chali
  no_idea: pta nhi
  enough: >-
    rehne do, rhne do, chhodo, chodo, bas karo, baat nahi karni, baad mein $, baat karne ka mann nahi, isse help nahi,
    sawal mat, phir kabhi $
  later: phir, fir, dubara, baad me
  do_it: kardo, karlo, kar de $, pls, plz
  just_listen: advice nahi, advice mat, gyaan mat, vent karna
  idea: aap batao, tum batao, koi idea, koi tip, kuch suggest
  tried: try kar liya, try kar chuk*, try kiya
  will_try: try karta, try karti, try karunga, try karungi
  another: aur btao
  instead: iske, isme, iska
  monthly_check: mahine ke sawaal, mahine wale sawaal
  benefit: yojana*, sarkari madad, sarkari help, sarkari scheme*, koi scheme, paison ki madad
  one_more: >-
    ^ aur, ^ ek aur
  my_days: >-
    hafte kya kya, mera schedule, aaj kya kya hai, kal kya kya hai
  wants_ideas: >-
    upay, kya karu
  small_child: >-
    baccha, bachcha
  wording: >-
    kya likhu, kaise likhu, likhne me help, likhne me madad
checkins:
  - har cheez uski yaad dilati hai
  - kal appointment hai aur darr lag raha hai
  - kaam ki list khatam hi nahi hoti
  - raat bhar neend nahi aayi
  - aaj dawai lena phir bhool gaya
  - koi mera haal nahi puchta
  - sab itna mushkil kyun hai?
  - kya din tha yaar
  - samajh nahi aa raha kya karu
  - aaj walk pe gayi, accha laga
  - paison ki bahut tension hai
  - kaise ho?
  - log kya kahenge yahi sochta rehta hu
  - kya hai yaar ye zindagi
  - kaise ho aap
  - chutti hi nahi milti
  - log sote hai aur main jaagta hu
  - kitni neend aa rahi hai
  - mummy ne phone pe haal pucha
  - batao, itna kaam koi karta hai kya
  - sab kaise hoga yaar
  - break chahiye
  - kya yahi life hai
  - meri aadat hi kharab hai
  - aaj kaise din nikla pata nahi
  - wo kaise bhool gaye mujhe
