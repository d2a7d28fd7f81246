terms:
  lead: ok|okay|so|hey|hi|oh|um|and|now|wait|sorry|please|pls|just|can you|can u|could you|could u|would you|will you|kindly|actually|can we|can i|lets|i want( you)? to|id like( you)? to|i would like( you)? to|i wanna|i need( you)? to
  tail: please|pls|plz|thanks|thank you|now|so far|again|then
  im: im|i am
  my: (my|our)( (little|big|older|younger|elder|eldest|oldest|youngest|baby|twin|best|new))?
  stop: and|but|so|because|cause|when|which|who|though|now|too|btw|lol|with|since|these|this|at|for|by|as|very|a lot|right|today|tonight|anymore|any more
  over: <end>|(?= <stop>\b)
  thing: <word>( <word>){0,2}?
  place: <capitalised>( <capitalised>)?
  age: '[1-9]\d?|10\d'
  aged: ( (years?|yrs?) old| yo)|(?![.,:/]\d)(?= ?([.,!;)]|$)| (and|but|now|btw|today|last|yesterday|with|actually|not \d+)\b)
  # A capital at the start of a sentence is no proof of a name.
  not_a_name: |
    dinner|lunch|tea|breakfast|rent|score|pain|mood|anxiety|stress|energy|sleep|temp|temperature|weight|pulse|sugar|bp|bus|train|class|room|time
    total|bedtime|pickup|school|work|shift|meeting|appointment|kickoff|start|limit|minimum|average|answer|number|code|size|age|rate|price|dose|mine|battery|bill
  them: |
    <my> <relation>(,? (?P<what><name>),?)??
    (?<=<start>|\b(and|but|so|oh|sorry|wait|actually|no) )(<relation>|(?P<same>s?he))
    (?<!<my> <relation>,? )(?!<not_a_name>\b)((?P<what><capitalised>)|(?<=<start>|\b(and|but|so|oh|sorry|wait|actually|no) )(?P<what><name>))
  # "Mia is 2 and allergic to eggs" names her once.
  still: (?<=\d( years old)?)(?P<same>,? and|,)
  is: (,? who)?( is|s)
  whom: (my )?<relation>|(?P<others>s?he|they|(my|the) (kids|children))|(?P<what><word>)
  parted: (got|are|have|just got|finally)? ?(divorced|separated|split up|broke up|broken up)
  has_died: ((has|had|just|recently|sadly) )?(died|passed away)(?! (laughing|of (laughter|embarrassment|shame)|inside|a little|in (the|my) (game|dream)))
  adult: 1[89]|[2-9]\d
  condition: |
    (type (1|2|one|two) )?diabetes|asthma|adhd|autism|ocd|ptsd|epilepsy|arthritis|(<word> )?cancer|((vascular|lewy body|early onset|mixed) )?dementia|alzheimers
    parkinsons|fibromyalgia|endometriosis|pcos|ibs|crohns|lupus|copd|migraines|insomnia|depression|schizophrenia|dyslexia
    bipolar( disorder)?|(social )?anxiety( disorder)?|multiple sclerosis|high blood pressure|hypertension|long covid
    (heart|kidney|liver) (disease|failure)|hypothyroidism|chronic (pain|fatigue)
  diagnosed: (was|got|been|were)( just| recently)? diagnosed with
  day: (mon|tues|wednes|thurs|fri|satur|sun)day
  days: (every|each) (<day>|morning|evening|weekend)( (and|&) <day>)?|on <day>s( (and|&) <day>s)?
  activity: therapy|counsell?ing|dialysis|physio|chemo|class(es)?|choir|yoga|football|practice|training|church|the gym|support group
  job: |
    nurse|teacher|doctor|student|engineer|driver|carer|caregiver|cleaner|chef|cook|developer|accountant|lawyer|farmer
    social worker|paramedic|electrician|plumber|waiter|waitress|barista|pharmacist|designer|mechanic
  pastime: |
    running|swimming|cooking|baking|reading|painting|drawing|gardening|hiking|walking|dancing|singing|cycling|knitting
    writing|gaming|yoga|football|cricket|music|tea|coffee|dogs|cats|chess|crowds|phone calls|meditation|journal+ing|playing (the )?<word>
  data: data|information|info|history|messages|records?|memory|memories|account|conversations?|chats?
  mydata: (all( of)? )?(my|our) (personal |chat |whole )?<data>|(all the data|everything|what|all) you (know|have|hold|remember)( (about|on) me)?
  # "I want to forget everything" is a feeling, and "I want you to forget everything" a request.
  unwished: (?<!(want|need|like) to |wanna |can i )
  forget: <unwished>forget|delete|erase|remove
  said: (just )?(said|told you|wrote|sent)
  thread: thread|branch
  wrong: (no\W{1,2})?((thats|that is|this is|youre|you are|you got (that|it)|youve got (that|it)) (all )?(wrong|incorrect|not (right|true|correct))|that isnt (right|true|correct))
  title: (?P<rest><word>( <word>){0,3}?)

relations:
  mother_in_law: mother.in.law
  father_in_law: father.in.law
  granddaughter: grand.?daughter
  grandson: grandson
  mother: mother|mom|mum|mam|mommy|mummy
  father: father|dad|daddy
  sister: sister
  brother: brother
  daughter: daughter|little girl
  son: son|little boy
  wife: wife
  husband: husband|hubby
  partner: partner|boyfriend|girlfriend|fiancee?
  grandmother: grandmother|grandma|granny|nan
  grandfather: grandfather|grandpa|grandad
  friend: friend
  boss: boss|manager
  dog: dog|puppy
  cat: cat|kitten

unless: |
  if|maybe|might|perhaps|probably|wish|pretend\w*|imagine|suppose|whether|wonder\w*|used to|kidding|jk|dream\w*|unless
  thinks?|thought|says|said|told|tell|scared|afraid|worried|feels? like|as though|like i\w*|not sure|doubt|until|when i\w*

small_words: |
  i im ive id ill me my mine you your he she it its they we us him her his them their the a an this that these those
  is was are be not no so and or but of to in on at for with about again here there now just also really still very
  what who everything anything something nothing thing things stuff all wrong fine ok okay gone dead sick right true
  today yesterday tomorrow monday tuesday wednesday thursday friday saturday sunday god mr mrs dr life people myself
  when where why how which because if died passed left called said says has had have does did will wont cant keeps hates
  everyone everybody nobody someone somebody anyone lazy stupid useless selfish crazy names work home back up out off away day hell fear pain constant denial

day_words: today tonight yesterday tomorrow

swap: |
  (is|shes|hes|theyre|im|its|meant|called) (?P<new><word>),? not (?P<old><word>)<end>
instead: |
  (its|it is|it should be|(her|his|their) name is|(shes|hes) called) (?P<value><thing>)(,? not <thing>)?
  (shes|hes|she is|he is|im|i am) (?P<value><age>|<capitalised>)(,? not <word>)?

statements:
  - kind: person
    match: |
      <my> <relation>(s names?( is)?|( is|s) (called|named)) (?P<value><word>)<over>
      (?P<same>(her|his) name( is|s)|s?he( is|s) called) (?P<value><word>)<over>
      <my> <relation> is (?P<value><capitalised>),? not <capitalised>
  - kind: person
    stance: also
    confidence: 0.8
    match: |
      <my> <relation>,? (?!<word>-)(?P<value><capitalised>)
      <my> <relation>,? (?P<value><name>)(?=,?( who)? is \d)
      (i have|ive got|we have|and) an? (little )?<relation>( (called|named) (?P<value><word>)<over>|, (?P<value><capitalised>))
      <start>(?P<value><name>)( is|s) <my> <relation><over>
      <my> (?P<who>daughter|son|sister|brother)s,?( are)? (?P<value><capitalised>) and <capitalised>
      <my> (?P<who>daughter|son|sister|brother)s,?( are)? <capitalised> and (?P<value><capitalised>)
  - kind: age
    match: |
      (<im>|i (just )?turned) (?P<value><adult>)<aged>
      <them>(<is>| (just |has )?turned)( now| only| nearly| almost)? (?P<value><age>)<aged>
      <them><is>( now| only)? (?P<value>\d\d? (months|weeks))( old|<end>|(?= (and|now)\b))
      my (?P<value><age>)[ -](year[ -]old|yo) <relation>
      (?P<same>who) is (?P<value><age>)<aged>
      (?P<what><capitalised>) \((?P<value>1?\d)\)
  - kind: death
    value: died
    match: |
      <my> <relation>(,? (?P<what><capitalised>),?)? <has_died>
      i lost my <relation> (last (week|month|year)|in (19|20)\d\d|to (cancer|covid|dementia|suicide))
  - kind: person
    stance: not
    about: partner
    match: |
      (?P<value><capitalised>) and (i|me) <parted>
      (?P<value><capitalised>)( is|s) (now )?my ex
      i (divorced|broke up with|split up with|separated from) (?P<value><capitalised>)
  - kind: person
    stance: not
    value: "*"
    match: my (?=husband|wife|partner|boyfriend|girlfriend)<relation> and (i|me) <parted>
  - kind: schedule
    match: <them> (?P<value>(travels|is away)( a lot| often)? (for|with) work|works (nights|away|abroad|shifts|weekends|long hours))
  - kind: condition
    stance: not
    match: |
      i (dont|do not|no longer) have (?P<value><condition>)
      <them> (doesnt|does not) have (?P<value><condition>)
  - kind: condition
    stance: also
    match: |
      (?<!do )(i have|ive got|i live with|(i|ive|i have) <diagnosed>) (?P<value><condition>)<over>
      (<them>(,? who)?|<still>)( has( got)?|s got| (has )?<diagnosed>) (?P<value><condition>)<over>
      (?<=\d)(?P<same> with) (?P<value><condition>)<over>
  - kind: allergy
    stance: not
    match: (<im> (not|no longer)|<them>( isnt|<is> (not|no longer)))( actually| really)? allergic to (?P<value><thing>)(<over>|(?= after all))
  - kind: allergy
    stance: also
    match: |
      (<im>( \d\d,? and)?|<them><is>|<still>( is)?)( also| really| very| severely)? allergic to (?P<value><thing>)<over>
      (i have|(<them>|<still>) has) an?( severe| bad)? (?P<value><word>) allergy
  - kind: home
    stance: not
    match: i (dont|do not|no longer) live in (?P<value><thing>)<over>
  - kind: home
    match: |
      (i|we)( now)? live in (?P<value><place>)
      (i|we|ive|weve)( have)?( just| recently)? moved to (?P<value><place>)
      <them>(,? who)? (lives in|(just )?moved to) (?P<value><place>)
      i live (?P<value>alone|on my own|with my (parents|mum|mom|dad|partner))
  - kind: work
    stance: not
    match: <im> (not|no longer) an? (?P<value><job>)<over>
  - kind: work
    match: |
      i( now)? work as an? (?P<value><thing>)(<over>|(?= in\b))
      (<im>|<them><is>) an? (?P<value><job>)(<over>|(?= in\b))
  - kind: schedule
    about: work
    match: i( now| usually)? work (?P<value>nights|weekends|evenings|(the )?(night|day|early|late) shifts?|from home|part.time|<days>)
  - kind: schedule
    match: i (have|go to|do) (?P<what><activity>) (?P<value><days>)
  - kind: dislike
    stance: also
    match: i( really)? (hate|dont like|do not like|cant stand|no longer (like|enjoy)|dont enjoy) (?P<value><pastime>)<over>
  - kind: like
    stance: also
    match: |
      i( really| do| also)? (love|like|enjoy) (?P<value><pastime>)<over>
      my favou?rite (food|hobby|sport|band|drink) is (?P<value><thing>)<over>
  - kind: value
    stance: also
    match: |
      <start>(my )?(?P<value><word>) (is|are) (really |very |so )?(important|the most important thing|everything) to me
      <start>(my )?(?P<value><word>) (means? everything|matters? (most|a lot)) to me
      what matters most to me is (my )?(?P<value><thing>)<over>
  - kind: style
    value: direct
    match: |
      <start>(please |just |you can )?be (direct|blunt|straight) with me
      <start>(please )?(dont|do not|no need to) sugar.?coat
      i (prefer|want|like) (you to be |it )?(direct|blunt|practical)( advice| answers|<end>)
  - kind: style
    value: vent
    match: |
      i (just|only|mostly) (want|need|wanna|like)( to)? vent
      i (dont|do not) (want|need) (any |your )?(advice|tips|suggestions|solutions)
      <start>(please )?(no (more )?(advice|tips|suggestions)( please)?|just listen( to me)?|stop giving me (advice|tips))<end>

questions:
  person: (whats|what is|what was|what are|do you (know|remember)) my <relation>s?( names?( is)?| called)|(whos|who is) my <relation>
  age: (how old (is <whom>|are <whom>|am i|did i say <whom> (is|was|are|were))|do you (know|remember) (my age|how old (i am|<whom> is)))
  allergy: (what am i|(whats|what is|what was) <whom>|do you (know|remember) what <im>) allergic to
  home: (where do i|where does <whom>|do you (know|remember) where i) live
  work: (whats|what is|do you (know|remember)) my job|what does <whom> do( for (a living|work))?

# That someone shouted is their own news, so the span (from \K) is only what was shouted.
reported: |
  (?<!\b(?:i|ive|we|you|u|havent|just|already|like i|as i|to be)(?: \w{1,8})? )(says?|said|saying|tells?|told|telling|texts|texted|wrote|writes|messaged|yell(s|ed|ing)|shout(s|ed|ing)|scream(s|ed|ing)|insist(s|ing)|claim(s|ed|ing)|thinks|thought|believes|convinced|announced|goes|(was|is|hes|shes) like)\b(?<!\b(?:the|these|those|your|ur|more|any|all|no|my|of|such|further|stop|sending|getting) texts)(?! me\b(?<=tell me))(?:(?<=(?:yell|shout|scream)\w{0,3})(?: at \w{1,8})?\K)?+(?:(?!\b(but|because|cuz|coz|bc|since|anyway|even though)\b)[^.!?\n]){1,200}
  (i|ive|we) (just |have |keep |already )?(told|tell|telling|asked|texted|said to|wrote to|begged) (?!(you|u|this)\b)(?:(?!\b(but|because|anyway)\b)[^.!?\n]){1,200}
  [^.!?\n]{1,120}, (he|she|they|my \w{1,15}) (says|said|goes|keeps saying)

subjects:
  home: where i (live|am|stay)|where im (from|living)|(my|the) (address|location|hometown)|my (city|town|village|area|home)|(what|which|the) (city|town|village|area|place) (im|i am|i live)
  work: where i work|what i do|my (job|work|workplace|occupation|employer)
  age: how old i am|my age
  condition: (my|the) (health|conditions?|illness|diagnosis|medical)
  allergy: (my|the) allerg(y|ies)|im allergic to$

commands:
  erase: |
    /(erase|delete|forgetme)
    (<forget>|wipe|clear( out)?|purge|get rid of) (<mydata>|everything (about|on) me|(all( of)? )?(my|our|these) (<word> )?(<data>|texts))( (from|off|on|in) (your|ur|the|this) <word>| you (have|hold|keep))?
    <unwished>((<forget>|wipe) everything|erase( it all)?|forget( all about)? me)
  export: |
    /export
    (export|download|(send|give) me( a copy of)?|(get|have) a copy of) (all( of)? )?(my|our) (personal |chat )?<data>
    export( everything)?|i want (a copy of )?my data
  show: |
    /(memory|me)
    (tell me |show me )?what (do |all do )?(you|u) (actually |really )?(know|have( stored| saved)?|keep|hold) (about|on) me
    what (have you (got|(got )?(saved|stored|noted))|<data> do you (have|keep|hold)) (about|on) me
    (show( me)?|see) (my (memory|profile|data)|your (memory|notes)( (of|on|about) me)?|what you know)
  forget_last: |
    /forget
    (actually\W{1,2})?(<forget> (that|this)( (last )?(message|one|bit|part))?|dont (remember|save|keep|store) (that|this))
    <forget> (what i <said>|(that )?i said that|(my|the) last message)
  forget: |
    /forget (?P<rest>.{1,80}?)
    <forget> (number |no\.? ?|#)?(?P<rest>\d\d?)
    <forget> ((what|everything|anything|all) (i|ive) <said> |what you know |everything )about <title>
    <forget> (the |your |that |any )?(memory|memories|fact|info|information|details?|record|bit|part|thing|stuff) (that|about|of|on|where) (?P<rest>.{1,80}?)
    (<forget>|stop remembering|(i (dont|do not) want you to|dont|do not) (remember|keep|store|save)) ((that|the fact) )?(?!my (phone |mobile )?number)(?P<rest>(i|im|ive|my \w{1,20}) (?!(just )?(said|told|asked|wrote|sent) (that|anything|it)\b).{1,80}?)(?<=.{12})(?<!\b(reminder|list|log|dose)s?\b.{0,60})
    <forget> (?P<rest>(where|what|how old|who) (i|my) .{1,40}?)
    (<forget>|take|wipe) (?P<rest>.{1,60}?) (from|out of|off) (your|ur|my) (memory|notes|records?|profile)
  may_forget: |
    <unwished>forget (about )?(?!(it|this|that|me|you|him|her|them|everything)\b)(?P<rest>\p{L}{2,30})
    (?!.*\b(reminder|list|log|dose|(the|my|that) note|question|appointment)s?\b)(?P<rest>.{0,100}?\b(forget(?<!\b(to|i|always|often|never|dont|cant|wont|ill|he|she|they|i sometimes) forget)|forgt|foget|froget|forgte|fogret|forgett|delte|delet|deleet|delete|erase|remove|wipe|scrub|scrap|scratch|strike|purge|discard|disregard|expunge|redact|get rid of|regret (telling|saying|mentioning|sharing)|(rather|prefer) (that )?(you|u) (didnt|did not|not|forgot)|(pretend|act like) i (never|didnt)|take back what|on (file|record)|un-?(learn|remember|know)|(out of|off|from) (your|ur|the|my) (notes|memory|records?|files?|system|profile)|(shouldnt have|wish i (hadnt|never)) (told|said|mentioned|shared)|(not|dont|stop|never|no longer)(?<!\bi (dont|do not|never)(?! want)) (\w{1,8} ){0,4}(remember\w{0,3}|keep\w{0,3}|stor(e|ed|ing)|sav(e|ed|ing)|record\w{0,3}|(you|u) (to )?know\w{0,3}|hold\w{0,3} on ?to|retain\w{0,3}|mention\w{0,3}|bring\w{0,3}))\b.{0,100}?)
  wrong: |
    /wrong( (?P<rest>.{1,200}?))?
    (<wrong>|correction)(\W{1,3}(?P<rest>.{1,200}?))??
    (number |#)?(?P<rest>\d\d?) is (wrong|not (right|true)|out of date)
  actually: (no|nope|actually|i meant)\W{1,3}(?P<rest>.{1,120}?)
  as_text: ((send|show|give)( me)?( it| that)?( to me)? )?(as( a)? text|(the )?text version|in the chat)( instead)?
  list_threads: |
    /threads?( list)?
    ((list|show( me)?|see|what are) )?(my |the )?threads|(what|which) threads? (do i have|am i in|is this)
  main_thread: |
    /thread (main|default)|/main
    ((go |switch )?back to|switch to|go to) (the |my )?(main|default|normal|usual) (thread|chat|conversation)
  close_thread: |
    /close|/thread close( <title>)?
    (close|leave|finish|end) (this |the |my |that )?(<thread>|journal( entry)?|page|side (chat|conversation)|brainstorm)
    close (the |my )?(<title> thread|thread <title>)
  name_thread: |
    (/rename|/thread (re)?name) <title>
    (call|name|rename) (this|the) <thread> (to |as )?\W?<title>
  branch: |
    /(branch|journal)( <title>)?
    (start|open|begin) an? (new )?<title> (branch|page)
    (start|open|begin|write|new) (an? )?(new )?(branch|journal entry|journal|side (chat|conversation|note)|separate page|scratch ?pad|brainstorm)( (called|named|about|for) \W?<title>)?
  enter_thread: |
    /thread( (new|start|switch))? <title>
    (start|open|begin|create|make|new) (an? )?(new |separate )?thread(\W{0,2}( ?(called|named|about|for))? \W?<title>)?
    ((go |switch )?back to|switch to|go to|open|start an?( new)?) (the |my )?(<title> thread|thread <title>)
  on_record: |
    /(onrecord|onthe?record)
    ((go|were|we are|im) )?(back )?on the record|(resume|unpause) (my |your )?memory|(you can )?start remembering
  off_record: |
    /(offrecord|offtherecord|private)( (?P<rest>.+))?
    ((go|talk|speak|this is|keep this|this be|this stay|say something|tell you something|strictly) )?off[ -]the[ -]record(\W{1,3}(?P<rest>.+?))??
    pause (my |your )?memory|<unwished>stop remembering( things)?
