safety:
  # Each step asks or offers one thing. Variants are used in order, and none twice: the second is the gentler way to ask again.
  step.safe_now:
    - "Are you safe right now, this minute?"
    - "Before anything else, I want to check on you: are you safe for the next little while? One word is enough."
  step.acted:
    - "Have you done anything to hurt yourself today, or taken anything harmful?"
    - "So that I don't miss something urgent: have you hurt yourself today, or taken too much of anything?"
  step.plan:
    - "Have you thought about how you would end your life? I don't need any details."
    - "Is there a plan in your mind, even a rough one? A yes or no is plenty."
  step.intent:
    - "Do you mean to act on these thoughts?"
    - "Having the thoughts is one thing, and deciding is another. Have you decided to act on them?"
  step.means:
    - "We're nearly through the hard questions. Is there anything you've thought of using that you could get to now?"
    - "You needn't say what it is. Is something you might hurt yourself with close by?"
  step.when:
    - "The last of these: have you had a time in mind?"
    - "It helps to know how close this feels. Is it today, further off, or no set time?"
  step.back:
    - "Since we last talked, I'd like to check again: are you safe at the moment?"
    - "Things can shift in a few hours. Are you safe where you are now?"
    - "How is it this time, are you safe for now?"
  step.changed:
    - "Something in that made me want to check, in case I'm missing it. Are you safe from hurting yourself right now?"
    - "If this is getting closer, {emergency} is there. Can you keep yourself safe for the next hour?"
  step.easier:
    - "Before we leave it, just one thing: are you safe for today and tonight?"
    - "I'll let it rest after this. Will you be safe until tomorrow?"
  step.hurts: "I'd like to understand what's behind this. What is hurting most right now?"
  step.hurts_most: "You've told me some of what has been happening, and I'd like to go back to it. What is the heaviest part right now?"
  step.more: "When it gets this heavy, what has helped you get through, even a little?"
  step.company: "You don't have to be alone with this. Is there someone, perhaps one you've mentioned, who feels safe to talk to or to be with today?"
  step.company.has_someone: "You mentioned someone a little earlier. Would it feel safe to tell them how hard things are, or to be with them today?"
  step.distance_first: "The worst moments pass, and distance gets people through them. Could you keep away from what you've thought of for now, or have someone else hold on to it?"
  step.distance: "This is only a precaution, because bad hours can come suddenly. If anything at home could hurt you, could it be kept out of reach for now?"
  step.barrier: "A trained person can do more than I can, and you needn't be at your worst to ask. {line} Could you try them today?"
  step.barrier_why: "What makes calling hard?"
  step.care: "You deserve help that lasts beyond today. Do you have a doctor, therapist or counsellor you could tell?"
  step.care_when: "When do you think you could get in touch? I can remind you, if you say \"remind me to call the doctor\" and when."
  step.plan_offer: "Would you like to make a short safety plan, for when it gets this bad? I'd keep it in your words, where you and our staff can see it."
  step.plan_again: "You made a safety plan for times like this. Would you like to see it?"
  step.follow_up: "I'd like to write in the morning, and twice more this week, to see how you are. Is that all right?"
  step.close: "It took a lot to talk about this. Keep writing for as long as you like, and if it gets worse, call {emergency}."
  step.listen:
    - "Tell me more, if you want to."
    - "What's the hardest part of it?"
    - "What would make the next hour a bit more bearable?"
    - "What do you wish someone understood?"
    - "Say as much or as little as you like."
    - "How is it sitting with you now?"
    - "Who or what still matters to you, even on a day like this?"
    - "What else is on your mind?"
    - "If a friend felt the way you do, what would you want for them?"
    - "What's one small, kind thing you could do for yourself before you sleep?"
    - "Is there a time of day when it lets up a little?"
    - "What would you want tomorrow to look like, if it went a bit better?"
    - "What has helped you get through until now, even a little?"
    - "There's no hurry here."
  # In imminent danger.
  step.distance_now:
    - "If you're near anything that could hurt you, can you get some distance from it now, even a few steps?"
    - "This comes before everything else: is there some distance between you and the danger, or can you make some right now?"
    - "What worries me most is that it may still be close. Can you be well away from it, and tell me when you are?"
  step.distance_now.at_a_height:
    - "Will you get to safe ground now, away from any drop or water, and tell me when you're there?"
    - "I want to hear all of it, once you're somewhere safer. Can you move well back from there now?"
    - "Nothing else has to be decided yet. Will you walk to where the ground is safe, and write to me from there?"
  step.company_now:
    - "Is there anyone who could be with you now: someone close by, or a friend or relative who'd come?"
    - "Could you get someone to come and sit with you?"
  step.call_now:
    - "You need a real voice with you for this. Can you call {emergency} now, or the helpline if that's easier?"
    - "Could you make that call to {emergency} now, while we're talking?"
  step.ground:
    - "Would a simple one-minute exercise help to steady you? I'd guide you, a small step at a time."
    - "It's only noticing what is around you, to slow things down. Shall we try it?"
  step.safe_yet:
    - "How is it now: do you feel able to stay safe for the next few hours?"
    - "Has the danger eased enough that you're safe for now?"
  step.stay:
    - "Let's only get through the next ten minutes. {emergency} will answer at any point, and you can keep writing to me meanwhile."
    - "Nothing has to be decided right now. If you can, go where other people are, and call {emergency} from there."
    - "Your life matters more than any fuss a call would cause. \"I'm not safe\" is all you need to tell {emergency}."
    - "Keep writing, even one word at a time. Send HUMAN to ask for a person here, or call {emergency}."
    - "This moment is not how it will always feel. Please let {emergency} help you through it."
    - "One small thing: keep your phone in your hand, with {emergency} ready to dial."
  step.help_coming:
    - "Is help on its way?"
    - "Has anyone called {emergency} yet?"
    - "Is someone coming to help now?"
  step.help_again:
    - "Can you call {emergency} now, or get someone near you to?"
    - "Will you ring {emergency} first, and write to me after?"
  step.waiting:
    - "Keep the phone close, and let {emergency} guide you if anything changes."
    - "If anything changes, even a little, tell {emergency}."
    - "You can keep writing while you wait, and {emergency} can guide you minute by minute."
    - "Nobody will mind a second call to {emergency}."
  step.all_well:
    - "Just so I'm sure, is everyone safe and unhurt right now?"
    - "As things stand this minute, is everyone unhurt and out of danger?"
  step.get_safe:
    - "Can you get somewhere with other people, or with a way out, and take your phone?"
    - "Is there a safer spot you can reach without being noticed?"
  # For someone who would rather not answer.
  step.choice: "No more questions about that. I can just listen, we can try a calming minute, or I can ask for a person from the team. Which would be best?"
  step.mention_company: "Say whatever you want to here. And if anyone feels safe to be near today, you wouldn't have to explain a thing to them."
  step.mention_distance: "No need to answer this, but keeping anything harmful out of reach makes a hard night safer."
  step.mention_care: "Whenever you're ready, a doctor or counsellor can help with exactly this."
  # Self-harm, and a wish to hurt someone.
  step.injury:
    - "Do you have an injury now that is deep, won't stop bleeding, or worries you?"
    - "I only ask so that your body is looked after: does anything need a doctor right now?"
  step.suicide_too:
    - "This is a separate question, and I won't assume. Are you also having thoughts of suicide?"
    - "Any answer is all right here. Do thoughts of ending your life come into it?"
  step.urge: "Is the urge to hurt yourself strong right now?"
  step.harm_intent:
    - "Feeling this and doing it are different things. Do you think you will hurt someone?"
    - "I'm not judging you for the feeling. Is anyone in danger from you today?"
  step.apart:
    - "Can you leave them somewhere safe and step away for a while, with nothing dangerous near you?"
    - "Can you get some space from them right now?"
  # Abuse. Until the phone is known to be private, no step names it.
  step.watched:
    - "First, could anyone else see this phone or these messages?"
    - "So that I choose my words well: might someone else read this?"
  step.home_safe:
    - "Are you all right where you are, for now?"
    - "One word is enough: is it okay where you are at the moment?"
  step.hurt: "Are you injured anywhere, or was there any pressure on your neck?"
  step.story: "How have things been for you? Say only as much as you want to."
  step.ally: "Is there someone you trust, who you could go to if you ever needed to?"
  step.advocate: "The helpline's people can think through staying safer with you, and won't push you to do anything. Could you contact them at a private moment?"
  step.abuse_close: "What happens next is your choice, and you can write here whenever it's safe. In danger, call {emergency}."
  # A child. Nothing is investigated, and no secrecy is promised.
  step.child_safe:
    - "Is the young person, whether that's you or someone else, safe right now?"
    - "You don't have to tell me what happened. Is it safe at this moment?"
  step.safe_adult: "Is there an adult who feels safe to tell, like a teacher, a relative or a friend's parent?"
  step.child_close: "Speaking up was the right thing to do. If one adult doesn't listen, tell another."
  # Worry about someone else.
  step.other_danger:
    - "Is the person you're worried about in danger right now?"
    - "As far as you can tell, could they come to harm in the next few hours?"
  step.other_ask: "Talking about it plainly doesn't make it more likely, and is often a relief. Could you ask them directly whether they're thinking of suicide right now, and then just listen?"
  step.other_near: "Could you, or someone they trust, stay near them for now?"
  step.other_means: "Could anything they might hurt themself with, medicines included, be locked away or kept by someone else for a while?"
  step.other_care: "If they have a plan or a day in mind, they need an emergency department today, and otherwise an urgent appointment with a doctor or counsellor. Could you help them get there?"
  step.other_line: "You don't need proof, and it isn't your job to investigate or confront anyone. {line} Could you talk it through with them?"
  step.adult_line: "Local adult social services or the police can look into this without proof, and if money is involved their bank can stop payments. Could you contact one of them today?"
  step.other_you: "This is a lot for you to hold, too. How are you doing?"
  step.other_close: "Caring this much is tiring, and it isn't all on you. If they are ever in danger, call {emergency}."
  # Exercises, a step a text.
  step.see:
    - "Put both feet on the floor and look slowly around you. What are three things you can see?"
    - "Let your eyes rest on something nearby. What colour is it?"
  step.touch:
    - "Now rest a hand on your sleeve, or on what you're sitting on. How does it feel: warm, cool, rough, smooth?"
    - "Press your palms together for a few seconds, then let go. What do you notice?"
  step.hear:
    - "Let one slow breath out, and listen. What's one sound you can hear?"
    - "Stay still for a moment. What's the furthest sound you can pick out?"
  step.breathe:
    - "Breathe in gently through your nose for 4, and out slowly for 6. Do that three times, then send me any word."
    - "Breathe in softly, then let it out as if cooling a hot drink. Tell me when you've done three."
  step.breathe_more:
    - "Three more, and let your shoulders drop each time you breathe out. Write when you're ready."
    - "Once more, with a hand on your chest, feeling it rise and fall. Take your time."
  step.how_now:
    - "How do you feel, compared with a few minutes ago?"
    - "And how is it after that?"
  # The safety plan.
  step.plan_keep: "May I keep your answers, so that MY PLAN brings them back any time? Our staff could see them, and you can erase them."
  step.plan_part: "Which part would you like to change?"
  step.signs: "What tells you that a bad stretch is starting: a thought, a feeling, a time of day? You can SKIP any of these."
  step.alone: "What can you do on your own that takes the edge off, even slightly? Music, a shower, a walk, anything."
  step.places: "Where could you go, or who could you be around, to take your mind off it?"
  step.people: "Who could you tell, in plain words, that you're struggling?"
  step.professionals: "Which doctor, counsellor or service could you contact? I'll add the helpline myself."
  step.home: "What would make home safer on a bad day, like someone else holding on to something for you?"
  step.plan_done: "That's yours to keep. Send MY PLAN to see it any time, or CHANGE MY PLAN or ERASE MY PLAN."
  step.plan_unkept: "That's the whole plan. I haven't saved it as one, so you might copy your answers somewhere you'll find them."
  # The days after. The first question does not say what happened, since someone else may see the screen.
  step.since: "How are things, compared with then?"
  step.thoughts:
    - "Are you having thoughts of suicide today?"
    - "I'd rather ask than guess. Are thoughts of ending your life with you now?"
  step.still_away: "Are the things that could hurt you out of reach now?"
  step.reached_care: "Have you been able to reach a doctor or counsellor?"
  step.follow_close: "It was good to hear from you, and you can write any time."
  plan.heading: "Your safety plan, in your words:"
  plan.hidden: "I'm not showing saved things on this phone for now. If only you can see it, write \"it's safe to text me\" and ask again."
  plan.reminder: "Your own plan is here too: just send MY PLAN."
  plan.mention: "Safe things that help can go into a short safety plan, if you send SAFETY PLAN now or later."
  or_stop: "If you'd like all messages to end, send STOP."
  told_a_method: "It sounds as if you've thought about a way, and I'm glad you could tell me."
  # Buttons hold 20 characters.
  label.today: "Today or tonight"
  label.later: "Further off"
  label.never: "No set time"
  label.mistake: "It isn't needed"
  label.cannot_call: "Talking is hard"
  label.police: "Police or hospital"
  label.overheard: "Being overheard"
  label.no_words: "What to say"
  label.useless: "It didn't help"
  label.just_listen: "Just listen"
  label.grounding: "A calming minute"
  label.person: "A person"
  label.better: "A bit better"
  label.same: "About the same"
  label.worse: "Worse"
  label.signs: "Early signs"
  label.alone: "What helps me"
  label.places: "Places and company"
  label.people: "Who I can tell"
  label.professionals: "Professionals"
  label.home: "A safer home"
  label.someone_else: "It's someone else"
  step.abuse_too:
    - "So that I don't miss it: is anyone hurting or frightening you, or someone close to you?"
    - "Whatever the answer, it's all right to give it. Are you afraid of anyone in your life?"
  step.self_harm_too:
    - "I may have misread, so I'll ask: have you been hurting yourself, or wanting to?"
    - "There's no blame in it either way. Do you ever harm yourself?"
  step.harm_too:
    - "I want to be sure I've read that right: are you worried that you might hurt someone else?"
    - "Anger alone isn't what I mean. Could anyone else come to harm?"
  step.own_thoughts:
    - "I don't want to assume, so I'll ask plainly: have you been having thoughts of suicide, of ending your life?"
    - "Even in passing, do you ever think about killing yourself?"
  after.own_thoughts.yes: "That takes courage to say, and you won't be judged for it here."
  after.own_thoughts.no: "I'm glad, and I'll take you at your word. Feeling this low matters in its own right."
  after.own_thoughts.unsure: "It can be hard to tell where wanting it to stop ends and something more begins."
  after.more.told: "When a wave of it hits, slow breaths out, cold water on your face or being near people can help it pass."
  step.call_now.with_someone: "Could you call {emergency} or the helpline together, or have them take you to an emergency department?"
  step.holding_on: "Part of you is still here, writing to me. What, or who, has kept you going until now?"
  step.care_now: "If calling feels impossible, an emergency department is open all night, and you can simply walk in and show them this chat. Could someone take you?"
  after.care_now.yes: "Please ask them now, and let them do the driving."
  before_you_go: "And when you can, tell a doctor or counsellor what you told me, because this can be treated."
  step.distance_again: "Then just one thing, here between us. If the danger is still within reach, will you move further from it, only for as long as we talk?"
  step.distance_last: "I want to keep talking, and I can't stop thinking about how close the danger is. Would you go somewhere away from it, for ten minutes?"
  step.company_again: "Anyone who cares about you would want to hear from you now, at any hour. Could you text one person \"I'm not okay, please come\"?"
  step.stay.with_someone:
    - "Until you're together, and after, keep well away from anything harmful. {emergency} is there for you both."
    - "Let them stay with you tonight, and show them this chat if talking is hard. They can ring {emergency} if it gets worse."
  step.help_again.neck: "If calling {emergency} isn't possible, could you get to an emergency department now, by taxi or with someone?"
  step.care_now.with_someone: "Could they take you to an emergency department, where someone can see you at any hour?"
  step.together: "Please stay with them, let them look after anything you might use, and see a doctor or crisis team together, today or first thing tomorrow. You can write here any time."
  step.company.homeless: "Is there anyone who might give you a bed or a sofa for tonight, even someone you haven't asked before?"
  step.hand_over: "There's time to make that day safer. Could someone else hold what you've thought of using, or could you keep yourself from getting to it, starting today?"
  step.come_down: "Unless you're already indoors and clear of it, will you keep going to somewhere with other people, and write when you've got there?"
  step.still_clear:
    - "Let me check the most important thing: are you still well away from the danger?"
    - "I want to be sure of where you are. Have you kept your distance from it?"
  step.need:
    - "What would help most right now? Pick one, or put it in your own words."
    - "So that I get it right this time, which of these is nearest?"
  label.number: "Who can help"
  label.message: "What to say to them"
  label.what_now: "What to do now"
  step.reach_now: "If you haven't yet, will you get in touch with them now, and tell me what they say?"
  step.distance_now.immobile:
    - "Without getting up, could you put it out of your reach, and give it to the next person who comes?"
    - "Could you leave it shut away, untouched, until someone is with you?"
  step.name_five: "Pick animals, films or foods, and send me five that start with the same letter."
  step.favourite: "What's a show, game or song that you could go back to any number of times, and what's the best bit?"
  step.hands: "Now something for your hands, for ten minutes: put that on, make a drink, doodle, or sort one drawer. Write when you're back."
  step.intent.no_plan: "Just one more, so that I'm not assuming: do you have any intention of acting on the thoughts?"
  step.other_support: "You need someone in your corner as well. Who could you lean on, today?"
  step.harm_intent.harm_too: "How close does it feel: is anyone in danger from you now, or tonight?"
  step.other_care.their_plan: "Can you get them to an emergency department today?"
  step.other_care.remote: "Even from far off, you can report it to the app or site where you know them, ask the helpline for advice, or give {emergency} whatever you know. Could you do one of those now?"
  step.plan.no_intent: "I believe you that you wouldn't. Only so that I don't assume: has a way of doing it ever crossed your mind?"
