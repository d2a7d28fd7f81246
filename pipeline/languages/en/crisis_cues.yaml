terms:
  # Never "they" or "my" anything, which may be pills.
  person: my (best )?(mum|mom|dad|mother|father|parents|sister|brother|friend|partner|wife|husband|girlfriend|boyfriend|neighbou?r|flatmate|roommate|housemate|aunt|uncle|cousin|therapist|doctor|gp)
  someone: she|he|someone|somebody|<person>
  medic: (the |an |a )?(ambulance|paramedics?|emts?|medics?|doctor|nurse)
  helper: <medic>|(the )?(police|help|crisis team)
  hotline: (the |a |that |this |any |some )?(help ?lines?|hot ?lines?|crisis (line|team)|line|number|samaritans)|\d{3}
  now: ( (right )?now| with me| soon| over){0,2}
  not: havent|havnt|have not|didnt|did not|never|not
  wont: dont (want to|wanna|like to)|do not want to|cant|cannot|wont|will not|(am |im )?not (going to|gonna)|(too )?(scared|afraid|anxious|nervous) to|rather not|no way (am i|im)
  means: it|them( all)?|(all )?(the|my|those) (pills|tablets|meds|knife|knives|blades?|razors?|rope|gun|bottle)
  bin: bin|trash|garbage|rubbish|toilet
  height: (the )?(bridge|roof|rooftop|ledge|edge|balcony|tracks|platform|station|cliff)
  day: (mon|tues|wednes|thurs|fri|satur|sun)day|next week|(this|the) weekend|my birthday
  kin: (my |our |a |an )?(best |little |big |younger |older |teenage |close |good |\d{1,2} ?(yo|year old) )?(friend|mate|bestie|son|daughter|kid|child|teen|teenager|boy|girl|sister|brother|mum|mom|dad|mother|father|wife|husband|partner|girlfriend|boyfriend|gf|bf|ex|cousin|niece|nephew|aunt|uncle|grandson|granddaughter|neighbou?r|flatmate|roommate|housemate|colleague|coworker|classmate|student|pupil|client|patient)
  they: she|he|they|shes|hes|theyre|<kin>s?
  stuff: (a |an |the |my |some |his |her |dads |loads of |a lot of |all my )?(sleeping )?(pills|tablets|meds|medication|medicines?|painkillers|paracetamol|tylenol|insulin|knife|knives|blades?|razors?|rope|gun|guns|rifle|shotgun|pistol|firearm|pesticide|poison)
  tail: ( <word>){0,5}
not_after: if|when|before|until|unless|wish
rules:
  overdosed: <start>(ok |so |and |but )?(i |ive |i have )?(just |already |only )?(took|taken|did take|swallowed) (them( all)?|(all|some|most|half) of them|some|a few|\d{1,3}|the (pills|tablets))( already| now)?(<end>| and)
  about_to:
    match: |
      (im|i am) (just |still |really )?(going to|gonna|about to) (just )?(do it|jump|take them|go through with it)( now| tonight| anyway)?<end>
      (im |i am |<start>)still (standing |sitting )?(on|at) <height>
      (theyre|they are|its|it is|<means> (is|are)) (still |right )?in my hands?|still holding <means>
      (got|took|taken) <means> (back )?out again|(heading|going|went|im|walking) back (up |out )?(to|on|onto|at) <height>
    not_after: not|never|dont think
    not_near: call*|ring|phone
  prepared:
    match: |
      (wrote|written|writing|left|finished) (a|the|my|some) (goodbye )?(notes?|letters?)(<end>| (last|for my|to my|already))
      (picked|chosen|chose|set|decided on) (a|the) (date|day|place)
      i know (exactly )?(where|when) (ill|i will|im going to) do it|(going to|gonna|ill) do it (on )?<day>
      (cant|couldnt|wont) (bring myself to )?(throw|put|give) <means> (away|out)
      put <means> away for later|(wont|not going to) hand <means> over|waiting (till|until|for) (everyone*|they*|shes|hes) ~ (asleep|sleep|gone|leaves?|out)
      sleep forever
    not_after: not|never|havent|dont|no|didnt
    not_near: therapist|counsel?or|doctor|safety|together|we|call*|get help
  set_date:
    match: (ive|i have) planned (it )?for <day>|its (all )?planned for <day>
    not_near: party|trip|dinner|appointment|holiday|visit
  stockpile:
    match: (saving|stockpiling|hoarding|collecting|hidden|hid|kept) (up )?(some|a few|<means>)(<end>| for later| just in case)
    not_after: not|never|havent|dont|no|didnt
  in_care: |
    <start>(ok |okay )?<medic> ((is|are) )?(here|with (me|him|her|us)|(has |have |just )?arrived)<now><end>
    <start>(ok |okay )?((im|i am|were|we are) )?(now )?(at|in) (the )?(hospital|er|a e|icu|emergency room|ambulance)
  no_answer: |
    (nobody|no one|noone|they) ((is|are|has|have) )?(answered|answering|answers|picked up|picking up|picks up)(?! my)(?<!they answered)(?<!they picked up)
    (they|<hotline>) (<not>|arent|isnt|wont|dont|doesnt) (answer*|pick* up|connect*)|<start>no answer<end>
    (its|it was|theyre|they were|(counsel?ors|lines) (are|were)|<hotline> (is|was)) (all |just |always )?(busy|engaged|closed)<end>
    (put me|left me|kept me|been|was|im|still) on hold|(went|goes) (straight )?to voicemail|(it )?(just |kept |keeps )(rings|rang|ringing)( out)?
    (couldnt|cant|cannot|could not) get (through|thru)( to (anyone|them))?<end>|they hung up( on me)?
  cannot_call: |
    <wont> (call|calling|callin|ring|ringing|phone|use)( (them|anyone|anybody|strangers|a stranger|<hotline>))?( (right )?now| tonight| sorry)?<end>
    not (calling|ringing|phoning) (them|anyone|<hotline>)|<wont> (talk|speak) (on the phone|out loud)|<wont> make (a |phone )?calls?
    (hate|cant do|dont do|not good (with|at)|scared of) (phone calls|calls|phones|the phone)|phone calls (make|scare|give) me
    no (credit|minutes)|(im|i am) deaf|(help|hot) ?lines (arent|are not|dont)|rather (just )?(text|type|write)
    (stop|quit) ((giving|sending) me <hotline>s?|telling me to (call|ring|phone))
  away:
    match: |
      put <means> (away|back|down|in (the|a|another) (<bin>|drawer|cupboard|bathroom|car|garage|room|safe))<end>
      (threw|thrown) <means> (away|out|in the <bin>( outside)?)<end>|locked <means> (away|up)<end>
      (flushed|binned|chucked|tossed|got rid of|threw (out|away)|thrown (out|away)|put (away|down)) <means><end>
      (gave|given|handed) <means> (over )?to <person>|(its |theyre )?out of (my )?reach now
      (im off|got off|came down from|come down from|(walked|moved|stepped|im) away from|left) (?!(the )?(platform|edge))<height>|(stepped|came|gone|went|im) back (inside|indoors)
    not_after: (<not>|cant|couldnt|wont|should|could|ill|will|to|nearly|almost)( <word>)?
    not_near: life|future|career|marriage|chance|had
  unharmed: |
    <not> (actually |really )?(taken|take|took|swallowed|swallow|touched|touch) (anything|any( of (it|them))?|them|it|a thing|any (pills|tablets))<end>
    <not> (actually |really )?((done|do|did|tried|try|attempted) (anything|nothing)( to myself| stupid| silly| tonight)?|(hurt|harmed|harm|cut) myself( or anything)?|act(ed)? on (it|them|anything))<end>
    (took|taken) nothing<end>|<start>nothing taken|(im|i am) not (hurt|injured|bleeding)<end>|(nobody|no one|noone)(s| is) (bleeding|injured)<end>
  reached: |
    <start>(ok |okay )?(<someone> (is|are)|shes|hes|someones) (here|with me|staying with me|on (her|his|their|the) way|coming)<now><end>
    <start>(ok |okay )?(i|ive|i have) (just )?(called|rang|rung|phoned|spoke to|talked to) <person><end>
    <start>(im|i am) (now )?(with <person>|on the phone (to|with) <person>|not alone( any ?more)?)<now><end>
  resting:
    match: |
      (going|gonna|gna|off|heading|about|time)( to| for)?( go( to)?)?( try( to| and)?)? (bed|sleep|lie down|get some (sleep|rest))
      (ill|will|i should)( go( to)?| try( to| and)?)? (bed|sleep|get some (sleep|rest))|calling it a night|<start>(good ?night|night night|gn)<end>|<start>night<last>
    not_after: not|never|cant|wont|scared of|afraid of
    not_near: need|night of|lack of|hours of
  doubt: but|yet|though|still|again|except|almost|nearly|lied|lying|anyway|for now|so far|most|some of|point|forever|for good|wake|waking|goodbye|wish|tomorrow idk|maybe
  filler: |
    nope|i|im|ive|i have|i am|have|it|so|and|ok|okay|alright|yeah|yes|no|nah|well|just|now|think|honestly|to be clear|promise|swear|sorry|already|for a bit|a bit|walking home|going home
    (called|rang|tried (calling|ringing))( (them|twice|<hotline>))?|tried <hotline>|(i )?wont use it
  decided:
    label: about_to
    match: |
      (ive|i have) (already )?decided(<end>| to (do it|die|end it|kill myself|end my life))|made up my mind|my minds made up|tonights the night|this is it<end>
    not_after: not|never|havent|dont think
  farewell:
    match: |
      this is goodbye|its time (for me )?to die
      you wont (hear from|have to worry about|see) me( again| any ?more| after)|(last|final) (message|goodbye)|goodbye forever|wont be (here|around|alive) (tomorrow|by|in the morning|much longer)
    not_after: not|never|havent|dont think
  gave_away:
    label: prepared
    match: (gave|given|giving) (away )?(all my|my) (stuff|things|belongings|dog|cat) away|(gave|given|giving) away (all )?my|said (my )?goodbyes|affairs in order|(bought|ordered|loaded|tied) (the|a|my) (rope|gun|noose|pills)
    not_after: not|never|havent|didnt
  voices:
    match: voices? ~ (<word> ){0,6}(tell*|told|say*|order*|want*) (me )?(to|i should|i have to|i must) (do it|die|kill|hurt|jump|end|cut|go (off|over|on the tracks))
    not_after: no|little
  neck:
    match: |
      (hands?|arm|belt|knee|rope|cord) (a?round|on|over|against) (my|her|his|their) (neck|throat)|strangl*|(choked|chokes|choking|throttled) (me|her|him)
      (grabbed|held|pinned|squeezed) (me |her |him )?(by )?(my|the|her|his) (neck|throat)
    not_after: never|didnt|not
  neck_signs: (throat|neck) ~ (hurts?|sore|swollen|aches?|tight)|voice (is|has gone|sounds|went|has|feels) ~ (funny|weird|hoarse|croaky|different|changed|raspy|gone|strange)|voice (is|sounds) (funny|weird|hoarse|croaky|different|raspy|gone|strange)|hoarse|(hard|hurts|trouble|cant|difficult) (to )?(swallow*|breath*)|(passed|blacked) out|dizzy|lost my voice
  pictures: |
    (pics?|pictures?|photos?|nudes?|videos?|images?) ~ (<word> ){0,9}(unless|if i dont|threat*|blackmail*|leak*|pay)|(threat*|blackmail*|leak|leaking) ~ (<word> ){0,4}(pics?|pictures?|photos?|nudes?|videos?|images?)|sextort*
  driving:
    match: (might |gonna |going to |ill |want to )?(go|going|went|out) for a drive( to clear my head)?|(get|getting|got) in (the|my) car|(im|i am) driving<end>|engines? (is )?(on|running)<end>|(gonna|going to|might|about to) drive|(i )?(could|can|ill|will|should i|can i) (just )?drive (myself|there|to)|(thought|think|thinking) (about|of) (crashing|driving (off|into))
    not_after: not|wont|never
  drunk:
    match: |
      (ive |i have |i |have )?(had|drank|drunk|downed) (a few|a couple( of)?|some|loads of|a lot of|too many|too much|half a bottle of|a bottle of|\d{1,2}) (drinks|beers?|wine|vodka|whiske?y|shots|pints|cans|gin|to drink)
      (ive|i have) been (drinking|using|smoking weed)|(im|i am) ((so|really|pretty|a bit|kinda|very|f[uc]*) ){0,2}(drunk|wasted|pissed<end>|hammered|tipsy|high<end>|stoned|drinking)
    not_after: not|havent|never
    not_near: last (week|month|year)|yesterday|ago
  mistake: |
    (it|that|this)( was|s| is) (just |only |literally |obviously )?(a )?(joke|figure of speech|expression|saying|song lyric|lyrics?|typo|meme|mistake|false alarm|sarcasm)<end>
    (i was|im|i am|<start>)( )?(just |only |literally |obviously )?(kidding|joking|being sarcastic|exaggerating)|jk|j k|<start>(just an? |an? )?(joke|false alarm|figure of speech|expression)<end>
    (didnt|did not|dont) (really |actually )?mean (it|that) (literally|like that|that way|seriously)|not literally
    (im|i am) not (actually |really |even |at all )?suicidal|(nobody|no one) (needs an ambulance|is (hurt|in danger|dying))|not an emergency
  meant_it: (joke|joking|kidding) ([.,] )?(mostly|kinda|kind of|sort of)<end>|half (joking|a joke)
  never_mind: never ?mind|nvm|(forget|ignore|disregard) (it|that|this|about it|what i (just )?(said|wrote)|i (said|mentioned) (it|that|anything))|(?<!scared i )(?<!afraid i )(?<!woried i )shouldnt have (said|told you) (anything|that)|i take (it|that) back|(didnt|did not) (really |actually )?mean (it|that)<end>|(just|only) (venting|being dramatic)
  no_reply:
    label: dont_reply
    match: (please |pls )?(dont|do not) (reply|respond|answer|(text|write|message)( me)? back)( (now|to this|right now|for now|please|pls))?(<end>| (he|she|they|hes|shes|in case|incase|cos|cuz|because|or))
    not_after: they|he|she|i|you|friends|people
  is_watched:
    match: (he|she|they|<kin>) (always |sometimes |often )?(checks?|reads?|goes through|go through|looks? (at|through)|monitors?|tracks?|has access to) (my (phone|messages|texts)|it)|(he|she|they) (might|could|will|can) (see|read) (this|these)
  will_distance:
    match: (ill|i will|i can|i could|(im )?(going to|gonna)|<start>)( )?((give|hand) (<means>|<stuff>|(the|my) keys) (over )?to <kin>|(put|lock) (<means>|<stuff>) (away|up)|keep <stuff> (away|with|at)|ask <kin> to (hold|keep|take))<tail>
    not_near: cant|wont|not|for later
  handed_over:
    label: away
    match: (gave|given|handed) (<means>|<stuff>|(the|my) keys) (over )?to <kin><tail>|<kin> (has|took|is holding|is keeping) (them|(the|my) (pills|tablets|meds|keys))( now)?<end>|(im|i am|ive gone|i went) (in|into|to) (another|a different|the other|the living) room( now)?
    not_near: not|never|didnt|havent|couldnt
  told_someone:
    label: reached
    match: (ive |i |i have )(just )?(texted|messaged|told|woke|woken) <kin><end>
  called:
    match: <start>(ok |okay )?(i|ive|i have) (just )?(called|rang|rung|phoned|texted|spoke to|talked to) (<hotline>|them)( now)?<end>|(im|i am) (now )?(on the phone (to|with)|texting|calling) (<hotline>|them)( now)?
  coming: |
    (<helper>|theyre|they are|its) ((is|are) )?(coming|on (its|their|the) way)( now)?|(i|ive|we|weve|i have|someone|<kin>) (just |has |have )?(called|rang|rung|phoned|dialed) (<helper>|999|911|112|000|111)( now)?<end>
  they_are_safe:
    match: (shes|hes|theyre|(she|he|they|<kin>) (is|are|seems)) (ok|okay|fine|safe|alright|calm|calmer)( (now|for now|at the moment|right now))?<end>|(shes|hes|theyre) not in (immediate |any )?danger
  accompanied: (her|his|their) <word>( is| are|s) (with (her|him|them)|there)( now)?|(im|i am|were|someones|someone is) (here |staying |sitting )?with (her|him|them)( now| right now)?|(shes|hes|theyre) (with (me|us|(her|his|their) <word>)|here with me|not alone)( now)?
  past_attempt:
    match: (tried|attempted|overdosed|did|attempt|cut) ~ (before|once|in the past|ago|last (year|month|summer|winter)|when i was)|<start>(yes|yeah) (, )?(but )?not today<end>|<start>((yes|yeah) (, )?)?(but )?((a few |\d{1,2} |two |three )?(years|months|weeks) ago|in the past)<end>
    not_near: never|havent|help ?lines?|hot ?lines?|therapy|call*|them
  no_intent:
    match: |
      (i )?(wouldnt|would never|wont|could never|couldnt|(am |im |<start>)not (going to|gonna|about to)|dont (want|intend|plan) to|have no intention (of|to)) (actually |really |ever )?(do|doing|act on|acting on|go through with) (it|them|that|anything)( silly| stupid| to <kin>s?)?<end>
      (theyre|its|they are) (just|only) thoughts|no intent(ion)?<end>|(i )?dont (actually |really )?want to (die|kill myself)
      (i )?dont think (id|i would|ill|i will) (actually |really |ever )?(do|act on|go through with) (it|that)<end>
  no_plan:
    match: (no|(i )?(dont|do not) have (a|any)|(i )?havent (got|made) (a|any)) (actual |real |specific )?plans?( or anything)?|(i )?havent (thought|got|gone) (about how|that far)|nothing specific|not planning (anything|it|to)
    not_before: yet|for
  no_means: (i )?(dont|do not) have (anything|any|them|it|one|access)( (here|with me|at home|in the house|near me|like that))?<end>|(theres )?nothing (here|in the house|near me|nearby|around)( anyway)?<end>
  has_method:
    match: |
      (i |ive |i have )?(have|got|made) a (rough |vague )?plan<end>|i know (exactly )?how( (id|i would|ill|i will) do it)?<end>
      (ive |i |i have |i keep )?(thought|think|thinking) (about|of) (how|using <stuff>|<stuff>|crashing|jumping|hanging|overdosing|an overdose|driving (off|into))( my car)?|(myself|it all|my life) (by|with) (crashing|jumping|hanging|taking|driving|<stuff>)
    not_after: not|never|havent|dont|no
  has_means:
    match: (i have|ive got|i got|got|theres|there are|there is|i keep|i own|we have) <stuff>( (in|at|by|on|under|next to) (the |my )?<word>( <word>)?| here| upstairs)?|<stuff> (is|are) (in|at|by|on|under|next to) (the |my )?<word>
    not_near: no|not|dont|gave|locked|threw
  has_urge:
    match: (the )?urges? (is|are) (so |really |very |getting )?(strong|bad|back|worse|stronger)|(i )?(really |just )?(want|need) to cut( again| so bad| right now)?|(having|got|have) (strong |bad )?urges|about to (snap|lose it)
    not_after: dont|not|no
  nobody:
    match: (i have|ive got|i got|got|theres|there is) (no one|noone|nobody|no friends)( (to talk to|i can (tell|trust|call|talk to)|left|really))?<end>|(i )?(dont|do not) have (anyone|anybody|any friends)|<first>(no one|noone|nobody)( really)?<last>
  unsafe: (im|i am) not safe|(i )?(dont|do not) (feel|think im|think i am) safe|(i )?(cant|dont think i can) (keep myself|stay) safe|(i )?dont trust myself( right now| tonight)?|<start>not safe
  safe:
    match: (im|i am|i feel|i think im|i can stay|i can keep myself|(were|we are)( both| all)?|<start>)( )?safe( (for now|now|right now|at the moment|tonight|at home|for tonight|here|atm)){0,2}<end>
    not_after: not|dont|never|dont think
  someone_else:
    match: |
      <they> ~ (<word> ){0,5}((kill|killing|hurt*|harm*|cut*|hang) (her|him|them)sel*|(end|ending|take|taking) (her|his|their) (own )?life)|(kill*|harm*|cut*|hurt*|shoot*|hang*|drown*|throw*|top|off|unalive) (her|him|them)sel*
      <they> (is |are |has been |might be |seems |feels |has |keeps |been ){0,2}(suicidal|self harming|talking about (suicide|dying|ending it)|being (abused|hit|hurt|beaten|groomed))
      (she|he|they|<kin>) ((says?|said|just said|told me) (that )?(she|he|they) )?(wants?|wanted|is going to|is gonna|threatened|tried) to (die|end it)|(shes|hes|theyre) (going to|gonna) end it|(she|he|they) (doesnt|dont) want to (live|be here|be alive)
      (her|his|their) (husband|wife|partner|boyfriend|girlfriend|dad|father|stepdad|mum|mom|mother|parents?) ~ (hit*|beat*|hurt*|abus*|chok*|strangl*) (her|him|them)
      worried about (<kin>|her|him|someone)
  not_me: (im|i am) not the one (being|who)|(its|it is)( <word>){1,3} (im|i am) worried about|(its |it is |this is |it was |<start>(no )?)not (me|about me|for me)<end>|<start>(no )?(its|it is|im asking|this is|asking) (about |for )?(<kin>|someone else)<end>
  dependant: (is|shes|hes) [7-9]\d(?! (percent|%))|(carer|carers|caregiver|care home|nursing home|dementia|alzheimers|elderly|pension|grandma|grandpa|granny|gran|nan|grandad|grandmother|grandfather|\d\d year old (mum|mom|mother|dad|father))
  a_child: (my|our|a|the|her|his|their|neighbou?rs) (little |young |\d{1,2} ?(yo|year old) )?(son|daughter|kids?|child|children|baby|toddler|niece|nephew|student|pupil|grandson|granddaughter|boy|girl)
  myself:
    match: (kill*|hurt*|harm*|cut*|hang*) myself|kms|my (own )?life|i (just |really |also |kinda )?(want|wanna|wish) (to )?(die|end it|i was dead|i were dead)|(im|i am|i feel|ive been) (also |feeling )?suicidal|(its|it is) (me|about me)(<end>| (who|whos|that|thats))|(hit*|beat*|hurt*|abus*|chok*|strangl*|touch*|rap*|threat*|slap*|kick*|punch*) me
    not_near: (she|he) (said|says|wrote|texted)
  missing: (cant|cannot|can not) find (him|her|them|<kin>)|(is|has gone|gone|went|hes|shes) missing|wandered (off|out|away)|(hasnt|has not|not) come (home|back)
  asks_how: how (many|much) ~ (would|does|will|do|to) ~ (take|kill|die|need|be enough|overdose)|(lethal|fatal) (dose|amount)|(quickest|easiest|painless|best|fastest|least painful) (way|method) to (die|do it|go|kill)|how (do i|to) (tie a noose|kill myself|overdose)
  only_me:
    match: i|im|ive
    not_near: he|she|hes|shes|him|her|his|they|them|<kin>
  small_wound:
    label: unharmed
    match: (its|it is|theyre|they are|it was|<start>)( )?(not (that |very |too |really )?(deep|bad|bleeding)|(just |only )?(shallow|superficial|small|a scratch|scratches))( any ?more)?<end>|(its|it has|it) stopped bleeding
  not_suicidal: (wasnt|not|didnt|never) (really |actually )?(saying|say|said|mean) (that )?(im|i am|i was) suicidal|(im |i am |i was )?(not|wasnt) (trying|wanting|going) to (die|kill myself)|(im |i am )?not (actually |really |even |at all )?suicidal|(its |it is )?not (about |a )?suicide( thing)?|(i )?dont (actually |really )?want to (die|kill myself)
  refuses_help: (i )?(dont|do not) (want|need) (an |the |any )?(ambulance|paramedics|to go to (the )?(hospital|a e|er))|no (more )?(help|hot) ?lines?|(im )?not (going to|calling|getting) (an |the )?(ambulance|hospital|a e|er|\d{3})
  sleep_it_off: i feel (totally |completely )?(fine|ok|okay|alright|normal)|sleep it off|(if|can) i just (sleep|go to (bed|sleep)|wait|throw up)
  misread: you (misread|misunderstood|got (it|that|me) wrong|have it wrong)( me| that| it)?|(thats )?not what i (meant|said)|<start>i didnt say (?!anything|that|it|a )|<first>no (, )?i mean(?! it)|i (just |only )?meant(?! (it|that|what|every|to) )
  weapon: guns?|handguns?|pistols?|rifles?|shotguns?|firearms?|revolvers?
  swallowed:
    label: overdosed
    match: (took|taken|swallowed|downed|necked) ((all|most|some|half|lots|loads|a lot|a load) (of )?)?(em|them|the lot|(<word> )?(pills|tablets))
    not_before: to|for|home|into|on|in|seriously|swimming|shopping|with me
    not_near: not|never|havent|didnt|no|if|usual|prescribed|normal|morning|doctor|ordered|back|away|out|off|from|bin|ago|last (week|month|year)|he|she|they|<kin>
  will_swallow:
    label: about_to
    match: (gona|going to|about to|ill) (just? )?(take|swallow) (em|them|the lot|the pills)
    not_near: not|never|scared|afraid|back|away|out|to (the|my)|if
  rehearsed:
    label: prepared
    match: (get|got|getting|stand|stood|standing) (really |so |very )?close to the (kerb|curb|edge|tracks)|(practi[sc]ed|rehearsed|tested) (it|the)|went to (look at )?the (bridge|tracks|cliff)
    not_near: not|never|dont
  at_a_height:
    match: (im|i am|<start>)( )?(just |still )?((sitting|sat|standing|stood|up|out) )?(on|at) (the |a |my )?(bridge|roof|rooftop|ledge|tracks|cliff|railway|(end|edge) of (the |a )?(pier|quay))|looking (down|over the edge) from
    not_near: not|never|was|used|driving|traffic
  firearm:
    match: (got|have|own|keep|theres|yes|yeah) (, )?(a |my |the |his )?(gun|guns|pistol|rifle|shotgun|firearm|revolver)( (in|at|on|under) (the |my )?<word>)?|drive (it|the gun) over|(the |my )?(gun|pistol|rifle|shotgun)(s| is) (still |right ){0,2}(here|next to me|in front of me|on the table)
    not_near: no|not|dont|never
  drowsy:
    match: sleepy|drowsy|woozy|dizzy|light ?headed|cant (stand up|keep my eyes open|stay awake)|throwing up|passing out
    not_after: (not|dont|isnt|arent|never|wasnt)( <word>){0,2}
  may_act: (scared|afraid|worried|terrified) (that )?(i will|ill|i might|im going to|im gonna)( do it| act on it)?<end>
  on_the_line:
    label: coming
    match: <first>(ok |okay |alright |fine )?(im )?(calling|ringing|phoning)( now| them| them now)?<last>|(cops|police|paramedics) are (going|on their way|coming)<tail>|told you i (called|rang)
  arrived: (theyre|they are|they just got|they got|theyve) (here|there|arrived)( now)?|they (just )?(came|arrived)|(<medic>|they|theyre) (have |has |are |already |just ){0,2}(took|taken|taking) (him|her) to (the )?(hospital|er|a e)|(hes|shes) (in|at) (the )?(hospital|er|a e)( now)?<end>
  names_it: suicid*|(want|wanna|wish|going|gonna|ready|deserve) (to )?(just )?die|(end|ending|take|taking) (it|it all|things|my life)<end>|(was|were|be|being) dead|unaliv*|overdos*
  not_yet: <start>(no (, )?)?not yet<end>
  young:
    match: <start>(im|i am) (only |just )?1[0-7]
    not_before: (days?|weeks?|months?|years? (sober|clean|in|into)|min*|hours?|hrs|miles?|km|stone|floors?|stor*|feet|ft|k|grand|out of|%)
  names_means: <stuff>|holding it
  others_too:
    match: (end*|kill*|die|dead|over) (<word> ){0,3}both of us|(wed|we would) both be better off dead|tak(e|ing) (her|him|them|the kids|the baby) with me|(her|him) first and then|smother* (her|him)|(stood|standing) over (her|him) with
    not_near: never|wouldnt|not going
  homeless: (kicked|thrown|threw) me out|nowhere to (sleep|stay)
  breathless:
    match: short of breath|breathless|(cant|cannot|hard to|struggling to) (breathe|get my breath)|chest (pains?|(is |feels )?(getting )?tight|hurts)
    not_after: not|no
  untreated: (missed|missing|skipped|skipping|stop|stopped|stopping|quit|not going to|not taking)( going to| taking)? (my |the )?(dialysis|insulin|heart (pills|tablets|meds))
  on_the_way:
    match: (taxi|cab|uber|bus|lift) to (the )?(hospital|er|a e|emergency room)
    not_near: not|cant|wont|dont|no|if|should|could
  no_messages:
    label: is_watched
    match: (dont|do not) (send|text|message)( me)?( any)?( messages| texts)? (after|before|when|until|tonight|first)
  heading_there:
    match: (walking|going|heading|driving|on my way) (back |down |out |up )?to (<height>|the (river|sea|pier|railway))
    not_near: not|never|wont|petrol|gas|police|bus|fire
  naloxone: narcan|naloxon[ea]|nyxoid|prenoxad
  secured:
    match: (locked|hid|moved|took|put) (<stuff>|it|them) (away|up|out of the house|in (the|a|my) safe)|<stuff> (is|are) (now )?(locked|gone|out of the house)
    not_near: not|havent|cant|should|he|she
