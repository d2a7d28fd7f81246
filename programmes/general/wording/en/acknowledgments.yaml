# What a person reads when no chat model is up. A reply is one `ack`, then one `invite`, or after a question one
# `topic` if it is known. So each of those is a single sentence that assumes no detail, gives no advice and fits beside any other.
ack:
  loss:
    - "I'm so sorry for your loss."
    - "I'm so sorry; that is a hard goodbye."
    - "I'm really sorry you've lost them."
  grieving:
    - "That's so much to be left holding, and I'm sorry."
    - "A death leaves so many hard things behind it, and you can say any of them here."
    - "No wonder that stays with you, after losing someone."
    - "There's no right way to go through this, and nothing you feel about it is wrong."
  hopeless:
    - "That sounds like a very heavy place to be."
    - "You sound worn right down, and I'm glad you said so."
    - "It's a lot to be carrying when nothing seems to lift."
  hard:
    - "That sounds hard, and I'm sorry."
    - "That doesn't sound easy at all."
    - "I'm sorry, that's a tough one."
    - "That sounds rough, and I'm sorry."
    - "I'm sorry you're dealing with that."
    - "Oh, that's hard."
    - "I'm sorry, that's a lot to have on you."
  more_hard:
    - "That's part of what makes it so hard."
    - "No wonder it's weighing on you."
    - "That's hard too."
    - "I'm sorry about that as well."
    - "I'm sorry, that doesn't help either."
  more_good:
    - "That makes it even better."
    - "I can see why it means something to you."
    - "That's a good thing to have in your day."
    - "That's lovely to hear too."
  update:
    - "Thanks for telling me how it went."
    - "I'm glad you told me."
  happy:
    mild:
      - That's good to hear.
      - I'm really pleased for you.
      - How good to hear that.
      - That's great, I'm so glad.
      - That's really good news.
      - Oh, that's lovely to hear.
    strong:
      - Oh, that's wonderful.
      - What a lovely thing to get to say.
      - The joy comes right through in your words.
      - That deserves a proper celebration.
      - Moments like this are the ones to keep.
      - Now that is really good to hear.
  calm:
    mild:
      - "I'm glad things feel easier."
      - "That's a good way to be feeling."
      - "I'm really glad to hear that."
      - "It's good to have some room to breathe."
      - "Oh, that's good to hear."
      - "A bit of ease is worth a lot."
    strong:
      - Real peace like that is worth a lot.
      - What a good way to be feeling.
      - You sound properly at ease.
      - It's lovely when everything goes quiet inside.
      - That kind of ease doesn't come every day.
      - Feeling that settled is no small thing.
  neutral:
    mild:
      - Ordinary counts too.
      - Not every day needs a headline.
      - Somewhere in the middle is a fine place to be.
      - Thanks for letting me know how things stand.
      - Some days just tick along.
      - A plain update is as welcome as any.
    strong:
      - It doesn't have to be good or bad to be worth saying.
      - Thanks for telling it as it is.
      - Some things don't land clearly on either side.
      - There's no need to put a feeling on it.
      - It can take a while to know what to make of things.
      - That gives me a sense of where you are.
  tired:
    mild:
      - "No wonder you're tired."
      - "That sounds tiring, and I'm sorry."
      - "Being tired makes everything harder."
      - "It sounds like you could do with a rest."
      - "That takes a lot out of a person."
      - "I'm sorry you're so low on energy."
    strong:
      - You sound worn right through.
      - Running on empty like that is really hard.
      - That's more than ordinary tiredness.
      - When you're this drained, even small things feel huge.
      - It takes a lot to keep going with so little left.
      - Exhaustion like that gets into everything.
  stressed:
    mild:
      - You've got a fair bit on your plate.
      - It's hard to settle with things pulling at you.
      - Even low-level pressure wears on a person.
      - That's plenty to be keeping track of.
      - Sounds like there isn't much slack right now.
      - A bit of strain can colour the whole day.
    strong:
      - That's a lot for one person to hold.
      - It's hard to think straight under that much pressure.
      - You sound stretched about as far as you can go.
      - When it all lands at once, there's barely room to breathe.
      - No wonder it feels like too much.
      - Being under that much strain is exhausting.
  anxious:
    mild:
      - It's understandable to be worried.
      - It's hard to relax with something nagging at you.
      - Not knowing how things will go is uncomfortable.
      - That kind of worry is hard to put down.
      - It's no wonder you're on edge.
      - It makes sense to feel uneasy about that.
    strong:
      - Being that frightened is really hard.
      - When worry gets this loud, it's hard to hear anything else.
      - It's exhausting to be braced like that.
      - Fear that strong can take over the whole body.
      - That's a lot of dread to be sitting with.
      - I'm sorry you're this worried.
  sad:
    mild:
      - "I'm sorry things feel low."
      - "I'm sorry, that sounds sad."
      - "That sounds like it hurt, and I'm sorry."
      - "I'm sorry, and you don't have to put on a bright face here."
      - "It's all right to feel it, and I'm sorry it's hard."
      - "I'm so sorry you're feeling that."
    strong:
      - I'm so sorry it hurts this much.
      - That's a deep kind of hurt.
      - Sadness this heavy makes everything harder.
      - You don't have to hold it together here.
      - There may be no good words for something this painful.
      - It takes something to put that much pain into words.
  lonely:
    mild:
      - Feeling on your own has a quiet ache to it.
      - It's hard to want company and not have it.
      - Anyone can feel a bit far from people sometimes.
      - Missing a bit of closeness makes sense.
      - Time goes slower with no one to share it.
      - Feeling a little apart from everyone can sting.
    strong:
      - Feeling that alone really hurts.
      - It's painful to feel that nobody sees you.
      - Loneliness that deep makes everything else heavier.
      - Wanting someone to be there is not too much to want.
      - I'm sorry you're feeling so far from everyone.
      - That's a lot to go through feeling alone.
  angry:
    mild:
      - That would get under most people's skin.
      - Sounds like it really rubbed you the wrong way.
      - Annoyances have a way of sticking around.
      - Frustration like that is hard to shrug off.
      - You're allowed to be fed up.
      - Patience only stretches so far.
    strong:
      - This has clearly hit something that matters to you.
      - You sound furious, and there's room for that here.
      - Anger that strong is hard to put down.
      - It takes a lot out of you to be this angry.
      - You don't have to tidy it up or be polite here.
      - Sounds like you've been pushed well past your limit.
  ashamed:
    mild:
      - "That's an uncomfortable thing to be left feeling."
      - "Feeling bad about it says that you care."
      - "That's a hard feeling to sit with."
      - "You can say it here without being judged."
      - "That feeling can weigh a lot, and I'm sorry."
      - "A lot of people feel that, and it's still hard."
    strong:
      - Feeling that bad about yourself is very painful.
      - Shame is heavy, and it's hard to say out loud.
      - It took some courage to put that into words.
      - You're not being judged here.
      - It hurts when the harshest voice is your own.
      - There is more to you than how this feels right now.
  open:
    - Not knowing is a fine answer.
    - It doesn't have to come out in neat words.
    - No need to have it figured out.
    - Some days are hard to sum up.
    - You can say as much or as little as you like.
    - That's okay, there's no right answer here.
    - We can leave it fuzzy for now.
    - There's no rush to put a name on it.
  noted:
    - "Got it, I'll remember that."
    - "Noted, thank you for telling me."
    - "Thanks, I've made a note of that."
    - "Good to know. I'll keep it in mind."
  quoted:
    - "\"{words}\" - I'd like to understand that better."
    - "You said \"{words}\", and I don't want to skip past it."
  ask_mood:
    - "How are you feeling about it?"
    - "How has that left you feeling?"
    - "How are you, with that going on?"
  no_answer:
    - "I don't have an answer to that, and I won't pretend to."
    - "I wish I could answer that, but I honestly can't."
  heard:
    - "I'm listening."
    - "I'm glad you told me."
    - "I'm here, and I'm listening."
    - "Thank you for telling me that."
    - "I'm glad you shared that with me."
    - "I appreciate you telling me."
    - "I'm glad you mentioned it."
    - "Thank you for sharing that."
  nice:
    - "Oh, that's good to hear."
    - "I'm so glad to hear that."
    - "That's really good to hear."
    - "Oh good, I'm glad."
  memory:
    - "Thank you for sharing that memory with me."
    - "I'm glad you told me how it was."
    - "That's quite a thing to have kept hold of."
    - "I can almost picture it."
  detail:
    - "Thank you, that helps me understand how things are."
    - "That helps me know you a little better."
    - "I'm glad to know a bit more about your life."
    - "Thank you, that gives me a better picture."
  plain:
    - "Thanks for telling me how things are."
    - "I'm glad you let me know."
    - "Thanks for keeping me posted."
  brief:
    - Okay, no rush.
    - All right, take your time.
    - We can leave it there, or keep going.
    - No need to say more unless you want to.
    - Okay, I'm here if you want me.
    - Whenever there's more, you can just write.
  trap:
    - "That's a painful thought to be stuck with."
    - "That's a hard thing to be feeling."
    - "It must be hard to have that going round your head."
    - "That's a heavy thing to be carrying."
    - "When it looks that way, everything gets harder."
    - "A thought like that can crowd out everything else."
  safe:
    - Thank you for telling me.
    - I'm glad you wrote.
    - Thanks for putting that into words.
    - You're welcome to say more, or leave it there.
  answered:
    - "That makes sense."
    - "I can understand that."
    - "Thank you for telling me, that makes sense."
topic:
  work:
    hard:
      - Work takes up so much of life that it's hard to shake off.
      - What happens at work rarely stays at work.
      - A job can ask for a lot more than the hours.
      - Work worries have a way of following you around.
      - Work can take a lot out of a person.
    good:
      - It makes a difference when work goes all right.
      - A decent stretch at work lifts the rest of the day.
      - Work doesn't always give something back, so this counts.
  study:
    hard:
      - Studying can feel like it's never really finished.
      - With studies, it can seem like so much is riding on it.
      - Being measured and marked all the time is wearing.
      - Study has a way of hanging over your free time too.
      - People forget how much studying asks of a person.
    good:
      - It's satisfying when the studying goes somewhere.
      - A lot of unseen effort goes into studying.
      - Good moments in your studies are well earned.
  family:
    hard:
      - Family can reach places nobody else can.
      - Things with family are rarely simple.
      - When it's family, there's so much history in it.
      - It's hard to get any distance when it involves family.
      - What happens in a family tends to stay with you.
    good:
      - Good moments with family tend to last.
      - It means a lot when things are good with family.
      - Family can be a real source of warmth.
  partner:
    hard:
      - Trouble between two people gets into everything else.
      - It lands harder when it's about someone so close.
      - Someone that close can affect a person deeply.
      - Relationships can stir up a lot at once.
      - It's hard to think of much else when it's this close to home.
    good:
      - Feeling close to someone brightens a lot.
      - It's good when love feels easy.
      - Those moments between two people matter.
  friends:
    hard:
      - Friendships matter more than we tend to let on.
      - Things with friends can cut surprisingly deep.
      - So much of feeling at home comes down to friends.
      - Where you stand with people is no small thing.
      - Friendship troubles don't always get the weight they deserve.
    good:
      - Good company does a lot for a person.
      - Friends can change the whole feel of a day.
      - It's a fine thing to have people you enjoy.
  health:
    hard:
      - Health is a hard thing to take your mind off.
      - When it's about health, everything else gets harder too.
      - It's a lot to have to think about.
      - Health troubles take energy that others don't see.
      - So much of daily life rests on health.
    good:
      - Anything good on the health side is worth marking.
      - When health gives you a break, everything feels lighter.
      - Small gains in health can mean a great deal.
  sleep:
    hard:
      - Everything is harder without proper sleep.
      - Nights can be very long when rest won't come.
      - Poor sleep follows you through the whole day.
      - Sleep is one of those things you can't force.
      - Being short of rest leaves little in reserve.
    good:
      - Decent sleep changes a lot.
      - There's nothing quite like being rested.
      - Good rest makes the whole day kinder.
  money:
    hard:
      - Money worries don't keep office hours.
      - When money is the trouble, it touches nearly everything.
      - Doing the sums over and over is wearing.
      - Money can be a lonely thing to worry about.
      - It's hard to feel steady when money isn't.
    good:
      - A little room with money goes a long way.
      - It's a relief when the numbers work out.
      - One less money worry frees up a lot of headspace.
  caregiving:
    hard:
      - Looking after someone is work that few people see.
      - Caring for someone doesn't come with a clocking-off time.
      - The one doing the caring rarely gets asked how they are.
      - You can care deeply and still find it hard.
      - Being needed that much leaves little room for you.
    good:
      - Good moments mean a lot when you're caring for someone.
      - Looking after someone has its bright spots too.
      - An easier stretch of caring is well deserved.
  loss:
    hard:
      - Grief doesn't keep to a timetable.
      - A loss can show up in the smallest moments.
      - Missing someone can take up the whole room.
      - There's no right way to go through a loss.
      - The world carries on so quickly around a loss.
    good:
      - A fond memory is a good thing to have close.
      - It's precious when remembering brings some warmth.
      - Those we've lost stay with us in moments like that.
  self:
    hard:
      - It's hard to get a break from your own thoughts.
      - How you see yourself colours everything else.
      - Questions about yourself can be the hardest kind.
      - What goes on inside doesn't always show from outside.
      - Being at odds with yourself is tiring.
    good:
      - It's good to feel on your own side.
      - Noticing that in yourself is worth something.
      - You get to take some credit for that.
invite:
  grieving:
    - "Would you like to tell me about them?"
    - "Who is around you while you go through this?"
    - "What do you find yourself going back to most?"
  memory:
    - "What's it like to think of that now?"
    - "What else comes back to you from then?"
    - "Would you like to tell me more about it?"
  plain:
    - "How's the day going otherwise?"
    - "And how are you doing in yourself?"
    - "How has today been for you?"
  open:
    - "How is that for you?"
    - "Would you like to say more about it?"
    - "How are you feeling about it?"
  hard:
    - "What's the hardest part?"
    - "How are you holding up?"
    - "Do you want to tell me more?"
    - "How are you doing with it?"
    - "What's weighing on you most?"
    - "How has that left you?"
    - "What else is on your mind?"
    - "Is there more you'd like to say about it?"
  good:
    - "How does it feel?"
    - "How are you feeling now?"
    - "How is the rest of the day looking?"
    - "Is there more to tell?"
    - "Would you like to tell me more?"
    - "How are you, after that?"
    - "What's next for you today?"
    - "How has the day been since?"
mood:
  great:
    - That's lovely to hear.
    - Oh, that's a good one to get.
    - I'm glad it's a great one.
    - Days that feel great are worth noticing.
  good:
    - Oh good, I'm glad to hear it.
    - I'm glad things are going well.
    - Nice, a good one counts.
    - I'm so glad you're feeling good.
  okay:
    - Okay is a perfectly fine place to be.
    - Okay is all right, and thanks for saying.
    - An okay day still counts.
    - Thanks for checking in, even on an in-between day.
  low:
    - I'm sorry it's a low one.
    - I'm sorry; feeling low takes more out of you than it shows.
    - I'm sorry you're feeling low, and I'm glad you said.
    - I'm sorry you're low, and I'm here if you want to say more.
  awful:
    - I'm so sorry it's this bad.
    - Awful is a hard place to be.
    - I'm glad you told me, even without words.
    - When it's that rough, even one tap takes effort.
# From here to `line`, each variant is a whole reply.
signal:
  life_decision:
    - That's a big question, and you're the one who knows it from the inside. What's pulling you each way?
    - A choice like that touches so much, so no wonder it isn't simple. What matters most to you in it?
    - I can't weigh this one for you, but I can keep you company while you think. What makes it hard to call?
    - That is no small thing to have in front of you. When you picture each path, what comes up?
    - There's a lot riding on this, and it's okay not to know yet. What has brought the question up now?
  dependency:
    - I'm glad it helps to say things here. I'm an AI, and you deserve to be understood by people too, even if that feels far off.
    - It matters that you have somewhere to say all this. What do you wish the people around you understood?
    - Feeling understood is a big need, and it hurts when it's scarce. You're welcome here, and you deserve it from people as well.
    - It's good that talking here feels easier. Is there anyone, now or in the past, who has come close to getting you?
    - Thank you for trusting me with so much. An AI can only be one small part of the support you deserve.
act:
  sorry:
    - "No need to be sorry. You can say it however it comes out here."
    - "That's all right, truly. You're welcome to carry on."
  drop:
    - "Okay, we'll leave that. I'm here if there's anything else."
    - "That's fine, we can let it go."
  banter:
    - "Ha, I'm glad there was a laugh in it."
    - "Ha, a laugh is always welcome here."
  tried:
    - "It's wearing when you've tried and it hasn't got you far. What got in the way?"
    - "You did try, and that counts. Has anything come closer?"
  intends:
    - "Okay. Tell me how it goes, if you like."
    - "All right, in your own time. I'd be glad to hear how it goes."
  about_me:
    - "I'm {companion}, an AI, so I have no tastes or life of my own to tell of. I'd be glad to hear about yours."
    - "As an AI I don't have days, likes or a family; I'm just {companion}, and here to listen. What about you?"
  opening:
    - "Go ahead, I'm listening."
    - "I'm listening. Take as long as you like."
  praise:
    - "That's kind of you to say."
    - "Thank you, I'm glad to hear it."
  how_are_you:
    - "Kind of you to ask. I'm an AI, so my days are all alike. How is yours going?"
    - "All fine here, as far as that goes for an AI. How are you?"
  wonders:
    - "I can't judge that from here, but it's a very human thing to wonder. What's brought it up?"
    - "I wish I could answer that for you, and I won't pretend to. It makes sense to be asking, and you can tell me more."
    - "That's not one I can settle, but you're not wrong to ask it. How does it look to you?"
  explain:
    - "I only follow fairly plain messages, and can't act outside this chat, so my answers can fall short. Sorry. What did you want to say?"
    - "Sorry, that wasn't clear. I have set phrases to work with, and they don't always fit. Try me again in other words?"
  clock:
    - "It's {time} on {day}."
  checks:
    - "I've read it, but I haven't set or added anything for it. You're welcome to ask me to."
  either:
    - "That one's yours to call, and I don't want to steer you. Which way are you leaning?"
    - "I can't pick for you, but I'm glad to think it over with you. What pulls you each way?"
  task:
    - "I'm not sure what you'd like me to do, so I've changed nothing. For a reminder, tell me when; for a list, say which."
  greeting:
    - Hello, it's good to hear from you. How's your day going?
    - Hi there. How are things with you?
    - Hey, I'm glad you stopped by. What's on your mind?
    - Hello. How are you doing, really?
  thanks:
    - You're welcome.
    - Any time. I'm glad you wrote.
    - Of course. Thanks for telling me how things are.
    - You're very welcome. Go gently.
  bye:
    - Take care of yourself. Write whenever you like.
    - Bye for now. Thanks for checking in.
    - Go gently. You can pick this up any time.
    - Until next time. I'm glad you stopped by.
  complaint:
    - "I'm sorry, I got that wrong. Tell me more, and I'll try to do better."
    - "Sorry, that wasn't what you needed. Tell me again in your own way, if you like."
    - "You're right to say so. I don't always get it, and I'm sorry."
    - "I misread that, and I'm sorry. What would be more use right now?"
  ask_advice:
    - Let's start with where it pinches. What's the hardest part of it?
    - I don't want to toss you a stock answer. Which part feels hardest right now?
    - It's tough not knowing what to do. What's the hardest bit for you?
    - We can think it through together. Where does it feel hardest?
  request:
    - I'm sorry, that's not something I can do. I can listen, if there's anything on your mind.
    - I can't do that one, sorry. What I'm good for is talking through how things are going.
    - That's beyond what I can do here, and I'd rather be straight with you about it.
    - Sorry, I'm not able to do that. You're welcome to tell me how your day is going, though.
  question:
    - "I don't have a good answer to that, sorry, and I'd rather not guess."
    - "That's one I can't answer well, sorry. I can listen, if it would help to talk it over."
    - "I'm not able to answer that properly, sorry. Is there more on your mind?"
    - "I honestly can't say, sorry. If it's been weighing on you, we can talk about that."
  health: "I can't safely answer a question about health or medicines. A doctor, nurse or pharmacist can, often by phone."
  unchanged: "I didn't follow that, sorry, so I've changed nothing. If something I saved is wrong, tell me which one and what it should be."
  unsure: "I'm not sure I followed that, sorry. If you'd like help or a reminder, could you put it another way?"
line:
  trap:
    - Would you like to look at that thought together?
    - Do you want to take a closer look at that thought with me?
    - Shall we look at that thought together for a minute?
    - Would it help to look at that thought together?
  helped:
    - I'm glad {name} helped a little.
    - It's good to know {name} made some difference.
    - You tried {name} and it helped, which is worth remembering.
  not_helped:
    - Thanks for giving {name} a go, even though it didn't help.
    - It's fine that {name} wasn't the right fit.
    - You tried {name}, and it's no fault of yours that it didn't help.
  helped_own:
    - "I'm so glad it helped."
    - "It's good that it made a difference."
    - "It helped, and that's worth remembering."
  topic_again:
    - You mentioned {topic} {when} too.
    - I remember {topic} came up {when} as well.
    - We touched on {topic} {when} too.
topic_name:
  work: work
  study: your studies
  family: family
  partner: your love life
  friends: friendships
  health: health
  sleep: sleep
  money: money
  caregiving: looking after someone
  loss: your loss
  self: how you see yourself
  other: everyday life
summary:
  wrote: "You wrote {words} {when}."
emotion_name:
  happy: happiness
  calm: calm
  neutral: an even mood
  tired: tiredness
  stressed: stress
  anxious: worry
  sad: sadness
  lonely: loneliness
  angry: anger
  ashamed: self-doubt
