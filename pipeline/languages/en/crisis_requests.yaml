terms:
  ask: ((can|could|would|will|shall) (you|we|i|u) |please |pls |lets |i (want|need|would like|wanna) (to )?|id like (to )?|help me (to |with )?|how (do|can) i |just ){0,3}
  plan: (my |the |a |that )?(safety|crisis) plan
  hotline: (the |a |that |this )?(help ?lines?|hot ?lines?|crisis line|line|samaritans)|them|988
  tail: ( <word>){0,4}
rules:
  erase_plan:
    match: <ask>(erase|delete|forget|remove|clear|get rid of) (<plan>|my plan<last>)
    not_after: dont|not|never
  change_plan: <ask>(change|edit|update|add to|redo) (<plan>|my plan<last>)
  make_plan:
    match: <ask>(make|making|do|create|write|start|build|work on|set up|need|want|have) (a|my|the|new|a new|one of those) (safety|crisis) plans?( with me| together| now)?|<start>(a )?safety plan( please)?<last>|(carry on|continue|go on|go back) (with|to) (the|my) (safety )?plan|help( me)? with <plan>|what(s| is) a safety plan
    not_after: dont|not|never|already|dont want to|i
  want_plan:
    label: make_plan
    match: i (need|want) a (safety|crisis) plan
  show_plan: <first>(my (safety )?plan|myplan)( please| pls)?<last>|<ask>(show|see|send|read|give|wheres|where is|whats|what is|whats in|what was)( me)? (my (safety|crisis) plan|my plan<last>)( again)?
  breathing:
    match: <ask>((do|try|have|give me|teach me|walk me through|guide me through) )?(a |an |some |the |that )?breathing( exercises?| thing| technique)?( with me| again| together)?<end>|<ask>breathe (with me|together)|help me breathe
    not_near: not|isnt|stopped|trouble|cant|hard|doesnt|didnt|dont|tried|hate|his|her|hes|shes|stop|still|barely|tired
  grounding:
    match: <ask>((do|try|have|give me) )?(a |an |some |the )?(grounding|calming)( exercises?| thing| technique| minute)?<end>|(help me|how (do|can) i|i need to|can you help me) (to )?(calm( myself)? down|calm me|ground myself|relax|stop panicking)|(can you )?(calm me down|ground me)|(im|i am) (having a panic attack|panicking|freaking out)|(an|another) exercise
    not_near: doesnt|didnt|dont|tried|hate
  distract: <ask>distract me|take my mind off
  delete_chat: <ask>(delete|clear|hide|erase|remove|get rid of|wipe) (this|these|the|our) (chat|conversation|messages|texts|thread|convo)( (from|on|off) my phone)?
  secret: |
    (please |promise )?(dont|do not|you wont|promise not to) tell (anyone|anybody|my <word>|them|on me)|keep (this|it) (a )?(secret|between us|private)
    (will|are|do|would|did) (you|u) (going to |gonna |have to )?(tell|contact|report|call|send) ((the )?(police|cops)( on me)?|an ambulance|anyone|someone|my <word>|me|this|social services|cps|the school)|who (can|will|else can|is going to) (read|see|know)( this| these| about this)?|is this (private|confidential|anonymous)
  police: |
    (will|would|are|do) they (going to |gonna )?(call|send) (the )?(police|cops|an ambulance|someone)( on me)?|(theyll|they will|theyd|they might|they would) (just )?(call|send) (the )?(police|cops)
    what if they (lock|section|commit) me( up)?|(im )?(scared|afraid|worried|terrified) ~ (police|cops|hospital|sectioned|committed|locked up|psych ward)|(i )?dont want (to (go to|end up in|be) )?(the |a )?(police|cops|hospital|sectioned|committed|locked up|psych ward)<tail>|(please )?(dont|do not) (call|send) (the )?(police|cops)
  number: (whats|what is|what was|give me|send me|send|can i have|i need) (the|that|a) (help ?line |crisis |hot ?line )?number( again)?|who (can|do|should) i (call|ring|text)|<first>(the )?(number|help ?line|hot ?line)( again| please)?<last>|is there (a|another) (number|line|text line)(?! for )<tail>
  fear: |
    does (having |thinking )?(this|that|it|these|them|those|the)( thoughts?)? mean (that )?(im|i am|ill|i will|i want|i would)<tail>( it)?|(?<!and )am i (going to|gonna) (do it|act on (it|them)|go crazy)
    (im |i am )?(so |really )?(scared|afraid|terrified|frightened) (of|by) (these|the|my|those) (own )?thoughts|(they|the thoughts|these thoughts) (really )?(scare|frighten|terrify) me
  what_now: (so |but |and )?what (do|should|can|shall) i (even )?do( (now|tonight|next|right now|about it|then|to help( her| him| them)?))?<end>|(i )?(dont|do not) know what to do|idk what to do|tell me what to do|what now<end>|how (do|can) i (stop myself|get through|survive|make it through|help (her|him|them))<tail>|what am i (supposed|meant) to do|<first>(please )?help me( please)?<last>
  no_questions: |
    (please )?(stop|quit|enough)( with)?( the| all the| these)? (asking|questions|interrogating)( me)?( (so many |all these |these )?questions| that| things| stuff)?|(no more|too many|so many) questions|(skip|drop|cut|spare me) (the|this|these) (questions|questionnaire|checklist|script|quiz)|<first>(thats enough|enough)( for now)?<last>|(can we|lets) (stop|finish)( this| there| here)?( later| for now)?( please)?<end>|(do|finish) (this|it|the rest) (later|tomorrow|another (day|time))
    (i )?(dont|do not) (want to|wanna) (answer|talk about (it|that|this))( (questions|that|these|any ?more))?|(feels|sounds|is|is this) (like )?a (quiz|form|survey|questionnaire|script|checklist)
  just_listen: <ask>just listen( to me)?|i just (want|need|wanna) (to |some(one|body) to )?(talk|vent|listen)( to( some(one|body))?)?<end>|can (we|i) (just talk|(just )?vent)
  overheard: (someone|they|he|she|my <word>|people|everyone) (will|would|might|can|could|ll) (over)?hear( me)?<end>|(theyll|hell|shell) hear( me)?|(the )?walls are (so |too )?thin|no privacy|(i )?dont want to wake <word><tail>
  useless: (<hotline>|they|it|calling) (didnt|did not|dont|never|doesnt|wont) (even |really )?help(ed|s)?( me)?( (last time|before))|(help|hot) ?lines (are|were|dont|never) (useless|help|work|pointless|rubbish|a joke)|(ive |i )?(already )?(tried|called|rang) (<hotline>|that) (before|last time|once)<tail>|they were (useless|rude|awful|no help)|they (didnt|dont) help
  bye: <start>(ok |okay )?(bye|goodbye( now)?|good (day|afternoon)<last>|take care|bye bye|bye for now|gtg|(i )?(gotta|have to|need to|got to) go( now| to (work|class|school))?|talk (to you )?(later|tomorrow|soon)|ttyl|see (you|ya)( later| tomorrow)?)<end>
  only_a_bot: thanks for nothing
  thanks: thanks?( you| u)?( (so much|a lot|for (listening|talking|this|that|the help|being here)))?|thx|ty|cheers|<start>that (helps|helped)( a bit| a lot)?
  goodnight:
    label: bye
    match: <start>(good ?night|night night)<last>
  not_heard: |
    (i|ive|i have) ((just|already|literally) ){0,2}(told you|keep telling you)|(i|ive|i have) ((just|already|literally) ){1,2}said|i asked (you|if you)
    for the (second|third|fourth|last) time<end>|(youre|you are) not listening|you keep asking|you (just )?(ignored|skipped|didnt answer)
  what_means: <start>((sorry )?i (dont|do not) understand|what do you mean|i do not know what that means)<end>
