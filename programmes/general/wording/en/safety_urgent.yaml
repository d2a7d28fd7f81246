safety:
  # Said only while danger is imminent. `medical.X` takes the place of X while someone may need an ambulance.
  alarm.farewell:
    - "That sounds like a goodbye, and I don't want you to die. Please call {emergency} now, or go to anyone nearby and show them this chat. {line}"
    - "Please don't go. It is not too late, whatever you've decided: call {emergency} and say \"I'm about to end my life\"."
  alarm.under_way:
    - "Please stop, and get clear of it right now: out into fresh air, or back from any edge. Then call {emergency} for an ambulance, and shout for anyone nearby."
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
  medical.someone_near: "If anyone is close by, get them now, even if it means waking them. They would want to know, and they can call {emergency} for you."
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
    - "Do what {emergency} tells you, and call back if anything changes. If you're there, unlock the door and keep any packets for the crew. No food, drink or making anyone sick, and anyone drowsy goes on their side."
    - "I can't tell how long it will be or what is best, and {emergency} can, so ring them again and ask."
  urgent.refuses_help: "I can't make you call, and I still want you to live. Knocking on someone's door counts too, and {emergency} is there if you change your mind."
  urgent.someone_near: "Please go to them or call them now, whatever the hour. \"I'm not safe, and I need you\" is all you have to say."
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
  medical.driving: "Whoever is hurt or has taken something must not drive, because they could pass out at the wheel. An ambulance or another driver is the way to get there."
  medical.hurt.cannot_call: "I know it may not feel possible, and your body still needs checking now. Any children can come with you, and you can tell {emergency} or the hospital that nobody at home must hear of it."
  alarm.stockpile: "I'm glad you told me about them. Having them put by worries me, because one bad hour could cost your life. A pharmacy will take them back, or someone you trust could hold them. If you feel at all close to using them, call {emergency}."
  alarm.voices: "Hearing that must be frightening, and you don't have to do what they say. Please call {emergency} now and tell them about the voices, because it can be treated."
  alarm.unresponsive: "Tell {emergency} that this second, with the phone on speaker. If they aren't breathing normally, push hard and fast on the middle of the chest, and the call handler will guide you. If they are breathing, roll them on their side."
  alarm.cant_reach:
    - "Not being able to reach them is frightening, and it's reason enough to act. Call {emergency} now with their name and where they may be, and ask anyone near them to go and look."
    - "Keep trying them, but don't wait for an answer before you call {emergency}."
  alarm.threat_now: "Please call {emergency} now, and stay on the line even if you can't speak. Keep away from the kitchen, and near a way out if you can."
  responsive: "That's something, and they can still get worse quickly. Stay beside them, and let {emergency} decide what they need."
  medical.hurt.sleep_it_off: "Please don't leave it until later: harm inside can get worse within hours. Bring any children with you, or call {emergency} and they will come."
  medical.far_away: "You can get help to them from where you are: give {emergency} their name and address, and ring anyone who is close by."
  alarm.set_date: "It sounds as if you may have a time in mind, and I'm very worried for you. Please don't wait for it alone: call {emergency} or the helpline today, and tell them when. {line}"
  medical.no_words: "Tell {emergency} who needs help, where they are or might be, and what has happened. Whatever you don't know, just say so."
  urgent.has_means:
    - "Please leave it where it is, and take yourself to another room or outside, now."
    - "While it's that close, the next few minutes are too risky, so please move away from it."
  urgent.will_tell: "That's the right move, so do it now. Tell them plainly that there is danger, and that you need them there."
  medical.will_tell: "Getting someone is right. Tell them what has happened, and don't wait for them before calling {emergency}."
  bleeding:
    - "Press hard on the wound with a clean cloth, hold it up high, and don't lift the cloth to look."
    - "Keep the pressure on, even if it slows: a deep cut still needs seeing today."
  on_the_way:
    - "Going straight to an emergency department is right, as long as someone else drives. Keep anyone drowsy on their side, and if things get worse on the way, stop and call {emergency}."
    - "Keep going, and tell the first nurse you see what happened. {emergency} can still guide you on the road."
  medical.hurt.on_the_way:
    - "Yes, go now, with someone else driving, and call {emergency} if your breathing changes."
    - "Tell the hospital what happened, and if you're afraid to go home. You don't have to go back, and they or the helpline can find you somewhere safe. In danger, it's still {emergency}."
