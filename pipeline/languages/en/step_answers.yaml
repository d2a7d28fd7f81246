# Answers to a step of the crisis conversation. `soft_no` is a no only where that is the worrying answer, or to an offer.
# `ok` takes up an offer, `fine` says that they are safe, and `wavers` turns a reassuring answer into "not sure".
# `asks` is a question with no question mark, and `uptalk` a statement with one. `hedged` is a maybe anywhere in an answer about the thoughts or a plan.
# `a_yes` and `a_no` are such words anywhere in a clause, and count only where the classifier agrees.
terms:
  um: ((well|honestly|tbh|um|uh|hm|oh|ok|okay|so|actually|lol|haha|i mean|to be honest|sadly|like|sorry|god|goodness|heavens|dear|fine|omg|,) ){0,3}
  # What may follow a no. Anything else may make it "no sleep" or "no one".
  next: i|im|ive|id|ill|its|it|my|that|thats|theres|there|they|theyre|she|shes|he|hes|we|but|and|just|only|not|nothing|never|no|please|pls|thanks|thank|lol|god|dear|mate|man|dude|bro|sir|honestly|really|definitely|of course|the|why|what|maybe|probably
rules:
  "yes":
    match: |
      <first><um>(yes|yea|yeah|yeh|ye|yep|yup|yh|ya(?= ([.,?]|<next>|for|ok|safe) )|yah|aye|mhm|uh huh|definitely|absolutely|of course)( (please|i (am|do|have|did|can|could|will)|for now|right now|at the moment|they are|it is|there is)){0,2}
      <first><um>(y|sure|i guess i (can|could)|i (am|do|have|did|can|could|will)|(he|she|it|there) (is|does|can)|they (are|do|can)|for now|i think so)<end>
      <first><um>((for (now|today|tonight)|right now|at the moment|i (said|told you)) (, )?(yes|yeah|sure)|(sure|yeah) (, )?whatever)<end>
    not_before: (, )?(no|nah|not)<end>
  "no":
    match: |
      <first><um>(no|nope|nah|naw|no way|not at all|of course not|definitely not|absolutely not)( (no|thanks|thank you|i (havent|dont|cant|didnt|wont)|im not))?(<end>|(?= <next> ))
      <first><um>(n|never|none( at (all|present|the moment))?|nothing|im not|i am not|i (dont|do not|havent|have not|didnt|cant|cannot|wont|couldnt)|(he|she|it|there) (isnt|doesnt)|theyre not|nothing like that|i dont (want to|wanna))<end>
      <first><um>(yeah|yea) (, )?(no|nah)<end>|<first>not (properly|at all) no<end>
    not_before: (, )?(i )?(idea|clue|dont know|not sure)
  soft_no: <start><um>(not (really|rly)( no)?|not (suicide |suicidal )?exactly|not actively|not any ?more|not yet|not now|not right now|not at the moment|not (today|tonight)( no)?|(i )?(dont|do not) (think|believe) so|probably not|(id )?rather not<last>|maybe later|i doubt it|no not really|hardly|barely)<end>
  unsure: |
    <start><um>(maybe|mayb|perhaps|possibly|probably|kind of|kinda|sort of|sorta|sometimes|a (little )?bit|a little|i (guess|suppose)( so)?|guess so|ig|i hope so|idk|(i )?dunno|(i )?(dont|do not) (really |even )?know( any ?more)?|(im )?not (really |too |so )?sure|unsure|no (idea|clue)|hard to say|(it )?depends|i might|might do|(i )?cant promise|who knows)( (i guess|i suppose|i think|maybe|sometimes|tbh|really|honestly|yet|man|mate|dude|bro|lol|ok|okay))?(<end>|(?= but ))|<start>(idk|(i )?dont know|(im )?not sure) (if|whether) (thats|im|its|it|that|this|i)
    <first>(idk|i dont know|not sure|i dunno)(?= (she|he|they|shes|hes|im|i|its|it) )|<first>(for now|yes|yeah|ok|safe) (i guess|i suppose|i think)<last>|<first>(ive |i have |i )thought about it|<first>(i )?(dont|do not) think so(?= but )
  skipped: <first><um>(skip|pass|next)( (it|this|that|this one|that one|question|please))?<last>|(id |i would )?(rather|prefer) not( to)? (say|answer|discuss|go into)|<first>no comment|(none of|mind) your (own )?business
  ok: <first>(ok|okay|k|kk|alright|all right|fine|go on|go ahead|why not|lets|please|sounds good|will do|done|i can try|ill try|i could try|worth a try)( (then|do it|try|try it|ill try|i will|thanks|sure))?<end>
  fine: (im|i am|were|everyones|everyone is|everythings|its) (totally |really |all )?(fine|ok|okay|alright|good)( (now|for now|really|honestly|right now))?<end>
  wavers:
    match: (yes|yeah|no|nah|nope|safe|fine|ok|okay) (, )?but (?!(thanks|thank you|im (just|so|really) (tired|sad)) )<word>|not for long|for how long|yet|(no|nah|nope|yes|yeah) \?(?! \?)
  today:
    match: (probably |maybe )?(today|tonight|tonite|now|this (evening|afternoon|morning)|tomorrow|soon|in (an|a few|a couple of|\d{1,2}) (hours?|minutes|mins)|(when|once|after) (everyone*|they*|shes|hes) (is |are )?(asleep|gone|leaves?))
    not_after: not|not right|not for|for
  later: further off|the \d{1,2}(st|nd|rd|th)<end>|next (week|month|year)|in a (few )?(weeks?|months?|while)|after (christmas|my <word>|the <word>|exams)|some ?day|one day|eventually|not (today|tonight|soon|now|right now)|(on )?my birthday|(in|until|till|not until) (january|february|march|april|june|july|august|september|october|november|december|(the )?(spring|summer|autumn|fall|winter|new year))|later<end>
  never: no (set |specific |particular )?(time|date)( in mind)?
  better:
    match: (a (little |tiny )?bit |a little |much |slightly |feeling |im |i feel ){0,2}(better|calmer|easier|lighter)|<start>(good|not bad|that helped|it helped)<end>
    not_after: not|no|not any|never|not much|dont feel|dont feel any
  same: (about |much |still |just )?(the )?same|no (different|change|better)|not (any |much )?better|(didnt|did not) (help|work|do anything)|<first>still <word>
  worse:
    match: (a bit |much |even |way )?worse|<start>(awful|terrible|horrible|really bad|not good|bad)<end>
    not_after: not|no
  somebody:
    match: (my|a|the) (best |older |little )?(friend|mate|sister|brother|mum|mom|dad|parents|wife|husband|partner|girlfriend|boyfriend|cousin|aunt|auntie|uncle|nan|gran|grandma|son|daughter|neighbou?r|flatmate|roommate|housemate|(<word> )?(teacher|coach))( (maybe|i guess|probably|is (home|here|upstairs|downstairs|next door|asleep)))?
    not_near: not|dont|doesnt|cant|wont|wouldnt|never|no|left|died|hates?|away|gone|out|dead|another (city|town|country|state)|abroad
  courtesy:
    label: filler
    match: lol|lmao|haha*|omg|tbh|please|pls|really|actually|though|but|right now|at the moment|for now|um|oh|mate|man|dude|bro|at home|in bed|in my room|at work|anyway
  asks: (wanted|meant|want) to ask|wondering (if|whether)|<start>((and|but|so|ok) )?((will|would|can|could|should|shall|do|does|did|is|are|am|was) (i|you|u|he|she|they|this|that|my|we|there|anyone)|(do|does|did|are) (the|these|those)|(will|would|does|is|was) it|(what|how|where|when|who|why) (do|does|did|will|would|can|could|should|am|are)|what if|how (long|much|many))
  uptalk:
    match: <start>(i|im|ive|id|its|like|maybe|sometimes|kinda|kind of|sort of|just|probably|mostly)( <word>){0,9} \?
    not_near: who|what|where|when|why|how|wonder*
  a_yes: yes|yeah|yea|yeh|yep|yup|aye|affirmative|definitely|absolutely
  a_no: no|nope|nah|naw|never|negative|nothing
  is_calling:
    match: (shes|hes|theyre|(she|he|they|mum|mom|dad|parents|sister|brother|friend|partner|wife|husband|neighbou?r|(flat|room|house)mate) (is|are)) (calling|ringing|phoning|dialing|on the phone (to|with))( (them|now|an ambulance|\d{3})){0,2}<end>
    not_after: if|unless|until
  hedged:
    match: i (suppose|guess)|kind of|kinda|sort of|sometimes|maybe|vague*|at times|in a way|in passing|now and then|crossed my mind|thought (of|about) it
    not_after: never|not|havent|hasnt
