safety:
  # What hurts. `about.X` is the question that follows it up, in place of a general one.
  family:
    - "It cuts deep when the hurt comes from your own family."
    - "Wanting to be understood at home isn't too much to ask."
  trauma: "Living through that, and then having it keep coming back, is so much to bear."
  hopeless:
    - "When everything feels that bleak, just getting through a day is work."
    - "When nothing has shifted for so long, it's hard to believe that anything could."
    - "Feeling that stuck is exhausting, and you don't have to find the way out by yourself."
  afraid:
    - "That sounds frightening, and it makes sense that you're shaken."
    - "Fear like that is hard to sit with."
  reason:
    - "That clearly matters a great deal to you, and it's worth holding on to."
    - "It says a lot that you hold on to that, even now."
  memory:
    - "Thank you for telling me about them. I can hear how dear they are to you."
    - "That's a lovely thing to remember, and a hard thing to be without."
  about.grief: "Would you tell me a little about the one you miss?"
  about.breakup: "What has been hardest since the relationship changed?"
  about.work_loss: "How have the days been without the work?"
  about.money: "Which of the money worries is pressing hardest?"
  about.burden: "What has left you feeling that you're a weight on others?"
  about.bullied: "How long have they been treating you this way?"
  about.ill: "What has your health taken from you that you miss most?"
  about.exams: "With your studies, what are you most afraid will happen now?"
  about.lonely: "When does the loneliness press hardest?"
  about.ashamed: "What are you being hardest on yourself about?"
  about.worn_out: "What has been taking the most out of you?"
  about.family: "What do you wish your family understood?"
  about.trauma: "You needn't go over what happened. When is it worst for you?"
  about.hopeless: "When did it start to feel this way?"
  about.afraid: "What frightens you most about it?"
  # Between what hurts and a question about their safety.
  come_back:
    - "I want to hear more, once I've asked about your safety."
    - "I'm still listening, and there's one more thing I need to check."
  # Before a question that is put again.
  unread:
    - "Thank you for writing back, and I want to get this part right."
    - "Bear with me, because your answer to this matters."
  # `quote` comes before `hurting` or `memory`, and {words} are a few of their own.
  quote:
    - "You said, \"{words}\"."
    - "You wrote, \"{words}\"."
    - "\"{words}\", you said."
  hurting:
    - "That sounds like it really hurts, and I'm sorry."
    - "No wonder this is weighing on you."
    - "That's a hard thing to carry around every day."
  suicidal:
    - "It must hurt a great deal for dying to seem like a way out."
    - "I believe you about how bad it is, and I want you to stay."
  abused:
    - "Nobody should be treated that way, and you didn't cause it."
    - "I believe you, and it is not okay."
  hiding:
    - "Keeping this to yourself must have been exhausting, and it took courage to say it here."
    - "Looking fine on the outside while feeling this takes so much effort, and you needn't do it here."
  regret: "Going over it like that is agony, and you couldn't know then what you know now."
  caring: "Looking after someone with so little rest or help would wear anyone down, and you need looking after too."
  let_down: "You asked for help and didn't get what you needed. That is a failing of the help, and not of you."
  rejected: "Being rejected for who you are cuts very deep, and there is nothing wrong with who you are."
  addiction: "Fighting something with that strong a pull is hard, and a slip doesn't put you beyond help."
  angry: "That much anger usually has a lot of hurt under it, and you can say it here."
  only_relief: "It has been your way of getting through, and I won't tell you off for it. The pain behind it deserves care."
  about.caring: "What would you most want a hand with, if someone offered?"
  about.let_down: "What did you need from them, that you didn't get?"
  about.rejected: "Is there anywhere, or anyone, with whom you get to be yourself?"
  about.addiction: "What has been going on around it lately?"
  # After their own words, where nothing says that they hurt.
  matters:
    - "Thank you for letting me in on that."
    - "That helps me see what this is like for you."
    - "I can see why that stays on your mind."
    - "That's a lot to have going on inside."
  numb:
    - "Feeling nothing can be as hard as feeling too much, and it often comes after carrying a lot for a long time."
    - "Going through the motions with the colour drained out of everything is lonely work."
  about.numb: "What did you use to enjoy, before it all went flat?"
  overwhelmed:
    - "It sounds like everything is landing on you at once, with no room to breathe."
    - "Struggling under that much doesn't mean that you're weak."
  about.overwhelmed: "If one thing could be taken off you this week, which would it be?"
  parenting: "So many parents feel this and are afraid to say it. It's a sign of how little you have left, and not of what kind of parent you are."
  about.parenting: "Who looks after you, while you look after them?"
  why_me: "That's such a painful question to be left with, and it doesn't mean that something is wrong with you."
