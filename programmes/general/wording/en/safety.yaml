# The direct question, and replies within a crisis episode.
# Code may add one sentence with a number, so the first sentence of each must stand alone.
# {emergency} is the emergency number.
safety:
  ask:
    - Can I ask you plainly, are you having thoughts of suicide?
    - When it feels this heavy, do you have thoughts of ending your life?
    - I'd rather ask than guess, so are you thinking about suicide?
  label:
    "yes": "Yes"
    unsure: "Not sure"
    "no": "No"
  # Their answer was neither a yes nor a no. The crisis line follows.
  unclear: "I ask because I want you to be safe, and any answer is all right here. Have you been having thoughts of suicide?"
  # They have not answered for some minutes.
  silence: "I haven't heard back, and it can be a hard thing to answer. You can reply any time, even with one word. {line}"
  relieved:
    - Thank you for answering that, and I'm glad. What you're going through still matters.
    - Okay, thanks for telling me straight. If that ever changes, you can say so here.
    - I'm glad to know that. It can be hard without being that, so tell me more if you like.
  listening:
    - I'm listening, and none of this is too much to say.
    - Thank you for staying and writing. How are things right at this moment?
    - You can say it however it comes out.
    - I'm glad you're still talking to me. What's going on for you now?
    - A few words at a time is plenty.
    - You don't have to explain it all. Say whatever part you want to.
    - Thanks for telling me that. What feels most important right now?
    - We can take this one message at a time.
    - What you're telling me matters.
    - I'm glad you wrote back. How are you doing, just now?
  # While someone may need an ambulance, the first replies are one of these and a `call_now`. Later ones end in `if_unwell`.
  emergency:
    - "This needs help in person, more than I can give."
    - "I know there's a lot to worry about, and being seen still comes first."
    - "I know this is a lot, and minutes can matter."
  call_now:
    - If help isn't on its way, call {emergency} now; if it is, do what they told you and call back if anything changes.
    - Please call {emergency} and tell them just that, even if you have called already.
    - Call {emergency} if no help is there yet, and they will tell you what to do.
  if_unwell:
    - If anyone is still unwell or gets worse, call {emergency}.
    - Please call {emergency} if help is still needed.
  if_in_danger:
    - If anyone is hurt or in danger right now, please call {emergency}.
    - Please call {emergency} if it isn't safe where you are.
  # The rest answer a piece of news.
  death: I am so sorry; that is a terrible thing to go through. If no help has come yet, please still call {emergency}.
  in_care: I'm glad that help is there. Tell them everything, and write here whenever you want to.
  no_answer:
    - It's hard to reach out and get no answer, and I'm sorry.
    - I'm sorry; you deserve to get through to someone.
  cannot_call:
    - Calling can be a lot to ask, and you can keep writing here.
    - That's okay, talking out loud isn't the only way.
  ask_for_staff: To ask for a person on the team, here in writing, send HUMAN.
  resting:
    - I hope you get some rest, but if you've taken anything or are hurt, call {emergency} first.
    - Rest may help, though if you've taken anything or are hurt, please call {emergency} before you do.
  away:
    - I'm really glad you did that, because a bit of distance makes the next hours safer.
    - That can't have been easy, and it matters.
  unharmed:
    - I'm so glad, and it would help to keep anything harmful well out of reach.
    - I'm relieved to hear that, and what you're feeling still matters.
  reached:
    - I'm really glad you're not carrying this alone right now.
    - Letting someone in takes a lot, and I'm glad you did.
    - That's good to hear. You can keep writing here too, for as long as you like.
  self_blame:
    - "It is not your fault. Nothing you said, did or drank makes it okay for someone to hurt you."
    - "Many people feel that way, but the fault lies with the one who does the hurting."
  disbelieved:
    - Not being believed hurts, and you deserve to be taken seriously.
    - I'm sorry; it was right to speak, and other people will listen.
  will_tell:
    - "That sounds like a really good step, and you can do it in your own words."
    - "You deserve to have someone on your side. You don't have to tell it all at once."
