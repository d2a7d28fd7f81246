terms:
  # Never "they" or "my" anything, which may be pills.
  person: my (best )?(mum|mom|dad|mother|father|parents|sister|brother|friend|partner|wife|husband|girlfriend|boyfriend|neighbou?r|flatmate|roommate|aunt|uncle|cousin|therapist|doctor|gp)
  someone: she|he|someone|somebody|<person>
  helper: (the |an |a )?(ambulance|paramedics?|police|doctor|nurse|help|crisis team)
  line: them|someone|(the |a |that )?(help ?line|hotline|crisis (line|team)|number|doctor|ambulance|samaritans)|\d{3}|<person>
  now: ( (right )?now| with me| soon| over){0,2}
not_after: if|when|before|until|unless|wish
rules:
  reached: |
    <start>(ok |okay )?(<someone> (is|are)|shes|hes|someones) (here|with me|staying with me|on (her|his|their|the) way|coming)<now><end>
    <start>(ok |okay )?<helper> ((is|are) )?(here|coming|on (its|their|the) way|(has |have |just )?arrived)<now><end>
    <start>(ok |okay )?(i|ive|i have) (just )?(called|rang|rung|phoned|spoke to|talked to) <line><end>
    <start>(im|i am) (now )?(with <person>|on the phone (to|with) <line>|not alone( any ?more)?)<now><end>
