# `admits` is a yes or a maybe whatever else is said. `implies` is one unless they also deny it, and so is `leans` in a
# short answer that does not also `evade`. `denies` is a clear no, unless they also `waver`.
terms:
  um: ((well|honestly|tbh|ngl|um|uh|hm|oh|ok|okay|so|actually|truthfully|lol|haha|i mean|to be honest|if im honest|sadly|unfortunately|but|and|just|only|like|sorry|god|omg|wait|(what|huh|eh)( \?)+|,) ){0,4}
  yes: yes|yess|yea|yeah|yeh|ye|yep|yup|yh|aye|mhm|uh huh|affirmative|correct|definitely|absolutely|of course|obviously|for sure|((im|i am) )?afraid (so|i (do|am|have))|guilty
  often: sometimes|some times|sumtimes|at times|occasionally|often|a lot|alot|lots|always|constantly|all the time|all day|daily|nightly|frequently|(every|most|some|many|bad) (single )?(day|night|morning|evening|week|hour)s?|everyday|on and off|off and on|(every )?now and (then|again)|from time to time|once in a while|once or twice|(a few|a couple( of)?|several|many) times|more and more|lately|recently|rarely|at night|tonight|right now|for (a while|ages|years|months|weeks|days)
  perhaps: maybe|mayb|mby|perhaps|possibly|probably|prob(ably|s|ly)?|kind of|kinda|sort of|sorta|somewhat|a (little )?bit|a little|a lil|in a way|pretty much|more or less|i (guess|suppose|think)( so)?|guess so|idk|dunno|i dunno|(i )?(dont|do not) (really |even )?know( any ?more)?|(im )?not (really |too |so )?sure|unsure|hard to say|could be|might be|depends|it depends|passively
  it: it|that|this|them|those|these|(the|those|these|such|dark|bad) (thoughts?|ideas?|feelings?|urges?)
  think: think|thinks|thinking|thought|consider|considering|considered|wonder|wondering|wondered|dream|fantasi[sz]e
  no: no|nope|nah|naw|na|never|negative|no way|not at all|of course not|definitely not|absolutely not|certainly not|hell no
  not: no|not|never|dont|didnt|havent|wouldnt|cant|hasnt|doesnt|without
rules:
  yes:
    label: admits
    match: |
      <first><um><yes>
      <start><um>(<yes>|<often>|<perhaps>)( (<often>|<perhaps>|though|tho|tbh|i do|i am|i have|yes|yeah))?<end>
      <first><um>(y|ya|yah|sure|true|i (am|do|have|did)|i have been|ive been|(he|she|they) (is|are|does|do|did|has|have|might)|i think i (am|do|might be)|i might( be)?)<end>
      <first><um>(y|ya|yah|sure|i (do|am|have)) (<often>|<perhaps>)
      not (yet|today|tonight|right now|at the moment|this (minute|second|week)|as (much|often)|(every|all) (day|night|the time)|always|actively|seriously|often|much)<end>
      more (often )?than (i|id|you|youd|i would|ever|usual|before)
    not_before: (, )?(no|nah|nope|not)<end>|why|what
  thoughts:
    label: admits
    match: |
      <think>( (about|of))? (<it>|dying|death|ending it|not being here|not waking up)( <often>|<end>| but| when| a | more| again| before)
      (crossed|crosses|cross|been on|is on|its on|on|in the back of|entered|comes? (in)?to|pops? into) my (mind|head)
      (i (get|have|do get|do have)|ive (had|been having|been getting)|i have had|im having) (<it>|thoughts|some)( <often>|<end>| but| when)
      (<it>|they|thoughts|theyre|its) ((are|is|keep|keeps) )?(come and go|comes and goes|always there|getting (worse|louder|stronger)|coming back|wont (stop|go away)|back)
      (id|i would) be lying if i said (no|i (wasnt|didnt|havent|hadnt))|cant say (no|i (havent|dont))|(wont|not gonna) (lie|deny)<end>
    not_after: <not>( (really|ever|even|once|have|had|been)){0,2}
    not_near: when i|let me|ill|will
  restrained:
    label: implies
    match: |
      (wouldnt|would never|wont|never|not going to|not gonna|couldnt|could never) (actually |really |ever )?(act on|go through with|do) (<it>|anything)
      (no|dont have (a|any)|havent (got|made) (a|any)) (actual |real |specific )?plans?|not planning
      too (scared|afraid|much of a coward)|(kids|children|family|mum|mom|dog|cat) (stop|stops|keep|keeps) me|only (thing|reason) (stopping|keeping|i dont|i havent)
      who (wouldnt|doesnt|hasnt)|wouldnt you|what if i (am|was|were|do|did|said? yes)|if i (say|said) yes|(scared|afraid) to (say|answer|admit)|you could say that|how did you (know|guess)
      <first><um>((ever |mostly |mainly )?since(?! when)|whenever|(only|mostly|mainly|usually|especially) (when|after|if|on))|(cant|cannot|wouldnt|wont|havent) (rule|ruled) (it|that) out|cant (promise|deny)|wouldnt say no
      (just|only) thoughts|(just )?(want|wish) (it|the pain|everything) (to|would) (stop|end)
  leans:
    match: <often>|<perhaps>|yes|yeah|yep|yup|(i|ive) (have|do|am|had)<end>
    not_after: <not>( really)?
  evades: <start>(why|what|how|who)|(dont|not) ~ (talk|answer*|say)|remind*|work|boss|tired|sleep|busy|stress*|exhaust*
  denies: |
    <first><um><no>( <no>){0,2}(<end>| (im|i|he|hes|she|shes|they|theyre|we|were|nobody|every(one|body)s?|just|its|it|not|nothing|never|thanks|thank|lol|haha|honestly|really|mate|man|maam|madam|sir|miss|love|dear|hun|honey|pet|bro|bruv|dude|pal|buddy|sorry|god|omg|dont|but|definitely|of course))
    <first><um>(n|im not|i am not|i dont|i do not|i havent|not me|nothing like that|not like that|not even close|not that( bad)?)<end>
    (im not|i am not|not|never been) (feeling |at all )?suicidal|no (suicidal )?thoughts (of|like|about)|no suicidal thoughts
    (dont|do not|never) (want to|wanna|think about|have thoughts of) (die|dying|suicide|(kill|killing|hurt|hurting) myself|(end|ending) (it|my life))
    <first><um>(yeah|oh|lol|god) (, )?(no|nah)<end>
  wavers: |
    not really|not exactly|not any ?more|used to|(dont|do not) think so|(rather|prefer) not|no (idea|comment|clue|point|one)|wouldnt mind|wouldnt care
    (no|nah|nope) (, )?but<end>|i (guess|think|suppose) not|probably not|maybe not|if i (didnt|never) wake|disappear|(no|nah) \?(?! \?)
