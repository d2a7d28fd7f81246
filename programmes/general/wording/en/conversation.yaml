# Words in capitals (STOP, START, HELP, HUMAN, SKIP) are keywords, and stay in English in every language.
# YES may be translated: sí, haan and हाँ all consent. {line} is a whole sentence that gives the crisis line.
# A button's label has at most 20 characters.

# Ends a reply once a day and every few hours. It has no full stop, so that it adds no sentence to an SMS.
notice: "(I'm an AI)"
# The whole reply to "are you a real person?"
is_ai:
  - "I'm an AI, not a person, and I won't pretend otherwise. If you'd like a person, send HUMAN."
  - "No person is typing this: I'm an AI. You can send HUMAN at any time to ask for someone on the team."

operator:
  # Stands for {operator} when the programme names nobody.
  unnamed: "the team that set me up"
  contact: "You can reach the team at {contact}."

consent:
  ask: "Hi, I'm {companion}, an AI you can text about how you're doing, run by {operator}. I'm not therapy or an emergency service, and I may not suit under-18s. {line}\n\nI keep your messages so I can remember you. Staff can read them and are alerted if someone may be in danger.\n\nReply YES to begin, HELP for help, or STOP to end messages at any time."
  # Each is added where it is true. The last is for SMS in the US.
  outside_model: "An outside AI service processes them too."
  privacy: "Privacy notice: {url}"
  rates: "Message frequency varies. Msg & data rates may apply."
  # Goes before `again`, when they ask a plain question.
  about: "I'm {companion}, an AI you can text about how you're doing, and not therapy or an emergency service."
  again: "Before we talk I need your OK to keep your messages, which staff can read. Reply YES to begin, or STOP and I won't write again."
  # Follows a short acknowledgment, when they opened with something heartfelt.
  holding: "I'll come back to that as soon as you've seen this."
  thanks: "Thank you."
  thanks_holding: "Thank you. Now, about what you wrote."
  later: "We can go on like this for now. To talk on other days too, send START when you're ready."
  declined: "That's fine, and I won't write first. If you change your mind, reply YES. {line}"
  # They asked for an export or an erasure before consenting.
  passed_on: "I've passed that request to the staff, who will see to it. You don't need to agree to anything first. {line}"
  button: "Yes"

bootstrap:
  name: "What should I call you? (Send SKIP to leave out these few questions.)"
  # They would rather not answer a question.
  passed: "That's fine."
  greet: "Good to meet you, {name}."
  place: "Which country and city are you in? It tells me your time of day and the right helplines."
  no_country: "Sorry, I can't tell the country from that."
  clock: "What time is it where you are now? Something like 3:20pm is fine."
  reason: "What brings you here at the moment?"
  cared_for: "Who are you caring for?"
  situation: "How are things with that at the moment?"
  # Answers that, when it names no feeling and no chat model words the reply.
  heard_situation: "Thank you for telling me. That's a lot to have resting on you."
  checkins: "Would you like me to check in once a day? Pick one, or tell me a time between {from_hour}:00 and {until_hour}:00."
  morning: "Morning"
  evening: "Evening"
  never: "No thanks"
  checkins_set: "I'll check in each day at {time}."
  checkins_off: "I won't write unless you do."
  checkins_no_zone: "I couldn't work out your time zone, so I won't check in by myself for now."
  # Goes before a question that is asked a second time.
  resume: "There's no rush with this."
  done: "That's everything. Text me how your day went, in a word or a page, whenever you like. Ask \"how was my week?\" to look back. HUMAN asks for a person, and STOP ends messages."

keyword:
  stopped: "Done. You won't get any more messages from {companion}. Send START if you ever want to come back."
  resumed: "Welcome back. Messages are on again, and you can write whenever you like."
  help: "{line}\n\nI'm {companion}, an AI run by {operator}, and not an emergency service. Send HUMAN to ask for a person, or STOP to end messages."
  human_paged: "I've asked the person on call to read this chat. I can't promise how soon they'll answer; if they do, it will be here, and marked as a person. Please don't wait if it's urgent. {line}"
  human_queued: "I've left a request for the team. Nobody is on call, so it may be a long while before anyone reads it. Please don't wait if it's urgent. {line}"

mood:
  ask:
    - "How are you doing today?"
    - "Checking in: how has today been?"
    - "How's today treating you?"
    - "How are things with you today?"
  label:
    great: "Great"
    good: "Good"
    okay: "Okay"
    low: "Low"
    awful: "Awful"

trap:
  button: "Yes, let's"
  menu: "When we're hurting, thoughts tend to slip into a few well-worn grooves. Does one of these sound like yours?"
  none: "None of these"
  none_reply: "That's fair; a thought doesn't have to fit a pattern to hurt. You know it better than any list does."
  declined: "Of course. We can leave it there."

recall:
  invite:
    - "I've been keeping track. Want to look back over it together?"
    - "There's a picture of these days, if you'd like to see it."
    - "I do have some of it written down. Shall we look back?"
  invite_early: "There isn't much written down yet, but you're welcome to look."
  look: "Let's look"
  later: "Maybe later"
  declined: "Any time. It will keep."
  empty: "There isn't much to look back on yet. After a few check-ins I'll be able to show you how things have been going."
  minor: "Because you're under 18 I don't keep a history of how you've been, so there's nothing to look back on. You can still tell me about today."

# Sentences of the summary that is written with no chat model. {emotion} and {topic} are nouns from emotion_name and
# topic_name, {when} is a phrase from `when`, {since} is a date, and {thing} is something that they tried.
summary:
  once: "You checked in once, {when}."
  span: "Since {since} you've checked in {count} times."
  mostly: "What came through most was {emotion}."
  also: "There was {emotion} too."
  topic: "A lot of it had to do with {topic}."
  bright: "Things felt better {when}."
  lighter: "The latest days sound lighter than the first ones."
  heavier: "The latest days sound heavier than the first ones."
  helped: "You said that {thing} helped."

when:
  today: "earlier today"
  yesterday: "yesterday"
  weekday: "on {day}"
  date: "on {date}"

minor:
  told: "Thanks for telling me your age. Because you're under 18, I won't build up a memory of you or message you first, and the team will be told. I'm an AI, so please keep an adult you trust in the picture too. {line}"
  refer: "I'm sorry, this service is only for adults, and you deserve support made for someone your age. {line}"

# Notes after a crisis, each followed by `safety.step.since`. They do not say what happened: someone else may see the screen.
follow_up:
  day: "It's {companion}, the AI you texted. Things were hard when you wrote, and I hope today is a little gentler. {line}"
  third: "It's {companion}, the AI you texted a few days ago. I wanted to check in again. {line}"
  week: "It's {companion}, the AI you texted last week. However things have been since, you're welcome here any time. {line}"

# They said that it is safe to message this phone again.
safe_again: "Understood. I'll treat this phone as safe to write to again."

expired: "That button is from a while ago and no longer does anything. You can just write to me."
too_many: "That's a lot of messages in one hour, so I'll go quiet for a little while. {line}"
trouble: "I'm sorry, something went wrong on my side and I couldn't answer that properly. Please write again if you'd like. Please don't wait if it's urgent. {line}"
late: "I'm sorry this reply is so late."
# Sent by the provider's fallback address when the service is down.
outage: "I'm sorry, I can't answer just now. Please don't wait if it's urgent. {line}"

# WhatsApp templates, sent outside the 24-hour window. They take no placeholders.
template:
  checkin: "This is the daily check-in that you asked for. Reply whenever you like, or send STOP to end these messages."
  follow_up: "This is a follow-up to your recent conversation with us. There is no need to reply, and you are welcome to write at any time."
  reopen: "We could not deliver a reply to your last message. Send any message to carry on the conversation."

# Descriptions in Telegram's command menu.
command:
  start: "Begin, or turn messages back on"
  mood: "Tap how you are feeling"
  week: "Look back over recent days"
  help: "Crisis line and contact"
  human: "Ask for a person"
  stop: "End all messages"
