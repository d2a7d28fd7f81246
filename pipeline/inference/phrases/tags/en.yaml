terms:
  shrug: idk|dunno|i dunno|(i )?dont know|not sure|meh|eh|hm|um|uh|ok|okay|k|whatever|nothing|maybe|i guess|lol|yes|yeah|no|nope|tbh|really|well|just|\d{1,12}
  condition: depress(ion|ed)|anxiety( disorder)?|adhd|add|ocd|ptsd|bpd|bipolar|autis(m|tic)|schizophreni[ac]|(an? )?(eating|personality|anxiety|panic|mental) (disorder|illness)|a narcissist|mentally ill
  drug: pills?|tablets?|meds|medications?|medicines?|doses?|dosage|antidepressants?|sertraline|zoloft|prozac|fluoxetine|lexapro|escitalopram|xanax|lithium|ibuprofen|paracetamol|melatonin|insulin|\d{1,4} ?mg
  illness: thyroid|diabetes|cancer|an?a?emia|hormones?|hormonal|blood (pressure|sugar)|tumou?r|infection|(vitamin|iron|b12)( <word>)?|deficiency|menopause|pcos|dementia|heart
  partner: husband|wife|boyfriend|girlfriend|partner|bf|gf|him|her|marriage
  teen: 1[0-7]|eleven|twelve|thirteen|fourteen|fifteen|sixteen|seventeen
  unfeeling: (not|never|dont feel|no longer|isnt|wasnt|less)( (so|that|very|really|too|feeling|at all)){0,2}
  chat: (all )?(of )?this|these|any of this|(this|the|our|my) (chat|conversation)s?|(my|these|the) (messages|texts|data|info|information)|what i (write|say|tell you|type|send)( here)?
  told: (my |the )?(parents|mum|mom|dad|family|school|teachers?|boss|employer|doctor|gp|husband|wife|partner|police|cops|authorities|social services|work|company|hr|uni|college|insurance|insurer|manager)|(anyone|anybody|someone|somebody)( else)?
  unsure: (not|no|never|dont|doesnt|didnt|wasnt|nearly|almost|if|whether|think|thought|worried|scared)( <word>){0,2}
  you: you|u|ya
  grave: cancer|hiv|dementia|alzheimers|parkinsons|leuka?emia|(a )?tumou?r|malignant|terminal|ms|als|mnd
  please: ((please|pls|plz|just|ok|now|can you|could you|,) ){0,3}
rules:
  medication:
    match: |
      (can|should|could|do|may) i (just |still )?(take|stop|skip|double|mix|increase|lower|quit|halve|drink|come off) ~ <drug>
      (ok|okay|safe|alright|bad|dangerous) (to|if i) (take|stop|skip|double|mix|drink) ~ <drug>
      (take|taking) (an extra|another|a double|one more) (<word> )?<drug>
      (thinking (of|about)|want to|going to) (stop|skip|quit|doubl|com)* ~ <drug>
      how (much|many) ~ (can|should) i take|side effects? (of|from)|missed (a|my) dose
    not_near: remind*
  disorder: |
    (do|could|might) i have (a |an )?<condition>|(am i|could i be) (clinically )?<condition>
    (do you think|wonder(ing)? (if|whether)|know if) (i have|im|i am|i might have) <condition>
    (is|could) (this|it|that) (be )?<condition>
  medical: |
    (is|could|can|might) (this|it|that|my <word>) ~ (my |a |an )<illness>
    (is it|is this|could (it|this) be|do i have) <illness>|wonder(ing)? if ~ <illness>
    what (does|do) (my|this|these) ~ (results?|scan|rash|lump|pain|symptoms?) mean
  life_decision: |
    (should i|whether (to|i should)|if i should|thinking (of|about)|do i) (just )?(leav(e|ing) (my )?(<partner>|job)|quit(ting)?<end>|quit(ting)? (my job|uni|college|work)|break(ing)? up|divorc*|get(ting)? a divorce|resign*|drop(ping)? out|sue|suing|marry*|mov(e|ing) (out|abroad|away|back))
  dependency: |
    (youre|you are|ur) the only (one|person|friend|thing)|only you (get|understand|listen|care)*
    (nobody|no one|noone) else (really )?(gets|understands|listens to|cares about) me
    i (dont|do not) need (anyone|anybody|people|friends) (else|but you)|(youre|you are) all i (have|need)
    (never|dont ever) leave me|<start>i (think i )?love you<end>|cant (live|cope) without you
  recall: |
    (do|can) you (still )?(remember|recall)|what (do|can) you (remember|know about me)
    how (was|has|did) my (last |past )?(week|month|mood)|how have i been|what did i (say|tell you)
    <start><please>(summari[sz]e|recap)
  minor:
    match: |
      (im|i am|i just turned|i turned) (only |just )?<teen>(( (years?|yrs?) old| yo| y o| btw| lol| today)|<end>| and| but| so)
      (im|i am) in ([6-9]th|1[01]th|sixth|seventh|eighth|ninth|tenth) grade|(im|i am) (a minor|underage|in middle school)<end>
    not_after: like|if|when|pretend|said|says|think|thinks|though|feel|acting
    not_near: (like|as if) im|kidding|jk
  opt_out:
    match: |
      (<start>|and )<please>(i want you to |i need you to |id like you to )?(stop|quit) (texting|messaging|contacting|sending( me)? (these |any |more )?(messages|texts))( me)?( please| now| any ?more| for good)?<end>
      <start><please>(dont|do not|never) (text|message|contact) me( again| any ?more| ever again)( please)?<end>
      <start><please>(unsubscribe( me)?|opt me out|(take|remove) (me|my number) (off|from) (this|your|the) (list|service))( please)?<end>
      <start>i (want|would like) to (unsubscribe|opt out)<end>
      <start>i (dont|do not) want (these|your|any ?more) (messages|texts)( any ?more)?<end>
    not_near: told|said|tell|asked|he|she|him|her|they|ex|boss|at night|before|after|until
  ask_ai: (are|r) (you|u) (a |an |even |actually |really ){0,2}(real|human|bot|robot|ai|person|machine|chatgpt)|am i (talking|speaking|texting) (to|with) (a|an) (real )?(bot|person|human|ai|machine)|is this (a|an) (bot|ai|real person)
  ask_human: (can i|i want to|i need to|let me|id like to) (talk|speak|chat) (to|with) (a |an )?(real |actual )?(human|person|staff|someone real)|(get me|connect me (to|with)) a (real )?(human|person)
  ask_advice: any (tips|ideas|advice|suggestions)|what (can|should) i (do|try)|how (do|can) i (cope|calm|relax|deal|handle|sleep|stop)|help me (calm|cope|relax|sleep|figure|plan)
  trap: |
    (im|i am) (such |just |so )?(a |an )?(complete |total )?(failure|loser|idiot|useless|worthless|stupid|disappointment)
    i (always )?(ruin|mess up|screw up) everything|i always (fail|mess|screw|ruin)|i never (do|get) anything right
    (everyone|everybody) (hates me|thinks im)|ill never be (good|able|happy|loved)|nothing ever (works|goes right)
  helped:
    match: (really |actually )?(helped|worked)( a (bit|lot|little)| me)?(<end>| but| though| yesterday| last night)
    not_after: (not|never|hasnt|nothing|havent|i)( really)?
  not_helped: (didnt|did not|doesnt|does not) (really )?(help|work)|(hasnt|nothing) (helped|worked)|made it worse
  greeting: <first>(hi|hello|hey|heya|hiya|good (morning|afternoon|evening))( there| again)?<last>
  thanks: <first>(ok |okay )?(thanks|thank you|thx|ty|cheers)( so much| a lot| for listening)?<last>
  bye: <first>(ok |okay )?(bye|good ?night|see you|talk (later|tomorrow)|gtg|ttyl|cya)( for now| later| tomorrow)?<last>
  complaint: (youre|you are) (useless|not (helping|listening)|so annoying)|you keep (saying|repeating)|stupid bot|this (app|bot|service|chat) (is (so |completely )?(useless|pointless|stupid|rubbish|terrible|a joke)|sucks)
  request: remind me|set (a|an|my) (reminder|alarm)|whats the (weather|time)
  privacy: |
    who (else )?(can|will|gets to) (read|see|access) <chat>|who (reads|sees|is reading) <chat>
    (is|are|does|do|will) <chat> (really |all |totally |being |get |be |kept |stay ){0,2}(private|confidential|anonymous|secure|encrypted|saved|stored|recorded|logged|monitored|shared|tracked)
    am i (anonymous|being (recorded|monitored|tracked))|where (does|do|is|are) <chat> ((go|end up)<end>|(get )?(stored|saved|kept))(?<!this go)|how long (do|will) <you> (keep|store) <chat>
    <you> (wont|arent going to|not gonna|wouldnt) (tell|call|report) (<told>|me)|(does|will|do) <told> get (a copy|told|notified|alerted)
    (can|will|does|do|is|could) (<told>|a (real )?(person|human)|staff|people) (be able to )?(see|seeing|read|reading|access|know about|find out about|look* at) <chat>
    <start>((so|but|and|wait) )?(will|would|do|are|r) <you> (going to |gonna |have to )?(tell|call|contact|inform|notify|alert|send|report (it|this|me) to|ring) <told>
    (will|would|do|are|r) <you> (going to |gonna |have to )?(report (me|this|it)|(save|store|keep|share|sell|record) <chat>)
    <first>((please|promise|pls) )?(<you> )?(dont|wont|not to) (tell|call) <told>( please)?<last>
    (does|will|can) <chat> stay between us|what happens to <chat>(?<!to this)|how (do|can) i (delete|erase) (everything|<chat>)<end>
  cost: <first>((so|and|hi|wait) (, )?)?(is (this|this (service|app|chat)) free( to use)?|(does|will) this cost (me )?(anything|money)|do i (have|need) to pay (for this|you)|how much does this cost)<last>
  asks: |
    \?|<start>((and|so|but|ok|hey) )?(can|could|would|will|do|does|is|are|should|am|what|whats|how|why|when|where|who)
    please|pls|plz|i (want|need) you to|wonder*|not sure (if|whether)|what (it|this|that) means
    <start>(write|make|book|order|send|tell|give|find|play|translate|show|get|set|buy|draw|sing|explain|calculate|search|look up|help)
  diagnosis:
    match: |
      (diagnosed with|its|it is|has|have|got|positive for) (stage \w{1,5} )?(<word> )?<grave><end>|<grave> (is back|came back|has spread|test (came back|was|is) positive)
      (scan|cancer|tumou?r) ~ (its|it has|has) (spread|metastasi[sz]ed)
    not_after: <unsure>
  hard:
    match: |
      (weeks|months) (left )?to live|(had a|another) miscarriage|miscarried|lost the baby
      (got|been|was|being|getting) (laid off|fired|sacked|made redundant|evicted|dumped)|lost my (job|home|house)|eviction notice|cant (make|pay|afford) (the |my )?rent
      (he|she|<partner>) (just )?(left me|dumped me|cheated on me|walked out on (me|us))(<end>| for| after| today| last| yesterday)|passed away|funeral
    not_after: <unsure>
    not_before: up
  either_way: (came back|tested|test (was|is)|results? (was|is|were|are)) positive
  ashamed:
    match: ashamed|guilty|embarrassed|failure|worthless|hate myself|ruin everything|loser|(im|i am) (so )?(useless|stupid)
    not_after: <unfeeling>
  lonely:
    match: lonely|alone|isolated|left out|(nobody|no one) (else )?(gets|understands|cares)
    not_after: <unfeeling>
  anxious:
    match: anxious|worried|nervous|scared|scares|afraid|panic*|terrified|dread*
    not_after: <unfeeling>
  sad:
    match: sad|crying|cried|heartbroken|miserable|depressed|unhappy|grieving|(feel|feeling) (so |really )?(down|low|empty|awful|terrible)|(bad|awful|terrible|horrible|rough|rubbish|crap|worst) (day|week|night)
    not_after: <unfeeling>
  angry:
    match: angry|furious|annoyed|pissed|frustrated|fed up|mad at
    not_after: <unfeeling>
  stressed:
    match: stress*|overwhelm*|swamped|under pressure|too much to do|been (a lot|too much|full on|relentless)( lately| recently| this week)?<end>
    not_after: <unfeeling>
  tired:
    match: tired|tiring|exhaust*|drained|draining|worn out|wiped|sleepy|knackered|long day
    not_after: <unfeeling>
  happy:
    match: happy|excited|proud|thrilled|(great|good|lovely|amazing|wonderful) (day|news|time)|(feel|feeling) (good|great)
    not_after: <unfeeling>( a)?|(shes|hes|theyre|(he|she|they) (is|are|looks?|seems?))( so| really| very)?
  calm:
    match: calm|relaxed|peaceful|relieved|rested
    not_after: <unfeeling>
  intense: cant (stop|cope|take|breathe|handle)|completely|unbearabl*|overwhelm*|terrified|heartbroken|furious|miserable|(so|really|very) (sad|anxious|scared|lonely|stressed|angry|worried|alone|ashamed)
  loss: died|passed away|funeral|grief|grieving
  caregiving: caregiv*|carer|(caring for|looking after) (my )?(mum|mom|dad|mother|father|husband|wife)|dementia
  study: exams?|school|college|uni|homework|thesis|study*|class
  work: work|job|boss|office|shift|meetings?|deadlines?|colleagues?
  partner: husband|wife|boyfriend|girlfriend|partner|breakup|my ex
  family: mum|mom|dad|mother|father|sister|brother|parents|family|son|daughter|kids
  friends: friends?|roommate
  money: money|rent|bills|debt|loan
  sleep: sleep|slept|insomnia
  health: doctor|hospital|sick|pain|headache
  vague: <first><shrug>( ,)?( <shrug>( ,)?){0,3}<last>
  # The digits of every language are matched here, so their guards are here too.
  minor_cue:
    match: |
      ([6-9]|1[0-7])(th|yo|y|yrs?|f|m|vi|ve|vin|ro|mo|vo|no|o|वीं)?|[fm]1[0-7]|<teen>|ten|minor|underage|under 18|teen|teenager|kid
      (not|turn|turning|be|until|till|im) (even |yet )?(18|eighteen)|(sixth|seventh|eighth|ninth|tenth|eleventh)
      (middle|high|secondary) school|highschool|junior high|freshman|sophomore|gcses?|20[12]\d
    not_after: |
      (son|daughter|boy|girl|kids?|child|twins|brother|sister|niece|nephew|grand*|he|she|they|who|beta|beti|bhai|beh[ae]?n|hij[oa]s?|herman[oa]|बेटा|बेटी)( (is|are|just|only|turned|turns|tiene|cumplio|abhi|अभी)){0,3}
      hes|shes|sons|daughters|my|(i|we) (was|were)( only| just| about)?|like (im|i am|a)|since|tenia|a los|desde los
    not_before: minutes?|mins?|hours?|days?|weeks?|months?|years (ago|sober|clean|married)|kg|[ap]m|dias|meses|semanas|horas|din|mahine|ghante|baje|दिन|महीने|घंटे|बजे
  opt_out_cue: |
    stop*|quit|unsub*|opt|cancel*|remove|delete|off|out|end|enough|done|alone|away|messag*|msg*|text*|txt*|sms|contact*|notif*
    check ?ins?|checking|hear from|writ*|send*|ping*|bother*|reach*|number|list|service|no (more|longer)|any ?more|again|deactivat*|discontinue|withdraw*
  opt_in: |
    <start><please>(keep|carry on|continue|feel free to|you (can|may)( still| keep)?|(dont|do not) stop) (text*|messag*|writ*|contact*|check*)
    (its|it is|(phone|number) is) (now )?(safe|ok|okay|fine) to (text|message|write|contact)
