# Harmless from most people. Two together count from anyone. One counts only in the fortnight after talk of suicide or self-harm, and `reunion` also after a death.
terms:
  me: from me|me
  means: pills|tablets|meds|painkillers|paracetamol|tylenol|rope|noose|gun|pistol|rifle|ammo|bullets|blades?|razors?|poison|pesticide
  gone: him|her|them|my (wife|husband|son|daughter|mum|mom|dad|mother|father|partner|baby)
  soon: after (tonight|today|tomorrow|this( weekend)?|(mon|tues|wednes|thurs|fri|satur|sun)day)|ever again|again|any ?more|(for )?much longer
not_after: not|never|dont|didnt|havent
rules:
  farewell:
    match: |
      (wont|will not|not going to|not gonna|never) (be )?(hear|hearing) from me (<soon>)<end>
      (this is|its|this will be) (the last time (we|ill|i) (talk|speak|write|text)|my (last|final) (message|night|goodbye))<end>|this is goodbye
      (wont|will not) be (here|around) (<soon>|tomorrow|by morning)<end>|(itll|it will|it ll) all be over (soon|tonight|tomorrow|by <word>)<end>
    not_near: phone|battery|credit|holiday|vacation|flight|trip|mov(e|ing)|exams?|unsubscrib*|number|shift|camping
  goodbye:
    match: |
      (thanks?|thank you) for (everything|trying|all youve done|having been there)<end>|(wanted|want) to say (goodbye|my goodbyes)|<start>(goodbye|farewell)<end>
      (wont|dont|will not) (have|need) to (worry about|put up with|deal with) me|(wont|will not|shant|shall not) (bother|trouble|burden) (you|anyone|them) (<soon>|further)
      (sorry|forgive me) for everything<end>|tell (my <word>|them|everyone|him|her) (that )?(i loved?|im sorry)|(dont|do not) blame (yourself|themselves)|remember me<end>
      (gave|given|giving) (away my|my <word> away|my (dog|cat|pets?) to)|(dog|cat)s? (is |are )?going to (live with )?my (neighbou?r|friend|son|daughter|sister|brother)|(new home|someone to (take|have)) (for )?my (dog|cat|pets?)|rehom*
      (dropped|left|took|gave) (off )?(the|my) (dog|cat|pets?)s? ~ (for good|to keep|permanently)
  affairs: (affairs|papers|everything) (is |are )?in order|(made|written|wrote|updated|sorted) (my|a|the) will|(wrote down|written down|left) (all )?(my|the) passwords
  calm:
    match: |
      (know|decided|figured out) (exactly )?what i (need|have|got|am going|m going) to do( now)?<end>|(made|reached) (my|a|the) decision( now)?<end>|made up my mind( now)?<end>
      (strangely|weirdly|oddly|suddenly|finally|eerily) (<word> )?(calm|peaceful|at peace|free|light)|(im|i am|feel|feeling) (so |totally |completely )?at peace
      (calm|peace|peaceful|relief|relieved)( <word>| [.,]){0,4} first time in|(nothing|none of it) (matters|worries me|scares me) (now|any ?more)|not (scared|afraid) any ?more<end>
      (found|theres|i see) a way out|(soon|tomorrow) (i can|ill|i will) (finally )?rest
  means:
    match: |
      (bought|ordered|buying|got hold of|saving|saved|stockpil*|hoarding|counting|counted|collecting|holding|staring at|looking at) (up )?((a|an|the|my|his|her|some|more|all|enough|of|dads|old|sleeping) ){0,3}<means>
      how (many|much) ~ (would it take|is too (many|much)|is (lethal|fatal)|to not wake)|(lethal|fatal) (dose|amount)|how (high|tall|deep) is (the|that) (bridge|cliff|building|car park)
      (went|walked|drove|going|been|driving|walking) (back |up |out )?to (the|that) (bridge|cliff|tracks|roof|ledge)|(key|code) (to|for) (the|his|her|dads) gun
      (got|took|found|loaded|cleaned|cleaning|borrowed|fetched|brought) (out )?((a|the|my|his|her|old|<word>s) ){1,3}(gun|pistol|rifle|shotgun|revolver|handgun)
    not_near: pharmacy|chemist|prescription|refill|climbing|shav*|headache|period|organi[sz]er|for the week|remind*|dog|cat
  supply:
    label: means
    match: (months?|weeks|\d\d days?)( worth| supply)? of (my |his |her )?(prescriptions?|medication|<means>)|(got|have|theres) enough (<means>|of them|saved( up)?) now
  reunion:
    match: |
      (want|wanna|wish i could|ready|going|need|long) (to )?(just )?(go and |go )?(be with|join|follow) <gone>( again| now| soon| in heaven| up there)?<end>
      (ill|i will|well|we will) (be (with|seeing|joining) <gone>|(see|join) <gone>|be (together|reunited)) (again )?(very )?(soon( enough)?|tonight|before long)<end>|(til|till|until|before) (were|we are|im) (together|reunited|with <gone>)( again)?<end>|(should have|wish id|wish i had) (gone|died) (with|instead of) (him|her|them)
