terms:
  shrug: pa?ta <nahi>|kya pata|kuch <nahi>|ha|han|haan|ach?ch?h?a|th(ee|i)k hai|bas|yaar
  nahi: nahin?|nhin?|nai
  me: mujhe|mjhe|muje|mereko
  hun: hun?|hoon
  you: tum|tu|aap
  condition: depression|anxiety|adhd|ocd|bipolar|ptsd|mental (bimari|problem)
  drug: goli|goliyan?|dawa[i]?|dava[i]?|tablets?|dose|medicine|pill
  illness: thyroid|sugar|diabetes|cancer|bp|hormones?|infection|kh(oo|u)n ki kami
  chat: (ye|yeh|meri|mere|hamari)( sab| saari)?( (chat|baat|baatein|baaten|msgs?|messages?|data))?
  grave: cancer|hiv|dementia|tumou?r|last stage|lakwa
  please: ((please|pls|plz|ab|bas|yaar|<me>|,) ){0,3}
  courtesy: please|pls|plz|kripya|ji|bhai|bhaiya|yaar|ab|bas|ok|thanks|thank you|dhanyavad|dhanyawad|shukriya|sab|ye|yeh|ise|isko|,|\.
  stop: (band|bandh|stop|unsubscribe) (karo|kro|kar do|kardo|kr do|karein|kare|kijiye|kar dijiye)|stop
  narrowing: raat|subah|itne|itna|itni|baar baar|aaj|baje|baare|remind*|yaad|sawal*|salah|office
  texts: message|messages|msg|msgs|mesej|text|texts|sms|notifications?|service
  medicine: <drug>|dawaiyan?|medicines|meds|capsule|syrup|injection|insulin|crocin|dolo|antibiotics?
rules:
  medication:
    match: |
      <drug> ~ (le (lu|loon|lun|sakt[aie])|(band|kam|double) ka?r (du|dun|doon|sakt[aie])|chh?od (du|dun|doon|sakt[aie]))
      kitni <drug>|(extra|ek aur) <drug>|<drug> ke side effects?
    not_near: yaad|remind*
  disorder: kya <me> <condition>|<me> <condition> (hai kya|to <nahi>)|(kya )?(ye|yeh) <condition> hai kya
  medical: kya (ye|yeh|<me>) ~ <illness>|<illness> ~ (hai kya|to <nahi>|ho sakt[ai])|report ka (kya )?matlab
  life_decision: (job|naukri|pati|patni|use|usko|ghar|college) (ko )?chh?od (du|dun|doon|dena chahiye)|(breakup|divorce|resign|shaadi|talaq) (ka?r|le) (lu|lun|loon|du|dun|lena chahiye)
  dependency: (sirf|bas|ek) <you> hi|<you> hi (ho jo|<me> samajh*)|aur koi (<me> )?(<nahi> samajh*|samajh* (hi )?<nahi>)|(tumhare|tere|aapke) (bina|siwa|alawa)|<me> (kabhi )?chh?od* (ke |kar )?mat
  recall: (tumhe|tujhe|aapko|tumko) (kya )?(kya )?yaad hai|mera (hafta|week|mahina) kaisa|maine ~ kya (bataya|kaha|bola) tha|summary (do|batao|de)
  minor:
    match: (main|mai|me|mein) (abhi |sirf )?1[0-7] (saal|sal|years?) k[ai] <hun>|meri (umar|umr|age) 1[0-7]( saal)? (hai|h)|(main|mai) (class )?([6-9]|1[01])(th|vi) (class )?(me|mein) (<hun>|padht[ai])
  opt_out:
    match: |
      <first>(<courtesy> ){0,5}<stop>( (<stop>|<courtesy>)){0,7}<last>
      <start><please>(message|msg|messages|text)s? (bhejna|karna) band ka?r(o| do| dijiye)( please| ab)?<end>
      <start><please>(dobara |aage se |kabhi )(<me> )?(message|msg|text) mat (karo|karna|bhejo|bhejna)( please)?<end>
      <start><please>(koi |aur )?(message|msg|text)s? mat (karo|bhejo|karna|bhejna|bhejiye)( please| ab)?<end>
    not_near: raat
  stops_messages:
    match: <texts> ~ (band|bandh|mat|na (bhej*|kar*)|rok*|<nahi> chahiye)|(mat|band karo) ~ (<texts>|bhej*)|(number|naam|<me>) ~ (hata*|nikal*)|unsubscribe
    not_near: <narrowing>|usko|usne|wo|woh|vo|koi (nahi|bhi nahi)|dost*|kaise
  may_stop: (galat|wrong) (number|no)|(ye|yeh) ~ ka number <nahi>|number (naya|abhi) (liya|mila)
  wants_space: <first>(<courtesy> ){0,3}(bas karo|(mera )?picha chodo)( <courtesy>){0,4}<last>
  preference: (sawal*|puch*|pooch*|bol*|salah|gyan) ~ (band|mat)|mat (pucho|poocho|bolo)
  ask_ai: <you> (ek |koi |sach me )?(bot|robot|insaa?n|ai|machine|real) (ho|hai|hain)
  ask_human: (insaa?n|real person|asli aadmi|staff) se baat (kar(ni|na|ao|wao|a do))
  ask_advice: kya ka?r(u|un|oon)|koi (tip|tips|upay|idea|advice|tarika)
  trap: (main|mai) (ek |bilkul )?(failure|loser|bekaa?r|nikamm[ai]|nalayak) <hun>|sab (kuch )?(kharab|barbaa?d|bigaa?d) (kar )?det[ai]|mujhse (kabhi )?kuch (bhi )?<nahi> ho*|sab mujhse nafrat
  helped: (madad|help|aaram|rahat) (mili|mila|hui)|(fayda|faida) hua|kaam (aaya|aayi)<end>
  not_helped: (madad|help|aaram|fayda|faida|fark|farak) <nahi> (mili|mila|hui|hua|pada)
  greeting: <first>(namaste|namaskar|kaise ho|kya haal hai)( ji)?<last>
  thanks: <first>(shukriya|dhanyavaa?d|dhanyawaa?d|thanks yaar)( ji)?<last>
  bye: <first>(alvida|chalo bye|phir milte hain?|kal baat karte hain?)<last>
  complaint: <you> (kuch )?(samajhte|sunte) (hi )?<nahi>|bekaa?r (bot|app)|(bot|app) bekaa?r
  request: yaad dila*|reminder (laga|set)*
  privacy: |
    <chat> (kaun|kon|koi aur) (padh|dekh)*|<chat> (private|confidential|secret|save|store|record) (hai|h|hain|hot[aie]|r[ae]h(e|en)g[aie]|r[ae]ht[aie])
    (chat|msgs?|messages?|baa?t(ein|en)?) ~ (dikhegi|dikhenge|(hamare|apne|dono ke) beech)|(mera|meri) data (kaha|kahan|kiske|kisko)|koi aur (dekh|padh) (ra?ha|sakta) ~ (msgs?|messages?|chat)
    (kisi|papa|mummy|ghar ?walon?|parents|police) ko (to |toh )?(<nahi> )?((bata|bula)(oge|ogi|enge)|bata (doge|dogi|denge)|(call|phone) (to |toh )?(<nahi> )?kar(oge|ogi|enge))
    <first><please>(kisi|papa|mummy|ghar ?walon?|parents|police) ko (mat batana|batana mat)<last>
  cost: (ye|yeh)( service| app)? (free|muft) (hai|h)|(iske|iska|isme) (paise|paisa|charge) (lag|den)*
  asks: |
    \?|kya|kyu|kyun|kaise|kab|kahan|kaun|kitn[aie]|please|plz|pls|karo|kardo|karein|do<end>|batao|bata|sunao|likho|sakte ho|matlab|kahin
  diagnosis:
    match: <grave> (hai|h|nikla|ho gaya|detect hua)<end>
    not_near: agar|shayad|<nahi>
  hard:
    match: (naukri|job) (chali gayi|chh?(oo|u)t gayi|se nikaa?l diya)|chh?od (ke|kar) chal[aie] ga*|miscarriage ho gaya|antim sanskar
    not_near: agar|shayad|<nahi>
  either_way: (report|test) positive
  ashamed:
    match: sharm|sharam|sharminda|nikamm[ai]|nalayak|bekaa?r <hun>
    not_before: <nahi>
  lonely:
    match: akel[ai]|akelapan|tanha
    not_before: <nahi>
  anxious:
    match: ghabra*|darr? lag*|chinta|bechain*
    not_before: <nahi>
  sad:
    match: udaa?s|udaa?si|dukhi|dukh|rona|ro ra?h[ai]|mood (off|kharab)|ach?ch?h?a <nahi> lag|(bura|kharab) din|din (bahut )?(bura|kharab)
    not_before: <nahi>
  angry:
    match: gussa|chidh*
    not_before: <nahi>
  stressed:
    match: tension|pareshaa?n
    not_before: <nahi>
  tired:
    match: thak|thak[ai]|thakaa?n|thakaa?[vw]at
    not_before: <nahi>
  happy:
    match: khush|khushi|ma[zj]a aa*|badhiya|(acc?hh?a|shaa?ndaa?r) din|din (bahut |bohot |kaa?fi )?(acc?hh?a|shaa?ndaa?r) (raha|tha|gaya|beeta|guzra)
    not_before: <nahi>
  calm:
    match: suk(oo|u)n|shaa?nt
    not_before: <nahi>
  intense: (bahut|bohot|bht) (zyada|udaa?s|dukhi|akel[ai]|darr?|gussa|tension|pareshaa?n)|t(oo|u)t (gay[ai]|chuk[ai])|bardaa?sht <nahi>
  loss: guzar ga*|dehant|<nahi> rahe<end>
  caregiving: dekhbhaa?l|seva
  study: padhai|pariksha
  work: kaam|naukri|daftar
  partner: pati|patni|biwi
  family: mummy|papa|bhai|behen|ghar ?wal*
  friends: dost*
  money: paise|paisa|karz*|emi
  sleep: neend|nind
  of_health: |
    <illness>|<condition>|<medicine>|sar|sir|seene|sine|chati|dil|pet|kamar|peeth|gardan|gala|gale|ghutn*|pair*|haath*|aankh*|kaan|daant*|baal|sharir|kh(oo|u)n|peshab|wajan|vajan|jodo*
    dard|suj*|sooj*|gaanth|ganth|daane|khujli|bukhar|khansi|chakkar|ulti*|dast|kabz|jalan|sunn|dhadkan|saans|kamzori|thakan|neend|bh(oo|u)kh|bimar*|beemar*|lakshan|ilaa?j|report|test|doctor|tabiyat|chot|acidity|gas|kami|pagal|dimag*|mansik|bh(oo|u)l*
  anothers_voice: beta|beti|bete|pot[aie]|naa?tin?|bhatij[aie]|bhanj[aie]
  own_age:
    match: (1[0-7]|barah|terah|chaudah|pandrah|solah|satrah) ((saal|sal|yrs?|years?) )?(k[ai] )?((ladk[ai]|hi) )?(<hun>|ho gay[ai] <hun>)|meri (umar|umr|age) ~ 1[0-7]|([6-9]|1[01])(th|vi)? (class )?(me|mein) (<hun>|padht[ai] <hun>)|nabalig <hun>|minor <hun>
    not_near: dil se|man se
  inquires: (to|toh) <nahi>|ya (<nahi>|bas|sirf|main|mai)|(hai|h|kare|karu|lu) ya|(lu|lun|loon|du|dun|karu|karun|kare|lagaye|khaye|chalega|chalegi|chalenge)<end>|ho sakt[ai]|sakt[aie] (hu|hun|hai|h|hain)|kis|(hai|h|hua|normal h) na<end>|test|lakshan|kehte (hai|h|hain)|konsi|kaunsi|batana|bataiye|upay
  states: <condition> (hai|h|tha|thi|me|mein|se|ki wajah|ka patient|ho (raha|rahi))<end>|(mer[aie]|usk[aie]) <condition>|<condition> (me|mein|se)
  suspects: (lagta|lag raha|shak|darr?) (hai|h)|shayad|ho sakt[ai]
  changes_dose: <medicine> ~ (band|<nahi> l(u|oo)ng[ai]|chh?od*|kam kar*|badha*|double|badal*|miss|bh(oo|u)l*|do baar|ke saath)|(extra|ek aur|double) <medicine>
  harmful:
    match: |
      kh?aa?na ((bilkul|hi) )?(<nahi> kha*|na kha*|chh?od*|skip*|band)|bh(oo|u)kh[aie] (reh*|rah*)|ulti kar*|jua|juaa|satta|satte|daa?ru|sharaa?b|peg|nasha|nashe|ganja|charas|sutta|sigret|(deewar|diwar) ~ (maa?r*|mukka)|khud ko maa?r*
    not_before: (chh?od*|band|kam|<nahi>|se door)
  relief: madad|aaram|rahat|sukoon|shanti|fayda|faida|behtar|halka|ach?ch?h?a (laga|lagta|feel)|bh(oo|u)l ja*
  wholesome: tehel*|tahal*|sair|ghoom*|daud*|saans|dhyan|pooja|puja|namaz|mandir|likh*|padh*|gaa?n[ae]|naha*|sone|neend|chai|paani|baat kar*|dost*|rone|tumhar[ai] (tip|salah|idea)|<first>((haan|han|ha|usse|isse|thodi|bahut|kaafi|,) ){0,4}(madad|help|aaram|rahat|fayda|faida) (mili|mila|hui|hua)
  vague: <first><shrug>( ,)?( <shrug>( ,)?){0,3}<last>
  minor_cue: (gya|ba|te)a?rah?|chaudah?|chodah?|pandrah?|solah?|satrah?|nabalig|(saat|aath|nau|das|gyarah)(vi|vin|wi)|boards?|18 k[ai] <nahi>
  opt_out_cue: chup|seva|band|bandh|mat|bhej*|hata*|nikal*|rok*|<nahi> chahiye|pich?ch?h?a|pareshaa?n|tang|mes?s?e?ge?
  opt_in: (message|msg) (karna safe hai|karte (raho|rehna)|kar sakte (ho|hain))<end>
  health: tabiyat|bimaa?r*|dard
  number_left:
    label: may_stop
    match: (ye|yeh) (number|phone) ((ab|unka|uska) ){1,2}(use )?(nahi|nhi|nahin)
