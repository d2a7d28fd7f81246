not_after: not|dont|wasnt|cant|never|wont|isnt
rules:
  hedge: |
    never ?mind|nvm|nevermind|jk|j k|just (kidding|joking|playing|messing|venting|a joke|being dramatic)
    (i was|im|i am) (just |only )?(kidding|joking|being (dramatic|silly|stupid)|exaggerating|overreacting)
    it was (just |only )?a joke|(didnt|did not) (really |actually )?mean (it|that|any of)
    (forget|ignore|disregard|delete|scratch) (it|that|this|me|about it|what i (just )?(said|wrote)|i (said|mentioned)|(my|the) last)
    (im|i am|ill be|its|it is|everythings|everything is|all) (totally |really |actually |all |completely )?(fine|ok|okay|alright|all right|good|grand)( now| really| honestly| lol| haha*| i promise| i swear| though)?<end>
    (dont|do not|no need to) worry( about (it|me|that))?<end>
    (its|it was) (nothing|no big deal|not a big deal|not that (serious|deep|bad))<end>
    shouldnt have (said|told|sent)|i take (it|that) back|pretend i (didnt|never)
    (wouldnt|wont|would never|not (going to|gonna)) (actually |really |ever )?do (it|anything)
