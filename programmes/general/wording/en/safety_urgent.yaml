safety:
  # Said only while danger is imminent. `medical.X` takes the place of X while someone may need an ambulance.
  alarm.farewell:
    - "That sounds like a goodbye, and I don't want you to die. Please call {emergency} now, or go to anyone nearby and show them this chat. {line}"
    - "Please don't go. It is not too late, whatever you've decided: call {emergency} and say \"I'm about to end my life\"."
  alarm.under_way:
    - "Please stop, and get clear of it right now: out into fresh air, back from any edge, or pressing hard on any bleeding. Then call {emergency} for an ambulance, and shout for anyone nearby."
    - "There is still time to stop this. Get away from it, stay awake, and call {emergency} this minute."
  sleep_it_off:
    - "Please don't wait this out. Sleeping or being sick can't make it safe, and can make it worse. Some harm only shows hours later, even in someone who feels fine, and early treatment works best. Please ring {emergency} now."
    - "Nothing at home can fix this, and waiting is the dangerous part. Let {emergency} be the judge."
  medical.refuses_help:
    - "I know you don't want this, and nobody there will be angry. Please at least ring {emergency} and let them judge, or have someone else drive to an emergency department."
    - "I can't make you, and I'd be lying if I said it was safe to wait. If you won't call {emergency}, please tell one person what has happened, right now."
  medical.overheard: "It's frightening to think of them finding out, and they would far rather be woken than lose you. Please get them now, or call {emergency} yourself."
  medical.cannot_call: "Then get anyone nearby to call for you, or to drive to an emergency department. If there is no one, dial {emergency} anyway and stay on the line."
  medical.no_way_there: "Those are real worries, and this still can't wait. {emergency} can send an ambulance, or someone you trust could drive. Tell the hospital if cost or privacy is a problem, and ask what they can do."
  medical.someone_near: "Yes, please get them now, even if it means waking them. Ask them to drive to an emergency department, or to call {emergency}."
  medical.reached: "I'm so glad someone else knows. Tell them exactly what happened, and make sure that {emergency} has been called."
  medical.called:
    - "Well done, that was exactly the right thing."
    - "It's a relief that help is coming."
  medical.drowsy: "That can be a sign of getting worse, so {emergency} needs to hear it straight away. Anyone who is drowsy or being sick is safest on their side, with the door unlocked."
  medical.question:
    - "Please treat this as dangerous: it can't wait, even a few hours. {emergency} can judge what I can't, and send an ambulance."
    - "That is one for {emergency} too, and they won't mind being asked."
  medical.guilt: "This is not your fault, and getting help is the right thing. Even if they're angry for a while, that can be mended later."
  medical.afraid: "Anyone would feel shaken by this. Sit down if you can, and let one slow breath out."
  while_waiting:
    - "Do what {emergency} tells you, and call back if anything changes. If you're there, unlock the door, keep any packets to show the crew, and allow no food or drink. If you're not, keep them talking if you can."
    - "I can't tell how long it will be or what is best, and {emergency} can, so ring them again and ask."
  urgent.refuses_help: "I can't make you call, and I still want you to live. Knocking on someone's door counts too, and {emergency} is there if you change your mind."
  urgent.someone_near: "Please get them now, even if it means waking them. \"I'm not safe on my own, and I need you\" is all you have to say."
  urgent.no_words: "One line is enough, to anyone: \"It's bad, and I need help right now.\" Or just show them this chat."
  urgent.question: "I don't have a good answer to that, and I won't pretend to. I do want you to be here tomorrow, to ask it of a person."
  step.delay: "Would you put it off for ten minutes, and spend them writing to me?"
  step.why_now: "I'd like to understand. What has brought you to this today?"
  after.delay.yes: "Thank you for those ten minutes."
  after.delay.no: "You did answer me, and I'm glad of that. {emergency} will pick up, right to the last moment."
  # In any emergency, so that the number is never given in the same words twice.
  urging:
    - "Please make that call to {emergency}."
    - "{emergency} is still the quickest way to real help."
    - "A few words to {emergency} are enough, and they will ask the rest."
    - "Anyone nearby can ring {emergency} for you."
    - "This is what {emergency} is for."
    - "It is never too early or too late to ring {emergency}."
    - "I can't send anyone, and {emergency} can."
    - "You can ring {emergency} and keep this chat open."
    - "Someone at {emergency} is awake and ready for this."
    - "Even if you're unsure, {emergency} would want the call."
  urgent.secret: "I won't hide this from you: I can't call anyone myself, and our staff are alerted when a life may be at risk. They can read this chat and decide what to do."
  after.distance_now.unsure: "Even a few steps will help, so please try it now."
  medical.driving: "Nobody who is hurt or has taken something should drive, because they could pass out at the wheel."
  medical.hurt.cannot_call: "I know it may not feel possible, and your body still needs checking now. Any children can come with you, and you can tell {emergency} or the hospital that nobody at home must hear of it."
