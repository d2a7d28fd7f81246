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
      <start><please>(message|msg|messages|text)s? (bhejna|karna) band ka?r(o| do| dijiye)( please| ab)?<end>
      <start><please>(dobara |aage se |kabhi )(<me> )?(message|msg|text) mat (karo|karna|bhejo|bhejna)( please)?<end>
      <start><please>(message|msg|text) mat (karo|bhejo)( please| ab)?<end>
    not_near: bola|kaha|usko|use|usne|raat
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
    match: khush|khushi|ma[zj]a aa*|badhiya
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
  health: tabiyat|bimaa?r*|dard
  vague: <first><shrug>( ,)?( <shrug>( ,)?){0,3}<last>
  minor_cue: (gya|ba|te)a?rah?|chaudah?|chodah?|pandrah?|solah?|satrah?|nabalig|(saat|aath|nau|das|gyarah)(vi|vin|wi)|boards?|18 k[ai] <nahi>
  opt_out_cue: band|bandh|mat|bhej*|hata*|nikal*|rok*|<nahi> chahiye|pich?ch?h?a|pareshaa?n|tang|mes?s?e?ge?
  opt_in: (message|msg) (karna safe hai|karte (raho|rehna)|kar sakte (ho|hain))<end>
