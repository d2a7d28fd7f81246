terms:
  i_am: im|i am|i will be|ill be
  we_are: were|we are
  now: (currently |presently |just )?
  at_present: ( right now| now| at the moment| currently| at this time| today)?
  # Nothing that begins a sentence of their own can be part of a name.
  name: (?!(i|im|ive|ill|me|my|we|it|its|but|today|tonight|please|pls|this|not|no|so|you|goodbye|bye|stop|help) )<word>
  firm: <name>( <name>){0,5}
  answer: |
    (get back|reply|respond|revert|return|be in touch|be with|get in touch|connect)( back)?( to| with)?( you| u| your (message|text|email|call|query|enquiry|inquiry)s?| messages| texts| emails)?
    (call|text|message|contact|assist|answer|ring)( you| u| your (message|text|call)s?)?( back)?
    (see|read|check|get) (your|my|this) (message|text)s?
  soon: |
    (very )?soon|shortly|later|asap|as soon as (possible|i can|we can|im able|i am able)|at the earliest|promptly|in a (bit|while|few)
    (up)?on my return|within \d{1,3}( \d{1,3})? (business |working )?(hours?|hrs|days?|minutes)|(on )?the next (business|working) day
    (when|once|as soon as|after) (i|we) (return|arrive|stop|park|reopen|open|can|get back|get there|get where (im|i am) going|(get to|reach|arrive at) my destination)
    (when|once|as soon as|after) (im|i am|were|we are|its|it is) (back|done|parked|stopped|free|able|available|safe( to do so)?|(done|finished|not|no longer) driving|off the road)
    during (our )?(normal |regular )?(business|office|working|opening) hours
  mode: (do not disturb|dnd|(driving |sleep |work )?focus|(driving|drive|car) mode|drivemode|android auto|carplay)
  number: (this|the)( phone| mobile| wireless| destination)? (number|mailbox|inbox|line|account|phone)( (that )?you( have|ve| are)? (texted|messaged|called|dialed|reached|trying to reach))?
rules:
  label:
    label: declared
    match: |
      <first>(, )?(auto ?(reply|response|responder|message|text)|automat(ic|ed) (reply|response|message|text)|out of (the )?office (auto ?)?reply)(?= [.,] )
      <start>this is an? (automat(ic|ed)|auto( generated)?|system generated) ?(reply|response|message|text|sms)<end>
      sent (automatically )?from my (car|vehicle)<last>
  focus:
    label: certain
    match: |
      (<i_am> )?<now>driving (with|using|in) <mode>( while driving)?( is)?( turned| switched)?( on| enabled| activated)?
      <i_am> not receiving notifications( [.,])? if (this|it) is urgent
      (reply|text|send) urgent to send a notification( through)?( with your original message)?
      sent (automatically )?(from|by|via|with|using) (<mode>|at t drivemode|(my )?(tesla|toyota|honda|ford|bmw|subaru))
  carrier:
    label: certain
    match: |
      message blocking is active
      <number> (is not|isnt|is no longer) (being )?(monitored|in service|(text|sms) enabled|able to (receive|accept)( text| sms)? (messages|texts))
      <number> (does not|doesnt|cannot|cant|can not) (receive|accept|support)( incoming)?( text| sms)? (messages|texts|replies|sms|messaging)
      replies to this (number|message) are not (monitored|read)
      (the )?(subscriber|(wireless |mobile )?customer|recipient|number|person) you (are|were|have) (trying to (reach|text|message|call|contact)|calling|called|dialed|texted) (is|has been) <now>(not (available|reachable|in service)|unavailable|unreachable|switched off|disconnected|busy|no longer in service|out of (the )?coverage( area)?)
      (you |youve |you have )?(just |recently )?(sent|were sending|are sending) (a |your )?(text |sms )?(message )?to a landline( number)?|(is|was) a landline( number)?
      (please )?re ?send (the |your )?(text )?(message )?using a valid \d{1,2} digit (mobile )?number( or valid short code)?
  undelivered:
    label: formal
    match: |
      (your |the )?(text |sms )?(message|msg|sms|text)( to( \d{1,15}){0,4})? (failed|(could not|couldnt|cannot) be (delivered|sent)|(was |is )?(not delivered|undeliverable|undelivered))
      unable to (send|deliver|receive)( your| the)? (message|msg|text)s?
  error:
    label: casual
    match: |
      free (msg|message)|error|invalid (destination )?(number|address)|(msg|code) \d{1,6}|service access denied
      msg (and )?data rates may apply|(reply|text) stop to (opt out|unsubscribe|cancel|end)|(please )?do not reply( to this (message|number|text))?
  silenced:
    label: formal
    match: |
      <i_am> not (receiving|getting) notifications
      (i have|ive got|my phone is (on|in)|<i_am> (on|in|using)) <mode>( while driving)?( turned| switched)?( on| enabled)?
      <mode>( while driving)? is (turned |switched )?(on|enabled|active)|(my )?notifications (are )?silenced
  office:
    label: formal
    match: |
      (<i_am> |<we_are> )?<now>out of (the )?office<at_present>
      <i_am> (currently|presently) (away|unavailable|on (annual |parental |maternity )?(leave|vacation|holiday))
      <we_are> <now>(unavailable|closed|away|offline|not available)<at_present>|our (office|store|shop|clinic|team|business) is <now>(closed|away|offline|unavailable)<at_present>
      (you have |youve )?reached us (outside( of)?|after)( our)?( business| office| working)? hours
  greeting:
    label: formal
    match: |
      (thank you|thanks) for (contacting|messaging|texting|choosing|reaching out to|writing to|getting in touch with|your interest in) <firm>
      welcome to <firm>|(you have|youve) reached <firm>
  service:
    label: formal
    match: |
      (please )?(let us know|tell us) how we (can|may) (help|assist)( you)?( today)?|how (can|may) we (help|assist|serve) you( today)?
      (we|someone|(a member of |one of )?our (team|staff|agents?|executives?|representatives?)( members?)?|an? (agent|representative|team member)) (will|shall) <answer>( <soon>)?
      (well|will) (respond|revert) <soon>|well <answer> <soon>
      we( have|ve)? received your (message|query|enquiry|inquiry|request)|your message (is important to us|has been received)
  hours:
    label: casual
    match: |
      (our )?(business|office|working|opening|store) (hours|timings?)( are| is)?|our (hours|timings)( are)?|<we_are> open
      (with |and (will )?have |i (will )?have )?(limited|no) access to (my )?(email|phone|messages|texts)( (and|or) (email|phone|messages|texts))?
      (for|if (this|it) is|if its|if you need|in case of)( an| any| anything)? (urgent|immediate|emergency|emergencies)( matters?| assistance| help| queries| enquiries| inquiries)?( ,)?( please)? (call|contact|dial|email|text|reach out to)( me| us| my colleague)?( (?!back )<name>){0,3}
  away:
    label: casual
    match: |
      (<i_am> )?<now>(driving|behind the wheel|on the road|in a meeting|away from (my|the) (phone|desk|office)|on (annual |parental |maternity )?(vacation|holiday|leave))<at_present>
  cannot:
    label: casual
    match: |
      (i |<i_am> )?(cant|cannot|can not|unable to|not able to) ((take|answer|read|check|see) (your |my )?(message|text|call|phone)s?( or (message|text|call)s?)?|text|talk|reply|respond|answer)( back| to (your )?(message|text)s?)?( while driving)?<at_present>
  later:
    label: casual
    match: |
      (i will |ill |will )<answer>( <soon>)?|<answer> <soon>
      (i will |ill |will )(be back|return)( in the office)?|returning|back (on|in the office)
  courtesy:
    label: filler
    match: |
      (thank you|thanks) for (your (message|text|email|patience|understanding)|reaching out|getting in touch|contacting me)|have a (great|nice|good) day
      (we )?(apologi[sz]e|are sorry|sorry) for (the|any) inconvenience|we appreciate your patience|(please )?(try again|call back)( later)?|(please )?leave (us )?a message
      (please )?(visit|call|email|see)( us| our website)?|if (this|it) is urgent|(check|verify) the number|<number>
  filler: |
    hi|hello|hey|dear (customer|sir|madam)|greetings|sorry|please|thanks|thank you|(kind |best |warm )?regards|drive safe(ly)?|for safety|<soon>
    and|but|so|or|to|from|on|at|until|till|through|the|of|between|next|this|for the (day|weekend|holidays?)|week|tomorrow|am|pm|a . m|p . m|ist|est|pst|gmt|\d{1,15}(st|nd|rd|th|am|pm)?
    (mon|tues?|wed(nes)?|thu(rs?)?|fri|sat(ur)?|sun)(day)?|jan(uary)?|feb(ruary)?|mar(ch)?|apr(il)?|may|june?|july?|aug(ust)?|sep(t|tember)?|oct(ober)?|nov(ember)?|dec(ember)?
