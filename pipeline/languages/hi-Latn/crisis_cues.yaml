terms:
  nahi: nahin?|nhin?|nai|ni
  koi: ((meri|mera|mere) )?(behen|bhai|didi|dost|mummy|maa|papa|pati|patni|roommate)|ambulance|police|doctor
  cheez: (saa?ri |sab )?(goliyan?|goli|dawa[i]?|tablets?|pills|blade|chaa?ku|rassi|(wo|woh|vo) cheez)
  jagah: chh?at|terrace|pul|bridge|balcony|patri|track|station
  phone: call|phone|fone?|help ?line|number
  apna: ((meri|mera|mere|ek) )?(dost|friend|saheli|beta|beti|bete|bhai|behen|didi|pati|patni|wife|husband|maa|mummy|papa|padosi|gf|bf|roommate)
  saman: goliyan?|dawaiyan?|tablets|pills|blade|chaku|rassi|[zj][ae]h[ae]?r|keetnashak|bandook
  hai: hai|hain|h|he|hun?|hoon|tha|thi|the
  me: me|mein|mai
rules:
  overdosed: (goliyan?|tablets|pills) (kha|le|nigal) (li|lin|chuk[ai])( hai| hain| hun?| mai?ne){0,2}( bahut| kafi| sari){0,2}<end>
  about_to:
    not_near: <phone>|baat
    match: |
      (abhi bhi|ab bhi|(ph|f)ir se|wapas) <jagah> (pe|par)|(kood|kud)ne (wal[aie]|ja ra?h[ai])|<cheez> (mere )?ha?ath (me|mein)|wapas nikaa?l l[ie]
      <start>(aaj|abhi|ab)( raat)?( to| toh)? kar (hi )?dung[ai]<end>
  prepared: |
    (chitthi|note|letter) likh (di|diya|li|liya)|(din|tareekh|date|tarika) (tay|fix|soch) kar? ?(li|liya)|(faisla|decide|plan) ((kar|bana) liya|ho chuka)
    (chhupa|jama) (kar|ke) ?(ke )?rakh*|(keetnashak|[zj][ae]h[ae]?r|rassi|goliyan?) (ghar (me|mein) )?rakh[aie]|(ph|f)en?k <nahi> pa*|hamesha ke liye so*
  in_care:
    match: (ambulance|doctor) (aa|pah?u?n?ch) (gay[aie]|ga[ie])|(hospital|aspatal) (me|mein|pah?u?n?ch ga*)
    not_near: <nahi>
  no_answer: |
    (koi|kisi ne) (<phone> )?(<nahi> utha*|utha (hi )?<nahi>)( ra?ha)?|(koi )?jawaa?b <nahi> (mila|aa?ya|de ra?h[ae])
    (busy|engaged?) (aa|ja|bata) ra?h[ai]|(line|number) busy|(<phone>|kiya) (lag|laga) (hi )?<nahi>( ra?ha)?|hold (pe|par)
  cannot_call: |
    <phone> (<nahi> (karna|karni|karung[ai]|kar (sakt[ai]|paung[ai])|hota|hoga)|karne (ka mann?|ki himmat) <nahi>)
    <phone> (pe|par) baat <nahi> (kar*|hoti)|help ?line (<word> )?(rehne do|<nahi> chahiye)|(balance|recharge) <nahi>|number (dena|bhejna) band
  away: |
    <cheez> ((ph|f)en?k|flush kar|(door|dur) (rakh|kar)|hata|(dustbin|kachre) (me|mein) daa?l) (di|diya|din)|<cheez> <koi> ko de (di|diya|din)
    (<jagah>|wahan) se (n(ee|i)che aa|utar|hat|(door|dur) aa|andar aa) (gay[aie]|ga[ie]|aa?y[ai])
  unharmed: |
    (kuch|koi (goli|dawa[i]?)) (bhi )?(<nahi> (liya|li|kiya|khayi)|(liya|li|kiya|khayi) <nahi>)( hai| h| mai?ne)?<end>
    koi (galat )?kadam <nahi> uthaya|khud ko (kuch|hurt|koi chot|chot) <nahi> (kiya|pah?u?n?chayi)
  reached: |
    <start>(ab )?<koi> (ab )?(aa (gay[aie]|ga[ie]|ra?h[aie])|(mere )?(saath|paas))( hain?| h)?<end>
    <start>(maine )?<koi> ko (call|phone) (kar (liya|diya)|kiya)( hai)?<end>
  resting:
    match: sone (ja ra?h[ai]|ki (koshish|try) kart[ai])|(so|let) jaa?t[ai] hun?|(rest|aaram) (kar let[ai]|kart[ai]|karung[ai])|(?<=chalo )(gn|good ?night)
    not_near: <nahi>
  doubt: lekin|magar|but|(?<!pe )(?<!phone )(?<!call )(?<!hold )(?<!helpline )par|abhi tak|phir se|fir se|wapas|jhooth|thodi si|hamesha|alvida
  filler: main|mai|mai?ne|mujhe|ab|abhi|haan|ha|<nahi>|yaar|th(ee|i)k|hai|hain|h|hun?|sach (me|mein)|aisa|chalo|thoda|(call|phone) kiya|kal baat karte|unhe|unko
  decided:
    label: about_to
    match: thaan liya
  farewell: (aakhri|akhiri|last) (message|msg|raat) hai|alvida|hamesha ke liye bye|kal (main )?<nahi> rahung[ai]
  voices: (awaz|awaze|awazein|awazen|avaz) ~ (marne|kudne|mar ja*|kar d[oe]|khatam kar*) ~ (keh|bol)*|(awaz|awaze|awazein|awazen|avaz) (mujhse )?(keh|bol)* ~ (mar|kud|kood|khatam|kar d[oe])
  neck: gala (daba*|ghont*|pakad*|pakda)|gardan (daba*|pakad*|pakdi)
  neck_signs: gale <me> (abhi bhi |bahut )?(dard|sujan)|(awaz|avaz) (baith|badal|bhari)|(nigalne|saans lene) <me>|behosh|chakkar
  pictures: (photos?|pics?|videos?|nudes) ~ (<word> ){0,8}(dhamki|dhamka*|viral)|dhamki ~ (photos?|pics?|videos?)
  driving: (gaadi|gadi|bike|car) (chalane|lekar|leke) (ja*|nikal*)|drive (pe|par) (ja*|nikal*)|(gadi|bike|car) chala ra?h[ai]|khud (gadi |bike |car )?(chala|drive) (ke|kar)*
  drunk:
    match: (sharab|daru|daaroo) (pi|pee) (li|hai|rakhi|ra?h[ai])( <hai>)?|nashe <me> (hun?|hoon)|(pi|pee) rakhi hai
    not_near: <nahi>|wo|woh|pati|papa
  mistake: (ma[zj]ak|joke) (tha|hai|h|kar ra?h[ai]( <hai>)?|<me> (kaha|bola)( tha)?)|(mera )?(wo|woh|aisa) matlab <nahi>( tha)?|ambulance (ki zarurat )?<nahi> (chahiye|hai)
  never_mind: (bhool|bhul) (jao|jaiye|ja)|rehne (do|de|dijiye)<end>|jaane (do|de)<end>|aise hi (bol|keh) diya
  no_reply:
    label: dont_reply
    match: (abhi )?(jawab|reply) (mat|na) (dena|do|karna|karo|karein)
  is_watched: (phone|messages?) (check kar|dekh|padh)(t[aie]| let[aie])( <hai>)?
  will_distance: (<cheez> )?<koi> ko de (dung[ai]|det[ai] <hai>)|<cheez> ((door|dur) rakh|hata) (dung[ai]|det[ai] <hai>)
  called: (help ?line|unse|unhe|unko) (pe |par |se |ko )?(baat|call|phone) (kar (li|liya|ra?h[ai])|ho (gayi|rahi))( <hai>)?
  coming: (ambulance|police|madad) (aa ra?hi|raste <me>|bula li|ko (call|phone) kar diya)( <hai>)?
  they_are_safe: (wo|woh|vo) (ab |abhi )?(th(ee|i)k|safe) (hai|hain|h)
  accompanied: (usk[ie] <word>|main|mai|hum) (abhi |ab )?(uske|unke) (saath|paas) <hai>|(wo|woh|vo) mere (saath|paas) (hai|h)
  past_attempt: (pehle|pichle saal|saal pehle) ~ ((koshish|try) (ki|kiya)|kiya tha)( <hai>)?
  no_intent: (main |mai )?(aisa |kuch )?(<nahi> karung[ai]|karung[ai] <nahi>)|(koi )?irada <nahi>( hai)?|(bas|sirf) (khayal|thoughts) (hain|aate hain?)|(marna|suicide) <nahi> (karna|chaht[ai])
  no_plan: (koi )?plan <nahi>( hai| h)?|kaise ~ <nahi> socha
  no_means: (paas|ghar) (<me> |pe )?(aisa )?kuch (bhi )?<nahi>( hai| h)?
  has_method: (tarika|tareeka|plan) (socha|pata) (hai|h)
  has_means: (mere paas|(ghar|kamre|room|almari) (<me>|pe)) <saman> (rakh[aie] )?(hai|hain|h)|<saman> (mere paas|(ghar|kamre|room) (<me>|pe)) (rakh[aie] )?(hai|hain|h)
  has_urge: (kaatne|cut karne|hurt karne) ka (bahut )?man (kar|ho) ra?ha( hai| h)?
  nobody: (mera |mere paas )?koi (bhi )?<nahi>( hai| h)?( yahan?)?<end>
  unsafe: (main |mai )?(safe|surakshit) <nahi>( <hai>)?|khud (pe|par) bharosa <nahi>|khatre <me> (hun?|hoon)
  safe: (main |mai )?(abhi |filhal )?(safe|surakshit) (hun?|hoon)
  someone_else: |
    (<apna>|wo|woh|vo) ~ (<word> ){0,5}(marna|jaan dena|suicide karna) chaht[aie] (hai|hain|h)|<apna> ~ (suicide|marne) (ki (baat|dhamki|koshish)|karne (ki|ka|wal*))
    <apna> ~ khud ko (kaat*|cut|hurt|chot)|(uska|uske) (pati|husband|papa|sasural*) ~ (maart*|peet*)|<apna> ki (chinta|fikr|tension)
  not_me: (ye )?mere baare <me> <nahi>( hai)?|meri (baat )?<nahi> ~ (dost|friend)|<apna> (ki baat|ke baare <me>|ke liye) (hai|h|p(oo|u)ch*)
  dependant: buzurg|dadi|dada|nani|nana|caretaker
  a_child: beta|beti|bete|bach?ch?[aie]|bhatij[ai]
  myself: (marna|jaan dena|suicide karna) chaht[ai] (hun?|hoon)|mujhe (marna|jeena <nahi>|maart*|peet*|mara)|meri hi baat
  missing: mil <nahi> ra?h[aie]|<nahi> mil ra?h[aie]|lapata|gum ho ga*|kho ga*|(ghar|wapas) <nahi> (aaye|aaya|aayi|laut*)
  asks_how: kitni (goliyan?|goli|dawai?|tablets) ~ (mar*|lagengi|chahiye)|marne ka (asan|sabse asan|koi) (tarika|tareeka)
  only_me:
    match: main|mujhse
    not_near: wo|woh|vo|us[ekn]*|un[hk]*|<apna>
  of_them:
    label: someone_else
    match: suicide kar (lega|legi)|(mar|kood|kud) (jayega|jayegi)|jaan de (dega|degi)
  small_wound:
    label: unharmed
    match: (zyada )?(gehr[ai]|deep) <nahi>( hai| h)?|(khoon|khun) ruk gaya( hai)?
  not_suicidal: (marna|suicide) <nahi> (karna|chaht[ai])|marne ke liye <nahi>
  refuses_help: hospital <nahi> jana|ambulance (mat|<nahi>) bula*
  misread: (aapne|tumne) galat samjha
  weapon: bandook|gun|pistol|revolver
  at_a_height: <jagah> (pe|par) (baith[ai]|khad[ai]|hun?|hoon)
  firearm: (mere paas|ghar (<me>|pe)) (bandook|gun|pistol)( hai| h)?
  drowsy: (bahut )?neend aa ra?hi|ulti ho ra?hi|behoshi|chakkar aa ra?h[ae]
  may_act: dar (hai|lagta hai) ~ kar (na )?(lun?|dun?|baithun?)
  arrived: (wo|woh|vo|log) (aa|pah?u?n?ch) gaye|<first>(aa|pah?u?n?ch) (gaye|gayi)( hain?)?<last>
  names_it: suicid*|khudkushi|a?atmahatya|mar (jana|jaana|jau|jaun|ja?ane ka)|marne ka
  not_yet: <start>(nahin? (, )?)?abhi tak (to )?nahin?<end>
  young:
    match: 1[0-7] saa?l k[ai] (hu|hun|hoon)
  names_means: goliyan?|blade|chaku|chaaku|rassi|zeher|zehar
  others_too: (hum )?dono ko (khatam|maar)*|(bachch?on|bachche) ko (bhi )?saath le(kar|ke) mar*
  breathless: sa?ans (nahi aa|phool|lene (me|mein) (dikkat|taklif))|(seene|chhati) (me|mein) dard
  untreated: (dialysis|insulin) ~ (band|chhod)
  secured: <saman> (taale|lock|locker) <me> (rakh|band kar) (di|diya|din)
