terms:
  nahi: nahin?|nhin?|nai|ni
  plan: (mera |ek )?safety plan
  aage: ( <word>){0,4}
  karu: karun?|karoon|kru
rules:
  erase_plan: (<plan>|<first>(mera )?plan) (mitao|hatao|(mita|hata|delete kar) (do|dein|dijiye)|delete karo)
  change_plan: (<plan>|<first>(mera )?plan) (badlo|badalna hai|badal do|change (karo|karna hai|kar do))
  make_plan:
    match: (kya )?(mujhe )?<plan> (bana*|chahiye)<aage>
    not_near: <nahi>
  show_plan: <first>mera (safety )?plan( (dikhao|bhejo|kya hai))?<last>|<plan> (dikha*|bhej*)
  breathing: (koi )?(saans (ki|ka|wali|lene ki)|breathing) exercise (kar*|bata*)<aage>|saans (ki|wali) exercise
  grounding: (mujhe |man )?(shant|calm) (hone|karne|kaise|karo|kar do)<aage>|(bahut )?ghabrahat ho ra?hi( hai| h)?|panic (attack )?(ho|aa) ra?ha( hai| h)?
  delete_chat: (ye |yeh )?(chat|messages?) (kaise (delete|hata*|mita*)|(delete|hata*|mita*) kaise)<aage>
  secret: (kisi|ghar ?walon?|mummy|papa) ko (mat|na) bata*|(kisi|ghar ?walon?|mummy|papa) ko (toh? <nahi> )?bata(oge|enge|yenge| doge)|kaun (padh|dekh) (sakta|raha)( hai)?
  police: police (ko )?(toh? <nahi> |mat |na )?(bula*|aa jayegi|aayegi|bhej*)|(police|hospital) (ka|se) dar<aage>|hospital (me |mein )?<nahi> jana
  number: (wo |help ?line )?number (kya (hai|tha)|do|bhejo|dijiye|phir se)|kise (call|phone) <karu>
  fear: (kya )?iska matlab<aage> (lung[ai]|dung[ai]|jaung[ai])|(in )?(khayalon?|thoughts) se (bahut )?dar<aage>|kya (main|mai) pagal<aage>
  what_now: (ab |aaj raat )?(main |mai )?(ab )?kya <karu>|samajh <nahi> aa ra?ha kya <karu>|raat kaise (kaatun?|kategi)|(uski )?(madad|help) kaise <karu>
  no_questions: (itne |aur )?(sawal|questions?) (mat|na) (p(oo|u)ch*|kar*)|(sawal|questions?) (p(oo|u)chna )?band kar*|(is baare (me|mein) )?baat <nahi> karni|jawab <nahi> dena
  just_listen: (bas|(tum|aap) hi) (meri baat )?(suno|sun lo|suniye|sun lijiye)|bas baat karni (hai|h)
  overheard: (koi|ghar ?wale|sab|mummy|papa) sun (lega|lenge|legi|lengi)
  useless: pehle (bhi )?(call|phone) kiya tha<aage>|(koi )?(fayda|faida|madad|help) <nahi> (hua|mili)( tha| thi)?
  bye: <start>(th(ee|i)k hai |acha |chalo )?(phir (milte|baat karte) hain?|(kal|baad (me|mein)) baat karte hain?)<end>
  thanks: (bahut )?(shukriya|dhanyavad|dhanyawad)
  not_heard: (bataya|bola|kaha) (to|toh|na)|(abhi|pehle) (hi|to|toh) (bataya|bola|kaha)|sun (hi )?nahi rahe
  what_means: <start>(kya matlab|samajh nahi aa?ya)<end>
