safety:
  # What hurts. `about.X` is the question that follows it up, in place of a general one.
  family: "It cuts deep when the hurt comes from your own family."
  trauma: "Living through that, and then having it keep coming back, is so much to bear."
  hopeless: "When everything feels that bleak, just getting through a day is work."
  afraid:
    - "That sounds frightening, and it makes sense that you're shaken."
    - "Fear like that is hard to sit with."
  reason: "That clearly matters a great deal to you, and it's worth holding on to."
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
  about.ashamed: "What set this off today?"
  about.worn_out: "What has been taking the most out of you?"
  about.family: "What do you wish your family understood?"
  about.trauma: "You needn't go over what happened. When is it worst for you?"
  about.hopeless: "When did it start to feel this way?"
  about.afraid: "What frightens you most about it?"
  # Between what hurts and a question about their safety.
  come_back:
    - "I want to come back to that, once I know you're safe."
    - "I haven't lost sight of it."
  nearly_done: "Nearly done with my questions."
  # Before a question that is put again.
  unread:
    - "I don't want to guess at what you mean."
    - "Sorry, I want to be sure I have this right."
  told_more:
    - "Thank you for answering, and for telling me the rest, which matters just as much."
    - "I've read all of that, and not only your answer."
