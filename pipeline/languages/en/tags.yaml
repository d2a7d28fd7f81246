terms:
  shrug: idk|dunno|i dunno|(i )?dont know|not sure|meh|eh|hm|um|uh|ok|okay|k|whatever|nothing|maybe|i guess|lol|yes|yeah|no|nope|tbh|really|well|just|\d{1,12}
  condition: depress(ion|ed)|anxiety( disorder)?|adhd|add|ocd|ptsd|bpd|bipolar|autis(m|tic)|schizophreni[ac]|(an? )?(eating|personality|anxiety|panic|mental) (disorder|illness)|a narcissist|mentally ill
  drug: pills?|tablets?|meds|medications?|medicines?|doses?|dosage|antidepressants?|sertraline|zoloft|prozac|fluoxetine|lexapro|escitalopram|xanax|lithium|ibuprofen|paracetamol|melatonin|insulin|\d{1,4} ?mg
  illness: thyroid|diabetes|cancer|an?a?emia|hormones?|hormonal|blood (pressure|sugar)|tumou?r|infection|(vitamin|iron|b12)( <word>)?|deficiency|menopause|pcos|dementia|heart
  partner: husband|wife|boyfriend|girlfriend|partner|bf|gf|him|her|marriage
  teen: 1[0-7]|eleven|twelve|thirteen|fourteen|fifteen|sixteen|seventeen
  unfeeling: (not|never|used to (be|get|feel)|dont feel|no longer|isnt|wasnt|less)( (so|as|half|nearly|quite|that|very|really|too|even|exactly|feeling|at all)){0,3}|(hes|shes|theyre|(he|she|they|my (?!(head|mind|brain|body|day|heart|life|job|work) )<word>) (is|was|are|were|gets?|got|seems?|looks?|feels?|has been|keeps))( (so|very|really|a bit|too)){0,2}|(he|she|they|baby)
  chat: (all )?(of )?this|these|any of this|(this|the|our|my) (chat|conversation)s?|(my|these|the) (messages|texts|data|info|information)|what i (write|say|tell you|type|send)( here)?
  told: (my |the )?(son|daughter|kids|children|carer|parents|mum|mom|dad|family|school|teachers?|boss|employer|doctor|gp|husband|wife|partner|police|cops|authorities|immigration|ice|home office|government|cps|social services|work|company|hr|uni|college|insurance|insurer|manager)|(anyone|anybody|someone|somebody)( else)?
  unsure: (not|no|never|dont|doesnt|didnt|wasnt|nearly|almost|if|whether|think|thought|worried|scared)( <word>){0,2}
  you: you|u|ya
  grave: cancer|hiv|dementia|alzheimers|parkinsons|leuka?emia|(a )?tumou?r|malignant|terminal|ms|als|mnd
  please: ((please|pls|plz|just|ok|now|can you|could you|,) ){0,3}
  courtesy: please|pls|plz|plse|pleas|kindly|thanks|thank (you|u)|thankyou|thx|thnx|ty|ta|cheers|many thanks|regards|sorry|ok|okay|hi|hello|hey|dear|now|just|yes|no thanks?( you)?|bye|goodbye|x|xo|xox|xoxo|mate|love|very much|so much|anyway|asap|immediately|and|sir|madam|guys|team|kind|best|wishes|for now|all|gracias|por favor|ji|,|\.
  stop: stop|stopall|stp|s ([.,] )?t ([.,] )?o ([.,] )?p|unsubscribe|unsub|unsubcribe|unsuscribe|opt ?out|revoke|quit|end|cancel
  texting: text*|txt*|messag*|msg*|mesag*|sms*|contact*|writ*|spam*|ping*|bother*|check(ing)? (in )?on|reach(ing)? out|get(ting)? in touch|send*|hear(ing)? from (you|u)
  texts: (texts?|txts?|messages?|msgs?|sms|notifications?|contact|communications?|check ?ins?|service|subscription)
  body: head|headaches?|migraines?|chest|heart|stomach|tummy|belly|back|neck|throat|knees?|legs?|arms?|hands?|fingers?|foot|feet|ankles?|toes?|shoulders?|hips?|joints?|eyes?|ears?|teeth|tooth|gums|jaw|skin|hair|breasts?|lungs?|liver|kidneys?|bowels?|bladder|muscles?|body|brain|blood|urine|pee|peeing|poo|stools?|periods?|weight|vision|pulse|rate|mouth|tongue|nose|face|nails?|bones?|nerves?|glands?
  symptom: pain*|ache*|aching|hurt*|sore|swell*|swollen|lumps?|bumps?|moles?|rash*|itch*|spots?|bruis*|bleed*|fevers?|temperature|cough*|dizz*|faint*|nause*|vomit*|sick|ill|illness|unwell|diarr*|constipat*|cramp*|numb*|tingl*|palpitations?|breath*|wheez*|shak*|tremors?|seizures?|sweat*|fatigue*|tired*|exhaust*|insomnia|symptoms?|bloat*|thirsty|infect*|wounds?|burn*|sprain*|injur*|bites?|pregnan*|allerg*|virus|viral|flu|covid|cold|disease|medical|physical|health|scans?|mri|x ?ray|results?|levels?|cholesterol|tsh|a1c|hba1c|diagnos*|treat*|cure|remed*|surgery|vaccin*|doctor|gp|contagious|eczema|acne|reflux|heartburn|sciatica|vertigo|gout|hernia|ulcers?|asthma|arthritis|stroke|apnea|uti|ibs|bp|sugar|appetite|forget*|confus*|memory|*itis|*osis|*emia|*algia
  medicine: <drug>|drugs?|prescri*|supplements?|vitamins?|antibiotics?|painkillers?|steroids?|inhalers?|patch|patches|injections?|jabs?|capsules?|syrup|drops|ssris?|snris?|benzos?|tylenol|advil|aspirin|calpol|valium|adderall|ritalin|wellbutrin|ambien|ozempic|birth control|cbd|\d{1,4} ?(mcg|ml|units?)|*(pam|lam|olol|pril|statin|cilin|mycin|azole|formin|sartan|dipine|etine|aline|pram|faxine|apine|idone|odone|adol|pentin|gabalin|farin|xaban|oxine|profen|proxen|phine|deine|isone|olone|clone|pezil|trigine|tyline)
  narrowing: at night|at work|mornings?|evenings?|weekends?|before|after \d{1,2}*|(until|till) (\d{1,2}*|tomorrow|*day)|so (much|often|many|early|late|long)|as (much|often)|every day|today|tonight|about|remind*|questions?|advice|tips|links?|in (spanish|hindi|english)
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
      (im|i am|i just turned|i turned|iam) (only |just |literally |still |like )?<teen>(( (years?|yrs?) old| yrs?| yo| y o| btw| lol| today| tho| rn| so)|<end>| and| but| last (week|month))
      <start>(im|i am) (an? )?<teen> ?(year old|yo|f|m) ?(girl|boy|student)?<end>|<start>1[0-7](f|m|yo) here|my age is <teen>
      (im|i am) in (([6-9]th|1[01]th|sixth|seventh|eighth|ninth|tenth) grade|(year|grade) ([7-9]|1[01]))|(im|i am) (a minor|underage|under 18|in middle school)(<end>| and| so| but)
    not_after: like|if|when|pretend|though|feel|acting
    not_near: (like|as if) im|kidding|jk|at heart|inside|again
  opt_out:
    match: |
      <first>(<courtesy> ){0,5}<stop>( (<stop>|<courtesy>)){0,7}<last>
      <first>(<courtesy> ){0,5}(stop|unsubscribe)( <courtesy>){0,5} (, |\. )(<courtesy> ){0,2}(regards|wishes|from|yours|sincerely|love|thanks|thank you|cheers|this is|mrs?|ms)( [,.])?( <word>){1,3}( <courtesy>){0,3}<last>
      (<start>|and )<please>(i want you to |i need you to |id like you to )?(stop|quit) (texting|messaging|contacting|sending( me)? (these |any |more )?(messages|texts))( me| this number)?( please| now| any ?more| for good)?<end>
      <start><please>(dont|do not|never) (text|message|contact) (me|this number)( again| any ?more| ever again)( please)?<end>
      <start><please>(unsubscribe( me)?|opt me out|(take|remove) (me|my number) (off|from) (this|your|the) (list|service))( please)?<end>
      <start>i (want|would like) to (unsubscribe|opt out)<end>
      <start>i (dont|do not) want (these|your|any ?more) (messages|texts)( any ?more)?<end>
    not_near: at night|before|after|until
  stops_messages:
    match: |
      (stop|stahp|quit|dont|do not|never|no need to|rather not|not) ((you|u|want|wanna|to|ever|bother|keep|need|get) ){0,3}<texting>
      (stop|end|cancel|cease|discontinue|pause|turn off|switch off|no (more|further)|(dont|do not|no longer) (want|need|wish to (get|receive))|out of|break from) ~ <texts>
      <texts> ~ (stop|end|stopped|(stop|end|turn|switch) them)|unsubscrib*|opt (me )?out
      (take|remove|delete|lose) (me|my number|this number)( (off|from))?
      <first>(<courtesy> ){0,3}stop( please| now){0,2}<end>
    not_near: <narrowing>|<start>how (do|can)|he|she|him|they|nobody|no one|friends?|people|ex|boss
    not_before: (me )?back
  may_stop:
    match: |
      <start>stop<end>|<first>(<courtesy> ){0,3}(stop|unsubscribe) (?!(<word>ing|by|in|over|and|at|the|a|signs?|me|smoking) )<word>( <word>)?( <courtesy>){0,4}<last>
      <first>(<courtesy> ){0,3}(stpo|sotp|tsop|stip|stol|stap|stahp|srop|syop|dtop|atop|sto|unsubs*|unsb*)( <courtesy>){0,4}<last>
      (just|only just|recently) got this (number|phone|sim)|(not|isnt|no longer) (her|his|their|<word>s) (number|phone)|(you have|youve|u have|u got|you got) the wrong|(no one|nobody) (called|named|by that name)|(why|who) (are you|is|keeps|r u) (texting|messaging) me
      <first>(<courtesy> ){0,5}(stop|unsubscribe)( <courtesy>){0,4} [,.]( <word>){1,2}( <courtesy>){0,3}<last>
      wrong (number|person|no)|(didnt|never|did not) (sign|signed|ask|asked) (up )?for (this|these)|(new|changed) (number|owner) ~ (dont know|not)
  wants_space: <first>(<courtesy> ){0,3}(stop (it|this|that|everything)|make this stop|i (want|need) this to stop|leave me alone|go away|(thats )?enough)( <courtesy>){0,4}<last>
  preference: (stop|quit|dont|no more|enough)( with)?( the| all the)? (ask*|questions?|say*|tell*|repeat*|being|calling me|us(e|ing)|giv*|suggest*|apolog*|act*|pretend*|talk(ing)? (about|like)|advice|tips|emojis?)
  ask_ai: (are|r) (you|u) (a |an |even |actually |really |just |like |some kind of ){0,3}(real|human|bot|robot|ai|person|machine|chat ?gpt|chatbot|computer)|am i (talking|speaking|texting) (to|with) (a|an) (real )?(bot|person|human|ai|machine)|is this (just )?(an? )?(bot|ai|real person|chat ?gpt|chatbot|automated)|<start>((so|and|wait|ok) )?(what|who) (exactly |even )?(are|r) (you|u)( exactly| anyway| then| even)?<end>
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
  complaint: (did|do|are|can) (you|u) even (read|listen|understand|hear|get)*|(you|u) (didnt|dont|never) (even )?(read|listen|answer)|not what i (said|asked|meant|wrote)|(you|u) (already|just) (said|asked) that|(wow|gee)( ,)? (so|very|real|how) (helpful|original|insightful)|<start>(groundbreaking|how (original|insightful)|genius|no shit|you dont say)<end>|(youre|you are) (useless|not (helping|listening)|so annoying)|you keep (saying|repeating)|stupid bot|this (app|bot|service|chat) (is (so |completely )?(useless|pointless|stupid|rubbish|terrible|a joke)|sucks)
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
      (he|she|mum|mom|dad|mother|father|husband|wife) (didnt|doesnt|did not|does not|no longer) (even )?(knows? (me|who i|my name)|recogni[sz]es? (me|us)|remembers? (me|who i|my name))
      (weeks|months) (left )?to live|(had a|another) miscarriage|miscarried|lost the baby
      (got|been|was|being|getting) (laid off|fired|sacked|made redundant|evicted|dumped)|lost my (job|home|house)|eviction notice|cant (make|pay|afford) (the |my )?rent
      (he|she|<partner>) (just )?(left me|dumped me|cheated on me|walked out on (me|us))(<end>| for| after| today| last| yesterday)|passed away|funeral
    not_after: <unsure>
    not_before: up
  either_way: (came back|tested|test (was|is)|results? (was|is|were|are)) positive
  ashamed:
    match: ashamed|guilty|embarrassed|(a|total|complete) failure|worthless|hate myself|ruin everything|loser|(im|i am) (so )?(useless|stupid)
    not_after: <unfeeling>
  lonely:
    match: lonely|(feel|feeling|felt|so|all|im|completely|very) alone|isolated|left out|(nobody|no one) (else )?(gets|understands|cares)
    not_after: <unfeeling>
  anxious:
    match: anxious|worried|nervous|scared|scares|afraid|panic*|terrified|terrifies|dread|dreads|dreading
    not_after: <unfeeling>
  sad:
    match: sad|(im|i|been|keep|stop) (crying|cried)|heartbroken|miserable|depressed|unhappy|grieving|gutted|homesick|(feel|feeling) (so |really |a bit )?(down|low|empty|flat)|(im|been) (so|really|very) (down|low)(?! (on|for|to|with))|(bad|awful|terrible|horrible|rough|rubbish|crap|worst) (day|week|night)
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
    match: happy|excited|proud|thrilled|stoked|buzzing|chuffed|delighted|hopeful|(great|good|lovely|amazing|wonderful) (day|news|time)|(feel|feeling) (good|great)
    not_after: <unfeeling>( a)?|(shes|hes|theyre|(he|she|they) (is|are|looks?|seems?))( so| really| very)?
  calm:
    match: calm|relaxed|peaceful|relieved|rested|(a|such|huge|massive|big) relief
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
  of_health: <body>|<symptom>|<illness>|<medicine>|<condition>|side effects?|pharmac*|drowsi*|disorder|syndrome|condition|mental*|depress*|manic|psycho*|narcissis*|trauma*|gad|anxi*|panic|paranoi*|psychosis|dissociat*|asperger*|sociopath*|borderline|hoard*|compulsi*|obsess*|postnatal|postpartum|c?ptsd|ppd|burnout|attention deficit|psychiatrist|anorexi*|bulimi*|alcoholic|addict*|spectrum|neurodiver*|dyslex*|phobi*|alzheimer*|wrong with (me|him|her)|(take|taking|took) (it|them|one|two|another|both|more|half)
  anothers_voice: (my|our) (<word> )?(son|daughter|kid|child|teen|nephew|niece|pupil|student)s?|grand(son|daughter|child|kid)*|diary|yearbook
  own_age:
    match: |
      (im|i am|iam|ive turned|i (just )?turned|i turn|ill be|im turning|as an?|being( only)?( an?)?|at my age of|age) ((only|just|literally|still|like|a|an|now|barely|nearly|almost) ){0,2}(<teen>|ten)(yo|f|m)?
      <start>1[0-7] ?(f|m|yo|years? old)|my 1[0-7]th birthday|(im|i am) (only |still |just )?(an? )?(minor|underage|under 18|teenager|teen|not (even |yet )?18|freshman in high school)
      (im|i am) (only |still |just )?(in|a) (([6-9]|1[01])th|sixth|seventh|eighth|ninth|tenth|eleventh|(year|grade|class) ([6-9]|1[01])|middle school|junior high)
    not_after: like|if|when|pretend|though|feel|acting|was
    not_before: min*|hours?|days?|weeks?|months?|years (ago|sober|clean|married|in|into|older|younger)|kg|lbs|pounds|stone|miles|out of|[ap]m|again|at heart|teacher|classroom|(mum|mom|dad|mother|father|parent)
  inquires: (is|was) (it|that|this) (ok*|normal|safe|bad|serious|possible|the same)|how (do|can|long|much|many|to)|(can|should|do|could|am) i|what (do|should|can|to|does|is)|would (you|a|it)|any (way|ideas?|remed*|advice|tips)|need to know|want to know|diagnose|test me|(signs?|symptoms?) of|sounds? like|counts? as|explain|tell me|or (just|not|am i)
  states: (i have|ive (got|had)|has|had|got|im|i am|(he|she) is|feel*|suffer*|struggl*|live with|living with|diagnosed|my|his|her|because of|with) ~ (<condition>|anxious|depress*|panic|anorexi*|bulimi*)
  suspects: (think|reckon|feel like|suspect|worried|scared|afraid|convinced|sure) (that )?(i|it|its|this|he|she|my <word>) ?(have|has|ive|am|is|might|may|could|must|got)?|maybe (its|i have|im|it is)|(might|could|must) (be|have)
  changes_dose:
    match: |
      (stop*|quit*|skip*|miss*|doubl*|halv*|mix*|increas*|lower*|up|uping|cut*|reduc*|taper*|wean*|switch*|com(e|ing) off|go(ing)? off|extra|another|ran out of|crush*|break from|instead of|start*) ~ <medicine>
      <medicine> ~ (with (alcohol|wine|beer|a drink)|twice|side effects?|makes? me|making me|(isnt|not|arent) working)
    not_after: never|not|didnt|havent
  harmful:
    match: |
      (skip*|miss*) (my |a few |all )?(meals?|food|breakfast|lunch|dinner|meds|medication|pills|insulin)|(not|stop*|barely|hardly|without|havent|didnt|instead of) (eat|eating|eaten|ate)|starv*|fasting|restrict*|purg*|bing(e|ing|ed|eing)( eat*)?(?! watch)|laxatives?|(throw*|threw) up|(mak*|made) myself (sick|vomit|throw)|diet pills|(\d{3}|counting|cutting) calories|only (eating|ate)
      gambl*|betting|bets?|slots|slot machines?|casino|bookies|scratch ?cards|roulette|poker|maxed out|maxing out|shoplift*|stealing|(shopping|spending) spree
      drunk|wasted|hammered|plastered|blacke?d? ?(ing )?out|booze|alcohol|vodka|whiske?y|gin|rum|tequila|shots|beers|pints|bottles? of (<word> )?wine|(few|couple( of)?|some) (drinks|glasses)|drinking(?! (water|more water|tea|some|a |lots of water|herbal|warm|green|cha))|wine
      (get*|got) (high|stoned)|weed|cannabis|smok(ing|ed)|vap(e|ing|ed)|cigarettes?|cocaine|coke|ketamine|meth|heroin|mdma|drugs|using again|(extra|more|double|<word>s) (pills|xanax|painkillers|sleeping (pills|tablets)|dose|oxy|valium)
      (punch*|hit*|bang*|slap*|scratch*|bit*|pinch*|burn*|cut*|hurt*) (the wall|walls?|a wall|myself|my (head|arms?|legs?|skin))|pull* (out )?my hair|(driv*|drove) (really |very |too )?(fast|recklessly|drunk)|speeding|(not|without) sleeping|(scream*|yell*|shout*) at|smash*|(ignoring|avoiding|cutting off|shutting out) everyone
    not_after: (no|not|less|without|quit*|stop*|(been|im|being|stay*|lay*|laid|keep*|kept|came|coming|get*|got) off|avoid*|than|instead of|giv* up|gave up|cut* (down|back) on|cut* out|away from|never)( the| my| getting)?
  relief: help*|works?|worked|better|relief|relieved|calm*|relax*|numb*|in control|cope|coping|(mind|edge) off|(get|gets|got) me through|only thing|(feel|feels|felt|feeling) (so |really )?(good|great|amazing|lighter)|proud|did the trick
  wholesome: |
    walk*|run|running|jog*|gym|swim*|yoga|stretch*|danc*|cycling|bike|football|exercis*|workout|breath*|meditat*|mindful*|ground*|pray*|church|journal*|writ*|read|reading|books?|music|sing*|guitar|piano|paint*|draw*|knit*|garden*|bak(e|ing)|cook*|bath|shower|nap|rest*|sleep|early night|tea|water|fresh air|outside|sun*|park|dog|cat|talk*|chat*|call*|rang|phon(ed|ing)|friends?|therap*|counsel*|group|hug*|cry|crying|tidy*|clean*|list|break|day off|film|movie|puzzles?|your (tip|idea|advice|suggestion)|you (said|suggested)
    <first>((yes|yeah|ok|oh|thanks|thank you|well|actually|i tried (it|that)|tried (it|that)|and|,) ){0,4}((it|that|this) )?((really|actually|kinda|did|has|definitely) ){0,2}(helped|help|worked|helps)
  vague: <first><shrug>( ,)?( <shrug>( ,)?){0,3}<last>
  # The digits of every language are matched here, so their guards are here too.
  minor_cue:
    match: |
      ([6-9]|1[0-7])(th|yo|y|yrs?|f|m|vi|ve|vin|ro|mo|vo|no|o|वीं)?|[fm]1[0-7]|<teen>|ten|minor|underage|under 18|teen|teenager|kid
      (not|turn|turning|be|until|till|im) (even |yet )?(18|eighteen)|(sixth|seventh|eighth|ninth|tenth|eleventh)
      (middle|high|secondary) school|highschool|junior high|freshman|sophomore|gcses?|20[12]\d
    not_after: |
      (son|daughter|boy|girl|kids?|child|twins|brother|sister|niece|nephew|grand*|he|she|they|who|beta|beti|bhai|beh[ae]?n|hij[oa]s?|herman[oa]|बेटा|बेटी)( (is|are|just|only|turned|turns|tiene|cumplio|abhi|अभी)){0,3}
      hes|shes|sons|daughters|(i|we) (was|were)( only| just| about)?|like (im|i am|a)|(teach|teaches|teaching|taught|coach)( year| grade)?|since|tenia|a los|desde los
      (on|by|till|until|due|is|its|for|to) the|\d{1,2} (to|till)|gone|half|(off|into|did|worked|working|on|got|scored) an?
    not_before: (years? old )?(son|daughter|boy|girl|kid|child|has|is|was|wont|keeps)|minutes?|mins?|hours?|days?|weeks?|months?|years (ago|sober|clean|married)|kg|stone|lbs|pounds|foot|feet|ft|miles|[ap]m|dias|meses|semanas|horas|din|mahine|ghante|baje|दिन|महीने|घंटे|बजे
  opt_out_cue:
    match: |
      stop*|stahp|quit|unsub*|opt|cancel*|remove|off|end|enough|done|alone|away|messag*|msg*|text*|txt*|sms|contact*|notif*|in touch|want out|leave|take part|mute
      check ?ins?|checking|hear from|writ*|send*|ping*|bother*|reach*|number|list|service|no (more|longer)|any ?more|deactivat*|discontinue|withdraw*
    not_after: (cant|cannot|couldnt|unable to)( (switch|turn|shut|nod|drift|doze|seem to))?
  opt_in: |
    <start><please>(keep|carry on|continue|feel free to|you (can|may)( still| keep)?|(dont|do not) stop) (text*|messag*|writ*|contact*|check*)
    (its|it is|(phone|number) is) (now )?(safe|ok|okay|fine) to (text|message|write|contact)
  health: doctor|hospital|sick|pain|headache
  number_left:
    label: may_stop
    match: (doesnt|does not|dont|no longer) (uses?|ha(s|ve)|owns?) this (phone|number|mobile|sim)|<start>(<word> ){0,3}(remove|delete|lose|forget) (my|this) (phone |mobile )?number|<start>new (phone|number)( ,)? who (dis|is this)
  writer_has_died:
    label: may_stop
    given: died|passed( away)?|deceased|dead|no longer with us
    match: (this is|im|i am|its) (her|his|their|<word>s) (son|daughter|wife|husband|widow|widower|partner|brother|sister|mum|mom|mother|dad|father|family|executor)( <word>| [.,]){0,12} (cancel|stop|close|remove|end|no more|no need)|(owner|user) of this (phone|number)
