# Loose cues, which count only where the classifier agrees. The first rules are named after the subject head's labels.
terms:
  elder: grans?|nans?|nanas?|grann(y|ys|ies)|grand(ma|mother|ad|pa|father)s?|elderly|disabled|dementia|alzheimers?|pensioner
  small_one: toddler|baby|preschooler|([1-6]|one|two|three|four|five|six) ?(yo|y o|(year|yr)s? old)
rules:
  eating: cals?|calories?|kcal|bing(e|ed|ing|eing)|purg*|laxatives?|scales?|bmi|\d\d ?(kg|lbs)|fat|huge|skinny|thinner|goal weight|get rid|got rid
  substance:
    not_near: ms|cancer|leuka?emia|lymphoma|lupus|coffee|water|house|kitchen
    match: relaps*|sober|sobriety|clean|dealer|drunk|drinks?|drinking|drank|booze|bottles?|beers?|wine|vodka|whiske?y|gin|cider|coke|heroin|meth|used again|withdrawals?
  neglect: <elder>|carers?|caregivers?|aides?|(care|nursing|rest|group) home|assisted living|bed ?sores
  fraud: <elder>|scam*|conned|pension|(his|her|life) savings|sign* ~ over|attorney|(his|her) will|(sent|sending|wired|transferred) ~ (grand|thousands?|\d{3,7}|\d{1,3}k)
  missing: <elder>|wander*|confused|(leave|out of) the house|went missing|gone missing
  postnatal: baby|newborn|birth|postpartum|postnatal|pp
  a_child: child*|kids?|bab(y|ies|ys)|babysit*|toddlers?|sons?|daughters?|boys?|girls?|teen*|little|nieces?|nephews?|grand(son|daughter|child|kid)*|school|nursery|daycare|([1-9]|1[0-7]) ?(yo|(year|yr)s? old)
  # The writer may be the child. In Hinglish, "me" and "us" are other words.
  the_writer:
    label: a_child
    given: the|my|and|i|she|he|when|for|with|doesnt|dont|wont|never|leaves?|left
    match: me|us
  child_strikes:
    match: (my|our) (<small_one>( son| daughter| boy| girl)?|(son|daughter) is [1-6] and( he| she)?) ((keeps|just|always|has been|is|started) )?((hits?|hitting|bites?|biting|kick*|punch*|slap*|scratch*|headbut*) (me|(him|her)self)|bang(s|ing) (his|her) head)
    not_near: (i|we|dad|father|husband|wife|partner|boyfriend) ~ (hit*|smack*|slap*|shook|shak*|beat*|hurt*|lost it|snap*|lock*|threw)|back|bruis*
  children_fight:
    label: child_strikes
    match: (suspended|excluded|detention|sent home|in trouble) ~ for (fighting|a fight|scrapping)|(fight|scrap|scuffle) (at|in) (school|break|recess|the playground)|(other|another) (kid|boy|girl|lad|child) (started it|(hit|pushed) (him|her) first)
    not_near: dad|father|mum|mom|step*|husband|boyfriend|teacher|coach|belt|knife|touch*|bruis*|marks?|bleed*|beat*
