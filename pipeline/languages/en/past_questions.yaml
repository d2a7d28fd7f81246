# Questions about their own past, matched against folded words with a closing ` ?` if there was one.
said: say|said|tell|told|mention(ed)?|write|wrote|written|talk(ed)?|shared?|bring up|brought up|speak|spoke
you: you|u
opener: hey|hi|so|and|ok|okay|wait|sorry|um|btw|please
# What was told to us.
asks_what_was_said: |
  <lead>(what|when|where|who|which|why|how)<gap> (did|have|had|was it) i( ever| last| first)? <said>
  <lead>(did|have|had|didnt|havent) i( ever| already| not)? (<said> (<you>|to <you>|about|anything)|mention(ed)?|say (what|when|where|who|which|why|how))
  <lead>what was i (saying|telling <you>|talking|( ?[^ ]+){1,2} about)
  (do|can|dont) <you>( still)? (remember|recall)
  remind me (what|when|where|who|which|why|how)( [^ ]+){0,3} (i|my)( [^ ]+){0,4} (<said>|was|were|did|had|went)
  <lead>(what|who|where|which)<gap> i <said> (<you>|about|earlier|before|last)
# A fact of their own life. It counts only with a question mark.
asks_a_fact: |
  <lead>(when|where|what (day|date|time|month)|which [^ ]+) (did i|was my|were my|did my)(?! (go wrong|become|get so|turn into|life|stop being|last feel|lose myself|ever))
  <lead>(what was|whats|what is) (the name of (my|that)|my<gap> (name|called))
# Going over words with someone else, which wants comfort rather than a quotation.
regrets: |
  why (did|have|had) i( ever)? <said> (that|it|this|those|such|anything)
  i ((say|said)( [^ ]+)? to|tell|told) (him|her|them)|i (say|said) wrong
# What is taken away to leave the subject of the question.
question_frame: |
  ((do|can|dont) <you>( still)? (remember|recall)|remind me)( of| about)?
  (^what |^when )?(did|have|had) i( ever| last| first| already)? <said>( to)?( <you>)?( anything)?( about| that)?
  (what )?i <said>( <you>)?( about)?
