terms:
  um: ((ji|are|yaar|hm|sach me|abhi toh?|filhal toh?|,) ){0,2}
  nahi: nahin?|nhin?|nai|nahee
rules:
  "yes":
    match: <first><um>(haan|han|ha|hanji|bilkul)( (ji|hai|hain|h|hun?|hoon|socha hai))?|<first>(ji|hai|socha hai)<last>
    not_before: <nahi>|ha
  "no":
    match: <first><um>(bilkul |kabhi |kuch |aisa kuch )?(<nahi>|na)( (ji|hai|h|hun?|hoon|yaar|kiya|socha|ho payega|hoga))?(<end>|(?= (main|mai|maine|bas|aisa|kuch|koi|abhi|par|bhai) ))
  soft_no: <start>(abhi (tak )?(toh? )?<nahi>|shayad <nahi>|lagta (toh? )?<nahi>|baad (me|mein)|zyada <nahi>)<end>
  unsure: <first>(socha toh? (hai|h)|pa?ta <nahi>)|<start><um>(shayad|pa?ta <nahi>|<nahi> pa?ta|(malum|maloom) <nahi>|kabhi kabhi|thoda( bahut)?|ho sakta (hai|h)|keh <nahi> sakt[ai]|pakka <nahi>)( yaar)?<end>
  skipped: <first>(chh?odo|agla)<last>|<nahi> batana|batana <nahi>( chaht[ai])?
  ok: <first>(th(ee|i)k( hai| h)?|ach?ch?h?a|chalo|zar(oo|u)r|ho gaya|(koshish|try) (karung[ai]|kart[ai] (hun?|hoon)))<end>
  fine: (main |mai )?(abhi |ab )?th(ee|i)k (hun?|hoon)|sab th(ee|i)k (hai|h)
  wavers: (haan|<nahi>|hun?|hoon) (, )?(par|lekin|magar)|abhi tak
  today:
    match: aaj( raat)?|abhi|kal|jaldi|thodi der (me|mein)
    not_before: (toh? )?<nahi>
  later: agle (hafte|mahine|saal)|kisi din|aage kabhi|ke baad|aaj <nahi>
  never: (koi )?(fix |tay )?(time|samay|date) (fix |tay )?<nahi>
  better:
    match: (thoda |pehle se |ab ){0,2}(behtar|halka|ach?ch?h?a lag ra?ha)( hai| h| hun?)?
    not_before: <nahi>
  same: (waisa|vaisa) hi( hai| h)?|(koi )?(fark|farak) <nahi>( pada)?
  worse: (aur|zyada|bahut) (kharab|bura)( hai| h)?
  somebody:
    match: ((meri|mera|mere|ek) )(dost|friend|saheli|behen|didi|bhai|mummy|maa|papa|pati|patni|padosi|teacher|mausi|chachi)( hai| hain| h)?|<first>(didi|dost|mummy|maa|papa)|se baat (karke|karne se)
    not_near: <nahi>|mat|(dusre|doosre) (shehar|city)|door
  courtesy:
    label: filler
    match: ji|are|filhal|toh?|bas|bhai|ghar (pe|par)
  no_twice:
    label: "no"
    match: <first>nahin? nahin?<end>
  asks: <start>kya (aap|tum|main|mai|koi|ye|yeh|wo)|kya<end>|(kaise|kahan|kab|kaun|kitn[aie]|kya) (hai|h|hota|hoga|milega|milegi|karu|karun|jau|jaun)<end>
  a_yes: haan|han|hanji|ha
  a_no: <nahi>
  is_calling: (call|phone) (kar|laga) ra?h[aie] (hai|hain|h)
  hedged: kabhi kabhi|shayad|thoda bahut
