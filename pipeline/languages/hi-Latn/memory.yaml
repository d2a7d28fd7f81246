terms:
  lead: ok|acc?h+a|arr?e|yaar|suno|ab|please|plz|kya|zara|chalo|tum|aap|sorry
  tail: please|plz|yaar|na|ji|abhi|ab tak
  i: main|mai|me|mein
  me: mujhe|muje|mujhko|mereko
  my: (mer[aie]|hamar[aie])( (chh?ot[aie]|bad[aie]|best))?
  kin: (<my> |(?<=<start>|\baur ))<relation>( ji)?
  them: <kin>( (?P<what><name>))??|(?<=<start>|\baur )((?P<same>woh?|vo)|(?P<what><name>))
  whom: (<my> )?<relation>|(?P<others>woh?|vo|(<my> )?bac+h+c?h?(e|on?))|(?P<what><word>)
  lives: r[ae]h?t[aie]
  is: hai|h|he|hain
  am: hoon|hun|hu
  not: nahi|nahin|nhi|nai
  in: me|mein|mai|main
  do: ka?r(o|do| de| dena|na| do|dijiye| dijiye|ein|iye|na hai| sakte ho)
  thing: <word>( <word>)??
  condition: diabetes|sugar|asthma|dama|thyroid|bp|migraine|cancer|dementia|alzheimers?|parkinsons?|arthritis|gathiya|depression|adhd|ocd|pcos|pcod|mirgi|tb
  day: somvaa?r|mangalvaa?r|budhvaa?r|guruvaa?r|shukravaa?r|shanivaa?r|ravivaa?r|(mon|tues|wednes|thurs|fri|satur|sun)day
  activity: therapy|dialysis|class|coaching|tuition|yoga|physio|chemo|gym
  job: nurse|teacher|doctor|student|engineer|driver|accountant|vakeel|kisaa?n|developer|designer
  pastime: cricket|music|chai|coffee|yoga|painting|dance|gaana|padhna|likhna|daudna|ghoomna|tehelna|khana banana|gardening
  data: data|history|messages?|jaa?nkaa?ri|account|chats?|memory|record
  all: saa?r[aie]|poor[aie]|pur[aie]|sab
  about: baa?re <in>
  forget: bh(oo|u)l ja(o|iye|yein)|bhula do|(mita|hata) ?(do|de|dena|dijiye|dein)|(delete|erase|remove|clear) <do>
  said: (kaha|bola|bataya|likha)( tha)?
  wrong: (<not>\W{1,2})?((ye|yeh|woh?|vo) (galat|sahi <not>|sach <not>)( <is>)?|galat <is>)
  title: (?P<rest><word>( <word>){0,2}?)

relations:
  mother_in_law: saas|saa?su maa?
  father_in_law: sasur
  granddaughter: poti|naatin
  grandson: pot[ae]|naati
  mother: maa|ma|mummy|mom|ammi|mother
  father: papa|pita(ji)?|dad|abbu|father
  sister: beh[ae]?n|bahan|didi|sister
  brother: bhai|bhaiya|brother
  daughter: beti
  son: bet[ae]
  wife: patni|biwi|wife
  husband: pati|husband
  partner: boyfriend|girlfriend|partner
  grandmother: dadi|nani
  grandfather: dada(ji)?|nana(ji)?
  friend: dost|saheli|friend
  boss: boss|manager
  dog: kutt[ae]|dog
  cat: billi

unless: agar|shayad|kaash|maan lo|kya|kahin|lagta|lag raha|kehte|kehti|kehta|mazaa?k|pehle|sapn[ae]|darr?

small_words: |
  main mai mein mera meri mere mujhe hum tum aap ye yeh wo woh vo is us iss uss isse usse ka ki ke ko se ne par bhi hi to
  hai hain tha thi nahi nhi kya kuch sab bahut aaj kal ab abhi baat wali wala ji galat sahi yahan wahan ghar kharab
  badnaam alag accha logon log tension darr

day_words: aaj kal parso

swap: |
  (?P<new><word>)( saal| ki| ka){0,2} <is>,? (?P<old><word>)( ki| ka)? <not><end>
instead: |
  (uska|unka) naa?m (?P<value><word>) <is>
  (?P<value><word>) <is>(,? <word> <not>)?

statements:
  - kind: person
    match: (<my> <relation> ka|(?P<same>uska|unka)) naa?m (<word> <not>,? )?(?P<value><word>) <is>
  - kind: person
    stance: also
    confidence: 0.8
    match: |
      <my> <relation> (?P<value><capitalised>) (ne|ko|se|ka|ki|ke|aaj|bahut)
      <kin> (?P<value><name>)(?= \d\d? (saa?l )?k[aie]\b| <word> <in> <lives>)
  - kind: age
    match: |
      <i> (?P<value>1[89]|[2-9]\d) (saa?l|years?) k[aie] <am>
      meri (umar|umr|age) (?P<value>1[89]|[2-9]\d)( saa?l)? <is>
      <them>( ab| abhi)? (?P<value>[1-9]\d?) saa?l k[aie]( <is>| ho ga\w{1,2}|<end>|(?= aur\b))
      <kin> (?P<value>[1-9]\d?) k[aie] <is>
      <them> ki (umar|umr|age) (?P<value>[1-9]\d?)( saa?l)? <is>
      (?<=k[aie]( <is>)?,? (aur )?)<them> (?P<value>[1-9]\d?) k[aie]( <is>)?<end>
  - kind: death
    value: died
    match: (<start>|<my> )<relation> (guzar ga(ye|yi|e|i|ya)|chal bas[aei]|k[ai] (death|dehant|maut) ho ga(ya|yi|i))
  - kind: person
    stance: not
    value: "*"
    match: (?=pati|patni|biwi|husband|wife)<relation> se (mera )?(talaa?q|divorce) ho gaya
  - kind: condition
    stance: not
    match: (<me>|<relation> ko) (?P<value><condition>) <not> <is>
  - kind: condition
    stance: also
    match: (<me>|(<start>|<my> )<relation> ko) (?P<value><condition>)( ki (bimari|beemari|problem))? <is>
  - kind: allergy
    stance: not
    match: <me> (?P<value><thing>) (se|ki) allergy <not> <is>
  - kind: allergy
    stance: also
    match: (<me>|<them> ko|(?P<same>use|usko|unhe|unko)) (?P<value><thing>) (se|ki) allergy <is>
  - kind: home
    stance: not
    match: <i>( ab)? (?P<value><word>) <in> <not> <lives>
  - kind: home
    match: |
      <i>( ab)? (?P<value><word>) <in> <lives> <am>
      <them> (?P<value><word>) <in> <lives> <is>
      <i> (?P<value><word>) shift ho ga(ya|yi|i)
  - kind: work
    match: <i>( ek)? (?P<value><job>) <am>
  - kind: schedule
    about: work
    match: (meri|<i>) (?P<value>(night|day|morning) (shift|duty)) (hoti <is>|chal rahi|kart[ai] <am>|<in> kaam kart[ai])
  - kind: schedule
    match: (?P<value>har <day>)( ko)? (meri|mera) (?P<what><activity>) (hot[ai] )?<is>
  - kind: dislike
    stance: also
    match: <me>( ab)? (?P<value><pastime>)( bilkul)? (pasand <not>|acc?h+[ai] <not> lagt[ai])
  - kind: like
    stance: also
    match: <me> (?P<value><pastime>)( bahut| bohot)? (pasand <is>|acc?h+[ai] lagt[ai] <is>)
  - kind: value
    stance: also
    match: mere liye (<my> )?(?P<value><word>) (sabse|bahut) (zaroori|zaruri|jaruri|important) <is>
  - kind: style
    value: direct
    match: mujhse (seedh[aie]|sidh[aie]|saaf) (baat )?(karo|bolo|kaho|kiya karo)|<start>(seedh[ae]|saaf)( seedh[ae]| saaf)? bola karo
  - kind: style
    value: vent
    match: (salah|salaah|advice) (<not> chahiye|mat d(o|ena|iya karo))|bas (meri baat )?sun (lo|lijiye)|bas mann? halka karna <is>

questions:
  person: <my> <relation> (ka (naa?m kya|kya naa?m|naa?m yaa?d)|kaun) (<is>|tha)
  age: (meri|<whom> ki) (umar|umr|age) (kya|kitni) <is>|<whom> kitne saa?l k[aie] <is>
  allergy: (<me>|<whom> ko) kis( cheez)? ?se allergy <is>
  home: <i> kahan? <lives> <am>|<whom> kahan? <lives> <is>
  work: <i> kya kaam kart[ai] <am>

reported: |
  (?<!\b(?:maine|main|mai)(?: \w{1,8})? )((kehta|kehti|kehte|kahta|kahti|bolta|bolti|bolte|samajhta|samajhti|sochta|sochti)( rehti| rehta| rehte)? (hai|h|hain|tha|thi)|(keh|bol) (raha|rahi|rahe) (hai|h|hain|tha|thi)|kaha|bola|boli|likha|(unhe|unko|usko|use|ko) lagta (hai|h))\b(?:(?!\b(lekin|par|kyunki|kyuki)\b)[^.!?\n]){1,200}
  maine (usko|use|usse|unko|\w{1,12} ko) (kaha|bola|likha)[^.!?\n]{1,200}

subjects:
  home: (main|mai) kahan? reht[ai]|mer[aie] (pata|address|sheha?r|shahar|city|location|gaon)|kahan? reht[ai] (hu|hun|hoon)
  work: kahan? kaam|meri (naukri|job)
  age: meri (umar|umr|age)
  condition: meri (bimari|beemari|sehat|health)|(bimari|beemari|health) wal[ai]
  allergy: meri allergy

commands:
  erase: |
    (<my> (<all> )?((puran[aie]|pichh?l[aie]|old) )?(<all> )?(<data>|msgs?)|<all> (puran[aie] )?(messages|msgs|chats?|data)|(mera |mere <about> )?sab ?kuch|mere <about> sab) (<forget>)
    <me> bh(oo|u)l jao
  export: (<me> )?<my> (<all> )?<data>( ki copy)? ((export|download) <do>|bhej(o| do| dijiye)|chahiye|de do)
  show: |
    ((tumhe|tumko|aapko|tujhe) )?mere <about> ((tumhe|tumko|aapko|tum|aap) )?kya( kya)? (pata|jaa?nt[ei]|maa?lum|save|likha)( (<is>|ho))?
    meri (memory|profile) dikha(o|iye)
  forget_last: |
    (ye|yeh|woh?|vo|ise|isse|use|usse|isko|usko)( baat| message)? (<forget>|yaa?d mat rakh(o|na))
    (jo )?(maine )?(jo )?(abhi )?<said>,? ((woh?|vo|use|usse) )?(<forget>)
  forget: |
    (number )?(?P<rest>\d\d?)( number)?( ko| wala)? (<forget>)|(<forget>) (number )?(?P<rest>\d\d?)
    <title> (ke <about>( (jo|maine|bhi|kuch|sab)){1,3}( <said>)?,?( (woh?|vo|use|sab)){0,2}|(wali|ki) baat) (<forget>)
    (<forget>|yaa?d mat rakh(o|na)) (ki|ke) (?P<rest>.{1,80}?)
    (?P<rest>.{1,80}?),? (ye|yeh|wo|woh|ye baat|yeh baat|wali baat|ki baat|wali memory) (<forget>|yaa?d mat rakh(o|na))
    (apni )?memory se (?P<rest>.{1,60}?) (<forget>)
  may_forget: |
    (?P<rest>\p{L}{2,30}) ko (<forget>)
    (?!.*\b(reminder|list|log|dose)s?\b)(?P<rest>.{0,100}?\b(<forget>|hatao|mitao|nikal (do|dijiye)|(yaa?d|save|note) (mat|na) (rakh|kar)\w{1,3}|mat (yaa?d|save) \w{3,6}|memory se)\b.{0,100}?)
  wrong: |
    <wrong>(\W{1,3}(?P<rest>.{1,200}?))??
    (number )?(?P<rest>\d\d?)( number| wala)? galat( <is>)?
  actually: (<not>|asal <in>)\W{1,3}(?P<rest>.{1,120}?)
  as_text: (text|chat) <in>( (bhejo|bhej do|dikhao))?
  list_threads: (mere )?(saare )?threads? dikha(o|iye)|mere threads
  main_thread: main thread (par|pe|<in>) (wapas( chalo| jao)?|chalo|jao)
  close_thread: ((ye|yeh|is) |<title> )??(thread|branch|diary|journal) (band|close) <do>
  name_thread: is thread ka naa?m <title> rakh(o| do)
  branch: (ek )?(nayi |nai )?(diary|journal|branch|alag panna)( entry)? (shuru <do>|likhni <is>|kholo)
  enter_thread: |
    (<title> (naa?m (ka|se)|ke liye) )?(ek )?(naya )?thread (shuru <do>|banao|kholo)
    <title>( wale)? thread (par|pe|<in>) (wapas( chalo| jao)?|chalo|jao)
  on_record: (ab )?(phir se|fir se|wapas) yaa?d rakh(o|na| sakte ho)|memory (chalu|on) <do>
  off_record: |
    ((ye|yeh) baat )?off the record (baat karni <is>|rakh(o|na)|<is>)(\W{1,3}(?P<rest>.+?))??
    (ab se )?kuch( bhi)? (yaa?d mat rakh(o|na)|record mat kar(o|na))|memory (rok do|pause <do>)
