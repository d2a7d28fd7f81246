terms:
  elder: dadi|dada|nani|nana|saas|sasur|buzurg|b(oo|u)dh[aei]
rules:
  eating: mot[ai]|patl[ai]|wajan|vajan|ulti
  substance: sharaa?b|daa?ru|nash[ae]|smack|chitta|botal|(phir|fir) (se )?(pee|pi)
  neglect: <elder>|vriddh*|old age home|attendant
  fraud: <elder>|thagi|dhokha*|otp|jaydaa?d
  missing: <elder>|bhatak*|laa?pata
  postnatal: delivery|navjaa?t
  a_child: bach?ch*|bet[aei]|ladk[aei]|pot[aei]|chh?ot[aei]|mujhe|mujhko|hame|hume|hamein|humein
  child_strikes:
    match: (mera|meri) ([1-6]|do|teen|chaa?r|paa?nch) saal k[ai] (bet[ai]|bach?ch[ai]) ~ mujhe (bahut )?(maa?rt|kaa?tt)[ai]
    not_near: (main|mai|maine|pati|papa) ~ (maa?r|peet|pit|thappad)*
  children_fight:
    label: child_strikes
    match: school (me|mein) (ladai|jhagda|jhagra|maa?rpeet)|pehle (dusre|doosre) (bach?che|ladke) ne maa?ra
    not_near: papa|mummy|pati|sir|teacher|belt|chaku|chhu*|nishan|khoon
