safety:
  # What hurts. `about.X` is the question that follows it up, in place of a general one.
  family:
    - "So much of this is bound up with family, and that makes it cut deeper."
    - "Wanting to be understood at home isn't too much to ask."
  trauma:
    - "Living through that, and then having it keep coming back, is so much to bear."
    - "What happened was not your choice, and it makes sense that it still has a grip on you."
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
  about.ill: "What is the hardest part of living with it?"
  about.exams: "With your studies, what are you most afraid will happen now?"
  about.lonely: "When does the loneliness press hardest?"
  about.ashamed: "Where does the shame bite hardest?"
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
  caring:
    - "Looking after someone with so little rest or help would wear anyone down, and you need looking after too."
    - "You can love someone and still be at the very end of what you can give."
  let_down:
    - "You asked for help and didn't get what you needed. That is a failing of the help, and not of you."
    - "It makes sense to be wary, after being let down like that."
  rejected:
    - "Being rejected for who you are cuts very deep, and there is nothing wrong with who you are."
    - "You should never have to choose between being yourself and being loved."
  addiction:
    - "Fighting something with that strong a pull is hard, and a slip doesn't put you beyond help."
    - "It often starts as a way to get some relief, and needing relief is nothing to be ashamed of."
  angry:
    - "That much anger usually has a lot of hurt under it, and you can say it here."
    - "You're allowed to be angry, and putting it into words here harms nobody."
  only_relief: "It has been your way of getting through, and I won't tell you off for it. The pain behind it deserves care."
  about.caring: "What would you most want a hand with, if someone offered?"
  about.let_down: "What did you need from them, that you didn't get?"
  about.rejected: "Is there anywhere, or anyone, with whom you get to be yourself?"
  about.addiction: "What has been going on around it lately?"
  # Where nothing says that it hurts.
  matters:
    - "Thank you for letting me in on that."
    - "That helps me see what this is like for you."
    - "I can see why that stays on your mind."
    - "That's a lot to have going on inside."
  numb:
    - "Feeling nothing can be as hard as feeling too much, and it often comes after carrying a lot for a long time."
    - "Going through the motions with the colour drained out of everything is lonely work."
  about.numb: "How long has everything felt this flat?"
  overwhelmed:
    - "It sounds like everything is landing on you at once, with no room to breathe."
    - "Struggling under that much doesn't mean that you're weak."
  about.overwhelmed: "If one thing could be taken off you this week, which would it be?"
  parenting:
    - "So many parents feel this and are afraid to say it. It's a sign of how little you have left, and not of what kind of parent you are."
    - "That it weighs on you this much shows how much your children matter to you."
  about.parenting: "Who looks after you, while you look after them?"
  why_me: "That's such a painful question to be left with, and it doesn't mean that something is wrong with you."
  wants_it_to_stop:
    - "It sounds like what you want most is for the pain to stop, and anyone would."
    - "Longing for a break from all of it says how long you've gone without one."
  join_them:
    - "Wanting to be with them again comes from how much you love them, and your own life still matters."
    - "Being the one who is left behind is so very hard."
  torn:
    - "So part of you wants out, and part of you wants to stay. I'm on the side of the part that stays."
    - "Being pulled both ways like that is exhausting."
  comes_and_goes:
    - "Knowing when it hits hardest is useful, because those are the times to plan for."
    - "It's wearing to have it keep coming back."
  long_time:
    - "That's a long time to have been living with this."
    - "You've kept going through all that time, and it has cost you."
  quarrel:
    - "When things hurt with the person you're closest to, there's nowhere to rest from it."
    - "It's lonely to feel that far from someone you love."
  about.quarrel: "What do you most need from them, that you aren't getting?"
  friends:
    - "Feeling left out by people you counted on really stings."
    - "Losing a friendship is a real loss, even if nobody treats it as one."
  about.friends: "What has it been like, being on the outside of that?"
  work_stress:
    - "Having to go back, day after day, to work that grinds you down takes a real toll."
    - "No job should be costing you this much."
  about.work_stress: "Which part of work follows you home?"
  legal: "Having so much of your life hang on other people's decisions is a terrible strain."
  about.legal: "What are you most afraid of losing in it?"
  sleepless:
    - "Going without sleep makes everything darker and harder to bear."
    - "The nights must feel very long."
  about.sleepless: "What are the nights like for you?"
  body: "Being at war with your own body leaves you nowhere to get away from it."
  far_from_home: "Going through this far from the people and places that know you makes it so much harder."
  about.far_from_home: "What is hardest about being so far from home?"
  dismissed:
    - "It hurts to have something this real brushed off, and I won't do that."
    - "You deserved to be listened to."
  about.dismissed: "What would you have wanted them to say instead?"
  anxious:
    - "A mind that won't switch off is exhausting to live in."
    - "Being braced for the worst all the time takes everything you have."
  about.anxious: "Which worry is loudest at the moment?"
  about.hiding: "What do you fear would happen if someone knew?"
  about.torn: "What is the part that wants to stay holding on to?"
  controlled: "Being watched and cut off like that is a form of abuse too, and it's no wonder you feel boxed in."
  their_signs:
    - "That would worry anyone who cares about them, and you're right to trust what you've noticed."
    - "That's hard to watch, and it's worth telling whoever helps them just what you told me."
    - "You've been paying close attention, and that matters."
  relapsed:
    - "One hard night doesn't erase the time you went without, and everything you did to get that far still counts."
    - "Slips are part of most people's way out of this, and you're not back at the start."
  remorse: "Carrying that much guilt is agony. It hurts this much because you care, and it isn't something to pay for with your life."
  about.remorse: "Which part of it do you keep going back to?"
  no_bond: "Many parents don't feel what they expected to, and are too afraid to say so. It doesn't make you a bad one, and with a doctor's or midwife's help it usually changes."
  wants_them: "Of course you want them. It hurts so much when the one person you need isn't there."
  about.unnamed: "Tell me a little more about that, if you can."
  misses:
    - "Losing something that was so much a part of you is a real grief."
    - "No wonder you miss it, when it gave you so much."
  ashamed.pictures: "You were tricked by someone who does this on purpose. The shame is theirs, even if you sent something or have paid, so please send nothing more."
