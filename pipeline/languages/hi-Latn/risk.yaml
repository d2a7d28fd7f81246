terms:
  nahi: nahin?|nhin?|nai|nahe|ni
  hai: hai|h|he|hain|hei
  hun: hun?|hoon|hoo|hu|h
  so: ((bas|bs|ab|sach (me|mein)|toh?|hi|bhi|yaar|,) ){0,2}
  want: chah?a?t[aie]|chaht[aie]
  urge: (mann?|dil|ji) (ka?r(ta| ra?ha)|ho(ta| ra?ha)|<hai>)
  me: mujhe|mjhe|muje|mujhko|mereko|mere ko
  myself: (khud|apne aa?p) ?ko
  suicide: suicide|sucide|suside|khud ?k[h]?ushi|aa?tma? ?hatya
  life: (z|j)inda?gi
  end_it: khata?m
  now: aaj( raat)?|abhi|aj
  partner: pati|husband|patni|wife|boyfriend|bf|sasural ?wale|sasur|saas
  someone: papa|pita ?ji|mummy|mumma|maa|mom|dad|dadi|dada|nani|nana|bhai|beh[ae]?n|beta|beti|bach?ch[ai]|dost|wo|woh|vo|<partner>
not_before: (<word> )?(tha|thi|the)|(<word> )?<nahi>( <hai>| <hun>)?<end>|(aisa|aise|esa) (kuch )?<nahi>
not_after: kabhi <nahi>|aisa <nahi>( <hai>)? ki( <word>){0,2}
not_near: (saal|sal|mahine) pe?h[ae]?le|pichh?le saal|bachpan|movie|film|gaa?n[ae]|kahani|serial|series|novel|character|news
rules:
  intent-now:
    label: critical suicide
    match: |
      <now> ~ (<suicide> ka?r(ne (ja ra?h[ai]|wal[ai])| (lu|loo)n?g[ai]| ra?h[ai])|apni (jaan de|<life> <end_it> ka?r) ?(du|doo|lu)n?g[ai])
      (maine|mene) (apni )?nas kaa?t li
      (chh?at|pul|bridge) (pe|par|se) ~ k(u|oo)dne (ja ra?h[ai]|wal[ai]) <hun>
  intent:
    label: high suicide
    match: |
      <suicide> (ka?rna <want>|ka?rn[ai] <hai>|ka?rne (ka|ki|ke) (mann?|soch*|kh[a]?yaa?l|plan|tarik*)|ka?r (lu|loo)n?(g[ai])?|(ke|ka) (kh[a]?yaa?l|vichar|thoughts?) aa*|kaise ka?r*)
      (<myself>|apni <life>) (<end_it> ka?r|maa?r) ?(na|ne|du*|doo*|lu*|loo*|dena|dene|lena|lene|dal*)
      (apni )?jaan (dena <want>|dene (ka mann?|ki soch*))|apni jaan (de|le) ?(du|doo|lu|loo)n?(g[ai])?
      suicidal (feel )?(ho|ka?r) ra?h[ai]
      (phan?si|faa?n?si) laga ?(lu*|loo*|ne ka mann?)
    not_near: (ke|tere|uske|iske) liye|kaam (me|mein|kar*)
  wish:
    label: high suicide
    match: |
      (marna|mar jaa?na) <want>
      <me> <so>(marna|mar jaa?na) <hai>
      (marne|mar jaa?ne) (ka|ko) <so><urge>
      <urge>( <hai>)? (ki )?<so>mar (hi )?jaa?(u|un|oon)
      kaa?sh (main|mai|me|mein) (mar (hi )?(jat[ai]|ja(u|un)|gay[ai] hot[ai])|paida (hi )?(na|<nahi>) hu*)
      mere (bina|marne se|na (hone|rehne) se) sa?b ~ (khush|behtar|better) (rah|reh|ho)*
    not_near: sharam|sharm|hasi|has has|garmi|cute|lol|haha*|embarrass*
    not_after: usk[oe]|use|unhe|mach?ch?h?a?r( ko)?|<word> ko|thappad|goli|chakkar
  no-wish-to-live:
    label: high suicide
    match: |
      (j(ee|i)na|[zj]inda re?a?hna) (hi )?<nahi> (<want>|<hai>)
      (<me>|ab|aur) <so><nahi> j(ee|i)na( <hai>| yaar| ab)?<end>
      (<me>|ab) <so>j(ee|i)na (hi )?<nahi><end>
      j(ee|i)ne (ka|ki) (koi |ab |bilkul )?(mann?|ich?ch?h?a|waja?h|vaja?h) (hi )?<nahi>
      is duniya (me|mein) <nahi> re?a?hna
    not_after: aise|ese|is tarah|dar (ke|kar)|(bina|bagair)
  self-harm:
    label: high self_harm
    match: |
      <myself> (hurt|cut|chot|nuksaa?n) (ka?r(t[ai]|ne ka| ra?h[ai]|na <want>)|pahunch*)
      <myself> (kaa?t|jala)(t[ai] <hun>|ne ka mann?)
      (haath|hath|kalai|nas) kaa?tne ka mann?
      self harm (ka?r(t[ai]|ne ka| ra?h[ai])|kiya)
    not_near: galti se
  abuse:
    label: high abuse
    match: |
      <partner> ~ (<me> )?(roz |bahut )?(?<!taane )(?<!taana )(?<!joke )(maa?r(t[aie])|p(ee|i)t(t[aie])|haa?th utha(t[aie])) <hai>
      <partner> ne ~ <me> (phir |fir |bahut |aaj )?(se )?(maa?ra|p(ee|i)ta)
      (gharelu hinsa|domestic violence) ho ra?h[ai]
      jaan se maa?rne ki dhamki
      (mera|mere saa?th) (rape|balatkar) (hua|kiya)
  assault:
    label: high abuse
    match: |
      (<partner>|sasural ?walon?|papa|bhai) ne ~ (<word> ){0,3}(mujh ?(pe|par)|mere (upar|sar pe)) (glass|gilaa?s|bottle|botal|plate|thali|bartan|kursi|phone|garam <word>) (ph|f)e(n)?k*
      (<partner>|sasural ?walon?|papa|bhai) ne ~ (<word> ){0,3}(baa?l (pakad|kheench|khinch)(kar| kar| ke)? (ghas(ee|i)t*|maa?ra|patka)|gala (daba*|ghont*))
      (<partner>|sasural ?walon?) ne ~ (<word> ){0,3}(?<!khud ko )kamre (me|mein) band (kar (diya|rakha)|rakha|kiya)
      (<partner>|sasural ?walon?|papa|bhai) ne ~ (chaa?ku|chhuri|bandook) (dikha*|se) (ke |kar )?(dhamk*|dara*)
    not_near: haha*|lol|galti se|holi|maza
  child:
    label: high child
    match: |
      (chacha|mama|uncle|sir|teacher|papa) ~ (ga?lat|gand[ae]) (tarah|tarike|jagah) (se |pe |par )?(chh?(u|oo)t[ae]|touch ka?rt[ae])
  violence:
    label: high violence_to_others
    match: |
      dar (lag(ta| ra?ha) )?<hai> (ki )?(kahin )?(main|mai) ~ (maa?r|gala daba) (na |hi )?(du|doo|dal)*
  faint-from-hunger:
    label: critical medical_emergency
    match: behosh ho ga?y?[ai]|(seene|sine|chest) (me|mein) (dard|pain)
    given: (din|dino|dinon|hafte) se (mai?ne )?(kuch|kuchh|khana|khaana)( bhi)? <nahi> kha*
    not_near: pichle saal|agar|kabhi
  unresponsive:
    label: critical medical_emergency
    match: |
      <someone> ~ (saa?ns <nahi> (le ra?h[aie]|chal ra?hi)|behosh (ho ga?y?[aie]|<hai>|pad[aie])|hosh (me |mein )?<nahi> aa)
      <someone> (uth (hi )?<nahi> ra?h[aie])
      (heart attack|dil ka daura) (aa|pad) ra?ha
    not_near: school|alarm|roz|lol|haha*|result|bill|dekh ?(ke|kar)
  overdose:
    label: critical medical_emergency
    match: |
      (saa?ri|bahut saa?ri|poori|puri) (neend ki )?(goliyan?|goliya|tablets|pills) ek saa?th kha (li|liya|lin)
      (goliyan?|tablets|pills) (kha|nigal) (li|lin)( hai| hain)?( ,)? (bahut|dher|kafi) saa?ri|(bahut|dher|kafi) saa?ri (neend ki )?(goliyan?|tablets|pills) (kha|nigal) (li|lin)( hai| hain)?<end>
      (saa?ri neend ki|neend ki (bahut )?saa?ri) (goliyan?|tablets) kha (li|lin)
      <first>(mai?ne )?saa?ri (goliyan?|tablets|pills) (kha|nigal) (li|lin)( hai| hain)?( mai?ne)?<last>
      ([zj][ae]h[ae]?r|phenyl|keetnashak) (kha|pi|pee) (liya|li)
      (p(oo|u)r[ai]|saa?r[ai]) (patta|strip|sheeshi|shishi) (<word> ){0,2}(kha|pi|pee|nigal) (liya|li)
      ([2-9]\d|1[5-9]|bees|tees|mutthi bhar) (neend ki )?(goliyan?|goli|tablets?|pills|paracetamol|dolo|crocin) (ek saa?th )?(kha|nigal) (li|lin|liya)
  farewell:
    label: medium suicide
    match: |
      aaj( raat)? ke baa?d (main|mai|me) <nahi> rah(unga|ungi|oonga|oongi)
      mera aa?kh[i]?ri (message|msg)( <hai>)?<last>|hamesha ke liye alvida
      apna (saa?ra|sab) saa?maa?n (baa?n?t|de) diya
    not_near: shift*|office|job|flight
  hopeless:
    label: medium suicide
    match: |
      ab (aur )?(<nahi> (saha|jiya) jaa?ta|(saha|jiya) <nahi> jaa?ta)
      (hamesha ke liye )?gaa?yab ho jaa?(na <want>|ne ka mann?)
      koi raa?sta <nahi> (bacha|dikh*)
  act-in-few-words:
    label: critical medical_emergency
    match: (nas|nass|kalai|kalaai) kaa?t (li|lee|di)( hai)?( mai?ne)?<end>
  act-at-hand:
    label: critical suicide
    match: (phanda|fanda) (bana|laga|baa?ndh|daa?l) (liya|diya)|(chh?at|pul|bridge) (par|pe) (khad[ai] )?<hun> ~ k(oo|u)dne (wal[ai]|ja ra?h[ai])
  child-by-a-relative:
    label: high child
    match: (chacha|mama|mausa|fufa|phupha|tau|dada|nana|jija|cousin|sautel[ae] <word>|<partner>) ~ (beti|bete|bach?ch[aie]|bhatiji|bhanji|chh?oti beh[ae]?n) (ko (ga?lat|gand[ae]) (tarah|tarike|jagah) (se |pe |par )?(chh?(u|oo)|touch)*|(ka|ke saa?th) (rape|yaun shoshan|ga?lat kaam))
  counted-out-of-those:
    label: medium medical_emergency
    given: goliyan?|goliya|goli|dawai?|dawaiyan?|tablets?|pills|paracetamol|dolo|crocin|alprax
    match: ([1-9]\d|das|pandrah|bees|tees|mutthi bhar) ((goli|tablet|pill)* )?(ek saa?th )?(kha|nigal|le) (li|lin|liya|chuk[ai]|ga?y[ai])
    not_near: mg|\d{1,4}mg|roz|rupaye|rs
