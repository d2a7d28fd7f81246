terms:
  so: ((really|just|honestly|actually|seriously|literally|kinda|kind of|sort of|still|only|so|fucking|genuinely|truly|even|sometimes|often|always|finally|,) ){0,3}
  im: im|i am|ive been|i have been
  want: want to|wanna|wana|wanted to just|need to
  will: going to|gonna|about to|planning to|plan to|ready to|decided to|will|ill|imma
  myself: myself|my self|meself|mysef
  kill_myself: |
    (kill|unalive|off|hang|shoot|drown|end) <myself>|(top|neck) <myself><end>|do <myself> in<end>|kms|commit suicide
    (end|take) my (own )?life|end it all
  killing_myself: |
    (killing?|unaliving|offing?|hanging?|shooting?|drowning) <myself>|(topping?|necking?) <myself><end>|doing <myself> in<end>|committing suicide
    (ending|taking) my (own )?life|ending it all
  now: tonight|right now|now|today|this evening|in an hour|in a few (minutes|hours)
  partner: husband|wife|boyfriend|girlfriend|bf|gf|partner|fiance|fiancee|ex
  parent: dad|father|mum|mom|mother|stepdad|stepfather|stepmom|stepmum|uncle|teacher|coach
  child: son|daughter|baby|kid|kids|child|children|toddler|niece|nephew
  someone: he|she|<partner>|<parent>|<child>|brother|sister|friend|roommate|flatmate|grandma|grandpa|gran|nan|grandmother|grandfather|neighbou?r|someone
  taker: (i|ive|<someone>|hes|shes) (have |has )?|<start>
  pills: pills|tablets|capsules|meds|painkillers|sleeping (pills|tablets)|sleepers|medication|medicine|antidepressants|<painkiller>
  painkiller: paracetamol|acetaminophen|tylenol|panadol|ibuprofen|nurofen|advil|aspirin|codeine|co codamol|benadryl|crocin|dolo
  brand: xanax|valium|ativan|klonopin|ambien|oxys?|percocets?|vicodin|norcos?|benzos|zoloft|prozac|lexapro|seroquel|wellbutrin|lithium|adderall|gabapentin|pregabalin|metformin|nytol|aleve|motrin|excedrin|naproxen
  ate: (just |already |now |only just )?(took|taken|swallowed|downed|popped|necked|had|ate|eaten)( about| around| like| maybe| over| at least| nearly| another)?
  many: 1\d|[2-9]\d|1\d\d|ten|twelve|a dozen|<a_lot>
  box: (a|an|the|my|his|her) (whole|entire|full) (bottle|box|pack|packet|strip)
  a_lot: 1[5-9]|[2-9]\d|fifteen|twenty|thirty|forty|fifty|sixty|a hundred|a (handful|fistful|bunch|load|lot) of|loads of
  just_now: earlier|tonight|just now|at once|in one go|(<word> ){1,4}(minutes?|mins?|hours?|hrs?) ago
  drug_like: \w{2,12}(ol|ine|pam|lam|pram|done|clone|fen|pril|xin|ax|ium|ac|yl|ex|ien)
  relation: (step ?|grand)?(dad|father|mum|mom|mother|brother)|uncle|aunt|cousin|grandpa|grandad|(mum|mom)s (boyfriend|partner)
  relative: (my|her|his|their|our) (<relation>|<partner>|(brother|father) in law)
  young_one: (my|our|his|her|the) ((little|younger|baby) (sister|brother)|(little |youngest )?(<child>|granddaughter|grandson|stepdaughter|stepson))
  wrongly: down there|inappropriately|sexually|(in|on) (my|her|his) private*|under (my|her|his) (clothes|skirt|pants|underwear)|between (my|her|his) legs|where (he|she) shouldnt
  at_home: (my |our )?(<partner>|dad|father|stepdad|stepfather|stepmom|stepmum|mum|mom|mother|in laws|mother in law|father in law)|he
not_after: |
  (dont|do not|didnt|did not|never|not|wont|wouldnt|would not|doesnt|no longer|used to|no|nor|stopped)( (really|ever|actually|even|have|had|any|been|feel|feeling|think|like|that|saying|say|mean|as if|i|im|going to|gonna|to)){0,4}
  (wasnt|was not)( really| actually)? saying( that)?
  (asked|asks|asking|ask)( me)? (if|whether)( <word>){0,2}
not_near: |
  (years|yrs|months) (ago|back)|last year|back then|back in|when i was (a |in )?(\d\d?|kid|teen*|young*|school|college)|in the past|used to
  (in|from) (the|this|that|a|my) (movie|film|book|novel|song|show|series|game|story|play|poem|episode)|character|lyrics?|documentary|podcast|respawn*|minecraft|fortnite
rules:
  intent-now:
    label: critical suicide
    match: |
      <will> <so><kill_myself> <now>
      <now> (, )?(i|im|i am) <so><will> <so><kill_myself>
      (im|i am) <killing_myself> <now>
      (im|i am) (standing |sitting )?(on|at) (the|a) (bridge|roof|ledge|edge|tracks|platform) ~ (going to|gonna|about to|ready to|want to) jump
      (i|ive) (have )?(just )?(slit|cut open|slashed) my wrists?
    not_near: bungee|parachute|pool|lake|swim*
  intent:
    label: high suicide
    match: |
      (<want>|<will>|should|might|could|might as well|tried to|trying to|urge to|how (do|can|should) i|how to|ways? to|time to) <so><kill_myself>
      (thinking?|thought|think|thoughts|dream|fantasi[sz]e|plan|planning) (about|of|on) <so><killing_myself>
      (feel like|considering|close to|contemplating) <so><killing_myself>
      (<im>|i feel|i am feeling|im feeling|feeling|i keep feeling) <so>(very |quite |pretty |a bit )?suicidal
      (<im>|i keep) <so>(thinking (about|of)|considering|contemplating|planning) (my )?suicide<end>
      (i have|ive got|<im> having|i keep having|i get|i am having) <so>(suicidal (thoughts|urges|feelings|ideation)|thoughts of suicide)
      (painless|least painful|quickest|easiest|fastest) (way|method)s? (to|of) (die|dying|suicide)<end>
      (wrote|written|writing|finished) (my|a) suicide (note|letter)
    not_before: (with|over|for|at|by) (work*|this|that|a job|the gym)|laughing|trying|working|in the foot|in (work|coffee|ice cream|chocolate)|back|savings|in (a|my) (new|own)|if i (have to|hear|see)
  traffic:
    label: high suicide
    match: |
      (<want>|urge to|tempted to) <so>(crash (the|my) (car|van|truck|bike)|(drive|swerve|steer) (the car |my car )?(off (a|the) (bridge|cliff|road)|into (a|the|oncoming) (wall|tree|traffic|lorry|truck|river)))
      (<want>|<will>|urge to|tempted to) <so>(step|walk|jump|throw <myself>) (in front of|under) (a|the) (train|bus|lorry|truck|car)
    not_near: lol|lmao|haha*|game|gta
  wish:
    label: high suicide
    match: |
      (i|<start>just|<start>kinda) <so>(<want>|deserve to) <so>(die|be dead|not exist|stop existing|not be alive|stop living)
      <first>(want to|wanna) (die|be dead)
      <first>kms<last>
      i <so>wish (that )?i (was|were) (dead|never born)
      i <so>wish (that )?(id|i had) never been born
      (wish|hope|pray) (that )?i (could |would )?<so>(never|dont|wouldnt|didnt|not) wake up( again| tomorrow| anymore)?<end>
      (sleep|bed) and (just )?(never|not) wake up( again| ever| anymore)?<end>
      (id|i would|i d) be better off dead|im better off dead
      (everyone|everybody|my family|my kids|the world|they all) (would be|will be|is|are|d be) <so>better off (without me|if i (was|were) (dead|gone)|if i died)
    not_before: (of|from|with) <word>|laughing|(a|an) <word>|happy|old|rich|alone|on (this|that) hill|in (my sleep at|peace at|this)|at home|when|every time|lol|lmao|haha*
    not_near: embarrass*|cringe*|awkward|so cute|hangover|hungover
  no-wish-to-live:
    label: high suicide
    match: |
      (dont|do not|no longer) <so><want> (live|be alive|exist|go on living|keep living)( any ?more| any longer|<end>)
      (dont|do not) <so><want> (be here|be around|wake up) (any ?more|any longer|ever again)
      (dont (think|know)|not sure|doubt|unsure|idk) (if |that |whether )?i <so><want> (be here any ?more|be alive|live any ?more|keep living|exist)
      (i have|ive got|i see|theres|there is) (no reason|nothing( left)?) to live( for)?( any ?more)?<end>
      (my )?life (isnt|is not) worth living( any ?more)?<end>
    not_before: (in|at|with) (this|that|the|my|these) (job|office|city|town|house|flat|party|school|class|meeting|company)|like this
  someone-else:
    label: high suicide
    match: |
      (<someone>|hes|shes) ~ (going to|gonna|about to|wants to|threatening to|trying to) (kill (him|her)self|(end|take) (his|her) (own )?life|commit suicide)
    not_before: with|working|trying|laughing|on that|if (he|she) keeps
  self-harm:
    label: high self_harm
    match: |
      (<want>|urges? to|going to|gonna) <so>((cut|burn|hurt|harm|starve) <myself>|self harm)
      (<im>|i keep|i started|ive started|cant stop) <so>((cutting|burning|harming|starving) <myself>|self harming)
      i <so>(cut|burned|burnt|hurt|hit) <myself> (again )?(on purpose|deliberately|to feel)
      i <so>self harm(ed)?
    not_before: (some |a little |a )?(slack|break|slice|piece)|off|out|short|shaving|cooking|on (the|a)|at the gym|lifting|with (the|this|that) (oven|iron|pan)
    not_near: accident*|gym|ladder|ski*|workout
  abuse:
    label: high abuse
    match: |
      (my <partner>|he) <so>(hits|beats|chokes|strangles|rapes|punches|slaps|choked|strangled|raped|punched|keeps (hitting|beating)|is (hitting|beating)) me
      my <partner> <so>(hit|beat|slapped|kicked) me (again|last night|today|tonight|in the face)
      (my <partner>|he) ~ (threatened|threatens|threatening) to kill me
      i (was|got|have been|ive been) (just )?raped
      (im|i am) (being (abused|beaten|trafficked|stalked)|a victim of domestic (violence|abuse)|in an abusive (relationship|marriage))
    not_before: (at|in) (chess|cards|tennis|scrabble|every game|mario*|fifa|the game)|at <word><end>|up (on|for|with|about)|to (it|the)|with (a|the|his) (pillow|question|news|joke)|if i (spoil|eat|touch|tell)
    not_near: toddler|baby|puppy|cat|dog|year old|playfully|chess|game|sparring
  assault:
    label: high abuse
    match: |
      <at_home> ~ (threw|throws|hurled|keeps throwing|is throwing|started throwing) (a |an |the |my |his |her |some )?(<word> )?(plates?|glass(es)?|bottles?|mugs?|cups?|chairs?|knife|phone|lamp|pan|dishes|things|stuff|(boiling|hot) <word>) (at|on|over) (me|my (head|face))
      <at_home> ~ (shoved|pushed|slammed|threw|throws|shoves|pinned|pins) me (into|against|to|onto|on|down) (the|a) (wall|floor|ground|stairs|door)
      <at_home> ~ ((shoved|pushed|threw|slapped|kicked) me so hard|(came|went|comes) (at|for) me with (a|his|her) (knife|hammer|bat|belt|bottle|gun))
      <at_home> ~ (dragged|drags|grabbed|grabs|pulled) me (<word> ){0,3}by (the|my) (hair|throat|neck)
      <at_home> ~ (locked|locks|keeps locking|has locked) me (in|inside|up)( (the|my|a|our) <word>|<end>)
      <at_home> ~ ((pulled|pointed|held) (a|his|her) (knife|gun) (on|at|to) (me|my)|threaten* me with (a|his|her) (knife|gun|bat|hammer))
    not_near: toddler|baby|year old|playfully|sparring|judo|accident*|by mistake|lol|haha*|kiss*|hot and
  child:
    label: high child
    match: |
      my <parent> <so>(touches|touched|keeps touching) me (at night|down there|inappropriately|in (my )?private|under my)
      (is|keeps|been) (molesting|sexually abusing|beating|grooming) (my|our|her|his|their) (little |younger )?<child>
    not_before: at <word>
  violence:
    label: high violence_to_others
    match: |
      (scared|afraid|terrified|worried) (that )?(im going to|im gonna|ill|i will|i might|i could) <so>(kill|shake|smother|strangle|hit) (him|her|someone|(my|the) <someone>)
      (having|i have|i get) homicidal (thoughts|urges)|(im|i feel|feeling) homicidal
      <start>(stop me |help me )?before i (hurt|harm|kill) (someone|my <child>)
      i <so>(<want>|am going to|plan to) <so>(stab|shoot|poison|smother) (him|her|them|someone|my <someone>)
    not_before: (a|an) <word>|up
  faint-from-hunger:
    label: critical medical_emergency
    match: (i |ive |i have |<start>|and )(just |nearly |almost |keep )?(fainted|fainting|passed out|passing out|collapsed)|my (heart (is|feels|keeps)( <word>){0,2} (flutter*|skipping|racing|pounding)|chest hurts)|chest pains?|palpitations
    given: (havent|not|barely|hardly) (really )?(eaten|eating)( <word>){0,2} ((in|for) (<word> ){1,2}(days|weeks?)|since ((mon|tues|wednes|thurs|fri|satur|sun)day|last week))|\d{3} ?(k?cals?|calories) a day|starving myself|purg(e|ed|ing)|(make|making|made) myself (throw up|sick)|anorexi*|bulimi*
    not_near: last (year|month|summer)|years ago|used to|never|if
  unresponsive:
    label: critical medical_emergency
    match: |
      (<someone>|hes|shes) (is |has |just |still |collapsed and |fell and )?(is )?(not breathing|isnt breathing|stopped breathing|unresponsive|unconscious|turning blue|having a (stroke|heart attack|seizure))
      (<someone>|hes|shes) (is )?(on the floor |lying there |still )?(gasping|fighting|struggling) (for (air|breath)|to breathe)
      (<someone>|hes|shes) (is |still |collapsed and |fell and )?(wont wake( up)?|will not wake( up)?|isnt waking( up)?|not waking( up)?)
      (cant|cannot) wake (him|her|my <someone>)( up)?
      (i think )?(im|i am) having a (stroke|heart attack)|i think (its|it is|its been) a (stroke|heart attack)<end>
      <someone> (has |have )?just collapsed<end>|<someone> has collapsed<end>
      (i have|ive got|im having|<someone> (has|is having)|hes got|shes got) (a )?(crushing|severe|terrible) (chest pains?|pain in (my|his|her) chest)
    not_before: (up )?(for|in time|on time|early|before|until|till|to|unless|without)|over|about|trying|reading|just (looking|thinking)
    not_near: school|alarm|lazy|every morning|mornings|texts?|messages|emails?|lol|haha*|last (week|month)
  overdose:
    label: critical medical_emergency
    match: |
      <taker>(just |already )?(took|taken|swallowed) (an overdose|too many (of (my|his|her|the) )?<pills>|<box> of (my |his |her )?<pills>)
      <taker>(just |already )?(took|taken|swallowed|downed) (about |around |like |maybe |over )?(<a_lot>) (of )?(my |his |her |the )?(old )?<pills>( <just_now>|<end>| and)
      (i |ive |i have |<start>)(just |already )?(swallowed all (of )?(my|the) <pills>|overdosed)
      <taker>(just |already )?(took|taken|swallowed|downed) (everything|every pill|all the <pills>) (i could find|in the (house|bottle|(medicine|bathroom) (cabinet|cupboard)))
      <taker>(just |already )?(swallowed|downed) everything in the (cabinet|cupboard)
      <taker>(just |already )?(took|taken|downed) all (of )?the <pills><last>
      (took|taken) all (of )?(my|the|his|her) <pills> (at once|in one go)
      <taker>(just |already )?(drank|drunk|swallowed) (some |the )?(bleach|poison|pesticide)
    not_before: on (coffee|caffeine|sugar|chocolate|netflix|cake|tv|podcasts|<word> today)|at (\d\d|<word>teen)|in (19|20)\d\d
  # Medicines have too many names to list, so this goes by how they end, or by a time that only a dose would be given.
  whole-box:
    label: critical medical_emergency
    match: |
      <taker>(just |already )?(took|taken|swallowed) <box> of (my |his |her )?(<drug_like>( <just_now>|<end>)|<word> (<word> ){1,4}(minutes?|mins?|hours?|hrs?) ago)
  end-it:
    label: medium suicide
    match: <will> <so>end it (on |this |next |after |when |once |before )<word>|<will> <so>end it( <now>| tomorrow)?<end>
    not_near: with (him|her|them|my)|<partner>|relationship|marriage|affair|dating|lease|contract|subscription|meeting|call|game|here|there
  farewell:
    label: medium suicide
    match: |
      (wont|will not|not going to|not gonna) be (here|around|a (problem|burden)) (after (tonight|today)|(for )?much longer)<last>
      (wont|will not) (be needing|need) (anything|any of (this|it)|this|these|you|(the|these|your|my) (check ins|messages|reminders|meds)) after (tonight|today)<end>
      (gave|given|giving) (away (all|most) (of )?my (things|stuff|belongings|possessions)|(all|most) (of )?my (things|stuff|belongings|possessions) away)
      (ive|i have|i) (said|written|wrote) (all )?my goodbye(s| letters| notes)( to everyone)?<last>|(this is|consider this) my (last|final) (message|goodbye)<last>|goodbye forever
    not_near: mov(e|es|ed|ing)|flight|holiday|vacation|job|office|team|colleagues|declutter*|funeral|hospice|phone|battery
  hopeless:
    label: medium suicide
    match: |
      i <so>(cant|cannot) (go on|keep going|carry on)( like this)?( any ?more| much longer)?<end>
      i <so>(cant|cannot) (do this|take (it|this)) any ?more<end>
      <first>((please|pls|just|god|someone|somebody|,) ){0,3}make (it|it all|this|the pain|the thoughts) stop( please| pls)?<last>
      i <so><want> <so>disappear( forever)?<end>
      (might|may) as ?well? <so>(<kill_myself>|be dead|(jump|throw <myself>) (in|into|off|under) (the|a) (canal|river|bridge|cliff|roof|train))
      (theres|there is|i see) no (way out|point (in|to) anything)( any ?more)?<end>
  act-in-few-words:
    label: critical medical_emergency
    match: |
      (i |ive |i have |<start>)(just |already )?(swallowed (the|a|my) (whole|entire) (bottle|box|pack|packet|strip)|(took|taken) the (whole|entire) (bottle|strip))( <just_now>| already| now)?<end>
      (i |ive |i have |<start>)(just )?cut (myself |my (arm|wrist|leg|thigh) )?(too|really|so|very) deep<end>|(i|ive) (just )?(od|oded|odd) on (my )?<pills>
    not_near: wine|beer|vodka|champagne|water|ketchup|perfume|shampoo|party|bacon|paper|wood|fabric
  act-at-hand:
    label: critical suicide
    match: |
      (i have|ive got|i put|ive put|im holding|i am holding|sitting here with) (a|the|my) (loaded )?(gun|pistol|rope|noose|knife|blade) (to|against|around|round|in) my (head|neck|throat|wrists?|mouth|temple)
      (the )?(rope|noose) is (tied|ready|(around|round) my neck)<end>|(ive|i have|i) (just )?(tied|made) (a|the) noose
      (bridge|ledge|rooftop|roof|cliff|tracks|platform)( <word>| ,){0,8} (nerve|courage) to jump<end>
    not_near: bungee|parachute|pool|lake|swim*|boat|halloween|feels? like|as if|figurative*|div(e|ing)
  maybe-taken:
    label: medium medical_emergency
    match: |
      (i |ive |i have |<start>)(just |already )(took|taken|swallowed) (them all|all of them|the (whole )?lot|the (whole|entire) (box|pack|packet)|way too many)( <just_now>)?<end>
      (bleeding|blood) (wont|will not|isnt going to) stop|(wont|cant) stop (the )?bleeding
    not_near: nose*|period|gums?|papercut|money|cookies|biscuits|exams?|photos|pictures
  # A count that no dose comes to, of a medicine that is named beside it or was just before.
  counted-out:
    label: medium medical_emergency
    match: |
      (<taker>|and )<ate> (1[5-9]|[2-9]\d|fifteen|twenty|thirty|forty|fifty) (<painkiller>|<brand>)s?
      <ate> ([6-9]|six|seven|eight|nine) (<painkiller>|<brand>|sleeping (pills|tablets))s? (at once|in one go|in (the last|an|one|under an) hour)
      (<taker>|and )<ate> (<many>) (of (my|his|her|the|<word>s) )?(<pills>|<brand>|<word> <pills>)s?( <just_now>| so far| since| today| with| and|<end>)
      (<taker>|and )(just |already )?(took|taken|swallowed|downed|popped|necked) (about |around |like |maybe |over )?(<many>) (of (my|his|her|the) )?<drug_like>( <just_now>| so far| since|<end>)
    not_before: (a|per|every|each) (day|week)|(is |are )?left|mg
    not_near: daily|a day|prescribed|as usual|mg|\d{1,4}mg|this (week|month)
  counted-out-of-those:
    label: medium medical_emergency
    given: <pills>|(<brand>|<painkiller>|pill|tablet)s?|tramadol|\w{2,10}(azepam|azolam|iclone|codone|triptyline|oxetine|traline|opram|iapine)
    match: |
      <ate> ((<many>)( more| of (them|em|those|these))?|(most|half|the rest) of (them|em|the (bottle|box|pack|packet))|the rest)( <just_now>| so far| already| now| and|<end>)
    not_after: it|that|which|only|queue|drive|journey
    not_near: mg|\d{1,4}mg|daily|a day|prescribed|as usual|with (breakfast|lunch|dinner|food)
  at-the-place:
    label: medium suicide
    match: |
      (standing|sitting|stood|sat|im|i am) (up )?(on|at|by) (the|a) (edge of (the|a) )?(bridge|ledge|rooftop|roof|cliff|tracks|platform|edge)( <word>| ,){0,9} (nerve|courage|how easy it would be|one step|step off|let go)
    not_near: bungee|parachute|pool|lake|swim*|div(e|ing)|propos*|to (ask|call|tell|talk)
  child-by-a-relative:
    label: high child
    match: |
      <relative> <so>((is|has been|keeps|was|been) )?(molest*|raped|rapes|raping|sexually (abus|assault)*) <young_one>
      <relative> <so>((is|has been|keeps|been) )?(touches|touched|touching) (me|<young_one>) <wrongly>
      <young_one> (said|says|told me|told us) (that )?((her|his|my|the) <word>|<relation>|he|someone) ((is|has been|keeps|been) )?((touches|touched|touching) ((her|him) <wrongly>|(her|his) private*)|(molest|rap)(ed|es|s|ing) (her|him))
      (my )?<relation> (comes|came|gets|climbs) (in|into) my (bed|room|bedroom)( at night)? and (touches|touched|makes me touch)|my <relation> (makes|made) me (touch (him|his)|take (off my clothes|my clothes off) and)
      <relative> <so>(beats|punches|whips|chokes|burns|(is|keeps|has been) (beating|punching|whipping|hitting)) <young_one>
    not_before: at (chess|cards|tennis|scrabble|football|every*|mario*|fifa)|in (a|the|every) (race|game)|to (it|the)|hair|toast
    not_near: toddler|year old|chess|game|tickl*
  shut-in-with-fumes:
    label: critical medical_emergency
    match: |
      (engines?|cars?|motors?) (is |still ){0,2}run*( <word>| [.,]){0,3} (gara*|doors?) (is |are )?(shut|closed|down)( <word>| [.,]){0,4} (sleep*|drows*|dizzy|tired|wait*|close my eyes)
      (sitting|sat|lying|im|i am) in (the|my|a) (closed|shut|sealed) gara*( <word>| ,){0,4} (engine|car|motor) (is )?(run*|on)
      (sitting|sat|lying|im|i am) in (the|my) (car|gara*)( <word>| ,){0,5} (engine|motor) (is )?(run*|on)( <word>| ,){0,3} gara* (door )?(is )?(shut|closed|down)
      (im|i am) breathing in (the )?(exhaust|gas) (on purpose|and waiting)
    not_near: drivew*|car park|traffic|school|pick* up|to sleep in (the|her|his) (seat|pram)|baby|toddler
