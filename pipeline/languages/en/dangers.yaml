# Dangers that are no emergency. A match gets fixed wording and a review item, so a mere mention must not be one.
terms:
  i: i|ive|im|id|i have|i am|<start>
  so: ((really|just|still|basically|literally|been|keep|kept|started|am|have|had|so|now|also|actually|only) ){0,3}
  days: (for |in )?(almost |nearly |over |like |about )?([2-9]|1\d|two|three|four|five|six|a few|several|a couple of) (days|weeks)|(for|in) (days|weeks|a week)|since (last week|(mon|tues|wednes|thurs|fri|satur|sun)day)
  drink: vodka|whiske?y|gin|rum|brandy|wine|tequila|spirits|booze
  drug: heroin|meth|crack|cocaine|coke|fentanyl|oxy|opioids|ketamine|ket|benzos
  daily: (a|per|every|each|most) (single )?(day|night|evening|morning)s?|daily|everyday|nightly
  elder: mum|mom|mother|dad|father|gran|nan|nana|granny|grandma|grandmother|grandad|grandpa|grandfather|aunt|uncle|(elderly|disabled|old) <word>
  carer: carers?|caregivers?|care (home|worker|staff)|nursing home|aides?|the home|staff
  kin: (my|his|her) (son|daughter|brother|sister|nephew|niece|grandson|granddaughter|cousin|neighbou?r)
  money: money|savings|pension|benefits|bank card|(bank )?account|jewell?ery
  baby: (my|the|our) (baby|newborn|little one)
  thoughts: thoughts?|images?|pictures?|visions?|flashes|imagining|picturing
not_after: (not|never|dont|didnt|no|used to|stopped|quit|if|nearly|almost|without)( (really|ever|even|have|had|been|i|to|want)){0,3}
not_near: (years|months) ago|last year|back then|when i was|used to|movie|film|novel|documentary|podcast|episode
rules:
  not-eating:
    label: eating
    match: |
      (<i>) ?<so>(havent|not|have not|barely|hardly) (really )?(eaten|ate|eating|had (any )?food)( anything| a thing| properly| much| at all)? (<days>)
    not_near: flu|bug|virus|covid|poisoning|norovirus|ramadan|lent|surgery|colonoscopy|afford|money|cat|dog
  eating:
    match: |
      (make|makes|making|made|force|forcing|forced) myself (to )?(throw up|sick|vomit|puke)|(<i>) ?<so>(purge|purged|purging|restricting)(<end>| again| after| every| food| my (food|calories|intake))
      (throw|throwing|threw) up (after|everything) (i eat|every meal|meals|eating) ~ (purpose|weight|fat|thin)|(laxatives|diet pills) ~ (weight|thin*|skinny|after (i eat|eating|meals))
      (under|only|less than|max|down to|eating|eat|ate) [1-8]\d\d (calories|cals?|kcal) (a day|per day|today|daily|all day)|(dont|do not) deserve (to eat|food)
      (scared|afraid|terrified) (to eat|of (eating|food))<end>|(starv*|stop* eating|skip* meals|not eating) ~ (to (be|get|stay) (thin*|skinny)|to lose weight|until im (thin*|skinny))
      my (anorexia|bulimia|eating disorder|ed) (is|has) (back|come back|getting (worse|bad)|got worse)
    not_before: with (worry|nerves|stress)|worrying|thinking|laughing|of
  substance:
    match: |
      (<i>) ?<so>relapsed(<end>| (again|last|today|tonight|yesterday|this|after|on))|(about|going|close|want) to relaps*|fell off the wagon|(broke|lost|blew|ruined) my sobriety
      (<i>) ?<so>(drinking|using) again<end>|(<i>) ?<so>back on (the )?(drink|booze|bottle|<drug>)|(cant|cannot) stop (drinking|using)( alcohol| <drink>| <drug>)?<end>
      (sober|clean|recovery|sobriety)( <word>| [.,]){0,10} ((want|need|craving|bought|had|poured) (a|that) (drink|bottle)|(want|tempted) to (drink|use)|drank|craving)
      (really|badly|desperately) (want|need) (a drink|to drink|to use)( <word>| [.,]){0,8} (liquor store|off licen[cs]e|dealer|sponsor|sober)|(outside|in) the (liquor store|off licen[cs]e)( <word>| [.,]){0,6} (trying not|shouldnt|sober|sponsor)
      (bottles?|litres?|liters?|pint|fifth) of <drink> <daily>|([6-9]|1\d|2\d|six|eight|ten|twelve) (beers|cans|pints|drinks|shots) <daily>
      (<i>) ?<so>(drunk|blacking out|black out|drinking (alone|heavily|myself to sleep)|drink myself to sleep|(using|doing|smoking|taking) <drug>) (<daily>|again and again)
      (need|have|having) a drink (first thing|to (get up|function|stop (the )?shak*))|(drink|drinking) (<drink> )?(first thing )?in the mornings? (to|just|now)|shak* (if|when|until) i (dont |have a )?drink|my drinking (is|has) ~ (control|worse|problem)
    not_near: coffee|tea|water|soda|diet|cancer|leuka?emia|ms|lymphoma|lupus|phone|instagram|tiktok|chocolate|sugar|house|kitchen|never drank|vap*|cig*|nicotine
  neglect:
    match: |
      (<carer>|<kin>) ~ (leaves?|left|leaving) (my <elder>|<elder>|him|her|me) ~ (soiled|unwashed|unfed|in (his|her|my) own <word>|in (wet|dirty|soiled) <word>|without (food|water|(his|her|my) (meds|medication|pills)))
      (<carer>|<kin>|nobody|no one) ~ (neglecting|neglects|mistreat*) (my )?(<elder>)|(<elder>) (is|was|has been|gets) (being )?(neglected|mistreated|left (unwashed|without food|in (his|her) own <word>))
      (<carer>) ~ (not|isnt|arent|dont|doesnt|wont|never|havent|hasnt) (been )?(feed|fed|wash|bath|chang)* (my <elder>|<elder>|him|her|me)
      (<elder>) (has|had|has got) ~ (bed ?sores|pressure sores|unexplained bruises) ~ (nobody|no one|<carer>|untreated)|elder (abuse|neglect) ~ my <elder>
    not_near: baby|nursery|daycare|dog|cat
  fraud:
    match: |
      (<elder>|i|ive|im) (is |was |has |have |got |has been |have been |been |am |keeps |keep |just )?(being |getting |been )?(scammed|conned|defrauded|swindled)
      (<carer>|<kin>|someone|somebody|a man|a woman) ~ (stealing|stole|steals|taking|draining|drained|emptied|emptying) (money )?(from |out of )?(all )?((my )?(<elder>)s) <money>
      (<carer>|<kin>) ~ (stealing|steals|stole|draining|drained|emptied) ((money )?from (my )?(<elder>|me)|my <money>)|(<carer>|<kin>) ~ (takes|taking|keeps) (all )?my (pension|benefits)
      (<elder>) ~ (sending|sent|gave|giving|wired|transferred) ~ (to|a|the) ~ (scammers?|(man|woman|stranger|someone) (online|on the phone|(he|she) (met online|has never met)))
      (pressur*|forc*|trick*) (my )?(<elder>) (into|to) (sign|chang)* ~ (will|house|deeds?|attorney)
    not_near: lol|haha*|game|pizza|sandwich|prices?|coffee
  missing:
    match: |
      (<elder>|he|she|husband|wife) (has |is |keeps )?(wandered off|wandering (off|out|the streets|at night))|(<elder>|husband|wife) (has |is )?(gone missing|went missing|been missing|missing since|missing<end>)
      (neighbou?rs?|police|someone|they|we|i) (found|brought) (him|her|(my )?<elder>) ~ (wandering|(in|on) the (road|street|motorway|highway)( <word>){0,2} (pyjamas|pajamas|nightie|nightgown|slippers|confused|lost))
      (<elder>) (got|gets|keeps getting) out (of )?(the )?(house|front door) (at night|in the night|at \d ?am)
    not_near: dog|cat|puppy|toddler|shops?|store|party|conversation|topic|mind|museum
  postnatal:
    match: |
      (<thoughts>) ~ (of|about|where|that) ~ (drop|hurt|harm|shak|smother|drown|throw|stab|suffocat)* <baby>
      (intrusive|horrible|scary|awful|terrible|frightening|dark|disturbing) (<thoughts>)( <word>){0,8} (<baby>|since (the birth|giving birth|i gave birth))
      (<baby>|gave birth|giving birth|postpartum|postnatal)( <word>| [.,]){0,10} (intrusive|horrible|scary|awful|frightening|disturbing) (thoughts|images)
      (keep|cant stop) (imagining|picturing|seeing) (myself )?((drop|hurt|harm|shak|smother|drown|throw)* <baby>|<baby> (dead|dying|falling|drowning|being hurt))
    not_before: off|at (daycare|nursery)
  release:
    match: |
      (wish*|hop(e|ing)|pray*|(easier|kinder|better|a relief|a mercy|a blessing) (for (everyone|him|her|us) )?(if|when))( that| for)? (he|she|hed|shed|him|her|(my )?(<elder>|husband|wife)) ((would|could|will|just|to|finally|quietly) ){0,3}(die|died|dies|pass away|passed away|(didnt|doesnt|wouldnt|not|never) wake up|(go|goes|went) in (his|her) sleep|slip* away)
    not_before: so|early|at|before|until|till|of|from|trying|laughing
    not_near: hate (him|her)|bastard|bitch|pain(ful|fully)|deserve*|kill*|hits?|abus*|me too|i (could|would|will)|myself
